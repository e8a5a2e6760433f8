"""The land and water, painted in layers from the sea bed up."""

from collections.abc import Iterator

from island.maps.geometry import CELL, corner, field
from island.maps.motifs import COLOURS
from island.maps.outlines import Cell, cells_of, outline
from island.rules.board import Board, Terrain

_LAND = tuple(set(Terrain) - {Terrain.OCEAN, Terrain.RIVER})
_INLAND = (Terrain.JUNGLE, Terrain.MOUNTAIN, Terrain.STATION)
_SHALLOWS = ((46, "#1a5276"), (28, "#216188"), (13, "#3a84a6"))


def ground(board: Board) -> Iterator[str]:
    yield f'<defs><path id="land" d="{outline(cells_of(board, *_LAND))}"/>'
    yield f'<path id="shore" d="{outline(cells_of(board, *_LAND, Terrain.RIVER))}"/></defs>'
    yield from _water(board)
    yield f'<use href="#land" fill="{COLOURS[Terrain.BEACH]}"/>'
    yield _patch(cells_of(board, Terrain.ROCK), Terrain.ROCK, "#6d7372")
    yield _patch(cells_of(board, *_INLAND), Terrain.JUNGLE, "#4f7f45")
    yield _patch(cells_of(board, Terrain.MOUNTAIN), Terrain.MOUNTAIN, "#86603a")
    yield '<use href="#land" fill="none" stroke="#27423f" stroke-width="1.5"/>'
    yield from _stations(board)


def _water(board: Board) -> Iterator[str]:
    far = field(board)
    yield f'<path d="M0 0H{far.right}V{far.bottom}H0z" fill="{COLOURS[Terrain.OCEAN]}"/>'
    for width, colour in _SHALLOWS:
        yield f'<use href="#shore" fill="none" stroke="{colour}" stroke-width="{width}"/>'
    yield '<use href="#land" fill="none" stroke="#a9d6dd" stroke-width="5"/>'
    yield from _rivers(board)


def _rivers(board: Board) -> Iterator[str]:
    """A river spills under its banks, and so shows wherever they are rounded or parted."""
    colour = COLOURS[Terrain.RIVER]
    cells = cells_of(board, Terrain.RIVER)
    river = f'<path d="{outline(cells)}" fill="{colour}" stroke="{colour}"'
    yield f'{river} stroke-width="14" stroke-opacity=".35"/>{river} stroke-width="5"/>'
    joins = "".join(
        f"M{corner(row + 0.5, column + 0.5)}l{side * CELL} {CELL}"
        for row, column in sorted(cells)
        for side in (-1, 1)
        if (row + 1, column + side) in cells
    )
    yield f'<path d="{joins}" fill="none" stroke="{colour}" stroke-width="24" id="joins"/>'


def _patch(cells: set[Cell], terrain: Terrain, edge: str) -> str:
    return f'<path d="{outline(cells)}" fill="{COLOURS[terrain]}" stroke="{edge}"/>'


def _stations(board: Board) -> Iterator[str]:
    for row, letters in enumerate(board.rows):
        for column, letter in enumerate(letters):
            if letter == Terrain.STATION:
                at = corner(row, column)
                yield (
                    f'<rect x="{at.x + 1}" y="{at.y + 1}" width="{CELL - 2}" height="{CELL - 2}" '
                    f'rx="5" fill="{COLOURS[Terrain.STATION]}" stroke="#6e1710"/>'
                )
