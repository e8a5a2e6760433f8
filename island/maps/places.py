"""The marked places, numbered in reading order, as the public map shows them."""

from collections.abc import Iterator, Set
from dataclasses import dataclass

from island.maps import symbols
from island.maps.geometry import Point, centre
from island.maps.labels import Label, marked_places, place_labels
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
    flags: tuple[str, ...]
    position: str
    crowded: bool
    label: Label | None


def sites(setting: Setting, occupied: Set[Square], busy: Set[Square]) -> Iterator[Site]:
    """A symbol moves into the corner of its square to make room for a counter."""
    labels = place_labels(setting, busy)
    places = marked_places(setting)
    for serial, at in enumerate(sorted(places, key=coordinates), start=1):
        signs = _signs(setting, places[at])
        crowded = at in occupied
        yield Site(
            number=str(serial),
            place=places[at],
            symbol=signs[0] if signs else symbols.LANDMARK,
            flags=tuple(sign.kind for sign in signs),
            position=str(centre(at) + _ASIDE if crowded else centre(at)),
            crowded=crowded,
            label=labels.get(at),
        )


def _signs(setting: Setting, place: Place) -> list[Symbol]:
    station = setting.board.terrain[place.at] is Terrain.STATION
    applies = (
        (symbols.RAFT, place.at == setting.raft),
        (symbols.LAIR, place.lair),
        (symbols.SANCTUARY, place.sanctuary),
        (symbols.STATION, station),
        # Whether a station is safe is a secret.
        (symbols.SAFE, place.safe and not station),
    )
    return [symbol for symbol, true in applies if true]
