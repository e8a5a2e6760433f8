"""The separate things on one sheet, told apart by the empty rows and columns between them."""

from collections.abc import Collection, Iterable
from itertools import pairwise

from island.sheets.sheet import Cell


def spacing(lines: Iterable[int]) -> int:
    """2 where every other row is empty, as some programs save them."""
    return min((later - line for line, later in pairwise(sorted(set(lines)))), default=1)


def runs_of(lines: list[int]) -> list[list[int]]:
    """Rows or columns, split wherever they stand further apart than the rest."""
    runs: list[list[int]] = []
    step = spacing(lines)
    for line in lines:
        if not runs or line - runs[-1][-1] > step:
            runs.append([])
        runs[-1].append(line)
    return runs


def areas_of(cells: Collection[Cell], down: int = 1, across: int = 1) -> list[set[Cell]]:
    """Groups of cells that touch side to side, in reading order."""
    unseen, areas = set(cells), []
    for first in sorted(cells):
        if first not in unseen:
            continue
        unseen.remove(first)
        area = [first]
        for cell in area:
            found = unseen.intersection(beside(cell, down, across))
            unseen -= found
            area += found
        areas.append(set(area))
    return areas


def beside(cell: Cell, down: int = 1, across: int = 1) -> tuple[Cell, ...]:
    """To the right, the left, below and above."""
    row, at = cell
    return (row, at + across), (row, at - across), (row + down, at), (row - down, at)
