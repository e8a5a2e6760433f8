"""The signs that stand for secrets on the map."""

from collections.abc import Sequence
from dataclasses import replace

from island.maps import Mark
from island.maps.geometry import Point, centre, circle
from island.maps.marks import Pin, pins
from island.maps.symbols import MARKS, Symbol
from island.replay.secrets import Hidden
from island.rules.board import Terrain
from island.rules.scenario import Setting

_TILE = MARKS["clue"].badge
LIVED_IN = Symbol("lived-in", "Lived-in station", _TILE, circle(0, -3.5, 2.2) + "M-5 6q5-8 10 0")
CLAIMED = Symbol("claimed", "Claimed prize", circle(0, 0, 10), "M-5 0l3.5 4L5-4")
SIGNS = {kind: MARKS[kind] for kind in ("clue", "surprise", "roadblock", "fork")} | {
    LIVED_IN.kind: LIVED_IN,
    CLAIMED.kind: CLAIMED,
}
POWER = Symbol("power", "Trace of a power", "M0-14L14 0 0 14-14 0z", "M2.5-7L-3.5 1h7L-2.5 7")
# These are in the key only where the game has any.
_RARER = (MARKS["evidence"], replace(MARKS["lead"], meaning="Tip"), POWER)

# Slots that the map's own pins reach only with five kinds on one square, or never.
_OWN_PINS = {LIVED_IN.kind: (LIVED_IN, Point(0, 16)), POWER.kind: (POWER, Point(-14, -13))}


def signs_of(setting: Setting, secrets: Sequence[Hidden]) -> dict[str, Symbol]:
    kinds = {secret.kind for secret in secrets}
    lived_in = replace(LIVED_IN, meaning=f"Lived-in {setting.board.ground[Terrain.STATION].name}")
    return SIGNS | {
        each.kind: each for each in (lived_in, *_RARER) if each.kind in kinds | {*SIGNS}
    }


def pins_of(secrets: Sequence[Hidden]) -> list[Pin]:
    marks = [
        Mark(s.at, s.kind, s.title) for s in secrets if s.kind != "lived-in" and s.kind != "power"
    ]
    # Every pin keeps to a corner, since a counter may come to its square.
    cornered = pins(marks, {mark.at for mark in marks})
    own = [
        Pin(s.at, symbol, s.title, str(centre(s.at) + slot), crowded=True)
        for kind, (symbol, slot) in _OWN_PINS.items()
        for s in secrets
        if s.kind == kind
    ]
    return [*cornered, *own]
