"""What one viewer knows of a game. Every page outside the desk is built from this alone."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import lru_cache, partial
from typing import Literal, TypeVar, cast
from uuid import UUID

from django.db.models import Q
from django.utils import timezone
from django.utils.functional import SimpleLazyObject

from island import notices, store
from island.models import Character, Day, Game, Narration, Notice
from island.rules.events import Event, Kind, seen_by
from island.rules.knowledge import Knowledge, know, mark_old_clues, whereabouts
from island.rules.scenario import Setting
from island.rules.squares import Square
from island.rules.world import first_dawn

NOTICES_SHOWN = 5
# What marks the notice that a draft, which was to stand in for an order, was not legal.
UNUSED_DRAFT = {"kind": Notice.Kind.NEWS, "about": Notice.About.ORDERS}

T = TypeVar("T")
Notices = tuple[tuple[datetime, str], ...]
Phase = Literal["scheduled", "open", "resolving", "published", "settled"]

_PHASES: dict[str, Phase] = {
    Day.Status.SCHEDULED: "scheduled",
    Day.Status.OPEN: "open",
    Day.Status.HELD: "resolving",
    Day.Status.CLOSED: "resolving",
    Day.Status.WAITING: "resolving",
    Day.Status.REVIEW: "resolving",
    Day.Status.PUBLISHED: "published",
    Day.Status.SETTLED: "settled",
}


@dataclass(frozen=True, slots=True)
class DayView:
    number: int
    phase: Phase
    orders_due: datetime
    results_due: datetime
    answers_due: datetime
    closes_at: datetime
    events: tuple[Event, ...]
    digests: tuple[str, ...]
    public_narration: tuple[str, ...] = ()
    private_narration: tuple[str, ...] = ()

    @property
    def is_out(self) -> bool:
        return self.phase in ("published", "settled")


@dataclass(frozen=True, slots=True)
class View:
    setting: Setting
    terrain: str
    name: str | None
    knowledge: Knowledge | None  # a visitor has none, and nor has anyone before the deal
    whereabouts: Mapping[str, Square | None]
    days: tuple[DayView, ...]
    notices: Notices
    seed: str = ""  # public once the game is over (N7)
    news: Sequence[Notice] = ()  # the rows behind `notices`
    starts: Mapping[str, Square] = field(default_factory=dict)  # where each suspect began day 1

    @property
    def today(self) -> DayView | None:
        """The day being planned or resolved."""
        return next((day for day in self.days if day.phase in ("open", "resolving")), None)

    @property
    def days_out(self) -> list[DayView]:
        return [day for day in self.days if day.is_out]

    @property
    def latest(self) -> DayView | None:
        return next(reversed(self.days_out), None)

    def day(self, number: int) -> DayView | None:
        return next((day for day in self.days if day.number == number), None)


def knowledge_of_each(
    game: Game, characters: Iterable[Character], *, as_ruled: bool = False
) -> dict[Character, Knowledge]:
    """In the order given, from one reading of the world. No player is shown it `as_ruled`."""
    if not (characters := list(characters)):
        return {}
    scenario, days = store.scenario_of(game), list(game.days.all())
    if as_ruled:
        world = store.present_world(game, days)
        return {who: know(scenario, world, who.name) for who in characters}
    worlds = store.worlds_shown(game, days, [who.name for who in characters])
    return {who: know(scenario, worlds[who.name], who.name) for who in characters}


def knowledge_of(character: Character, *, as_ruled: bool = False) -> Knowledge:
    return knowledge_of_each(character.game, [character], as_ruled=as_ruled)[character]


def view_of(game: Game, character: Character | None) -> View:
    return view_of_each(game, [character])[character]


def view_of_each(game: Game, viewers: Sequence[Character | None]) -> dict[Character | None, View]:
    """From one reading of the game. None stands for a visitor."""
    setting, terrain = store.setting_of(game), store.terrain_of(game)
    names = {viewer: viewer.name if viewer else None for viewer in viewers}
    if game.status == Game.Status.CASTING:
        return {who: View(setting, terrain, name, None, {}, (), ()) for who, name in names.items()}
    rows = list(game.days.exclude(status=Day.Status.UNPLAYED))
    narrations = _on_demand(lambda: tuple(Narration.objects.filter(day__game=game)))
    unused = _on_demand(lambda: tuple(game.notices.filter(**UNUSED_DRAFT)))
    worlds = store.worlds_shown(game, rows, names.values())
    starts = _on_demand(lambda: _starts(game))
    news = {viewer: _on_demand(partial(_news, game, viewer, rows)) for viewer in viewers}
    return {
        viewer: View(
            setting,
            terrain,
            name,
            know(store.scenario_of(game), worlds[name], name) if name else None,
            whereabouts(worlds[name]),
            tuple(_day(day, viewer, narrations, unused) for day in rows),
            _on_demand(partial(dated, news[viewer])),
            store.seed_of(game) if game.status == Game.Status.OVER else "",
            news[viewer],
            starts,
        )
        for viewer, name in names.items()
    }


def _starts(game: Game) -> dict[str, Square]:
    return {name: each.at for name, each in first_dawn(store.scenario_of(game)).cast.items()}


def _on_demand(fetch: Callable[[], T]) -> T:
    """For what costs a query, and few pages show."""
    return cast(T, SimpleLazyObject(fetch))


def dated(news: Iterable[Notice]) -> Notices:
    return tuple((notice.made_at, notice.text) for notice in news)


def _news(game: Game, viewer: Character | None, days: list[Day]) -> Sequence[Notice]:
    mine = Q(character=None) | Q(character=viewer)
    news = game.notices.filter(mine, kind=Notice.Kind.NEWS, withdrawn=False)
    if published := [day.published_at for day in days if day.published_at]:
        news = news.filter(made_at__gte=published[-1])
    return notices.current(game, days, news, timezone.now())[::-1][:NOTICES_SHOWN]


def _day(
    day: Day, viewer: Character | None, narrations: Iterable[Narration], unused: Iterable[Notice]
) -> DayView:
    stages = (day.resolution_id, day.settlement_id) if day.status in Day.OUT else ()
    out = [revision for revision in stages if revision]
    game, phase = day.game, _PHASES[day.status]
    if (
        phase == "open"
        and day.orders_due <= (game.paused_at or timezone.now())
        and not game.is_practice
    ):
        phase = "resolving"  # already, though the tick waits a little for orders on their way

    def told(character_id: int | None) -> tuple[str, ...]:
        today = (each for each in narrations if each.day_id == day.pk)
        return tuple(str(each) for each in today if each.character_id == character_id)

    events = sum((_seen(revision, viewer.name if viewer else None) for revision in out), ())
    if viewer and events:
        events = mark_old_clues(store.scenario_of(day.game), events)
    return DayView(
        day.number,
        phase,
        day.orders_due,
        day.results_due,
        day.answers_due,
        day.closes_at,
        events=(*_refused_draft(day, viewer, events, unused), *events),
        digests=tuple(map(store.digest_of, out)),
        public_narration=_on_demand(lambda: told(None)) if out else (),
        private_narration=_on_demand(lambda: told(viewer.pk)) if out and viewer else (),
    )


def _refused_draft(
    day: Day, viewer: Character | None, events: Iterable[Event], unused: Iterable[Notice]
) -> list[Event]:
    """Drafts stay out of the game's record, so the engine took an illegal one for silence."""
    if not (viewer and any(event.kind is Kind.SET_OUT and event.why for event in events)):
        return []
    own = (each for each in unused if (each.day_id, each.character_id) == (day.pk, viewer.pk))
    return [Event(Kind.REFUSED, viewer.name, about="draft", text=each.text) for each in own]


@lru_cache(maxsize=2048)
def _seen(revision: UUID, name: str | None) -> tuple[Event, ...]:
    return seen_by(store.outcome_of(revision).events, name)
