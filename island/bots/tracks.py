"""Where somebody else has probably searched, going by where the bulletins put them (N6)."""

from collections.abc import Mapping
from functools import lru_cache

from island.bots.chart import chart_of
from island.rules.board import Board
from island.rules.clock import STEP
from island.rules.knowledge import Knowledge
from island.rules.squares import Square

SEARCHES_A_DAY = 1.6


def tracks(knowledge: Knowledge, name: str) -> Mapping[Square, float]:
    """The chance for each place that they could have searched."""
    return tracks_of_each(knowledge, [name])[name]


def tracks_of_each(knowledge: Knowledge, names: list[str]) -> dict[str, Mapping[Square, float]]:
    days: dict[str, list[tuple[Square, Square]]] = {name: [] for name in names}
    for seen in knowledge.sightings if names else ():
        if seen.who in days:
            days[seen.who].append((seen.woke, seen.slept))
    board, marked = knowledge.setting.board, knowledge.setting.place_names
    day = knowledge.setting.rules.day
    return {name: _tracks(board, marked, tuple(own), day) for name, own in days.items()}


@lru_cache(maxsize=512)
def _tracks(
    board: Board,
    marked: tuple[tuple[str, Square], ...],
    days: tuple[tuple[Square, Square], ...],
    day: int,
) -> Mapping[Square, float]:
    chances: dict[Square, float] = {}
    for woke, slept in days:
        if places := on_the_way(board, marked, woke, slept, day):
            missed = 1 - min(SEARCHES_A_DAY / len(places), 1)
            chances |= {place: 1 - (1 - chances.get(place, 0)) * missed for place in places}
    return chances


@lru_cache(maxsize=8192)
def on_the_way(
    board: Board, places: tuple[tuple[str, Square], ...], start: Square, end: Square, time: int
) -> tuple[Square, ...]:
    """The places that there is time to search between two squares.

    The way from a place is taken to cost what the way to it does, which is near enough.
    """
    chart = chart_of(board, (), ())
    out, back = chart.around(start, time), chart.around(end, time)
    return tuple(
        at for _, at in places if at in out and at in back and out[at] + STEP + back[at] <= time
    )
