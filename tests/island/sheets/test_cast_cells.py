"""What a cell of a cast list comes to, and what is said when that may not be what was meant."""

from datetime import date, time

import pytest

from island.files.errors import BrokenFileError
from island.sheets import read_cast
from tests.island.sheets.books import book, refusal

PLACES = [
    {"at": "C2", "name": "The Captain’s Hut"},
    {"at": "A1", "name": "Cave"},
    {"at": "B1", "name": "The Cave"},
]


def formatted(value, code):
    def change(sheet):
        sheet["B2"].number_format = code

    return read_cast(book(change, Cast=[["Name", "Tagline"], ["Ana", value]]), "file")


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (7, "000", "007"),
        (0.5, "0%", "50%"),
        (0.125, "0.0%", "12.5%"),
        (2.5, "0", "3"),
        (1500.5, '"£"#,##0.00', "£1,500.50"),
        (-3, "0.00;(0.00)", "(3.00)"),
        (1500, "#,##0 [$€-407]", "1,500 €"),
        (0.1 + 0.2, "General", "0.3"),
        (True, "General", "TRUE"),
        (date(2004, 9, 22), "d mmmm yyyy", "22 September 2004"),
        (time(22, 30), "h:mm AM/PM", "10:30 PM"),
    ],
)
def test_a_cell_is_read_as_the_sheet_shows_it(value, code, shown):
    read = formatted(value, code)
    assert (read.fields["cast"][0]["tagline"], read.notes) == (shown, ())


@pytest.mark.parametrize(
    ("value", "code", "plain"),
    [
        (0.5, "# ?/?", "0.5"),
        (1200, "0.00E+00", "1200"),
        (date(2004, 9, 2), "mm-dd-yy", "2004-09-02"),
    ],
)
def test_a_format_that_is_not_followed_is_noted(value, code, plain):
    assert f"cell B2 as “{plain}”, which may not be" in formatted(value, code).notes[0]


@pytest.mark.parametrize("victim", ["", "Vic,Victim\n"])
def test_jobs_under_role_do_not_vanish_unsaid(victim):
    notes = read_cast(f"Name,Role\nAna,Pilot\nBen,Cook\n{victim}".encode(), "file").notes
    assert "“Role”. To keep a job" in notes[0]


def test_a_cell_merged_down_is_each_characters():
    rows = [["Name", "Alibi"], ["Ana", "At sea."], ["Ben"], ["Cy"]]
    cast = read_cast(book(lambda sheet: sheet.merge_cells("B2:B3"), Cast=rows), "file").fields[
        "cast"
    ]
    assert [role.get("alibi") for role in cast] == ["At sea.", "At sea.", None]


@pytest.mark.parametrize("heading", ["clue", "cover", "start"])
@pytest.mark.parametrize("said", ["The Captain’s Hut", "captain's hut", "c2"])
def test_a_square_may_be_given_by_its_places_name(heading, said):
    read = read_cast(f"name,{heading}\nAna,{said}".encode(), "file", PLACES)
    assert read.fields["cast"] == [{"name": "Ana", heading: "C2"}]


@pytest.mark.parametrize(
    ("said", "cause"),
    [("cave", "is at A1 and at B1"), ("The Captain’s Hat", "Did you mean “The Captain’s Hut”?")],
)
def test_a_doubtful_place_is_not_guessed(said, cause):
    assert cause in refusal(lambda *file: read_cast(*file, PLACES), f"name,clue\nAna,{said}")


@pytest.mark.parametrize(
    ("content", "sample"),
    [
        ("name\nZoë\n".encode("cp1252"), "“Zoë” on line 2"),
        ("name\rAna\rZoë\r".encode("mac-roman"), "“Zo‘” on line 3"),
        ("name\nZoë\n".encode() + b"na\xefve\n", "“ZoÃ«” on line 2"),
    ],
)
def test_a_file_that_is_not_unicode_says_what_it_was_read_as(content, sample):
    [note] = read_cast(content, "file").notes
    assert f"not UTF-8, so it was read as Windows-1252, which gives {sample}" in note


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_unicode_needs_no_note(encoding):
    assert read_cast("name\nZoë\n".encode(encoding), "file").notes == ()


@pytest.mark.parametrize(
    "content", [b"name\nAna\nJos\x8e \x81\n", "name\nAna\nZoë".encode("utf-16")[:-1]]
)
def test_bytes_that_are_no_text_are_refused(content):
    assert refusal(read_cast, content).startswith("file, line ")


@pytest.mark.parametrize(
    ("old", "new"),
    [("O’Hara", "O'Hara"), ("Núñez", "Nunez"), ("Dr. Łuk", "dr luk"), ("Ana", "ANA")],
)
def test_a_name_typed_another_way_keeps_its_texts_and_its_part(old, new):
    before = {"cast": [{"name": old, "secret": "Snores."}], "victim": old}
    after = read_cast(f"name\n{new}\n".encode(), "file").into(before)
    assert after == {"cast": [{"name": new, "secret": "Snores."}], "victim": new}


def test_a_name_that_could_be_either_of_two_takes_neithers_texts():
    before = {"cast": [{"name": "René", "secret": "A."}, {"name": "Renè", "secret": "B."}]}
    assert read_cast(b"name\nRene\n", "file").into(before) == {"cast": [{"name": "Rene"}]}


GROUPED = [["Name", "Tagline"], ["The crew"], ["Ana", "Pilot"], ["Ben", "Cook"]]


def names(read):
    return [role["name"] for role in read.fields["cast"]]


def test_a_heading_that_is_merged_across_the_table_is_passed_over():
    read = read_cast(book(lambda sheet: sheet.merge_cells("A2:B2"), Cast=GROUPED), "file")
    assert (names(read), *read.notes) == (["Ana", "Ben"], "Passed over row 2: “The crew”.")


def test_a_row_that_may_be_a_heading_or_is_hidden_is_read_with_a_note():
    def hide(sheet):
        sheet.row_dimensions[4].hidden = True

    read = read_cast(book(hide, Cast=GROUPED), "file")
    assert names(read) == ["The crew", "Ana", "Ben"]
    assert list(read.notes) == [
        "Read “The crew” as a character. If it is a heading, remove its row.",
        "Read “Ben” as a character, though row 4 is hidden.",
    ]


def test_a_column_of_guilt_is_either_prose_or_yes_and_no():
    assert "“No” is in a column of prose" in refusal(read_cast, "name,guilty\nAna,No\nCy,Yes: rope")
    cast = read_cast(b"name,guilty\nAna,n/a\nCy,By rope", "file").fields["cast"]
    assert cast == [{"name": "Ana"}, {"name": "Cy", "guilty": "By rope"}]


def test_a_murder_victim_is_the_victim():
    assert read_cast(b"name,role\nAna,Pilot\nVic,Murder victim", "file").fields["victim"] == "Vic"


def test_a_place_and_its_square_must_agree():
    def read(data, name):
        return read_cast(data, name, PLACES)

    assert read(b"name,clue\nAna,Cave (b1)", "file").fields["cast"][0]["clue"] == "B1"
    assert "is at C2, not at C1" in refusal(read, "name,clue\nAna,Captain's Hut (C1)")


@pytest.mark.parametrize("between", ["; ", ";", ", ", "\n"])
def test_traits_are_read_from_one_cell(between):
    rows = [["Name", "Traits"], ["Ana", f"hand: left-handed{between}feet:in boots"], ["Ben", "-"]]
    assert read_cast(book(Cast=rows), "file").fields["cast"] == [
        {"name": "Ana", "traits": {"hand": "left-handed", "feet": "in boots"}},
        {"name": "Ben"},
    ]


@pytest.mark.parametrize("cell", ["brave and vain", ""])
def test_a_column_of_other_traits_leaves_the_casts_own(cell):
    before = {"cast": [{"name": "Ana", "traits": {"hand": "left-handed"}}]}
    imported = read_cast(f"name,traits\nAna,{cell}\n".encode(), "file")
    assert imported.into(before) == before
    assert imported.notes[0].startswith("Passed over the column “traits”. To keep traits, write")


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        ("hand: left; tall", "Write “tall” like “hand: left-handed”"),
        ("hand: left; Hand: right", "“Hand” is here twice"),
        (f"hand: {'x' * 61}", "at most 60 characters"),
    ],
)
def test_unreadable_traits_are_refused_with_their_cell(cell, cause):
    with pytest.raises(BrokenFileError, match=f"B2.*{cause}"):
        read_cast(book(Cast=[["Name", "Traits"], ["Ana", cell]]), "file")
