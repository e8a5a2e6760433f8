"""What is on, for the front page. Each list is short, and takes one query."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import Count, Exists, F, Func, OuterRef, QuerySet, Subquery
from django.db.models.functions import Greatest

from island import bulletins
from island.archive import OwnGame, for_cards
from island.maps import Drawing
from island.models import Character, Day, Entry, Game, Seat
from island.rules.scenario import Setting
from island.telling.headlines import Splash
from island.viewing import view_of
from parlour.models import Table

MOST_GAMES = 6
MOST_ENDED = 3
MOST_TABLES = 4
LAST_NIGHT = timedelta(hours=24)


@dataclass(frozen=True, slots=True)
class Edition:
    """A bulletin as a visitor reads it."""

    game: Game
    setting: Setting
    number: int
    splash: Splash
    map: Drawing
    is_last_nights: bool


def current(own: list[OwnGame]) -> list[OwnGame]:
    """Of the reader's games, all that are going on, and the latest few that have ended."""
    going = [each for each in own if each.game.status not in Game.ENDED]
    return own[: len(going) + MOST_ENDED]


def taking_sign_ups(games: QuerySet[Game]) -> QuerySet[Game]:
    """The soonest of those open to anyone come first. Each has its `places_left`."""
    free = Character.objects.filter(game=OuterRef("pk"), seats=None, forum_player="")
    seated = Seat.objects.filter(character__game=OuterRef("game"), user=OuterRef("user"))
    waiting = Entry.objects.filter(~Exists(seated), game=OuterRef("pk"), team=None)
    casting = games.filter(status=Game.Status.CASTING).exclude(sign_ups=Game.SignUps.CLOSED)
    counted = for_cards(casting).annotate(places_left=Greatest(_count(free) - _count(waiting), 0))
    return counted.order_by("-sign_ups", "first_date", "slug")[:MOST_GAMES]


def _count(rows: QuerySet[Character] | QuerySet[Entry]) -> Subquery:
    return Subquery(rows.order_by().values(count=Func(F("pk"), function="COUNT")))


def in_play(games: QuerySet[Game]) -> QuerySet[Game]:
    return for_cards(games.filter(status=Game.Status.PLAYING))[:MOST_GAMES]


def latest_edition(games: QuerySet[Game], now: datetime) -> Edition | None:
    days = Day.objects.filter(
        game__in=games.exclude(status=Game.Status.ABANDONED), status__in=Day.OUT
    )
    row = days.select_related("game").order_by("-published_at", "game__slug").first()
    if not (row and row.published_at):
        return None
    view = view_of(row.game, None)
    if not (day := view.latest):  # it has just been rolled back
        return None
    splash, drawing = bulletins.splash_of(view, day.number), bulletins.map_of(view, day.number)
    is_last_nights = now - row.published_at < LAST_NIGHT
    return Edition(row.game, view.setting, day.number, splash, drawing, is_last_nights)


def open_tables() -> QuerySet[Table]:
    """Those that the parlour's lobby lists for everybody as waiting for players."""
    tables = Table.objects.filter(listed=True, stage=Table.Stage.GATHERING).defer("state")
    return tables.annotate(seated=Count("seats")).order_by("-opened_at")[:MOST_TABLES]
