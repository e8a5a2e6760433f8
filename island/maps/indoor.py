"""A country house on a winter's night, with its roof lifted off."""

from collections.abc import Iterator, Set
from functools import partial

from island.maps.compass import ornament
from island.maps.floors import backdrop, floor, indoors, pattern
from island.maps.geometry import circle, corner, oblong
from island.maps.indoor_motifs import BOARDS, CANDLE, CHAIR, MOTIFS, TREADS, WEATHERVANE, WEAVE
from island.maps.motifs import Motif, Shape, turned
from island.maps.outlines import Cell, Side, beside, cells_of, groups, outer_sides
from island.maps.symbols import BED
from island.maps.tile_set import TileSet
from island.maps.walls import WALL, doorways, walled
from island.rules.board import Board, Terrain

_COLOURS = {
    Terrain.JUNGLE: "#e2bd85",
    Terrain.BEACH: "#5e917c",
    Terrain.MOUNTAIN: "#e6ddcb",
    Terrain.ROCK: "#b08d68",
    Terrain.OCEAN: "#364a75",
    Terrain.RIVER: "#f8f2e2",
    Terrain.STATION: "#8e2a35",
}
_MAHOGANY, _RUNNER = "#5b3319", "#b5524a"
_ANGLES = {(0, 1): 0, (1, 0): 90, (0, -1): 180, (-1, 0): 270}

# Each of these is drawn at the top of a square, and turned to the side that it is on.
_LAMPLIGHT = (Shape("M-8-24L-16-47H16L8-24z", "url(#lamp)"),)
_MASONRY = (Shape(oblong(-24, -25, 48, 7.5), "#a99c8c"),)
_WINDOW = (
    Shape("M-20-25h40M-17.5-17.5h35", stroke="#4a3d36"),
    Shape(oblong(-8, -23.7, 16, 5) + "M0-23.7v5", "#ffe39a", "#4a3d36", ".9"),
)

_GLYPHS = {
    "goal": "M-1.5-11h3v2.2Q7-7.5 7-1q0 4 3 6v1.5h-20V5"
    "q3-2 3-6q0-6.5 5.5-7.8zM-3 7.7h6a3 3 0 0 1-6 0z",
    "safe": BED,
    "sanctuary": "M0-11Q5-5 0-3Q-5-5 0-11zM-2.5-2h5V6H7L4 9.5H-4L-7 6h4.5z",
    "station": circle(0, 0, 9.5) + "M-1.5 0a3.3 3.3 0 1 1 3 0L3 6H-3z",
}


def _ground(board: Board) -> Iterator[str]:
    house = indoors(board)
    yield backdrop(board, _COLOURS[Terrain.OCEAN])
    yield floor(house, "none", ("#3f5583", 64), ("#4a6190", 36), ("#2b3a5e", 15))
    yield pattern("floor0", _COLOURS[Terrain.JUNGLE], BOARDS)
    yield pattern("floor1", _COLOURS[Terrain.ROCK], BOARDS)
    yield pattern("floor2", _COLOURS[Terrain.BEACH], WEAVE)
    yield floor(house, "url(#floor0)")
    yield floor(cells_of(board, Terrain.ROCK), "url(#floor1)", ("#7a5a3a", 1))
    yield floor(_carpeted(board), "url(#floor2)", ("#2f5a4c", 6), ("#e2c272", 1.2), inset=5)
    yield from _stairs(board)
    yield from _tables(board)


def _carpeted(board: Board) -> set[Cell]:
    """A carpet goes on under a table that it mostly surrounds."""
    carpets = cells_of(board, Terrain.BEACH)
    for table in groups(cells_of(board, Terrain.RIVER)):
        around = {near for cell in table for near in beside(cell)} - table
        if 2 * len(around & carpets) > len(around):
            carpets |= table
    return carpets


def _stairs(board: Board) -> Iterator[str]:
    cells, walls = cells_of(board, Terrain.MOUNTAIN), walled(board)
    level = {cell for flight in groups(cells) if _runs_across(flight, walls) for cell in flight}
    yield floor(cells, _COLOURS[Terrain.MOUNTAIN])
    yield floor(cells, _RUNNER, ("#e2c272", 1), inset=8)
    for angle, flights in ((0, cells - level), (90, level)):
        yield pattern(f"treads{angle}", "none", turned(TREADS, angle))
        yield floor(flights, f"url(#treads{angle})", (_MAHOGANY, 1.5))


def _runs_across(flight: Set[Cell], walls: Set[Side]) -> bool:
    """A flight runs its longer way or, if it is square, along the walls beside it."""
    sides = [(min(side), max(side)) for side in outer_sides(flight)]
    return sum((1 if a[0] == b[0] else -1) * (3 if (a, b) in walls else 2) for a, b in sides) > 0


def _tables(board: Board) -> Iterator[str]:
    cells = cells_of(board, Terrain.RIVER)
    yield floor(cells, _COLOURS[Terrain.RIVER], (_MAHOGANY, 2.5), inset=8, bevel=2)
    yield from _along(
        "chair", CHAIR, [side for side in outer_sides(cells) if not _is_end(side, cells)]
    )


def _is_end(side: Side, table: Set[Cell]) -> bool:
    (row, column), (to_row, to_column) = side
    down, across = to_row - row, to_column - column
    cell = min(row, to_row, row + across), min(column, to_column, column - down)
    return table & set(beside(cell)) == {(cell[0] + across, cell[1] - down)}


def _outer_wall(board: Board) -> Iterator[str]:
    """It is pale and full of windows, for only a dark wall bars the way."""
    sides = list(outer_sides(indoors(board)))
    replaced = walled(board).union(doorways(board))
    pale = [side for side in sides if (min(side), max(side)) not in replaced]
    yield (
        '<linearGradient id="lamp" x2="0" y1="1" y2="0"><stop stop-color="#ffc95e" '
        'stop-opacity=".6"/><stop offset="1" stop-color="#ffc95e" stop-opacity="0"/>'
        "</linearGradient>"
    )
    yield from _along("light", _LAMPLIGHT, sides)
    yield from _along("stone", _MASONRY, pale)
    yield from _along("window", _WINDOW, pale)


def _along(name: str, motif: Motif, sides: list[Side]) -> Iterator[str]:
    for angle in _ANGLES.values():
        shapes = "".join(shape.svg for shape in turned(motif, angle))
        yield f'<defs><g id="{name}{angle}">{shapes}</g></defs>'
    for (row, column), (to_row, to_column) in sides:
        down, across = to_row - row, to_column - column
        at = corner(row + (down + across) / 2, column + (across - down) / 2)
        yield f'<use href="#{name}{_ANGLES[down, across]}" x="{at.x:g}" y="{at.y:g}"/>'


_TABLE = (
    Shape(oblong(-19, -11, 38, 22), stroke=_MAHOGANY, width="2.5"),
    *CHAIR,
    *turned(CHAIR, 180),
    *CANDLE,
)

INDOOR = TileSet(
    colours=_COLOURS,
    ground=_ground,
    motifs=MOTIFS,
    play={Terrain.OCEAN: 2},
    compass=partial(ornament, WEATHERVANE),
    samples={terrain: motifs[0] for terrain, motifs in MOTIFS.items()}
    | {
        Terrain.JUNGLE: BOARDS,
        Terrain.BEACH: WEAVE[:2],
        Terrain.MOUNTAIN: (Shape(oblong(-12, -20, 24, 40), _RUNNER), *TREADS),
        Terrain.RIVER: _TABLE,
    },
    shell=_outer_wall,
    wall=WALL,
    glyphs=_GLYPHS,
    lettering=0.8,
)
