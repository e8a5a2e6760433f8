"""Finding the one table that is wanted, among a workbook's sheets or a text's separators."""

from collections.abc import Callable

from island.files.errors import BrokenFileError
from island.files.text import check_size, encoding_notes
from island.sheets.delimited import readings
from island.sheets.sheet import Sheet, quoted
from island.sheets.workbook import SAVE_AS, is_called, read_workbook

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def choose(
    data: bytes, name: str, wanted: str, likeness: Callable[[Sheet], int], in_colour: bool = False
) -> tuple[Sheet, list[str]]:
    """The sheet, and notes on its file. `likeness` is 0 for one that is not what is `wanted`."""
    check_size(data, name)
    if data.startswith(_OLD_OFFICE):
        raise BrokenFileError(f"{name}: an old xls file, or one with a password. {SAVE_AS}")
    notes = []
    if data.startswith(_ZIP):
        every = read_workbook(data, name, wanted)
        coloured = [sheet for sheet in every if in_colour and _is_coloured(sheet)]
        sheets = [sheet for sheet in every if sheet.rows or sheet.spoilt]
        called = [sheet for sheet in every if is_called(sheet.title, wanted)]
        likely = called or [sheet for sheet in sheets if likeness(sheet)] or coloured or sheets
        sheet = _only(likely, wanted) if likely else Sheet(name)
        if any(other is not sheet for other in (every if called else sheets + coloured)):
            notes.append(f"Read the sheet {quoted(sheet.title)}, and no other.")
    else:
        sheet = max(readings(data, name), key=likeness)
        notes += encoding_notes(data, name)
    sheet.refuse(sheet.spoilt)
    if not sheet.rows and not (in_colour and _is_coloured(sheet)):
        raise BrokenFileError(f"{sheet.name}: every cell is empty.")
    return sheet, notes


def _is_coloured(sheet: Sheet) -> bool:
    return any(look.colour and not sheet.text(*cell) for cell, look in sheet.looks.items())


def _only(sheets: list[Sheet], wanted: str) -> Sheet:
    if len(sheets) > 1:
        titles = " or ".join(quoted(sheet.title) for sheet in sheets)
        raise BrokenFileError(
            f"{sheets[0].file}: the {wanted} could be on sheet {titles}. "
            f"Call the right one “{wanted.capitalize()}”."
        )
    return sheets[0]
