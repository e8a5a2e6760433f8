"""A key set out as a table, wherever it stands. Its sign is that it gives each terrain once."""

from collections import Counter
from collections.abc import Iterator

from island.files.fields import fold
from island.sheets.areas import areas_of, spacing
from island.sheets.labels import are_row_labels, column_labels
from island.sheets.sheet import Box, Cell, rows_of
from island.sheets.terrain_words import terrain_of

Area = dict[Cell, str]

_HEADINGS = ("key", "legend", "map key")
_MOST_OF_THEM = 5  # terrains: a line of a map hardly ever has so many, and each only once
_DEEPEST = 12


def is_heading(text: str) -> bool:
    return fold(text).rstrip(":") in _HEADINGS


def keys_in(texts: Area) -> list[Area]:
    if not (ground := _terrain(texts)):
        return []
    down, across = spacing(row for row, _ in ground), spacing(at for _, at in ground)
    areas = [{cell: texts[cell] for cell in area} for area in areas_of(texts, down, across)]
    areas = [area for area in areas if _terrain(area) and not _is_labels(area)]
    if not areas:
        return []
    main = max(areas, key=lambda area: (not is_list(area), len(_terrain(area))))
    squares = _terrain(main)
    box, names = Box.round(squares), _in_names(squares)
    apart = [
        area
        for area in areas
        if area is not main and is_list(area) and not _continues(area, box, names)
    ]
    return [*apart, *_touching(main)]


def is_list(area: Area) -> bool:
    """Nothing is said twice, or else each terrain has a row or a column to itself."""
    squares = _terrain(area)
    if len({fold(text) for text in squares.values()}) == len(squares):
        return True
    for axis in (0, 1):
        pairs = {(cell[axis], terrain_of(text)) for cell, text in squares.items()}
        lines, kinds = (Counter(each) for each in zip(*pairs, strict=True))
        if len(pairs) == len(lines) == len(kinds) > 2 and len(squares) <= 3 * len(pairs):
            return True
    return False


def _terrain(area: Area) -> Area:
    return {cell: text for cell, text in area.items() if terrain_of(text)}


def _in_names(squares: Area) -> bool:
    return sum(len(text) > 1 for text in squares.values()) * 2 > len(squares)


def _is_labels(area: Area) -> bool:
    rows = rows_of(area)
    if len(rows) == 1:
        return bool(column_labels(next(iter(rows.values()))))
    return len(rows) == len(area) and are_row_labels([area[cell] for cell in sorted(area)])


def _continues(area: Area, box: Box, in_names: bool) -> bool:
    """A line of the map itself, after a stray empty one."""
    squares = _terrain(area)
    own = Box.round(squares)
    in_line = own.columns == box.columns or own.rows == box.rows
    alike = all((len(text) > 1) == in_names for text in squares.values())
    headed = any(map(is_heading, area.values()))
    return in_line and alike and not headed and len(squares) < _MOST_OF_THEM


def _touching(main: Area) -> Iterator[Area]:
    """With no gap to go by, it takes a second sign. The deepest strip is the whole key."""
    everything = _terrain(main)
    for axis, backwards in ((1, True), (0, True), (1, False), (0, False)):
        lines: dict[int, Area] = {}
        for cell, text in main.items():
            lines.setdefault(cell[axis], {})[cell] = text
        strip: Area = {}
        key: Area = {}
        for line in sorted(lines, reverse=backwards)[:_DEEPEST]:
            strip = strip | lines[line]
            if not is_list(strip):
                break
            if _terrain(lines[line]) and _stands_out(strip, everything, axis):
                key = strip
        if key:
            yield key
            return


def _stands_out(strip: Area, everything: Area, axis: int) -> bool:
    squares = _terrain(strip)
    names = {terrain_of(text) for text in squares.values() if len(text) > 1}
    letters = sum(len(text) == 1 for text in squares.values())
    if len(names) < 2 or letters not in (0, len(names)):
        return False
    if not (rest := {cell: text for cell, text in everything.items() if cell not in strip}):
        return False
    if any(map(is_heading, strip.values())):
        return True
    if letters or not _in_names(rest):
        return len(names) > 2
    ragged = {cell[1 - axis] for cell in squares} != {cell[1 - axis] for cell in rest}
    return ragged and len(names) >= _MOST_OF_THEM
