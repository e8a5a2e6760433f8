"""Cliffs in a building: walls or bulkheads, and the doorways between them."""

from collections import Counter
from collections.abc import Iterable, Iterator

from island.maps.floors import indoors
from island.maps.geometry import CELL, corner
from island.maps.motifs import Shape
from island.maps.outlines import Cell, Side, beside, cells_of, groups, outer_sides, side_between
from island.rules.board import Board, Terrain
from island.rules.squares import Square, coordinates, square_at

_PLASTER, _OAK = "#f6ecd4", "#241611"
_STEEL, _ARMOUR, _WARNING = "#eef4fa", "#141b2e", "#ffc93c"

WALL = (Shape("M-17-3.5h34v7h-34z", _OAK, _PLASTER),)
BULKHEAD = (
    Shape("M-17-4h34v8h-34z", _ARMOUR, _STEEL),
    Shape("M-13 0h5M-2.5 0h5M8 0h5", stroke=_WARNING, width="2"),
)


def walls(board: Board) -> Iterator[str]:
    if not board.cliffs:
        return
    carpet = cells_of(board, Terrain.BEACH)
    carpeted = {
        side_between(cell, near) for cell in carpet for near in beside(cell) if near in carpet
    }
    line = _line(sorted(walled(board)))
    doors = [door for door in doorways(board) if door not in carpeted]
    yield '<g fill="none" stroke-linecap="square">'
    yield f'<path d="{_line(doors)}" stroke="#8a5f38" stroke-width="6.6" stroke-opacity=".5"/>'
    yield f'<path d="{_line(doors)}" stroke="{_PLASTER}" stroke-width="5"/>'
    yield f'<path d="{"".join(map(_leaves, doors))}" stroke="#7a4722" stroke-width="2.2"/>'
    shadow = 'stroke-opacity=".22" transform="translate(2 3)"'
    yield f'<path d="{line}" stroke="{_OAK}" stroke-width="9" {shadow}/>'
    yield f'<path d="{line}" stroke="{_PLASTER}" stroke-width="8.6"/>'
    yield f'<path d="{line}" stroke="{_OAK}" stroke-width="6.6" id="cliffs"/>'
    panes = 'stroke-linecap="butt" stroke-dasharray="0 13 6.5 1 6.5 13"'
    windows = _line(sorted(walled(board) & _shell(board)))
    yield f'<path d="{windows}" stroke="#ffd97a" stroke-width="2" {panes}/></g>'


def bulkheads(board: Board) -> Iterator[str]:
    if not board.cliffs:
        return
    line, doors = _line(sorted(walled(board))), _line(doorways(board))
    yield '<g fill="none" stroke-linecap="butt">'
    yield f'<path d="{doors}" stroke="{_STEEL}" stroke-width="7" stroke-opacity=".6"/>'
    yield f'<path d="{doors}" stroke="#17b57f" stroke-width="6" stroke-dasharray="8 24 8 0"/>'
    yield f'<g stroke-linecap="square"><path d="{line}" stroke="{_STEEL}" stroke-width="9.5"/>'
    yield f'<path d="{line}" stroke="{_ARMOUR}" stroke-width="7.5" id="cliffs"/></g>'
    dashes = 'stroke-dasharray="6 4" stroke-dashoffset="-2"'
    yield f'<path d="{line}" stroke="{_WARNING}" stroke-width="2" {dashes}/></g>'


def walled(board: Board) -> set[Side]:
    return {side_between(coordinates(one), coordinates(other)) for one, other in board.cliffs}


def rooms(board: Board) -> dict[Square, int]:
    """A number for each square, which is the same throughout a room."""
    cuts = walled(board).union(doorways(board), _shell(board))
    parts = groups(set(map(coordinates, board.terrain)), cuts)
    return {square_at(*cell): serial for serial, part in enumerate(parts) for cell in part}


def doorways(board: Board) -> list[Side]:
    """Gaps of one square, where a wall stops just short of another, or of the outside."""
    sides = walled(board)
    meeting = Counter(end for side in sides for end in side)
    shell = _shell(board)
    outside = {end for side in shell for end in side}
    jambs = {(end, _beyond(start, end)) for side in sides for start, end in (side, side[::-1])}

    def is_met(end: Cell) -> bool:
        on_frame = end[0] in (0, board.height) or end[1] in (0, board.width)
        return on_frame or end in meeting or end in outside

    def is_doorway(near: Cell, far: Cell) -> bool:
        if not (0 <= far[0] <= board.height and 0 <= far[1] <= board.width):
            return False
        if (far, near) in jambs and min(meeting[near], meeting[far]) <= 2:
            return True
        if near in outside:
            return far in meeting and (min(near, far), max(near, far)) in shell
        return meeting[near] == 1 and is_met(far)

    return sorted({(min(gap), max(gap)) for gap in jambs if is_doorway(*gap)} - sides)


def _shell(board: Board) -> set[Side]:
    return {(min(side), max(side)) for side in outer_sides(indoors(board))}


def _beyond(start: Cell, end: Cell) -> Cell:
    return 2 * end[0] - start[0], 2 * end[1] - start[1]


def _line(sides: Iterable[Side]) -> str:
    return "".join(
        f"M{corner(*start)}{'h' if start[0] == end[0] else 'v'}{CELL}" for start, end in sides
    )


def _leaves(door: Side) -> str:
    """Two short leaves, ajar, so that the way between them looks open."""
    is_level = door[0][0] == door[1][0]
    return f"M{corner(*door[0])}{'m5 0 5-7m25 7-5-7' if is_level else 'm0 5-7 5m7 25-7-5'}"
