"""The floors of a building, each one shape filled with a pattern, however large it is."""

from collections.abc import Set

from island.maps.geometry import CELL, MARGIN, field
from island.maps.motifs import Motif
from island.maps.outlines import Cell, cells_of, ruled
from island.rules.board import Board, Terrain


def indoors(board: Board) -> set[Cell]:
    return cells_of(board, *(terrain for terrain in Terrain if terrain is not Terrain.OCEAN))


def backdrop(board: Board, fill: str) -> str:
    box = field(board)
    return f'<path d="M{box.left} {box.top}H{box.right}V{box.bottom}H{box.left}z" fill="{fill}"/>'


def pattern(name: str, colour: str, motif: Motif) -> str:
    """The motif, once in each square, on its colour."""
    half = CELL // 2
    return (
        f'<pattern id="{name}" patternUnits="userSpaceOnUse" x="{MARGIN}" y="{MARGIN}" '
        f'width="{CELL}" height="{CELL}" viewBox="-{half} -{half} {CELL} {CELL}">'
        f'<path d="M-30-30h60v60h-60z" fill="{colour}"/>'
        f"{''.join(shape.svg for shape in motif)}</pattern>"
    )


def floor(
    cells: Set[Cell], fill: str, *edges: tuple[str, float], inset: int = 0, bevel: int = 0
) -> str:
    """Each edge is a colour and a width, and is drawn over the last."""
    if not cells:
        return ""
    shape = f'<path d="{ruled(cells, inset, bevel)}"'
    strokes = [f'stroke="{colour}" stroke-width="{width}"' for colour, width in edges] or [""]
    fills = [fill, *["none"] * len(edges)]
    return "".join(f'{shape} fill="{f}" {s}/>' for f, s in zip(fills, strokes, strict=False))
