"""A merged cell holds its text in one corner, and shows it across all of them."""

from collections.abc import Callable
from dataclasses import replace

from island.files.errors import BrokenFileError
from island.sheets.sheet import MOST_FILLED, Box, Sheet, rows_of


def unmerged(
    sheet: Sheet, part: Callable[[Box], Box | None], copies: Callable[[str], object] = bool
) -> Sheet:
    """With each corner's colour, and any text that it `copies`, over that `part` of its range."""
    boxes = [box for whole in sheet.merged if whole.size and (box := part(whole))]
    if sum(box.size for box in boxes) > MOST_FILLED:
        cause = f"its merged cells cover more than the limit of {MOST_FILLED:,} cells."
        raise BrokenFileError(f"{sheet.name}: {cause}")
    copy = replace(sheet, rows=rows_of(sheet.texts()), looks=dict(sheet.looks), merged=boxes)
    for box in boxes:
        text, colour = sheet.text(*box.corner), sheet.look(*box.corner).colour
        for cell in box.cells():
            if copies(text) and cell != box.corner and not copy.put(*cell, text):
                copy.refuse(copy.spoilt)
            copy.looks[cell] = sheet.look(*cell)._replace(colour=colour)
    return replace(copy, rows=rows_of(copy.texts()))
