"""The characters' counters, and the arrows of those who were carried off."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from operator import attrgetter

from island.maps.arrows import leap
from island.maps.emblems import Emblem, emblems_of
from island.maps.geometry import Box, centre, circle, field
from island.maps.lettering import initials
from island.maps.tracks import stride, ways_svg
from island.rules.ruleset import STANDARD
from island.rules.scenario import Setting
from island.rules.squares import Square, coordinates


@dataclass(frozen=True)
class Counter:
    """`taken_from` is where a kidnapped character went to sleep, `came_from` where they set out."""

    name: str
    at: Square
    mine: bool = False
    taken_from: Square | None = None
    came_from: Square | None = None


@dataclass(frozen=True, slots=True)
class Piece:
    """One character in a stack. Only the cast have emblems."""

    name: str
    emblem: Emblem | None
    mine: bool


@dataclass(frozen=True, slots=True)
class Stack:
    """Everyone on one square. The viewer's own counter is always on top."""

    at: Square
    where: str
    position: str
    names: str
    face: str
    tally: str
    mine: bool
    several: bool
    pieces: tuple[Piece, ...] = ()

    @property
    def serials(self) -> str:
        """Its characters' places in the cast, as the words of an attribute."""
        return " ".join(str(piece.emblem.serial) for piece in self.pieces if piece.emblem)


@dataclass(frozen=True, slots=True)
class Kidnap:
    story: str
    start: str
    path: str
    head: str
    mine: bool


def stacks(counters: Sequence[Counter], setting: Setting) -> Iterator[Stack]:
    cast = emblems_of(setting)
    strangers = {counter.name for counter in counters}.difference(cast)
    short = _initials((*cast, *sorted(strangers)))
    for at, stack in groupby(sorted(counters, key=_by_square), attrgetter("at")):
        here = sorted(stack, key=_top_first)
        top, others = here[0], len(here) - 1
        yield Stack(
            at=at,
            where=setting.describe(at),
            position=str(centre(at)),
            names=", ".join(counter.name for counter in here),
            face=short[top.name] if top.mine or not others else f"×{len(here)}",
            tally=f"+{others}" if top.mine and others else "",
            mine=top.mine,
            several=others > 0,
            pieces=tuple(Piece(each.name, cast.get(each.name), each.mine) for each in here),
        )


def kidnaps(
    counters: Sequence[Counter], within: Box, taken: str = STANDARD.words.taken
) -> Iterator[Kidnap]:
    for counter in sorted(counters, key=_top_first, reverse=True):
        if counter.taken_from and counter.taken_from != counter.at:
            start = centre(counter.taken_from)
            arc = leap(start, centre(counter.at), within).trimmed(5, 27 if counter.mine else 23)
            story = f"{counter.name} was {taken} from {counter.taken_from} to {counter.at}"
            yield Kidnap(story, circle(start.x, start.y, 5), arc.path, arc.end_head, counter.mine)


def strides(counters: Sequence[Counter], setting: Setting) -> Iterator[str]:
    """As SVG: an arrow in each one's colour, from where they set out to where they lay down."""
    cast, within = emblems_of(setting), field(setting.board)
    for counter in sorted(counters, key=_top_first, reverse=True):
        slept = counter.taken_from or counter.at
        if counter.came_from and counter.came_from != slept and counter.name in cast:
            arc = stride(counter.came_from, slept, within)
            yield ways_svg([arc], cast[counter.name].colour, 2.6)


def _by_square(counter: Counter) -> tuple[int, int]:
    return coordinates(counter.at)


def _top_first(counter: Counter) -> tuple[bool, str]:
    """The order in which counters were given could betray something, so it never shows."""
    return not counter.mine, counter.name


@lru_cache(maxsize=64)
def _initials(names: tuple[str, ...]) -> dict[str, str]:
    return initials(names)
