"""What a viewer knows of a square."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Set
from dataclasses import dataclass
from typing import Literal

from island.maps.geometry import Point, centre
from island.maps.symbols import MARKS, Symbol
from island.rules.squares import Square, coordinates

_SLOTS = tuple(
    Point(x, y) for x, y in ((14, -13), (-14, 13), (14, 13), (0, -16), (0, 16), (18, 0), (-18, 0))
)


@dataclass(frozen=True)
class Mark:
    at: Square
    kind: Literal["roadblock", "fork", "surprise", "clue", "evidence", "lead", "searched"]
    label: str


@dataclass(frozen=True, slots=True)
class Pin:
    """All the marks of one kind on one square."""

    at: Square
    symbol: Symbol
    label: str
    position: str
    crowded: bool


def pins(marks: Iterable[Mark], taken: Set[Square]) -> Iterator[Pin]:
    """A mark with its square to itself sits in the middle. Others share the corners."""
    labels: dict[Square, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for mark in marks:
        labels[mark.at][mark.kind].add(mark.label)
    for at in sorted(labels, key=coordinates):
        kinds = [kind for kind in MARKS if kind in labels[at]]
        crowded = at in taken or len(kinds) > 1
        for kind, slot in zip(kinds, _SLOTS, strict=False):
            label = "; ".join(sorted(labels[at][kind] - {""})) or MARKS[kind].meaning
            position = centre(at) + slot if crowded else centre(at)
            yield Pin(at, MARKS[kind], label, str(position), crowded)
