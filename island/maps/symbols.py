"""The signs for places and marks. Each has an outline and a glyph of its own, not just a colour."""

from dataclasses import dataclass

from island.maps.geometry import circle


@dataclass(frozen=True, slots=True)
class Symbol:
    """Path data round the origin. `kind` names its colours in the style sheet."""

    kind: str
    meaning: str
    badge: str
    glyph: str
    note: str = ""
    word: str = ""

    @property
    def flag(self) -> str:
        """What a place with this sign is called in the list of places."""
        return self.word or self.kind


_DISC = circle(0, 0, 12)
_TILE = "M-7-10H7q3 0 3 3V7q0 3-3 3H-7q-3 0-3-3V-7q0-3 3-3z"
_TAG = "M-4-12H4l5.5 6V9q0 2-2 2h-15q-2 0-2-2V-6z"
_PIN = "M0 13L-7 5a9.9 9.9 0 1 1 14 0z"
BED = "M-9-3h2.5v6H9v7H6.5V7h-13v3H-9zM0-2h6q3 0 3 3.5H0z" + circle(-3.3, -0.7, 2.2)

RAFT = Symbol(
    "raft",
    "Raft",
    circle(0, 0, 16),
    "M0-11Q9-6 9 2H0zM-2-8V2h-6z" + "".join(circle(x, 6.5, 2) for x in (-7.5, -2.5, 2.5, 7.5)),
)
SAFE = Symbol(
    "safe",
    "Safe place",
    "M0-16L14-6V13H-14V-6z",
    "M0-8L10 9H3.5L0 1l-3.5 8H-10z",
    "no night dangers",
)
SANCTUARY = Symbol(
    "sanctuary",
    "Sanctuary",
    "M0-15q6 3 14 3V0Q14 11 0 17Q-14 11-14 0V-12q8 0 14-3z",
    "M-1.5 3H-5a4 4 0 0 1-1-7.8a6.5 6.5 0 0 1 12 0A4 4 0 0 1 5 3H1.5v4L4 10H-4l2.5-3z",
    "no tails or interrogations",
)
LAIR = Symbol(
    "lair",
    "Smokie’s lair",
    "M0-18L18 0 0 18-18 0z",
    "M-10 0Q0-11 10 0Q0 11-10 0zM0-5Q-4 0 0 5Q4 0 0-5z",
)
STATION = Symbol(
    "station",
    "Station",
    "M-6-14H6l8 8V6l-8 8H-6l-8-8V-6z",
    circle(0, 0, 9) + "M-1-6.5V-1H-6.5Q-6-6-1-6.5zM1-6.5V-1H6.5Q6-6 1-6.5z"
    "M-1 6.5V1H-6.5Q-6 6-1 6.5zM1 6.5V1H6.5Q6 6 1 6.5z",
)
LANDMARK = Symbol(
    "landmark", "Other place", _DISC, "M0-8l2.2 5.8L8 0 2.2 2.2 0 8l-2.2-5.8L-8 0l5.8-2.2z"
)

GOAL = Symbol(
    "goal", "Goal", RAFT.badge, "M-7-10h2.5V10H-7zM-3.5-10Q0-11 3-9t7 0V1Q6 3 3 1t-6.5-1z"
)

PLACES = (RAFT, SAFE, SANCTUARY, LAIR, STATION, LANDMARK)

MARKS = {
    symbol.kind: symbol
    for symbol in (
        Symbol("roadblock", "Roadblock", _TILE, "M-5-5L5 5M5-5L-5 5"),
        Symbol("fork", "Fork", _TILE, "M0 6V1L-5-5M0 1L5-5"),
        Symbol("surprise", "Surprise", _TILE, "M0-6V1M0 5.5v.1"),
        Symbol("clue", "Clue", _TILE, circle(-2.5, -2.5, 3) + "M0 0L6 6M3.5 3.5l2-2"),
        Symbol("evidence", "Evidence", _TAG, "M-4.5 0h9M-4.5 5h6M0-6v.1"),
        Symbol("lead", "Lead", _PIN, circle(0, -2, 4.2) + "M0-2v.1", "a sure tip points here"),
        Symbol("searched", "Searched", circle(0, 0, 10), circle(-1.5, -1.5, 4) + "M2 2l3.5 3.5"),
    )
}
