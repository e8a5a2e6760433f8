"""Setting up a game's Discourse bot, handing players over to it, and what has gone wrong."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from django import forms
from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import redirect
from django.template.defaultfilters import pluralize
from django.urls import reverse
from django.utils import timezone

from island.locking import RefusedError
from island.models import Character, Game
from island.telling.words import listed
from itineraries.forms.base import TypedField
from itineraries.outages import SHORTEST_OUTAGE
from narrator.accounts.models import User
from narrator.delivery.models import Parcel
from narrator.desk.action import Action, on_offer, perform
from narrator.desk.job import Job, Jobs
from narrator.desk.outlet_actions import SHORTEST_LIMIT, ConnectDiscourse
from narrator.desk.task import Task, TaskPage
from narrator.desk.topics import digest
from narrator.discourse import enrolment, setup, threads
from narrator.discourse.client import MAP_SCOPE, SCOPES, Account
from narrator.discourse.models import Bot, Connection, Thread
from narrator.outlets import discourse
from narrator.outlets.hosts import AddressError, allowed_hosts


def _bot_of(game: Game) -> Bot | None:
    return Bot.objects.filter(connections__game=game).first()


class Connect(Action):
    name, title, button = "connect", "Enter the bot’s key", "Test it, and connect"
    needs_reason = False
    address = TypedField(label="The forum’s address", max_length=300)
    username = ConnectDiscourse.base_fields["username"]
    key = ConnectDiscourse.base_fields["key"]
    longest = forms.IntegerField(
        label="The forum’s longest post",
        min_value=2 * SHORTEST_LIMIT,
        max_value=150_000,
        help_text="In characters. Change it only if the forum has.",
    )

    def prepare(self) -> None:
        self.initial = {"longest": discourse.LONGEST}
        if bot := _bot_of(self.task.game):
            self.title = "Change the bot’s key"
            self.initial = {"address": bot.forum, "username": bot.username, "longest": bot.longest}

    def clean_address(self) -> str:
        try:
            return setup.read_forum(self.cleaned_data["address"])
        except AddressError as error:
            raise forms.ValidationError(str(error)) from None

    def read_ahead(self, data: dict[str, Any]) -> None:
        username = data["username"].removeprefix("@")
        self.found = setup.examine(data["address"], username, data["key"])

    def act(self, data: dict[str, Any]) -> str:
        if self.found.faults:
            raise RefusedError(" ".join(self.found.faults))
        bot = setup.save_bot(data["address"], data["key"], data["longest"], self.found)
        setup.connect(self.task.game, bot)
        return " ".join([f"Connected to {bot}.", *self.found.cautions])


class Share(Action):
    name, title, button = "share", "Use the bot of another of your games", "Connect"
    needs_reason = False

    def prepare(self) -> None:
        own = Bot.objects.filter(connections__game__narrators=self.task.request.user.pk).distinct()
        self.bots = {str(bot): bot for bot in own}
        self.fields["bot"] = forms.ChoiceField(choices=[(name, name) for name in self.bots])

    def is_offered(self) -> bool:
        return bool(self.bots) and not _bot_of(self.task.game)

    def act(self, data: dict[str, Any]) -> str:
        setup.connect(self.task.game, bot := self.bots[data["bot"]])
        return f"Connected to {bot}."


class _OfABot(Action):
    needs_reason = False

    def __init__(self, task: Task, bot: Bot) -> None:
        self.bot = bot
        super().__init__(task)


class Write(_OfABot):
    """The narrator first sees whose each name is, since secrets will go there."""

    name = "write"
    seen = forms.CharField(required=False)

    def prepare(self) -> None:
        self.cast = list(enrolment.without_a_thread(self.task.game))
        self.found: dict[Character, Account] = {}
        self.missing: dict[Character, str] = {}
        parts = [(who.name, who.name) for who in self.cast]
        self.fields["parts"] = forms.MultipleChoiceField(choices=parts, required=False)

    def look_up(self) -> None:
        for who in self.cast:
            try:
                self.found[who] = enrolment.look_up(self.bot, who.forum_name)
            except RefusedError as error:
                self.missing[who] = str(error)

    @property
    def fingerprint(self) -> str:
        return digest([(who.name, who.forum_name, each.id) for who, each in self.found.items()])

    def read_ahead(self, data: dict[str, Any]) -> None:
        self.look_up()

    def act(self, data: dict[str, Any]) -> str:
        narrator = self.task.request.user
        assert isinstance(narrator, User)
        now = {who.pk: who.forum_name for who in enrolment.without_a_thread(self.task.game)}
        is_same = all(now.get(who.pk) == who.forum_name for who in self.found)
        if not (self.found and is_same and data["seen"] == self.fingerprint):
            raise RefusedError("The names have changed. Look through them again.")
        if not (ticked := {who: to for who, to in self.found.items() if who.name in data["parts"]}):
            raise RefusedError("Tick each player whom the bot should write to.")
        for who, account in ticked.items():
            enrolment.by_the_narrators(self.bot, who, account, narrator)
        return f"The bot is writing to {listed([each.username for each in ticked.values()])}."


class Restart(_OfABot):
    def __init__(self, task: Task, thread: Thread) -> None:
        assert thread.seat
        self.thread, self.seat = thread, thread.seat
        self.name = f"restart-{thread.key}"
        super().__init__(task, thread.bot)

    def read_ahead(self, data: dict[str, Any]) -> None:
        self.problem = ""
        try:
            self.account = enrolment.look_up(self.bot, self.thread.username)
        except RefusedError as error:
            self.problem = str(error)

    def act(self, data: dict[str, Any]) -> str:
        if self.problem or self.account.id != self.thread.account:
            raise RefusedError(self.problem or f"{self.thread.username} is now somebody else.")
        threads.open_thread(
            self.bot, self.seat, self.account, by_narrators=self.thread.by_narrators
        )
        _troubled([self.task.game]).filter(
            address=self.thread.key, status=Parcel.Status.FAILED
        ).update(status=Parcel.Status.CANCELLED)
        return f"The bot is writing to {self.account.username} again."


class Disconnect(_OfABot):
    name, title, button = "disconnect", "Disconnect", "Disconnect the bot"
    explanation = (
        "Replies on the forum are no longer read, and no deadline waits for them. The bot cannot "
        "say so there, so tell the players to use their personal links. Connect the same bot "
        "again, and their threads go on."
    )

    def act(self, data: dict[str, Any]) -> str:
        setup.disconnect(self.task.game)
        return f"Disconnected from {self.bot}."


def _troubled(games: Sequence[Game]) -> QuerySet[Parcel]:
    own = Thread.objects.private().filter(seat__character__game__in=games)
    return Parcel.objects.filter(
        transport=threads.TRANSPORT,
        address__in=own.values("key"),
        status__in=(Parcel.Status.WAITING, Parcel.Status.FAILED),
        failures__gt=0,
    )


def page(task: Task) -> HttpResponse:
    request, bot = task.request, _bot_of(task.game)
    if bot and request.POST.get("do") == "test":
        _report(task, setup.examine(bot.forum, bot.username, bot.key))
        return redirect(request.path)
    own = list(threads.of_game(task.game))
    actions: list[Action] = [Share(task), Connect(task)]
    actions += [Disconnect(task, bot)] if bot else []
    write = Write(task, bot) if bot else None
    restarts = [Restart(task, thread) for thread in own if not thread.proof]
    if write and request.POST.get("do") == "look-up":
        write.look_up()
    done = perform(task, [*actions, *restarts, *([write] if write else [])])
    errors = dict(_troubled([task.game]).values_list("address", "last_error"))
    return done or task.render(
        "connections/discourse.html",
        "Discourse",
        bot=bot,
        hosts=allowed_hosts(),
        scopes=(*SCOPES, MAP_SCOPE),
        trust_level=setup.TRUST_LEVEL,
        threads=[(thread, thread.trouble or errors.get(thread.key, "")) for thread in own],
        write=write,
        actions=on_offer(actions),
    )


def _report(task: Task, found: setup.Findings) -> None:
    for fault in found.faults:
        messages.error(task.request, fault)
    for caution in found.cautions:
        messages.warning(task.request, caution)
    if not found.faults:
        messages.success(task.request, "The bot can read its own messages, and write.")


PAGES: dict[str, TaskPage] = {"discourse": page}


def tabs(game: Game) -> dict[str, str]:
    return {}  # it is reached from Connections


def jobs(games: Sequence[Game]) -> Jobs:
    live = [game for game in games if game.status not in Game.ENDED]
    if not (connections := list(Connection.objects.filter(game__in=live).select_related("bot"))):
        return
    connected = [game for game in live if game.pk in {each.game_id for each in connections}]
    for each in connections:
        if (since := each.bot.down_since) and timezone.now() - since > SHORTEST_OUTAGE:
            text = f"The forum cannot be read, and deadlines wait for it. {each.bot.last_error}"
            yield each.game_id, Job(text, "See the bot", _url(each.game_id), urgent=True)
    playing = Thread.objects.playing().filter(seat__character__game__in=connected)
    held_up = playing.exclude(trouble="") | playing.filter(
        key__in=_troubled(connected).values("address")
    )
    for game, name in held_up.values_list("seat__character__game", "seat__character__name"):
        yield game, Job(f"The bot cannot write to {name}.", "See why", _url(game), urgent=True)
    for game, count in Counter(
        enrolment.by_message(connected).values_list("game", flat=True)
    ).items():
        text = f"{count} forum player{pluralize(count, ' has,s have')} no thread with the bot."
        yield game, Job(text, "Hand them over", _url(game))


def _url(game: int) -> str:
    return reverse("admin:island_game_discourse", args=[game])
