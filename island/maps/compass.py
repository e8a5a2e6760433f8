"""A compass rose, for a chart with open sea to spare."""

from collections.abc import Iterator

from island.maps.geometry import centre, circle
from island.maps.motifs import Motif
from island.rules.board import Board, Terrain
from island.rules.squares import Square, coordinates, square_at

_GILT = "#d9bd7c"
_SHADE = "#123a57"


def open_sea(board: Board) -> list[Square]:
    """The last block of three by three ocean squares in reading order, if there is one."""
    for square in reversed(board.terrain):
        row, column = coordinates(square)
        lines = board.rows[row : row + 3]
        if "".join(line[column : column + 3] for line in lines) == Terrain.OCEAN * 9:
            return [
                square_at(row + down, column + across) for down in range(3) for across in range(3)
            ]
    return []


def compass(sea: list[Square]) -> Iterator[str]:
    if not sea:
        return
    middle = centre(sea[0]).halfway(centre(sea[-1]))
    yield f'<g transform="translate({middle})" fill="none" stroke="{_GILT}" opacity=".8">'
    yield f'<path d="{circle(0, 0, 29)}{circle(0, 0, 24)}" stroke-width=".8"/>'
    yield '<circle r="26.5" stroke-width="5" stroke-linecap="butt" stroke-dasharray=".8 4.4"/>'
    yield from (_point(angle, 29) for angle in range(45, 360, 90))
    yield from (_point(angle, 41) for angle in range(0, 360, 90))
    yield '<path d="M-3.5-45v-9l7 9v-9" stroke-width="1.6"/></g>'


def ornament(motif: Motif, sea: list[Square]) -> Iterator[str]:
    """Another way of pointing north, in the rose's place."""
    if sea:
        middle = centre(sea[0]).halfway(centre(sea[-1]))
        yield f'<g transform="translate({middle})">{"".join(shape.svg for shape in motif)}</g>'


def _point(angle: int, length: int) -> str:
    turned = f'stroke-width=".8" transform="rotate({angle})"'
    return (
        f'<path d="M0 0V-{length}L6-6z" fill="{_GILT}" {turned}/>'
        f'<path d="M0 0V-{length}L-6-6z" fill="{_SHADE}" {turned}/>'
    )
