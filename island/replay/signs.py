"""The signs that stand for secrets on the map."""

from collections.abc import Sequence

from island.maps import Mark
from island.maps.geometry import Point, centre, circle
from island.maps.marks import Pin, pins
from island.maps.symbols import MARKS, Symbol
from island.replay.secrets import Hidden

_TILE = MARKS["clue"].badge
LIVED_IN = Symbol("lived-in", "Lived-in station", _TILE, circle(0, -3.5, 2.2) + "M-5 6q5-8 10 0")
CLAIMED = Symbol("claimed", "Claimed prize", circle(0, 0, 10), "M-5 0l3.5 4L5-4")
SIGNS = {kind: MARKS[kind] for kind in ("clue", "surprise", "roadblock", "fork")} | {
    LIVED_IN.kind: LIVED_IN,
    CLAIMED.kind: CLAIMED,
}

# A slot that the map's own pins reach only with five kinds on one square.
_BELOW = Point(0, 16)


def pins_of(secrets: Sequence[Hidden]) -> list[Pin]:
    marks = [Mark(s.at, s.kind, s.title) for s in secrets if s.kind != "lived-in"]
    # Every pin keeps to a corner, since a counter may come to its square.
    cornered = pins(marks, {mark.at for mark in marks})
    lived_in = [
        Pin(s.at, LIVED_IN, s.title, str(centre(s.at) + _BELOW), crowded=True)
        for s in secrets
        if s.kind == "lived-in"
    ]
    return [*cornered, *lived_in]
