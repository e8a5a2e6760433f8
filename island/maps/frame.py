"""The chart's grid, its border, and the letters and numbers round it."""

from collections.abc import Iterator

from island.maps.geometry import CELL, MARGIN, Box, corner, extent, field, number
from island.maps.tiles import TILE_SETS
from island.rules.board import Board
from island.rules.squares import column_letters

_INK = "#1f2a24"
_BAND = 4


def grid(board: Board) -> str:
    """Each line is dark beside light, so that it shows on sea and on sand."""
    box = field(board)
    lines = [f"M{corner(0, column)}V{box.bottom}" for column in range(1, board.width)]
    lines += [f"M{corner(row, 0)}H{box.right}" for row in range(1, board.height)]
    path = f'<path d="{"".join(lines)}" fill="none"'
    return (
        f'{path} stroke="#fff" stroke-opacity=".17" transform="translate(1 1)"/>'
        f'{path} stroke="{_INK}" stroke-opacity=".27"/>'
    )


def frame(board: Board) -> Iterator[str]:
    size, inner, tiles = extent(board), field(board), TILE_SETS[board.tiles]
    paper = _ring(Box(0, 0, size.x, size.y), 0) + _ring(inner, 0)
    yield f'<path d="{paper}" fill="{tiles.paper}" fill-rule="evenodd"/>'
    yield f'<g fill="none" stroke="{tiles.ink}" stroke-linecap="butt" stroke-linejoin="miter">'
    yield f'<path d="{_ring(inner, 0)}{_ring(inner, _BAND)}"/>'
    yield f'<path d="{"".join(_chequers(board))}" stroke-width="{_BAND}"/>'
    yield "</g>"
    yield (
        f'<g fill="{tiles.ink}" font-family="{tiles.font}" font-weight="bold" '
        f'font-size="{19 if board.height < 100 else 15}" text-anchor="middle">'
    )
    yield from _coordinates(board)
    yield "</g>"


def _ring(box: Box, out: int) -> str:
    left, top = box.left - out, box.top - out
    return f"M{left} {top}H{box.right + out}V{box.bottom + out}H{left}z"


def _chequers(board: Board) -> Iterator[str]:
    box, out = field(board), _BAND // 2
    for column in range(0, board.width, 2):
        x = corner(0, column).x
        yield f"M{x} {box.top - out}h{CELL}M{x} {box.bottom + out}h{CELL}"
    for row in range(0, board.height, 2):
        y = corner(row, 0).y
        yield f"M{box.left - out} {y}v{CELL}M{box.right + out} {y}v{CELL}"


def _coordinates(board: Board) -> Iterator[str]:
    size, inset = extent(board), (MARGIN - _BAND) / 2
    for column in range(board.width):
        for y in (inset, size.y - inset):
            yield _text(column_letters(column), corner(0, column + 0.5).x, y)
    for row in range(board.height):
        for x in (inset, size.x - inset):
            yield _text(str(row + 1), x, corner(row + 0.5, 0).y)


def _text(text: str, x: float, y: float) -> str:
    return f'<text x="{number(x)}" y="{number(y + 6)}">{text}</text>'
