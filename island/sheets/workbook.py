"""The visible sheets of an xlsx file, within limits.

`load_workbook` either skips merged cells or makes an object for every cell that a range covers,
and it reads parts that are no use here. So openpyxl's readers are called one by one.
"""

import warnings
from collections.abc import Iterator
from datetime import date, time, timedelta
from io import BytesIO
from typing import Any
from xml.etree.ElementTree import Element, fromstring

from openpyxl.reader.excel import ExcelReader
from openpyxl.utils.cell import range_boundaries
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import WorkSheetParser
from openpyxl.xml.constants import ARC_CONTENT_TYPES, SHEET_MAIN_NS

from island.files.errors import BrokenFileError
from island.sheets.archive import MOST_UNPACKED as MOST_UNPACKED
from island.sheets.archive import Archive
from island.sheets.number_formats import plain_date, shown
from island.sheets.sheet import MOST_COLUMNS, MOST_ROWS, PLAIN, Box, Sheet, rows_of
from island.sheets.styles import Styles

MOST_SHEETS = 30

SAVE_AS = "Save it as xlsx or CSV."
_UNWORKED = "this formula has no saved result. Open the file in a spreadsheet, and save it again."
_GRID = ("row", "c", "v", "f")
_ROW, _FORMULA, _MERGED = (f"{{{SHEET_MAIN_NS}}}{tag}" for tag in ("row", "f", "mergeCell"))
_LONGEST_TITLE = 100


def read_workbook(data: bytes, name: str, wanted: str = "") -> list[Sheet]:
    """If a sheet is called what is `wanted`, the others are left empty."""
    try:
        with Archive(data, name) as archive, warnings.catch_warnings(action="ignore"):
            if ARC_CONTENT_TYPES not in archive.namelist():
                raise BrokenFileError(f"{name}: not an xlsx workbook. {SAVE_AS}")
            return list(_Book(data, archive, name).sheets(wanted))
    except BrokenFileError:
        raise
    except Exception as error:  # openpyxl lets through whatever its parsers raise
        raise BrokenFileError(f"{name}: damaged, or not an xlsx workbook. {SAVE_AS}") from error


def is_called(title: str, wanted: str) -> bool:
    return title.strip().lower() == wanted


class _Book:
    def __init__(self, data: bytes, archive: Archive, name: str) -> None:
        self.archive, self.name = archive, name
        self.reader = ExcelReader(BytesIO(data), keep_links=False)
        self.reader.archive = archive
        self.reader.read_manifest()
        self.reader.read_workbook()
        if len(self.reader.parser.sheets) > MOST_SHEETS:
            raise BrokenFileError(f"{name}: more than the limit of {MOST_SHEETS} sheets.")
        self.reader.read_strings()
        self.styles = Styles(archive)

    def sheets(self, wanted: str) -> Iterator[Sheet]:
        parts = [
            (entry.name[:_LONGEST_TITLE], link.target)
            for entry, link in self.reader.parser.find_sheets()
            if entry.state == "visible" and link.Type.endswith("/worksheet")
        ]
        called = [part for part in parts if is_called(part[0], wanted)]
        sheet = Sheet(self.name)
        for title, path in parts:
            sheet = Sheet(self.name, title, filled=sheet.filled, letters=sheet.letters)
            if not called or (title, path) in called:
                self._read(sheet, path)
            yield sheet

    def _read(self, sheet: Sheet, path: str) -> None:
        data, tags = self.archive.weighed(path)
        others = (count for tag, count in tags.items() if tag.rpartition(":")[2] not in _GRID)
        self.archive.count_objects(sum(others))
        root = fromstring(data)
        parser: Any = WorkSheetParser(BytesIO(data), self.reader.shared_strings, data_only=True)
        for row in root.iterfind(f"*/{_ROW}"):
            number, cells = parser.parse_row(row)
            if row.get("hidden") in ("1", "true"):
                sheet.hidden.add(number - 1)
            for element, cell in zip(row, cells, strict=True):
                self._add(sheet, element, cell)
        sheet.rows = rows_of(sheet.texts())
        sheet.merged = [_box(merged.attrib["ref"]) for merged in root.iter(_MERGED)]

    def _add(self, sheet: Sheet, element: Element, cell: dict[str, Any]) -> None:
        row, column, style = cell["row"] - 1, cell["column"] - 1, cell["style_id"]
        look = self.styles.look(style)
        if look is not PLAIN and row < MOST_ROWS and column < MOST_COLUMNS:
            sheet.looks[row, column] = look
        if not len(element):
            return
        value = cell["value"]
        if cell["data_type"] == "e":
            sheet.spoilt.append((row, column, f"this shows the error {value!s:.20}. Put it right."))
        elif value is None and element.find(_FORMULA) is not None and element.get("t") != "str":
            sheet.spoilt.append((row, column, _UNWORKED))
        elif value is not None:
            text, exact = self._text(value, style)
            sheet.put(row, column, text)
            if not exact:
                sheet.unformatted.add((row, column))
            if sheet.is_full:
                sheet.refuse(sheet.spoilt)

    def _text(self, value: Any, style: int) -> tuple[str, bool]:
        epoch = self.reader.wb.epoch
        if isinstance(value, bool):
            return str(value).upper(), True
        if isinstance(value, date | time | timedelta):
            return plain_date(value), False
        if isinstance(value, str):
            return unescape(value), True
        if self.styles.is_local_date(style):
            return shown(value, "yyyy-mm-dd hh:mm" if value % 1 else "yyyy-mm-dd", epoch)[0], False
        return shown(value, self.styles.number_format(style), epoch)


def _box(reference: str) -> Box:
    """A range may be of whole rows or columns."""
    left, top, right, bottom = range_boundaries(reference)
    rows = range((top or 1) - 1, min(bottom or MOST_ROWS, MOST_ROWS))
    return Box(rows, range((left or 1) - 1, min(right or MOST_COLUMNS, MOST_COLUMNS)))
