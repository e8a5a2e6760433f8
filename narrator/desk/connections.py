"""The ways that a game can reach its players, and the pages for Discord, tokens and phones."""

from collections.abc import Sequence
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone

from island.models import Game, Seat
from itineraries.forms.base import TypedField
from narrator.accounts.models import User
from narrator.desk.action import Action, perform
from narrator.desk.job import Job, Jobs
from narrator.desk.task import Task, TaskPage
from narrator.discord import links, setup
from narrator.discord.models import Link
from narrator.discourse.models import Bot
from narrator.push import devices
from narrator.tokens import keyring
from narrator.tokens.models import Token


def _narrator(task: Task) -> User:
    assert isinstance(task.request.user, User)
    return task.request.user


def _report(task: Task, faults: list[str], all_is_well: str) -> HttpResponse:
    for fault in faults:
        messages.error(task.request, fault)
    if not faults:
        messages.success(task.request, all_is_well)
    return redirect(task.request.path)


def overview(task: Task) -> HttpResponse:
    if task.request.POST.get("do") == "test-push":
        return _report(task, devices.examine(_narrator(task)), "A notification is on its way.")
    return task.render(
        "connections/desk.html",
        "Connections",
        bot=Bot.objects.filter(connections__game=task.game).first(),
        has_discord=bool(settings.DISCORD),
        has_push=bool(settings.PUSH_CONTACT),
        tokens=Token.objects.filter(game=task.game).count(),
    )


def discord(task: Task) -> HttpResponse:
    do, narrator, now = task.request.POST.get("do"), _narrator(task), timezone.now()
    if do == "test":
        return _report(task, setup.examine(), "Discord has this site’s address and commands.")
    if do == "code" and settings.DISCORD:
        links.issue_code(narrator, now)
        return redirect(task.request.path)
    seats = Seat.objects.filter(character__game=task.game, left_at=None).select_related("character")
    linked = Link.objects.filter(user__in=seats.values("user")).exclude(discord_id="")
    by_user = {link.user_id: link for link in linked}
    return task.render(
        "connections/discord.html",
        "Discord",
        invitation=setup.invitation() if settings.DISCORD else "",
        own=Link.objects.filter(user=narrator).first(),
        code=links.code_of(narrator, now),
        players=[(s.character, by_user[s.user_id]) for s in seats if s.user_id in by_user],
    )


class MakeToken(Action):
    name, title, button = "token", "Make a token for this game", "Make it"
    needs_reason = False
    label = TypedField(label="What it is for", max_length=60)

    def act(self, data: dict[str, Any]) -> str:
        self.code = keyring.issue(_narrator(self.task), data["label"], self.task.game)
        return f"Made the token “{data['label']}”."


class Revoke(Action):
    needs_reason = False

    def __init__(self, task: Task, token: Token) -> None:
        self.token, self.name = token, f"revoke-{token.key}"
        super().__init__(task)

    def act(self, data: dict[str, Any]) -> str:
        self.token.delete()
        return f"Revoked the token “{self.token}”."


def tokens(task: Task) -> HttpResponse:
    """Any narrator of the game can revoke one. A new one is shown once, and kept in no session."""
    own, make = Token.objects.filter(game=task.game).select_related("user"), MakeToken(task)
    done = perform(task, [make, *(Revoke(task, token) for token in own)])
    code = make.code if done and make.is_bound else ""
    if done and not code:
        return done
    return task.render(
        "connections/tokens.html",
        "The API",
        tokens=own.all(),
        code=code,
        address=task.request.build_absolute_uri("/api/v1/"),
        actions=[] if code else [make],
    )


PAGES: dict[str, TaskPage] = {"connections": overview, "discord": discord, "tokens": tokens}


def tabs(game: Game) -> dict[str, str]:
    return {"connections": "Connections"}


def jobs(games: Sequence[Game]) -> Jobs:
    offered = Seat.objects.filter(
        character__game__in=[game for game in games if game.status not in Game.ENDED],
        left_at=None,
        user__in=links.offers().values("user"),
    )
    rows = offered.values_list("character__game", "character__name") if settings.DISCORD else ()
    for game, name in rows:
        url = reverse("admin:island_game_discord", args=[game])
        yield game, Job(f"{name}’s player has not used /join on Discord.", "See Discord", url)
