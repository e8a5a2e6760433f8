"""The terrain in the map's key, with names and costs asked of the rules."""

from dataclasses import dataclass

from island.maps.motifs import Motif
from island.maps.tiles import TILE_SETS
from island.rules.board import Board, Ground, Terrain
from island.rules.clock import in_steps
from island.rules.phrases import capital

_STANDARD = Board(())
_NAMES = {"rock": "Rocky shore"}


@dataclass(frozen=True, slots=True)
class Swatch:
    name: str
    cost: str
    colour: str
    motif: Motif


def swatches(board: Board) -> tuple[Swatch, ...]:
    letters = "".join(board.rows)
    return tuple(swatch(terrain, board) for terrain in Terrain if terrain in letters)


def swatch(terrain: Terrain, board: Board = _STANDARD) -> Swatch:
    ground, tiles = board.ground[terrain], TILE_SETS[board.tiles]
    name = _NAMES.get(ground.name, capital(ground.name))
    return Swatch(name, _cost(ground), tiles.colours[terrain], tiles.samples[terrain])


def wall_swatch(board: Board) -> Swatch | None:
    """Only the picture, and only where cliffs are drawn as something else."""
    tiles = TILE_SETS[board.tiles]
    return Swatch("", "", tiles.colours[Terrain.JUNGLE], tiles.wall) if tiles.wall else None


def _cost(ground: Ground) -> str:
    entering = in_steps(ground.cost)
    if not ground.along:
        return f"{entering}, across only"
    if ground.cost != ground.onward:
        way = "up" if ground.name == "mountain" else "to enter"
        return f"{entering} {way}, then {in_steps(ground.onward)}"
    return entering
