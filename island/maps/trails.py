"""A day's path."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from island.maps.arrows import Arc, leap
from island.maps.geometry import Box, centre, circle
from island.rules.squares import Square, king_distance

_LANE = 16


@dataclass(frozen=True)
class Trail:
    """Consecutive squares that are not neighbours are the ends of a passage."""

    start: Square
    squares: tuple[Square, ...]
    searched: tuple[Square, ...] = ()


@dataclass(frozen=True, slots=True)
class Route:
    """A trail as path data."""

    start: str
    walked: str
    passages: str
    heads: str
    stops: str


def route(trail: Trail, within: Box) -> Route:
    moves = [move for move in pairwise((trail.start, *trail.squares)) if move[0] != move[1]]
    walked = list(_walks([move for move in moves if king_distance(*move) == 1], within))
    passages = [
        leap(centre(here), centre(there), within)
        for here, there in moves
        if king_distance(here, there) > 1
    ]
    return Route(
        start=_dots([trail.start], 7),
        walked="".join(arc.path for arc in walked),
        passages="".join(arc.path for arc in passages),
        heads="".join(arc.middle_head for arc in walked + passages),
        stops=_dots(trail.squares[:-1], 3.5) + _dots(trail.squares[-1:], 7),
    )


def _walks(moves: list[tuple[Square, Square]], within: Box) -> Iterator[Arc]:
    for here, there in dict.fromkeys(moves):
        bow = _LANE if (there, here) in moves else 0
        yield Arc.between(centre(here), centre(there), bow, within)


def _dots(squares: Iterable[Square], radius: float) -> str:
    return "".join(circle(at.x, at.y, radius) for at in map(centre, squares))
