"""The picture of a board, which holds nothing that a game changes and so can be cached."""

from collections.abc import Iterator

from island.maps.cliffs import cliffs
from island.maps.compass import open_sea
from island.maps.frame import frame, grid
from island.maps.geometry import centre, extent, number, pick
from island.maps.tile_set import TileSet
from island.maps.tiles import TILE_SETS
from island.rules.board import Board, Terrain, Tiles
from island.rules.squares import Square


def terrain_svg(board: Board) -> str:
    """A standalone SVG document of terrain, cliffs, grid and coordinates."""
    size, tiles = extent(board), TILE_SETS[board.tiles]
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size.x}" height="{size.y}" '
        f'viewBox="0 0 {size}" stroke-linecap="round" stroke-linejoin="round">'
    )
    layers = (
        *tiles.ground(board),
        grid(board),
        *_scenery(board, tiles),
        *frame(board),
        *cliffs(board),
    )
    return "\n".join((opening, "<defs>", *_motifs(board, tiles), "</defs>", *layers, "</svg>"))


def _motifs(board: Board, tiles: TileSet) -> Iterator[str]:
    for terrain, motifs in tiles.motifs.items():
        for index, motif in enumerate(motifs):
            shapes = "".join(shape.svg for shape in motif)
            yield f'<g id="{_motif_id(board, terrain, index)}">{shapes}</g>'


def _motif_id(board: Board, terrain: Terrain, index: int) -> str:
    name = terrain.name.lower() if board.tiles is Tiles.ISLAND else f"t{ord(terrain)}_"
    return f"{name}{index}"


def _scenery(board: Board, tiles: TileSet) -> Iterator[str]:
    sea = open_sea(board)
    yield from tiles.compass(sea)
    for at, terrain in board.terrain.items():
        if at not in sea and terrain in tiles.motifs:
            yield from _use(board, tiles, at)
    if tiles.shell:
        yield from tiles.shell(board)


def _use(board: Board, tiles: TileSet, square: Square) -> Iterator[str]:
    terrain = board.terrain[square]
    index = pick(len(tiles.motifs[terrain]), square)
    if tiles.motifs[terrain][index]:
        play, at = tiles.play.get(terrain, 0), centre(square)
        x = at.x + pick(2 * play + 1, square, "x") - play
        y = at.y + pick(2 * play + 1, square, "y") - play
        yield f'<use href="#{_motif_id(board, terrain, index)}" x="{number(x)}" y="{number(y)}"/>'
