"""Turns a set of squares into a shape that keeps to the grid, whether drawn by hand or ruled."""

from collections.abc import Iterator, Set

from island.maps.geometry import Point, corner, pick
from island.rules.board import Board, Terrain

Cell = tuple[int, int]
Side = tuple[Cell, Cell]

_WOBBLE = 3
_ROUNDING = 0.1


def cells_of(board: Board, *terrains: Terrain) -> set[Cell]:
    """Edge squares carry on under the frame, or land that reaches it would get a coast."""
    rows = [row[0] + row + row[-1] for row in (board.rows[0], *board.rows, board.rows[-1])]
    return {
        (row, column)
        for row, letters in enumerate(rows, start=-1)
        for column, letter in enumerate(letters, start=-1)
        if letter in terrains
    }


def outline(cells: Set[Cell]) -> str:
    """Path data. Shapes that share a border wobble alike along it, so they fit together."""
    return "".join(_curve(list(_guides(loop))) for loop in _loops(cells))


def ruled(cells: Set[Cell], inset: int = 0, bevel: int = 0) -> str:
    """Path data with straight sides, `inset` from the grid, and `bevel` cut off each corner."""
    return "".join(f"M{' '.join(_turns(loop, inset, bevel))}z" for loop in _loops(cells))


def _turns(loop: list[Cell], inset: int, bevel: int) -> Iterator[str]:
    for index, (row, column) in enumerate(loop):
        before, after = loop[index - 1], loop[(index + 1) % len(loop)]
        arriving = Point(column - before[1], row - before[0])
        leaving = Point(after[1] - column, after[0] - row)
        if arriving != leaving:
            at = corner(row, column) + (arriving + leaving).right * inset
            yield f"{at - arriving * bevel} {at + leaving * bevel}" if bevel else str(at)


def beside(cell: Cell) -> tuple[Cell, ...]:
    row, column = cell
    return (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)


def side_between(one: Cell, other: Cell) -> Side:
    """It runs rightwards or downwards."""
    row, column = max(one, other)
    return (row, column), (row + 1, column) if one[0] == other[0] else (row, column + 1)


def groups(cells: Set[Cell], cuts: Set[Side] = frozenset()) -> Iterator[set[Cell]]:
    """The cells that hang together by sides that are not cut."""
    left = set(cells)
    for first in sorted(cells):
        group, reached = set(), [first]
        while reached:
            if (cell := reached.pop()) in left:
                left.remove(cell)
                group.add(cell)
                reached += (near for near in beside(cell) if side_between(cell, near) not in cuts)
        if group:
            yield group


def outer_sides(cells: Set[Cell]) -> Iterator[Side]:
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


def _onward(side: Side) -> Iterator[Side]:
    """Turning right first parts squares that only touch corners, so water runs between them."""
    (from_row, from_column), (row, column) = side
    down, across = row - from_row, column - from_column
    for rows, columns in ((across, -down), (down, across), (-across, down)):
        yield (row, column), (row + rows, column + columns)


def _loops(cells: Set[Cell]) -> Iterator[list[Cell]]:
    sides = dict.fromkeys(outer_sides(cells))
    walked: set[Side] = set()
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
