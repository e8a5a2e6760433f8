"""The letters and numbers that people write round a map."""

import re
from collections.abc import Mapping

from island.files.fields import fold
from island.rules.squares import Square, coordinates
from island.sheets.sheet import Row

_LABEL = re.compile(r"(?:(?:row|col|column)[ _]?)?(?:([0-9]{1,4})(?:[.,]0+|[.):])?|([a-z]{1,2}))")


def position(text: str) -> int | None:
    """Where a label comes in its series: 1 for "A", "1" and "Row 1"."""
    if not (label := _LABEL.fullmatch(fold(text))):
        return None
    return int(label[1]) if label[1] else coordinates(Square(f"{label[2].upper()}1"))[1] + 1


def column_labels(row: Row) -> list[int]:
    """The columns that this row labels, if that is what it does. A corner may say anything."""
    columns = list(row)
    for labelled in (columns, columns[1:], columns[:-1], columns[1:-1]):
        series = [position(row[column]) for column in labelled]
        begun = len(series) > 1 and series[0] in (0, 1) and series[1] == (series[0] or 0) + 1
        alike = len({row[column][-1].isalpha() for column in labelled}) == 1
        if (begun and alike and None not in series) or [fold(row[at]) for at in labelled] == ["a"]:
            return labelled
    return []


def are_row_labels(texts: list[str]) -> bool:
    series = [position(text) for text in texts]
    numbered = [text for text in texts if position(text) is not None and re.search("[0-9]", text)]
    return len(numbered) * 2 > len(texts) or series == list(range(1, len(texts) + 1))


def out_of_step(labels: Mapping[int, str]) -> tuple[int, str] | None:
    """The first label that breaks the series, which may begin at 0, and the cause."""
    first = 0 if position(next(iter(labels.values()))) == 0 else 1
    for due, (at, text) in enumerate(labels.items(), first):
        if position(text) != due:
            said = f"is labelled “{text}”" if text else "has no label"
            return at, f"{said}, but is number {due}. Is one missing, repeated or out of order?"
    return None


def naming_note(top: str, side: str) -> list[str]:
    """From the labels of the first column and the first row, where the sheet has them."""
    if side.isalpha() and not top.isalpha():
        cause = "This sheet letters its rows. Squares are named the other way round here"
        return [f"{cause}, with a letter for the column, so the sheet’s B4 is D2."]
    if position(side) == 0 or top[-1:].isdecimal() or side.isalpha():
        return ["Squares are not named as this sheet labels them: here A1 is top left, then B1."]
    return []
