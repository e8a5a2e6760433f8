"""Squares go by their names, lettered as in a spreadsheet: A1 is top left (M1)."""

import re
from functools import lru_cache
from typing import NewType

Square = NewType("Square", str)

_NAME = re.compile(r"([A-Z]+)([0-9]+)")


def column_letters(column: int) -> str:
    """Name a column counted from 0: A to Z, then AA."""
    earlier, last = divmod(column, 26)
    return (column_letters(earlier - 1) if earlier else "") + chr(ord("A") + last)


@lru_cache(maxsize=16384)
def square_at(row: int, column: int) -> Square:
    return Square(f"{column_letters(column)}{row + 1}")


@lru_cache(maxsize=16384)
def coordinates(square: Square) -> tuple[int, int]:
    """Row and column, counted from 0. As a sort key it gives reading order."""
    name = _NAME.fullmatch(square)
    if not name:
        raise ValueError(f"{square!r} is not the name of a square")
    column = 0
    for letter in name[1]:
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(name[2]) - 1, column - 1


def king_distance(one: Square, other: Square) -> int:
    (row, column), (other_row, other_column) = coordinates(one), coordinates(other)
    return max(abs(row - other_row), abs(column - other_column))
