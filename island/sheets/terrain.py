"""A map from a sheet, with a square to a cell or a row to a line."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

from island.files.errors import BrokenFileError
from island.rules.board import LARGEST_SIDE
from island.sheets.block import Block, is_ground, squares_in
from island.sheets.borders import cliffs_in
from island.sheets.canvas import Canvas
from island.sheets.choosing import choose
from island.sheets.colours import ColoursError
from island.sheets.imported import Imported, shortened
from island.sheets.keys import is_heading
from island.sheets.labels import column_labels, naming_note, position
from island.sheets.legend import key_notes, without_key
from island.sheets.merges import unmerged
from island.sheets.sheet import MOST_COLUMNS, Box, Cell, Row, Sheet, quoted
from island.sheets.terrain_words import terrain_of

MOST_CELLS = 2 * LARGEST_SIDE**2
MOST_LETTERS = 15 * LARGEST_SIDE**2

_GLANCE = 30  # rows, which is enough to tell a map from anything else


def read_map(data: bytes, name: str) -> Imported:
    """Raises `ColoursError` if somebody must say what its colours mean."""
    found, notes = choose(data, name, "map", _likeness, in_colour=True)
    sheet = unmerged(found, lambda box: box if _is_shown(found, box) else None, terrain_of)
    if _too_large(sheet):
        limit = f"{LARGEST_SIDE} squares each way"
        raise BrokenFileError(f"{sheet.name}: far too much for a map, whose limit is {limit}.")
    keyless = without_key(sheet)
    canvas = Canvas(sheet, keyless)
    if box := canvas.box():
        _check_size(sheet, *box)
        painting = canvas.painting(box)
        notes += canvas.notes(box) + _naming(sheet, canvas.headers, canvas.sides, box.corner)
        imported = _with_cliffs(sheet, *box, {}, notes)
        if painting.colours():
            raise ColoursError(sheet.name, painting, imported)
        return replace(imported, fields={"map": painting.map({})} | imported.fields)
    if not sheet.rows:
        raise BrokenFileError(f"{sheet.name}: every cell is empty.")
    if not _in_cells(sheet):
        sheet = _spread(sheet)
        keyless = without_key(sheet)
    block = Block(keyless)
    block.check_it_is_one()
    _check_size(sheet, block.rows, block.columns)
    sheet.refuse(block.label_faults() + block.square_faults())
    corners = (block.rows[0], block.columns[0]), (block.rows[-1], block.columns[-1])
    notes += key_notes(sheet, keyless) + block.notes()
    notes += _naming(sheet, block.headers, block.labels, corners[0])
    notes += _banner(sheet, block)
    notes += canvas.unread(Box.round(corners)) if sheet.in_cells else []
    lines = ("".join(terrain_of(sheet.rows[r][c]) or "" for c in block.columns) for r in block.rows)
    return _with_cliffs(sheet, block.rows, block.columns, {"map": "\n".join(lines) + "\n"}, notes)


def _is_shown(sheet: Sheet, box: Box) -> bool:
    return bool(terrain_of(sheet.text(*box.corner)) or sheet.look(*box.corner).colour)


def _banner(sheet: Sheet, block: Block) -> list[str]:
    """A name that is merged right across the top is land, unless it is the map's title."""
    top = Box.round((block.rows[0], at) for at in block.columns)
    if top not in sheet.merged or len(text := sheet.text(*top.corner)) == 1:
        return []
    return [f"Read {quoted(text)}, in {top}, as the first row. If it is a title, remove it."]


def _check_size(sheet: Sheet, rows: Sequence[int], columns: Sequence[int]) -> None:
    if max(len(rows), len(columns)) > LARGEST_SIDE:
        raise BrokenFileError(
            f"{sheet.name}: the map is beyond the limit of {LARGEST_SIDE} squares each way."
        )


def _naming(sheet: Sheet, headers: Iterable[int], sides: Iterable[int], corner: Cell) -> list[str]:
    top = next((sheet.text(number, corner[1]) for number in headers), "")
    return naming_note(top, next((sheet.text(corner[0], at) for at in sides), ""))


def _with_cliffs(
    sheet: Sheet,
    rows: Sequence[int],
    columns: Sequence[int],
    fields: dict[str, Any],
    notes: list[str],
) -> Imported:
    cliffs, on_borders = cliffs_in(sheet, rows, columns) if sheet.in_cells else ([], [])
    return Imported(fields | ({"cliffs": cliffs} if cliffs else {}), shortened(notes + on_borders))


def _in_cells(sheet: Sheet) -> int:
    return sum(count for row in sheet.rows.values() if (count := len(squares_in(row))) > 1)


def _too_large(sheet: Sheet) -> bool:
    cells = [text for row in sheet.rows.values() for text in row.values()]
    return len(cells) > MOST_CELLS or sum(map(len, cells)) > MOST_LETTERS


def _likeness(whole: Sheet) -> int:
    if is_heading(whole.title):
        return 0
    rows = islice(whole.rows.items(), _GLANCE)
    sheet = replace(whole, rows={n: _glimpse(row) for n, row in rows})
    if count := _in_cells(sheet):
        return count + 1
    if _is_one_numbered_column(sheet):
        return 1
    lines = _spread(sheet).rows.values()
    return int(sum(len(squares_in(row)) for row in lines) * 2 > sum(map(len, lines)))


def _glimpse(row: Row) -> Row:
    return {at: text[: MOST_COLUMNS // len(row) + 20] for at, text in islice(row.items(), _GLANCE)}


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
        is_title = number == min(lines) and number + 1 not in lines and " ".join(words).istitle()
        if is_title and width and len(words[-1]) != width:  # such as "Moors", all in our letters
            words = [" ".join(words)]
        elif alone and width and (len(words[-1]) == width or _is_run(words[-1])):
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
