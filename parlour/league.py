"""The fastest wins in each class of game."""

from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter

from django.db.models import F, Window
from django.db.models.functions import RowNumber

from parlour.boards import editions
from parlour.models import Table, Win

PLACES = 10
CLASS = ("board", "players", "computers", "relaxed", "odds")


@dataclass(frozen=True)
class League:
    title: str
    players: int
    apart: list[str]
    wins: list[Win]


def leagues() -> list[League]:
    place = Window(
        RowNumber(), partition_by=[F(name) for name in CLASS], order_by=["seconds", "pk"]
    )
    wins = Win.objects.annotate(place=place).filter(place__lte=PLACES).select_related("user")
    classes = groupby(wins.order_by(*CLASS, "seconds", "pk"), attrgetter(*CLASS))
    return [_league(list(fastest)) for _, fastest in classes]


def place_of(table: Table) -> int | None:
    """Where this table's winner stands, if in the top ten."""
    if not (win := Win.objects.filter(table=table).first()):
        return None
    rivals = Win.objects.filter(**{name: getattr(win, name) for name in CLASS})
    fastest = list(rivals.order_by("seconds", "pk")[:PLACES])
    return fastest.index(win) + 1 if win in fastest else None


def _league(wins: list[Win]) -> League:
    win = wins[0]
    apart = {"computers": win.computers, "relaxed timers": win.relaxed, "odds shown": win.odds}
    title = editions()[win.board].title
    return League(title, win.players, [words for words, so in apart.items() if so], wins)
