"""Cliffs: a thick black line along the very border. The island's have crags jutting from it."""

from collections.abc import Iterator

from island.maps.geometry import Point, border, pick
from island.maps.walls import bulkheads, walls
from island.rules.board import Board, Tiles

_CRAGS = 4


def cliffs(board: Board) -> Iterator[str]:
    return _DRAWN_AS[board.tiles](board)


def _rock_faces(board: Board) -> Iterator[str]:
    sides = [border(*sorted(cliff)) for cliff in board.cliffs]
    if not sides:
        return
    line = "".join(f"M{start}L{end}" for start, end in sides)
    crags = "".join(crag for side in sides for crag in _crags(*side))
    yield f'<path d="{line}" stroke="#2b2114" stroke-opacity=".22" stroke-width="14"/>'
    yield f'<path d="{crags}" fill="#14120f"/>'
    yield f'<path d="{line}" stroke="#14120f" stroke-width="5.5" id="cliffs"/>'


def _crags(start: Point, end: Point) -> Iterator[str]:
    step = (end - start) * (1 / _CRAGS)
    for index in range(_CRAGS):
        foot = start + step * index
        for side in (-1, 1):
            out = step.unit.right * side
            lean, height = pick(7, str(foot), side) + 2, pick(4, side, str(foot)) + 4
            tip = foot + step.unit * lean + out * height
            yield f"M{foot + out * 2}L{tip} {foot + step + out * 2}z"


_DRAWN_AS = {Tiles.ISLAND: _rock_faces, Tiles.SPACE: bulkheads, Tiles.INDOOR: walls}
