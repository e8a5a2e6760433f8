"""A map from a sheet, with a square to a cell or a row to a line."""

from collections import Counter
from dataclasses import replace
from itertools import islice

from island.files.errors import BrokenFileError
from island.rules.board import LARGEST_SIDE
from island.sheets.block import Block, is_ground, squares_in
from island.sheets.choosing import choose
from island.sheets.imported import Imported
from island.sheets.labels import column_labels, position
from island.sheets.legend import terrain_of, without_key
from island.sheets.sheet import MOST_COLUMNS, Sheet

MOST_CELLS = 2 * LARGEST_SIDE**2
MOST_LETTERS = 15 * LARGEST_SIDE**2


def read_map(data: bytes, name: str) -> Imported:
    sheet, notes = choose(data, name, "map", _likeness)
    if _too_large(sheet):
        limit = f"{LARGEST_SIDE} squares each way"
        raise BrokenFileError(f"{sheet.name}: far too much for a map, whose limit is {limit}.")
    block = Block(without_key(sheet if _in_cells(sheet) else _spread(sheet)))
    sheet = block.sheet
    if max(len(block.rows), len(block.columns)) > LARGEST_SIDE:
        raise BrokenFileError(
            f"{sheet.name}: the map is beyond the limit of {LARGEST_SIDE} squares each way."
        )
    sheet.refuse(block.label_faults() + block.square_faults())
    lines = ("".join(terrain_of(sheet.rows[r][c]) or "" for c in block.columns) for r in block.rows)
    return Imported({"map": "\n".join(lines) + "\n"}, (*notes, *block.notes()))


def _in_cells(sheet: Sheet) -> int:
    return sum(count for row in sheet.rows.values() if (count := len(squares_in(row))) > 1)


def _too_large(sheet: Sheet) -> bool:
    cells = [text for row in sheet.rows.values() for text in row.values()]
    return len(cells) > MOST_CELLS or sum(map(len, cells)) > MOST_LETTERS


def _likeness(sheet: Sheet) -> int:
    if _too_large(sheet):
        return int(any(squares_in(row) for row in islice(sheet.rows.values(), 10)))
    if count := _in_cells(sheet):
        return count + 1
    if _is_one_numbered_column(sheet):
        return 1
    rows = _spread(sheet).rows.values()
    return int(sum(len(squares_in(row)) for row in rows) * 2 > sum(map(len, rows)))


def _is_one_numbered_column(sheet: Sheet) -> bool:
    labels = [[*row.values()][:-1] for row in sheet.rows.values() if is_ground(row)]
    return bool(labels) and all(label == [str(n)] for n, label in enumerate(labels, 1))


def _spread(sheet: Sheet) -> Sheet:
    """For a row to a line, as in "bb..m" or "beach beach jungle"."""
    lines = {number: " ".join(row.values()).split() for number, row in sheet.rows.items()}
    runs = Counter(len(words[-1]) for words in lines.values() if words and _is_run(words[-1]))
    spaced = sum(len(words) > 2 and all(map(terrain_of, words[1:])) for words in lines.values())
    width = runs.most_common(1)[0][0] if runs.total() > spaced else 0
    rows = {}
    for number, words in lines.items():
        alone = len(words) == 1 or (len(words) == 2 and position(words[0]) is not None)
        if alone and width and (len(words[-1]) == width or _is_run(words[-1])):
            words = [*words[:-1], *words[-1]]
        elif width and not column_labels(dict(enumerate(words))):
            words = list("".join(words)) if _is_run("".join(words)) else [" ".join(words)]
        rows[number] = dict(enumerate(words[:MOST_COLUMNS]))
    # Spaces do not say which column a label is over, so line each row of labels up on the right.
    widest = max((len(row) for row in rows.values() if is_ground(row)), default=0)
    for number, row in rows.items():
        if column_labels(row) and len(row) == widest - 1:
            rows[number] = {at + 1: text for at, text in row.items()}
    return replace(sheet, rows={n: row for n, row in rows.items() if row}, in_cells=False)


def _is_run(word: str) -> bool:
    letters = sum(bool(terrain_of(letter)) for letter in word)
    return len(word) > 1 and not terrain_of(word) and letters * 4 >= len(word) * 3
