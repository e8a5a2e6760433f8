"""A scrap of map with verdicts on it. Every cost, tick and cross is asked of the rules."""

from base64 import b64encode
from dataclasses import dataclass
from functools import cached_property

from island.maps import terrain_svg
from island.maps.geometry import Point, centre, extent
from island.rules.board import Board
from island.rules.clock import in_steps
from island.rules.phrases import a_or_an
from island.rules.refusals import Why
from island.rules.squares import Square, king_distance
from island.rules.targets import RANGE

_BADGE_CLEARANCE = 12
_HEAD = 6.5


@dataclass(frozen=True, slots=True)
class Badge:
    """Shows its price if it has one, and otherwise a tick or a cross."""

    square: Square
    allowed: bool
    price: str = ""

    @property
    def at(self) -> Point:
        return centre(self.square)


@dataclass(frozen=True, slots=True)
class Arrow:
    shaft: str
    head: str
    allowed: bool


@dataclass(frozen=True)
class Diagram:
    board: Board
    start: Square
    badges: tuple[Badge, ...]
    arrows: tuple[Arrow, ...]
    description: str

    @property
    def size(self) -> Point:
        return extent(self.board)

    @property
    def start_at(self) -> Point:
        return centre(self.start)

    @cached_property
    def picture(self) -> str:
        return "data:image/svg+xml;base64," + b64encode(terrain_svg(self.board).encode()).decode()


def moves(
    board: Board, *pairs: tuple[Square, Square], priced: bool = False, cliff: str = "cliff"
) -> Diagram:
    badges, arrows, sentences = [], [], []
    for here, there in pairs:
        fault = board.fault(here, there)
        cost = in_steps(board.cost(here, there))
        badges.append(Badge(there, not fault, cost.split()[0] if priced and not fault else ""))
        arrows.append(_arrow(here, there, allowed=not fault))
        verdict = {
            None: f"allowed, {cost}",
            Why.CLIFF: f"blocked by {a_or_an(cliff)}",
            Why.RIVER: f"blocked, as both are {board.ground_at(there).name}",
        }[fault]
        sentences.append(f"From {_named(board, here)} to {_named(board, there)}: {verdict}.")
    return Diagram(board, pairs[0][0], tuple(badges), tuple(arrows), " ".join(sentences))


def reach(board: Board, start: Square, squares: int = RANGE) -> Diagram:
    badges = tuple(
        Badge(square, king_distance(start, square) <= squares)
        for square in board.terrain
        if square != start
    )
    near = [badge.square for badge in badges if badge.allowed]
    description = (
        f"From {start}, the {len(near)} other squares in the block from {near[0]} to {near[-1]} "
        "are in range. Every square beyond them is out of range."
    )
    return Diagram(board, start, badges, (), description)


def _named(board: Board, square: Square) -> str:
    return f"{board.ground_at(square).name} at {square}"


def _arrow(here: Square, there: Square, *, allowed: bool) -> Arrow:
    start, end = centre(here), centre(there)
    forward = (end - start).unit
    tip = end - forward * _BADGE_CLEARANCE
    neck, barb = tip - forward * _HEAD, forward.right * (_HEAD * 0.6)
    return Arrow(f"M{start}L{neck}", f"M{tip}L{neck + barb} {neck - barb}z", allowed)
