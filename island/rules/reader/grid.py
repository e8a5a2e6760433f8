"""Squares as players write them: H16, 16H, and a letter apart from its number."""

import re

from island.rules.board import Board
from island.rules.squares import Square

_LETTERS_FIRST = re.compile(r"([a-z]{1,2})([0-9]{1,9})")
_NUMBER_FIRST = re.compile(r"([0-9]{1,9})([a-z]{1,2})")


def square_of(letters: str, digits: str) -> Square:
    return Square(f"{letters.upper()}{int(digits)}")


def has_column(board: Board, letters: str) -> bool:
    return square_of(letters, "1") in board


def glued_square(key: str) -> Square | None:
    found = _LETTERS_FIRST.fullmatch(key)
    return square_of(found[1], found[2]) if found else None


def reversed_square(key: str, board: Board) -> Square | None:
    """Two letters after a number are a column only if the board has it: "2nd" and "5pm" are not."""
    found = _NUMBER_FIRST.fullmatch(key)
    if found and (len(found[2]) == 1 or has_column(board, found[2])):
        return square_of(found[2], found[1])
    return None
