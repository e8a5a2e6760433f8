import pytest
from openpyxl.styles import Font

from island.files.text import MOST_BYTES
from island.sheets import read_cast, read_map
from island.sheets.workbook import MOST_UNPACKED
from tests.island.sheets.books import book, refusal, repacked

SMALL = book(Sheet=["bb", "oo"])
ENTITY = b'<!DOCTYPE worksheet [<!ENTITY a "b">]>'


def padded(after, filler, times, of="sheet1.xml"):
    return repacked(SMALL, lambda xml: xml.replace(after, after + filler * times, 1), of)


UNUSABLE = {
    "empty": (b"", "the file is empty"),
    "only separators": (",,,\n,,,\n", "is empty"),
    "an empty workbook": (book(Sheet=[]), "every cell is empty"),
    "a picture": (b"\x89PNG\r\n\x1a\n\0", "Is this a plain text file?"),
    "xls": (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "Save it as xlsx or CSV"),
    "xlsx cut short": (SMALL[:900], "damaged"),
    "broken XML": (repacked(SMALL, lambda xml: xml[:-30]), "damaged"),
    "XML with entities": (repacked(SMALL, lambda xml: ENTITY + xml), "damaged"),
    "too large": (b"b" * (MOST_BYTES + 1), "limit of 5 MB"),
    "too large unpacked": (repacked(SMALL, lambda x: x + b" " * MOST_UNPACKED), "once unpacked"),
    "a row of empty cells": (padded(b'<row r="1">', b"<c/>", 2_400_000), "250,000 XML elements"),
    "endless styles": (padded(b'<fills count="2">', b"<fill/>", 30_000, "styles.xml"), "25,000"),
    "too many filled cells": (("name," + "b," * 200 + "\n") * 200, "25,000 filled cells"),
    "too many rows": ("b,b\n" * 1001, "limit of 1,000 rows"),
    "too many columns": ("name,b,b\n" + "b," * 251, "250 columns"),
    "too many sheets": (book(**{f"S{n}": [] for n in range(31)}), "limit of 30 sheets"),
    "a far cell": (book(lambda sheet: sheet.cell(5000, 2, "x"), A=["bb"]), "cell B5000"),
    "a formula never worked out": (book(A=[["b", "=A1"]]), "cell B1: this formula has no saved"),
    "an error": (book(A=[["b", "#REF!"]]), "cell B1: this shows the error #REF!"),
}


@pytest.mark.parametrize("read", [read_map, read_cast])
@pytest.mark.parametrize("kind", UNUSABLE)
def test_an_unusable_file_is_named_with_its_cause(read, kind):
    content, cause = UNUSABLE[kind]
    said = refusal(read, content)
    assert said.startswith("file")
    assert cause in said


def test_formatting_far_from_the_table_is_no_part_of_it():
    content = book(lambda sheet: setattr(sheet.cell(5000, 300), "font", Font(b=True)), A=["bb"])
    assert read_map(content, "file").fields == {"map": "bb\n"}


def test_a_merged_range_is_not_filled_beyond_the_limit():
    merged = b'</sheetData><mergeCells><mergeCell ref="A1:XFD1048576"/></mergeCells>'
    content = repacked(SMALL, lambda xml: xml.replace(b"</sheetData>", merged))
    assert "merged cells cover more than the limit" in refusal(read_map, content)


def test_a_formula_gives_its_saved_result():
    content = repacked(
        book(A=[["b", "=A1"]]),
        lambda xml: xml.replace(b'r="B1"', b'r="B1" t="str"').replace(b"</f>", b"</f><v>o</v>"),
    )
    assert read_map(content, "file").fields == {"map": "bo\n"}


def test_the_largest_map_is_read():
    assert (
        read_map(("o," * 100 + "\n").encode() * 100, "f").fields["map"].split() == ["o" * 100] * 100
    )
