"""A space station: decks inside a hull, among the stars."""

from collections.abc import Iterator
from functools import partial

from island.maps.compass import ornament
from island.maps.floors import backdrop, floor, indoors, pattern
from island.maps.geometry import CELL, circle, corner
from island.maps.motifs import Shape
from island.maps.outlines import cells_of, ruled
from island.maps.space_motifs import BAY, GLAZING, GRATING, MOTIFS, PLANET, PLATING
from island.maps.symbols import BED
from island.maps.tile_set import TileSet
from island.maps.walls import BULKHEAD
from island.rules.board import Board, Terrain

_COLOURS = {
    Terrain.JUNGLE: "#b7c4d4",
    Terrain.BEACH: "#9fdcc0",
    Terrain.MOUNTAIN: "#8b89b0",
    Terrain.ROCK: "#dcc596",
    Terrain.OCEAN: "#0c1230",
    Terrain.RIVER: "#3cc8e8",
    Terrain.STATION: "#c23a2b",
}
_FLOORS = {
    Terrain.JUNGLE: PLATING,
    Terrain.BEACH: GLAZING,
    Terrain.MOUNTAIN: GRATING,
    Terrain.ROCK: BAY,
}
_NEBULAS = ((0.12, 0.15, "#5a2f8f"), (0.95, 0.4, "#14608a"), (0.25, 0.95, "#7a2a6a"))
_BANK = "#3f5673"

_GLYPHS = {
    "goal": "M0-12Q6-7 4.5 2L8 6v3L3.5 6h-7L-8 9V6l3.5-4Q-6-7 0-12zM-2 7.5h4L0 12z"
    + circle(0, -3, 2),
    "safe": BED,
    "sanctuary": "M-1 9V3Q-9 3-9-5q7 0 8.5 5Q0-8 9-8Q9 1 1 2V9z",
    "lair": circle(0, 0, 8.5) + circle(0, 0, 6) + circle(0, 0, 3.5),
    "station": "M-7-2h2v-2a5 5 0 0 1 10 0v2h2V8H-7zM-2.7-2h5.4v-2a2.7 2.7 0 0 0-5.4 0zM-1 1v4h2V1z",
}


def _ground(board: Board) -> Iterator[str]:
    yield backdrop(board, _COLOURS[Terrain.OCEAN])
    for index, (x, y, colour) in enumerate(_NEBULAS):
        yield (
            f'<radialGradient id="glow{index}" cx="{x}" cy="{y}" r=".5">'
            f'<stop stop-color="{colour}" stop-opacity=".6"/>'
            f'<stop offset="1" stop-color="{colour}" stop-opacity="0"/></radialGradient>'
        )
        yield backdrop(board, f"url(#glow{index})")
    yield f'<defs><path id="hull" d="{ruled(indoors(board), -3, 10)}" fill="none"/></defs>'
    yield from _plates(("#6fb6ff12", 44, "none"), ("#6fb6ff1c", 28, "none"))
    yield from _plates(("#46557a", 16, "0 24 12 4"), ("#aebdd6", 22, "0 29.4 1.2 89.4"))
    for index, (terrain, motif) in enumerate(_FLOORS.items()):
        yield pattern(f"floor{index}", _COLOURS[terrain], motif)
        if terrain is Terrain.JUNGLE:
            yield floor(indoors(board), f"url(#floor{index})")
        else:
            yield floor(cells_of(board, terrain), f"url(#floor{index})", ("#56647f", 1.5))
    yield from _channels(board)


def _channels(board: Board) -> Iterator[str]:
    """Squares that touch only at a corner are joined by a pipe."""
    cells, coolant = cells_of(board, Terrain.RIVER), _COLOURS[Terrain.RIVER]
    joins = "".join(
        f"M{corner(row + 0.5, column + 0.5)}l{side * CELL} {CELL}"
        for row, column in sorted(cells)
        for side in (-1, 1)
        if (row + 1, column + side) in cells
        and not cells & {(row + 1, column), (row, column + side)}
    )
    for colour, inset in ((_BANK, 2), ("#e4ebf3", 3), (_BANK, 5), ("#1e9cc9", 6), (coolant, 9)):
        yield floor(cells, colour, inset=inset, bevel=5)
        yield f'<path d="{joins}" stroke="{colour}" stroke-width="{28 - 2 * inset}"/>'


def _hull(board: Board) -> Iterator[str]:
    yield from _plates(("#070b1d", 10.5, "none"), ("#66799f", 8.5, "none"))
    yield from _plates(("#aebdd6", 4.5, "19 1"), ("#24375e", 3.4, "0 5 9 26"))
    yield from _plates(("#8feaff", 1.8, "0 6 7 27"))


def _plates(*strokes: tuple[str, float, str]) -> Iterator[str]:
    for colour, width, dashes in strokes:
        yield (
            f'<use href="#hull" stroke="{colour}" stroke-width="{width}" '
            f'stroke-dasharray="{dashes}" stroke-linecap="butt"/>'
        )


_BANKS = (Shape("M-18-14H18M-18 14H18", stroke=_BANK, width="3"),)

SPACE = TileSet(
    colours=_COLOURS,
    ground=_ground,
    motifs=MOTIFS,
    play={Terrain.OCEAN: 4, Terrain.RIVER: 2},
    compass=partial(ornament, PLANET),
    samples={
        terrain: (_FLOORS | {Terrain.RIVER: _BANKS}).get(terrain, ()) + motifs[0]
        for terrain, motifs in MOTIFS.items()
    },
    shell=_hull,
    wall=BULKHEAD,
    glyphs=_GLYPHS,
    paper="#18223c",
    ink="#e6f3ff",
    halo="#111a30",
    font="Arial,Helvetica,sans-serif",
)
