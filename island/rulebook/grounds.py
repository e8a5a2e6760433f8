"""The terrains that a game's rules have to explain."""

from island.rules.board import STANDARD_GROUNDS, Board, Ground, Tiles
from island.rules.clock import STEP


def is_standard(board: Board) -> bool:
    return board.grounds == STANDARD_GROUNDS and board.tiles is Tiles.ISLAND


def grounds_of(board: Board) -> list[Ground]:
    """A world of its own need not rename a letter that its map never uses."""
    letters = set("".join(board.rows))
    return [each for each in board.grounds if is_standard(board) or each.terrain in letters]


def is_easy(ground: Ground) -> bool:
    return ground.along and ground.cost == ground.onward == STEP


def plainest(board: Board) -> Ground:
    return min(grounds_of(board), key=lambda ground: (not is_easy(ground), not ground.along))
