"""The forms and buttons of the Automatic posts page. None shows or logs a secret."""

from typing import Any

from django import forms
from django.core.validators import RegexValidator

from island.models import Day
from itineraries.forms.base import TypedField
from narrator.desk.action import Action
from narrator.desk.task import Task
from narrator.outlets import discord, discourse, keeping
from narrator.outlets.hosts import AddressError
from narrator.outlets.models import Outlet, Post

SHORTEST_LIMIT = 1000  # room for the longest piece, a part's heading and the map
_NEVER_SHOWN = "It is never shown again."


def _hidden() -> forms.Widget:
    return forms.PasswordInput(attrs={"autocomplete": "new-password"})


class Connect(Action):
    """Adds an outlet, or changes one. A change needs the secret again, so it cannot be diverted."""

    service: Outlet.Service
    needs_reason = False
    with_map = forms.BooleanField(label="Post the map with each bulletin", required=False)
    with_latest = forms.BooleanField(label="Begin with the latest bulletin", required=False)

    def __init__(self, task: Task, outlet: Outlet | None = None) -> None:
        self.outlet = outlet
        self.name = f"change-{outlet.pk}" if outlet else f"add-{self.service}"
        self.button = "Save" if outlet else "Add it"
        super().__init__(task)

    def prepare(self) -> None:
        self.initial = {"with_map": True, "longest": discourse.LONGEST}
        if outlet := self.outlet:
            self.title = f"Change {outlet}"
            shown = ("address", "username", "longest", "with_map")
            self.initial = {field: getattr(outlet, field) for field in shown}
        if outlet or not self.task.game.days.filter(status__in=Day.OUT).exists():
            del self.fields["with_latest"]
        self.order_fields([name for name in self.fields if not name.startswith("with_")])

    def settings(self, data: dict[str, Any]) -> dict[str, Any]:
        raise NotImplementedError

    def act(self, data: dict[str, Any]) -> str:
        settings = self.settings(data) | {"with_map": data["with_map"]}
        if self.outlet:
            keeping.change(self.outlet, settings)
            return f"Changed {self.outlet}."
        outlet = Outlet(game=self.task.game, service=self.service, **settings)
        keeping.add(outlet, with_latest=data.get("with_latest", False))
        return f"Bulletins now go to {outlet}."


class ConnectDiscord(Connect):
    service = Outlet.Service.DISCORD
    title = "Add a Discord channel"
    explanation = "In the channel’s settings, open Integrations, make a webhook, and copy its URL."
    webhook = TypedField(label="Webhook URL", widget=_hidden(), help_text=_NEVER_SHOWN)

    def clean_webhook(self) -> tuple[str, str]:
        try:
            return discord.read_webhook(self.cleaned_data["webhook"])
        except AddressError as error:
            raise forms.ValidationError(str(error)) from None

    def settings(self, data: dict[str, Any]) -> dict[str, Any]:
        address, token = data["webhook"]
        return {"address": address, "secret": token, "longest": discord.LONGEST}


class ConnectDiscourse(Connect):
    service = Outlet.Service.DISCOURSE
    title = "Add a Discourse topic"
    explanation = (
        "Ask the forum’s admin for a single-user API key, with the granular scopes "
        "“topics: write” and “uploads: create”. Its user needs trust level 1 or higher, and should "
        "be the topic’s author or a moderator, or the forum may refuse it after a few posts."
    )
    address = TypedField(label="The topic’s address", max_length=2000)
    username = TypedField(
        label="The key’s user",
        max_length=60,
        validators=[RegexValidator(r"^@?[\w.-]+\Z", "That is not a Discourse username.")],
    )
    key = TypedField(
        label="API key",
        max_length=200,
        widget=_hidden(),
        help_text=_NEVER_SHOWN,
        validators=[RegexValidator(r"^[!-~]+\Z", "A key has no spaces or accents. Copy it again.")],
    )
    longest = forms.IntegerField(
        label="The forum’s longest post",
        min_value=SHORTEST_LIMIT,
        max_value=150_000,
        help_text="In characters. Change it only if the forum has.",
    )

    def clean_address(self) -> str:
        try:
            address = discourse.read_topic(self.cleaned_data["address"])
        except AddressError as error:
            raise forms.ValidationError(str(error)) from None
        if len(address) > 400:
            raise forms.ValidationError("That address is too long.")
        return address

    def settings(self, data: dict[str, Any]) -> dict[str, Any]:
        return {
            "address": data["address"],
            "username": data["username"].removeprefix("@"),
            "secret": data["key"],
            "longest": data["longest"],
        }


CONNECT: dict[str, type[Connect]] = {
    form.service: form for form in (ConnectDiscourse, ConnectDiscord)
}


class OnOutlet(Action):
    verb: str
    needs_reason = False

    def __init__(self, task: Task, outlet: Outlet) -> None:
        self.outlet, self.name = outlet, f"{self.verb}-{outlet.pk}"
        super().__init__(task)


class Test(OnOutlet):
    verb = "test"

    def act(self, data: dict[str, Any]) -> str:
        keeping.test(self.outlet)
        return f"Queued a test post for {self.outlet}."


class Retry(OnOutlet):
    verb = "retry"

    def act(self, data: dict[str, Any]) -> str:
        keeping.retry(self.outlet)
        return f"Trying {self.outlet} again."


class Remove(OnOutlet):
    verb = "remove"
    button = "Remove it"
    explanation = "Its key and its unsent posts are deleted. What was posted stays where it is."

    def prepare(self) -> None:
        self.title = f"Remove {self.outlet}"

    def act(self, data: dict[str, Any]) -> str:
        self.outlet.delete()
        return f"Removed {self.outlet}."


class GiveUp(Action):
    needs_reason = False

    def __init__(self, task: Task, post: Post) -> None:
        self.post, self.name = post, f"give-up-{post.pk}"
        super().__init__(task)

    def act(self, data: dict[str, Any]) -> str:
        keeping.give_up(self.post)
        return f"Cancelled “{self.post}” for {self.post.outlet}."
