"""The picture of a board, which holds nothing that a game changes and so can be cached."""

from collections.abc import Iterator

from island.maps.cliffs import cliffs
from island.maps.compass import compass, open_sea
from island.maps.frame import frame, grid
from island.maps.geometry import centre, extent, number, pick
from island.maps.ground import ground
from island.maps.motifs import MOTIFS, Shape
from island.rules.board import Board, Terrain
from island.rules.squares import Square


def terrain_svg(board: Board) -> str:
    """A standalone SVG document of terrain, cliffs, grid and coordinates."""
    size = extent(board)
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size.x}" height="{size.y}" '
        f'viewBox="0 0 {size}" stroke-linecap="round" stroke-linejoin="round">'
    )
    layers = (*ground(board), grid(board), *_scenery(board), *frame(board), *cliffs(board))
    return "\n".join((opening, "<defs>", *_motifs(), "</defs>", *layers, "</svg>"))


def _motifs() -> Iterator[str]:
    for terrain, motifs in MOTIFS.items():
        for index, motif in enumerate(motifs):
            yield f'<g id="{_motif_id(terrain, index)}">{"".join(map(_shape, motif))}</g>'


def _motif_id(terrain: Terrain, index: int) -> str:
    return f"{terrain.name.lower()}{index}"


def _shape(shape: Shape) -> str:
    return (
        f'<path d="{shape.path}" fill="{shape.fill}" stroke="{shape.stroke}" '
        f'stroke-width="{shape.width}" transform="{shape.transform}"/>'
    )


def _scenery(board: Board) -> Iterator[str]:
    sea = open_sea(board)
    yield from compass(sea)
    yield from (_use(at, terrain) for at, terrain in board.terrain.items() if at not in sea)


def _use(square: Square, terrain: Terrain) -> str:
    motif = _motif_id(terrain, pick(len(MOTIFS[terrain]), square))
    play = 0 if terrain is Terrain.STATION else 2
    at = centre(square)
    x = at.x + pick(2 * play + 1, square, "x") - play
    y = at.y + pick(2 * play + 1, square, "y") - play
    return f'<use href="#{motif}" x="{number(x)}" y="{number(y)}"/>'
