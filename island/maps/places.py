"""The marked places, numbered in reading order, as the public map shows them."""

from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass

from island.maps.geometry import Box, Point, centre
from island.maps.labels import Label, marked_places, place_labels
from island.maps.signs import Signs, signs_of
from island.maps.symbols import Symbol
from island.rules.board import Terrain
from island.rules.scenario import Place, Setting
from island.rules.squares import Square, coordinates

_ASIDE = Point(-14, -12)


@dataclass(frozen=True, slots=True)
class Site:
    number: str
    place: Place
    symbol: Symbol
    flags: tuple[Symbol, ...]
    position: str
    crowded: bool
    label: Label | None


def sites(
    setting: Setting,
    occupied: Set[Square],
    busy: Set[Square],
    counters: Mapping[Square, Box] | None = None,
) -> Iterator[Site]:
    """A symbol moves into the corner of its square to make room for a counter."""
    labels = place_labels(setting, busy, counters)
    places, signs = marked_places(setting), signs_of(setting)
    for serial, at in enumerate(sorted(places, key=coordinates), start=1):
        flags = _flags(setting, places[at], signs)
        crowded = at in occupied
        yield Site(
            number=str(serial),
            place=places[at],
            symbol=flags[0] if flags else signs.landmark,
            flags=flags,
            position=str(centre(at) + _ASIDE if crowded else centre(at)),
            crowded=crowded,
            label=labels.get(at),
        )


def _flags(setting: Setting, place: Place, signs: Signs) -> tuple[Symbol, ...]:
    station = setting.board.terrain[place.at] is Terrain.STATION
    applies = (
        (signs.goal, place.at == setting.raft),
        (signs.lair, place.lair),
        (signs.sanctuary, place.sanctuary),
        (signs.station, station),
        # Whether a station is safe is a secret.
        (signs.safe, place.safe and not station),
    )
    return tuple(symbol for symbol, true in applies if true)
