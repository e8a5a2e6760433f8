"""Cliffs, which the rulebook's map draws as thick borders."""

from collections.abc import Sequence
from itertools import pairwise

from island.rules.squares import square_at
from island.sheets.sheet import Cell, Sheet
from island.sheets.styles import MEDIUM, THICK, THIN

_A_GRID = 0.75  # of the lines that run one way


def cliffs_in(
    sheet: Sheet, rows: Sequence[int], columns: Sequence[int]
) -> tuple[list[str], list[str]]:
    """The cliffs, and notes. A frame is not between squares, and a grid is between them all."""
    if not sheet.looks:
        return [], []
    merged = {cell: box for box in sheet.merged for cell in box.cells()}

    def weight(one: Cell, other: Cell, near: str, far: str) -> int:
        if one in merged and merged[one] == merged.get(other):
            return 0
        return int(max(getattr(sheet.look(*one), near), getattr(sheet.look(*other), far)))

    upright = {
        ((down, n), (down, n + 1)): weight((row, at), (row, next_at), "right", "left")
        for down, row in enumerate(rows)
        for n, (at, next_at) in enumerate(pairwise(columns))
    }
    level = {
        ((n, across), (n + 1, across)): weight((row, at), (next_row, at), "bottom", "top")
        for n, (row, next_row) in enumerate(pairwise(rows))
        for across, at in enumerate(columns)
    }
    edges, grids, thin = [], False, False
    for lines in (upright, level):
        grid = _grid(list(lines.values()))
        edges += [edge for edge, heavy in lines.items() if heavy > max(grid, THIN)]
        grids, thin = grids or grid > THIN, thin or (not grid and THIN in lines.values())
    notes = []
    if edges:
        count = "one cliff" if len(edges) == 1 else f"{len(edges):,} cliffs"
        notes.append(f"Read the thick borders as {count}.")
    if grids:
        notes.append("Passed over thick borders that run between nearly all squares, as a grid.")
    if thin:
        notes.append("Passed over thin borders. Only a medium or thick one is a cliff.")
    return [f"{square_at(*one)}|{square_at(*other)}" for one, other in sorted(edges)], notes


def _grid(weights: list[int]) -> int:
    """The heaviest line that is ruled nearly everywhere."""
    for heavy in (THICK, MEDIUM, THIN):
        if sum(weight >= heavy for weight in weights) > _A_GRID * len(weights):
            return heavy
    return 0
