from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook
from openpyxl.styles import PatternFill

from island.files.errors import BrokenFileError


def book(change=None, **sheets):
    """An xlsx file, from lists of rows. `change` is given the last sheet."""
    workbook = Workbook()
    workbook.remove(workbook.active)
    for title, rows in sheets.items():
        sheet = workbook.create_sheet(title)
        for row in rows:
            sheet.append(list(row))
    if change:
        change(sheet)
    saved = BytesIO()
    workbook.save(saved)
    return saved.getvalue()


INKS = {"B": "3366FF", "G": "33AA33", "Y": "FFE599", "K": "999999", "W": "FFFFFF"}


def painted(picture, rows=(), inks=INKS, change=None):
    """A workbook with a cell coloured for each letter of the picture that is an ink."""

    def paint(sheet):
        for row, line in enumerate(picture, 1):
            for column, ink in enumerate(line, 1):
                if ink in inks:
                    sheet.cell(row, column).fill = PatternFill("solid", fgColor=inks[ink])
        if change:
            change(sheet)

    return book(paint, Sheet=rows)


def repacked(data, change, of="sheet1.xml"):
    saved = BytesIO()
    with ZipFile(BytesIO(data)) as old, ZipFile(saved, "w", ZIP_DEFLATED) as new:
        for name in old.namelist():
            part = old.read(name)
            new.writestr(name, change(part) if name.endswith(of) else part)
    return saved.getvalue()


def as_bytes(content):
    return content if isinstance(content, bytes) else content.encode()


def refusal(read, content):
    with pytest.raises(BrokenFileError) as caught:
        read(as_bytes(content), "file")
    return str(caught.value)
