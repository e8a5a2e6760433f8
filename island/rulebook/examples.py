"""Routes as a player might type them, each with what the site makes of it."""

from dataclasses import dataclass
from functools import cache

from island.rules.actions import Footing, Passage, route_text
from island.rules.board import Board
from island.rules.routes import plan_text
from island.rules.squares import Square

_FOOTING = Footing(
    Board(("....",) * 4),
    start=Square("A2"),
    places=(("The Old Well", Square("C3")),),
    passages=(Passage("tunnel", "burrow", Square("B2"), Square("D4"), cost=4),),
)
_TYPED = (
    "B2, C3, investigate, D3",
    "1. B2\n2. C3\n3. Investigate C3\n4. D3",
    "b2 -> old well -> search",
    "B2 (on tiptoe), wait x2",
    "B2, take tunnel",
    "stay put",
    "B2, C2\nEDIT: B2, B3",
    "B2, D2",
    "B2, B2",
)


@dataclass(frozen=True, slots=True)
class Example:
    typed: str
    reading: str
    refusal: str
    doubt: str = ""


@cache
def examples() -> tuple[Example, ...]:
    return tuple(map(_example, _TYPED))


def _example(typed: str) -> Example:
    plan = plan_text(typed, _FOOTING)
    refusal = plan.refusal.message if plan.refusal else ""
    return Example(typed, route_text(plan.route), refusal, plan.doubt)
