"""Turns a set of squares into a shape that looks drawn by hand but keeps to the grid."""

from collections.abc import Iterator, Set

from island.maps.geometry import Point, corner, pick

Cell = tuple[int, int]
_Side = tuple[Cell, Cell]

_WOBBLE = 3
_ROUNDING = 0.1


def outline(cells: Set[Cell]) -> str:
    """Path data. Shapes that share a border wobble alike along it, so they fit together."""
    return "".join(_curve(list(_guides(loop))) for loop in _loops(cells))


def _sides(cells: Set[Cell]) -> Iterator[_Side]:
    """The outer sides, running clockwise from grid corner to grid corner."""
    for row, column in sorted(cells):
        if (row - 1, column) not in cells:
            yield (row, column), (row, column + 1)
        if (row, column + 1) not in cells:
            yield (row, column + 1), (row + 1, column + 1)
        if (row + 1, column) not in cells:
            yield (row + 1, column + 1), (row + 1, column)
        if (row, column - 1) not in cells:
            yield (row + 1, column), (row, column)


def _onward(side: _Side) -> Iterator[_Side]:
    """Turning right first parts squares that only touch corners, so water runs between them."""
    (from_row, from_column), (row, column) = side
    down, across = row - from_row, column - from_column
    for rows, columns in ((across, -down), (down, across), (-across, down)):
        yield (row, column), (row + rows, column + columns)


def _loops(cells: Set[Cell]) -> Iterator[list[Cell]]:
    sides = dict.fromkeys(_sides(cells))
    walked: set[_Side] = set()
    for side in sides:
        loop = []
        while side not in walked:
            walked.add(side)
            loop.append(side[0])
            side = next(onward for onward in _onward(side) if onward in sides)
        if loop:
            yield loop


def _guides(loop: list[Cell]) -> Iterator[Point]:
    corners = [corner(*cell) for cell in loop]
    for index, here in enumerate(corners):
        before, after = corners[index - 1], corners[(index + 1) % len(corners)]
        yield _wobbled(here) + (before + after - here * 2) * _ROUNDING
        yield _wobbled(here.halfway(after))


def _wobbled(point: Point) -> Point:
    x, y = round(point.x), round(point.y)
    spread = 2 * _WOBBLE + 1
    return Point(x + pick(spread, x, y, "x") - _WOBBLE, y + pick(spread, x, y, "y") - _WOBBLE)


def _curve(guides: list[Point]) -> str:
    stops = [one.halfway(other) for one, other in zip(guides, guides[1:] + guides[:1], strict=True)]
    return f"M{stops[-1]}Q{guides[0]} {stops[0]}T{' '.join(map(str, stops[1:]))}Z"
