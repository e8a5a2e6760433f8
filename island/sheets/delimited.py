"""CSV and its relations. Which separator is meant is for the reader of the table to judge."""

import csv
import io
import re
from itertools import islice

from island.files.errors import BrokenFileError
from island.files.text import read_text
from island.sheets.sheet import MOST_ROWS, Sheet

SEPARATORS = ",;\t|"
MOST_LINES = 50_000  # a cell may have several, and a spreadsheet may save many that are empty

_DECLARED = re.compile(r'"?sep=(.)"?\s*', re.IGNORECASE)
_RULED = re.compile(r"[\s|:+]*+-{3}[\s|:+-]*+|```\w*+\s*+")  # Markdown's, in a table or round it
_UNCLOSED = "a quotation mark here is not closed, and swallows the lines after it. Close it."


def readings(data: bytes, name: str) -> list[Sheet]:
    """The file as each separator would split it."""
    lines = list(islice(io.StringIO(read_text(data, name), newline=None), MOST_LINES + 1))
    if len(lines) > MOST_LINES:
        raise BrokenFileError(f"{name}: longer than the limit of {MOST_ROWS:,} rows.")
    if lines and (declared := _DECLARED.fullmatch(lines[0])) and declared[1] not in '" ':
        return [_split(lines[1:], declared[1], name)]
    return [_split(lines, separator, name) for separator in SEPARATORS]


def _split(lines: list[str], separator: str, name: str) -> Sheet:
    sheet, begun, row = Sheet(name), 0, -1
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    try:
        for row, cells in enumerate(reader):
            record, begun = lines[begun : reader.line_num], reader.line_num
            if len(record) > 1 and not _well_quoted(record, separator):
                column = next((n for n, cell in enumerate(cells) if "\n" in cell), 0)
                sheet.spoilt.append((row, column, _UNCLOSED))
            if any(cells) and not _RULED.fullmatch(record[0]):
                sheet.add(row, cells)
            if sheet.is_full or (sheet.spoilt and row >= MOST_ROWS):
                break
    except csv.Error:
        cause = f"a cell in this row is beyond the limit of {csv.field_size_limit():,} characters."
        sheet.spoilt.append((row + 1, 0, cause))
    return sheet


def _well_quoted(record: list[str], separator: str) -> bool:
    try:
        list(csv.reader(record, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        return False
    return True
