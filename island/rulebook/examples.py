"""Routes as a player might type them, each with what the site makes of it."""

from dataclasses import dataclass, replace
from functools import lru_cache

from island.rulebook.grounds import plainest
from island.rules.actions import Footing, Passage, route_text
from island.rules.board import Board, Tiles
from island.rules.routes import plan_text
from island.rules.ruleset import STANDARD, Ruleset
from island.rules.scenario import Setting
from island.rules.squares import Square

_TYPED = (
    "B2, C3, investigate, D3",
    "1. B2\n2. C3\n3. Investigate C3\n4. D3",
    "b2 -> {place} -> search",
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


def landmark(setting: Setting | None) -> str:
    """The place that the examples imagine at C3."""
    return "Old Well" if setting is None or setting.board.tiles is Tiles.ISLAND else "Old Store"


def examples(setting: Setting | None = None) -> tuple[Example, ...]:
    if setting is None:
        return _examples(Board((".",)), STANDARD, landmark(setting))
    return _examples(setting.board, setting.rules, landmark(setting))


@lru_cache(maxsize=16)
def _examples(board: Board, rules: Ruleset, place: str) -> tuple[Example, ...]:
    footing = Footing(
        replace(board, rows=(plainest(board).terrain * 4,) * 4, cliffs=()),
        start=Square("A2"),
        dusk=rules.day,
        places=((f"The {place}", Square("C3")),),
        passages=(Passage("tunnel", "burrow", Square("B2"), Square("D4"), cost=4),),
        rules=rules,
    )
    return tuple(_example(typed.format(place=place.lower()), footing) for typed in _TYPED)


def _example(typed: str, footing: Footing) -> Example:
    plan = plan_text(typed, footing)
    refusal = plan.refusal.message if plan.refusal else ""
    return Example(typed, route_text(plan.route), refusal, plan.doubt)
