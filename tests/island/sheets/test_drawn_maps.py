"""Maps as people draw them: with a key, in colours, with borders and with merged cells."""

import pytest
from openpyxl.styles import Border, PatternFill, Side
from openpyxl.styles.colors import Color

from island.sheets import read_map
from island.sheets.colours import ColoursError
from tests.island.sheets.books import as_bytes, book, painted, refusal

ROWS = ["oooooo", "obbbbo", "ob.mbo", "obw.bo", "obbbro", "oooooo"]
MAP = "\n".join(ROWS) + "\n"
KEY = {"o": "Ocean", "b": "Beach", ".": "Jungle", "m": "Mountain", "w": "River", "r": "Rock"}
LETTERS = [list(row) for row in ROWS]
NAMES = [[KEY[letter] for letter in row] for row in ROWS]
KEYS = {
    "names": [[name] for name in KEY.values()],
    "names under a heading": [["Legend"], *([name] for name in KEY.values())],
    "letters and names": [list(pair) for pair in KEY.items()],
    "names and letters": [[name, letter] for letter, name in KEY.items()],
    "three columns": [["Code", "Terrain", "Cost"], *([*pair, "1 step"] for pair in KEY.items())],
    "signs between": [[letter, "=", name] for letter, name in KEY.items()],
    "one row": [["Key:", *KEY.values()]],
    "two rows": [list(KEY), list(KEY.values())],
}


def beside(left, right):
    width, height = max(map(len, left)), max(len(left), len(right))
    left, right = (each + [[]] * (height - len(each)) for each in (left, right))
    return [[*a, *[""] * (width - len(a) + 1), *b] for a, b in zip(left, right, strict=True)]


def as_csv(rows):
    return "\n".join(map(",".join, rows)).encode()


LAYOUTS = {
    "right": beside,
    "left": lambda ground, key: beside(key, ground),
    "below": lambda ground, key: [*ground, [], *key],
    "above": lambda ground, key: [*key, [], *ground],
}


@pytest.mark.parametrize("ground", [LETTERS, NAMES], ids=["letters", "names"])
@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("key", KEYS)
def test_a_key_is_passed_over_wherever_it_stands(ground, layout, key):
    read = read_map(as_csv(LAYOUTS[layout](ground, KEYS[key])), "file")
    assert read.fields == {"map": MAP}
    assert "Passed over" in read.notes[0]


@pytest.mark.parametrize(
    "rows",
    [
        [*LETTERS, [], *LETTERS],
        [*LETTERS, [], ["Second try"], *LETTERS[:3]],
        [*LETTERS, ["Second try"], *LETTERS],
        beside(LETTERS, LETTERS),
        beside(NAMES, LETTERS[:3]),
    ],
)
def test_two_maps_are_not_joined(rows):
    assert "two maps" in refusal(read_map, as_csv(rows))


@pytest.mark.parametrize(
    ("top", "sides", "note"),
    [("123456", "ABCDEF", "B4 is D2"), ("012345", "012345", "A1 is top left")],
)
def test_labels_that_name_squares_otherwise_are_noted(top, sides, note):
    rows = [["", *top], *([side, *row] for side, row in zip(sides, LETTERS, strict=True))]
    assert note in read_map(as_csv(rows), "file").notes[0]


def ruled(*lines, rows=ROWS, grid=None):
    def rule(sheet):
        sides = {cell.coordinate: {} for row in sheet for cell in row}
        for each in sides.values() if grid else ():
            each.update(dict.fromkeys(("left", "right", "top", "bottom"), Side(grid)))
        for at, side, style in lines:
            sides[at][side] = Side(style)
        for at, each in sides.items():
            sheet[at].border = Border(**each)

    return read_map(book(rule, Sheet=rows), "file")


@pytest.mark.parametrize("grid", [None, "thin"])
def test_thick_borders_are_cliffs_whichever_cell_has_them(grid):
    lines = ("C3", "right", "thick"), ("D4", "left", "medium"), ("C4", "top", "thick")
    read = ruled(*lines, ("A1", "top", "thick"), grid=grid)
    assert read.fields == {"map": MAP, "cliffs": ["C3|D3", "C3|C4", "C4|D4"]}
    assert read.notes == ("Read the thick borders as 3 cliffs.",)


def test_cliffs_are_named_by_the_map_and_not_by_the_sheet():
    rows = [["Isle"], " ABCDEF", *([n, *row] for n, row in enumerate(ROWS, 1))]
    read = ruled(("B3", "left", "thick"), ("C4", "bottom", "thick"), rows=rows)
    assert read.fields["cliffs"] == ["B2|B3"]


@pytest.mark.parametrize(
    ("lines", "grid", "note"),
    [([], "thick", "as a grid"), ([("C3", "right", "thin")], None, "thin borders")],
)
def test_borders_that_are_no_cliffs_are_noted(lines, grid, note):
    read = ruled(*lines, grid=grid)
    assert read.fields == {"map": MAP}
    assert note in read.notes[0]


def test_a_merged_cell_fills_its_range_and_a_merged_title_does_not():
    def merge(sheet):
        for box in ("A1:F1", "A2:F2", "A3:A6", "B3:E3"):
            sheet.merge_cells(box)

    assert read_map(book(merge, Sheet=[["My island"], *ROWS]), "file").fields == {"map": MAP}


def colours_in(content):
    with pytest.raises(ColoursError, match="found colours") as caught:
        read_map(content, "file")
    return caught.value.painting


PICTURE = ["BBBB", "BGYB", "BBBB"]
TERRAINS = {"#3366ff": "o", "#33aa33": ".", "#ffe599": "b", "#ffffff": "o"}


@pytest.mark.parametrize(
    ("picture", "rows", "drawn"),
    [
        (PICTURE, [], "oooo o.bo oooo"),
        (["", *(f"  {row}" for row in PICTURE)], [["My island"]], "oooo o.bo oooo"),
        (["BBBB B", "BGYB G", "BBBB Y"], [[*[None] * 6, "Ocean"]] * 3, "oooo o.bo oooo"),
        (PICTURE, [[], [None, "s"]], "oooo osbo oooo"),
        ([" YY ", "YGGY", " YY "], [], "obbo b..b obbo"),
    ],
    ids=["alone", "under a title", "with a key", "with a letter on it", "in a white sea"],
)
def test_a_map_in_colours_is_found_but_not_guessed(picture, rows, drawn):
    assert colours_in(painted(picture, rows)).map(TERRAINS).split() == drawn.split()


def test_a_key_of_colours_suggests_their_terrains():
    rows = [[*[None] * 6, name] for name in ("Ocean", "Jungle", "Beach")]
    hints = colours_in(painted(["BBBB B", "BGYB G", "BBBB Y"], rows)).hints
    assert hints == {"#3366ff": "o", "#33aa33": ".", "#ffe599": "b"}


def test_a_themes_colours_and_their_tints_are_told_apart():
    def paint(sheet):
        for column, tint in enumerate((0, 0, 0.6), 1):
            for row in (1, 2):
                sheet.cell(row, column).fill = PatternFill("solid", Color(theme=4, tint=tint))

    found = colours_in(book(paint, Sheet=[])).colours()
    assert [(each.name, each.count) for each in found] == [("blue", 4), ("pale blue", 2)]


def test_colour_behind_a_written_map_changes_nothing():
    picture = [row.translate(str.maketrans("ob.", "BYG")) for row in ROWS]
    assert read_map(as_bytes(painted(picture, ROWS)), "file").fields == {"map": MAP}


ENTRIES = ["{n} ({l})", "({l}) {n}", "{n} = {l}", "{n}: {l}", "{l} {n}", "{l} is {n}", "{l},=,{n}"]


@pytest.mark.parametrize("entry", ENTRIES)
@pytest.mark.parametrize("meaning", ["River", "Road"])
def test_a_key_in_any_wording_is_held_to_our_letters(entry, meaning):
    def keyed(key):
        lines = (entry.format(l=letter, n=name) for letter, name in key.items())
        return as_csv(LETTERS) + "\n".join(["\n", *lines]).encode()

    assert read_map(keyed(KEY), "file").fields == {"map": MAP}
    other = {"o": "Ocean", "b": "Beach", "r": meaning}
    assert f"this key has “r” for {meaning.lower()}" in refusal(read_map, keyed(other))


def test_a_title_with_a_letter_is_no_key():
    assert read_map(b"Island (b)\n" + as_csv(LETTERS), "file").fields == {"map": MAP}


def test_a_title_that_is_spelt_in_terrain_letters_is_passed_over():
    read = read_map(f"Moors\n\n{MAP}".encode(), "file")
    assert (read.fields, *read.notes) == ({"map": MAP}, "Passed over row 1: “Moors”.")


def test_a_terrains_name_merged_across_the_top_is_land_with_a_note():
    read = read_map(book(lambda sheet: sheet.merge_cells("A1:F1"), Map=[["Sea"], *LETTERS]), "file")
    assert read.fields == {"map": f"oooooo\n{MAP}"}
    assert "“Sea”, in A1:F1, as the first row" in read.notes[0]


def test_a_double_border_is_a_cliff():
    def rule(sheet):
        sheet["B2"].border = Border(right=Side("double"))

    assert read_map(book(rule, Map=LETTERS), "file").fields["cliffs"] == ["B2|C2"]
