"""Finds room beside each marked place for its name."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Set
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import product

from island.maps.geometry import CELL, MARGIN, Box, Point, border, centre, field, number
from island.maps.lettering import LINE_HEIGHT, text_width, wrappings
from island.maps.tiles import TILE_SETS
from island.maps.walls import rooms
from island.rules.board import Board, Terrain, Tiles
from island.rules.phrases import capital
from island.rules.ruleset import STANDARD
from island.rules.scenario import Place, Setting
from island.rules.squares import Square, coordinates, square_at

_REACH = 19
_GAPS = (_REACH, 23, 30)
_HALO = 2
# Which way from the symbol, and how much less clearly a name there belongs to it.
_SIDES = {
    (0, 1): 0,
    (0, -1): 1,
    (1, 0): 1.5,
    (-1, 0): 2,
    (1, 1): 4,
    (-1, 1): 4,
    (1, -1): 4,
    (-1, -1): 4,
}


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    x: str
    y: str
    width: str


@dataclass(frozen=True, slots=True)
class Label:
    lines: tuple[Line, ...]
    box: Box
    covers: frozenset[Square]
    strayed: float = 0  # the share of it that lies in other rooms than its place's


class _Cliffs:
    """Filed by square, so that a label is set against only those that are near it."""

    def __init__(self, board: Board) -> None:
        self._at: defaultdict[tuple[int, int], list[Box]] = defaultdict(list)
        for one, other in board.cliffs:
            self._at[coordinates(one)].append(_cliff_box(one, other))

    def under(self, box: Box) -> int:
        near = product(
            _span(box.top - CELL, box.bottom + CELL),
            _span(box.left - CELL, box.right + CELL),
        )
        return sum(box.overlaps(cliff) for cell in near for cliff in self._at.get(cell, ()))


def marked_places(setting: Setting) -> dict[Square, Place]:
    """The goal is marked even if its square has no name, once a draft has put it on the map."""
    goal = setting.rules.words.goal
    name = "The Raft" if goal == STANDARD.words.goal else capital(goal)
    places = {setting.raft: Place(setting.raft, name), **setting.place_at}
    return {at: place for at, place in places.items() if at in setting.board}


def place_labels(
    setting: Setting, busy: Set[Square], counters: Mapping[Square, Box] | None = None
) -> dict[Square, Label]:
    """Names step aside from busy squares where they can, and from `counters` always.

    A place with no room is left out.
    """
    choices, usual = _layout(setting)
    labels = dict(usual)
    for at, label in usual.items():
        if (label.covers & busy) - {at}:
            others = [other for square, other in labels.items() if square != at]
            free = [
                choice
                for choice in _clear_of(others, choices[at])
                if choice.strayed <= label.strayed
            ]
            labels[at] = min(free, key=lambda choice: len((choice.covers & busy) - {at}))
    return _uncovered(setting, labels, counters) if counters else labels


def _uncovered(
    setting: Setting, labels: dict[Square, Label], counters: Mapping[Square, Box]
) -> dict[Square, Label]:
    def is_covered(label: Label) -> bool:
        box = label.box
        near = _squares_under(Box(box.left - 16, box.top - 16, box.right + 16, box.bottom + 16))
        return any(box.overlaps(counters[at]) for at in near if at in counters)

    clear = {at: label for at, label in labels.items() if not is_covered(label)}
    for at in [at for at in labels if at not in clear]:
        free = _clear_of(clear.values(), _every_choice(setting, at))
        if label := next((choice for choice in free if not is_covered(choice)), None):
            clear[at] = label
    return clear


@lru_cache(maxsize=1024)
def _every_choice(setting: Setting, at: Square) -> list[Label]:
    """The usual places for a name, and those a little further out, where a counter leaves room."""
    place = marked_places(setting)[at]
    choices = [
        each for gap in _GAPS for each in _choices(setting, place, *_obstacles(setting), gap)
    ]
    return sorted(choices, key=lambda label: label.strayed)


@lru_cache(maxsize=64)
def _obstacles(setting: Setting) -> tuple[dict[Square, Box], _Cliffs, dict[Square, int]]:
    symbols = {at: Box.around(centre(at), 30, 30) for at in marked_places(setting)}
    room = rooms(setting.board) if setting.board.tiles is Tiles.INDOOR else {}
    return symbols, _Cliffs(setting.board), room


@lru_cache(maxsize=64)
def _layout(setting: Setting) -> tuple[dict[Square, list[Label]], dict[Square, Label]]:
    places, obstacles = marked_places(setting), _obstacles(setting)
    choices = {at: _choices(setting, place, *obstacles) for at, place in places.items()}
    labels: dict[Square, Label] = {}
    for at in sorted(choices, key=lambda square: len(choices[square])):
        if label := next(_clear_of(labels.values(), choices[at]), None):
            labels[at] = label
    return choices, labels


def _clear_of(placed: Iterable[Label], choices: list[Label]) -> Iterator[Label]:
    boxes = [label.box for label in placed]
    return (label for label in choices if not any(map(label.box.overlaps, boxes)))


def _cliff_box(one: Square, other: Square) -> Box:
    start, end = border(one, other)
    return Box.around(start.halfway(end), abs(end.x - start.x) + 4, abs(end.y - start.y) + 4)


def _choices(
    setting: Setting,
    place: Place,
    symbols: dict[Square, Box],
    cliffs: _Cliffs,
    room: dict[Square, int],
    gap: float = _REACH,
) -> list[Label]:
    """The labels that stay on the board and off every symbol, best first.

    Indoors a name drops its "The", and keeps to its own room as far as it can.
    """
    name = place.name.removeprefix("The ") if room else place.name
    frame, size = field(setting.board), TILE_SETS[setting.board.tiles].lettering
    ranked = [
        (cost + 1.2 * len(lines) + _hidden(setting, label, cliffs), label)
        for lines in wrappings(name)
        for side, cost in _SIDES.items()
        if frame.holds((label := _label(centre(place.at), lines, side, size, gap)).box)
        and not any(
            label.box.overlaps(symbols[at]) for at in label.covers - {place.at} if at in symbols
        )
    ]
    labels = [label for _, label in sorted(ranked, key=lambda pair: pair[0])]
    if not room:
        return labels
    judged = (replace(label, strayed=_strayed(label, place, room)) for label in labels)
    return sorted(judged, key=lambda label: label.strayed)


def _strayed(label: Label, place: Place, room: dict[Square, int]) -> float:
    return sum(room.get(at) != room[place.at] for at in label.covers) / len(label.covers)


def _hidden(setting: Setting, label: Label, cliffs: _Cliffs) -> float:
    """How much a label hides of what bars a traveller's way."""
    rivers = sum(setting.board.terrain.get(at) is Terrain.RIVER for at in label.covers)
    return 10 * cliffs.under(label.box) + 0.5 * rivers


def _label(
    symbol: Point, lines: tuple[str, ...], side: tuple[int, int], size: float, gap: float
) -> Label:
    across, down = side
    width, height = max(map(text_width, lines)) * size + 2 * _HALO, len(lines) * LINE_HEIGHT * size
    reach = -12 if across and down else gap
    middle = symbol + Point(across * (reach + width / 2), down * (gap + height / 2))
    box = Box.around(middle, width, height)
    return Label(tuple(_lines(lines, box, across, size)), box, frozenset(_squares_under(box)))


def _lines(lines: tuple[str, ...], box: Box, across: int, size: float) -> Iterator[Line]:
    for index, text in enumerate(lines):
        width = text_width(text) * size
        slack = box.right - box.left - 2 * _HALO - width
        x = box.left + _HALO + slack * (1 - across) / 2
        yield Line(
            text, number(x), number(box.top + (index * LINE_HEIGHT + 12) * size), number(width)
        )


def _squares_under(box: Box) -> Iterator[Square]:
    for row in _span(box.top, box.bottom):
        for column in _span(box.left, box.right):
            yield square_at(row, column)


def _span(start: float, end: float) -> range:
    """The rows or columns entered by more than the gap that a counter leaves round itself."""
    first, last = (int((edge - MARGIN) // CELL) for edge in (start + 4, end - 4))
    return range(max(first, 0), last + 1)
