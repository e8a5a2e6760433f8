"""Cliffs in a building: walls or bulkheads, and the doorways between them."""

from collections import Counter
from collections.abc import Iterable, Iterator

from island.maps.floors import indoors
from island.maps.geometry import CELL, corner
from island.maps.motifs import Shape
from island.maps.outlines import Cell, Side, outer_sides
from island.rules.board import Board
from island.rules.squares import coordinates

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
    line, doors = _line(sorted(walled(board))), doorways(board)
    yield '<g fill="none" stroke-linecap="square">'
    yield f'<path d="{_line(doors)}" stroke="{_PLASTER}" stroke-width="7" stroke-opacity=".6"/>'
    swings = "".join(map(_swing, doors))
    yield f'<path d="{swings}" stroke="{_OAK}" stroke-opacity=".6" stroke-width=".8"/>'
    yield f'<path d="{"".join(map(_leaf, doors))}" stroke="#5b3319" stroke-width="2.6"/>'
    shadow = 'stroke-opacity=".22" transform="translate(2 3)"'
    yield f'<path d="{line}" stroke="{_OAK}" stroke-width="9" {shadow}/>'
    yield f'<path d="{line}" stroke="{_PLASTER}" stroke-width="8.6"/>'
    yield f'<path d="{line}" stroke="{_OAK}" stroke-width="6.6" id="cliffs"/></g>'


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
    """Each runs rightwards or downwards, from grid corner to grid corner."""
    sides = set()
    for cliff in board.cliffs:
        (row, _), far = sorted(map(coordinates, cliff))
        sides.add((far, (far[0] + 1, far[1]) if far[0] == row else (far[0], far[1] + 1)))
    return sides


def doorways(board: Board) -> list[Side]:
    """Gaps of one square, where a wall stops just short of another, or of the outside."""
    sides = walled(board)
    meeting = Counter(end for side in sides for end in side)
    shell = {start for start, _ in outer_sides(indoors(board))}
    jambs = {(end, _beyond(start, end)) for side in sides for start, end in (side, side[::-1])}

    def is_met(end: Cell) -> bool:
        on_frame = end[0] in (0, board.height) or end[1] in (0, board.width)
        return on_frame or end in meeting or end in shell

    def is_doorway(near: Cell, far: Cell) -> bool:
        if not (0 <= far[0] <= board.height and 0 <= far[1] <= board.width):
            return False
        if (far, near) in jambs and min(meeting[near], meeting[far]) <= 2:
            return True
        return meeting[near] == 1 and near not in shell and is_met(far)

    return sorted({(min(gap), max(gap)) for gap in jambs if is_doorway(*gap)} - sides)


def _beyond(start: Cell, end: Cell) -> Cell:
    return 2 * end[0] - start[0], 2 * end[1] - start[1]


def _line(sides: Iterable[Side]) -> str:
    return "".join(
        f"M{corner(*start)}{'h' if start[0] == end[0] else 'v'}{CELL}" for start, end in sides
    )


def _leaf(door: Side) -> str:
    """Two short leaves, ajar, so that the way between them looks open."""
    is_level = door[0][0] == door[1][0]
    return f"M{corner(*door[0])}{'m5 0 4-13m26 13-4-13' if is_level else 'm0 5-13 4m13 26-13-4'}"


def _swing(door: Side) -> str:
    is_level = door[0][0] == door[1][0]
    level, upright = "m9-13q10 3 11 13q1-10 11-13", "m-13 9q3 10 13 11q-10 1-13 11"
    return f"M{corner(*door[0])}{level if is_level else upright}"
