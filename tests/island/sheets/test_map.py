import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from island.files.errors import BrokenFileError
from island.files.scenario_schema import ScenarioSpec
from island.files.sketch import read_value
from island.rules.board import Terrain
from island.rules.squares import column_letters
from island.sheets import read_map
from tests.island.sheets.books import as_bytes, book, refusal

MAP = "bb..m\nbb.wm\noorws\n"
ROWS = MAP.split()
CSV = "b,b,.,.,m\nb,b,.,w,m\no,o,r,w,s\n"
LABELLED = ",A,B,C,D,E\n1,b,b,.,.,m\n2,b,b,.,w,m\n3,o,o,r,w,s\n"
NAMES = "Beach,Beach,Jungle,Jungle,Mountain\nsand,BEACH,j,river,mountains\nsea,Ocean,rock,w,station"

ORDINARY = {
    "plain": CSV,
    "labelled": LABELLED,
    "names": NAMES,
    "the painter's names": NAMES.replace("rock", "Rocky shore"),
    "a title with a letter in it": "Plan B: final\n" + CSV,
    "capitals": LABELLED.upper(),
    "semicolons": LABELLED.replace(",", ";"),
    "tabs in UTF-16": LABELLED.replace(",", "\t").encode("utf-16"),
    "a declared separator": "sep=:\n" + CSV.replace(",", ":"),
    "Windows": ("Île Saint-Zoë\n" + CSV).replace("\n", "\r\n").encode("cp1252"),
    "a byte-order mark": CSV.encode("utf-8-sig"),
    "old Mac line ends": CSV.replace("\n", "\r"),
    "padding": CSV.replace(",", " ,\xa0"),
    "quotes": "\n".join(",".join(f'"{letter}"' for letter in row) for row in ROWS),
    "a title and empty rows": "My island, draft 2\n,,,,\n" + CSV.replace("\n", "\n\n"),
    "a title that is a terrain": "Beach\n" + CSV,
    "a title with commas over semicolons": "One, two, three, four\n" + CSV.replace(",", ";"),
    "a margin": "\n".join(f",,{line},," for line in LABELLED.splitlines()),
    "only row labels": LABELLED.partition("\n")[2],
    "only column labels": "A,B,C,D,E\n" + CSV,
    "a corner": "Map" + LABELLED,
    "counted from 0": ",0,1,2,3,4\n0,b,b,.,.,m\n1,b,b,.,w,m\n2,o,o,r,w,s",
    "lettered rows": ",1,2,3,4,5\nA,b,b,.,.,m\nB,b,b,.,w,m\nC,o,o,r,w,s",
    "labels all round": ",A,B,C,D,E,\n1,b,b,.,.,m,1\n2,b,b,.,w,m,2\n3,o,o,r,w,s,3\n,A,B,C,D,E,",
    "a key below": CSV + "\nKey\nb,beach\no,ocean\nm = mountain, r = rock\n",
    "a key beside": "b,b,.,.,m,,b,beach\nb,b,.,w,m,,w,river\no,o,r,w,s\n",
    "a remark beside": CSV.replace("w,m", "w,m,,ford here?"),
    "a column of notes": LABELLED.replace("E\n", "E,Notes\n").replace("w,m", "w,m,ford"),
    "a row to a line": MAP,
    "a row to a line, with a title": "The beach and the ocean\n\n" + MAP,
    "a row to a line, labelled": "  ABCDE\n1 bb..m\n2 bb.wm\n3 oorws\n",
    "spaces": LABELLED.replace(",", " "),
    "names and spaces": NAMES.replace(",", "  "),
    "Markdown": "```\nA|B|C|D|E\n---|---|---|---|---\n" + CSV.replace(",", "|") + "```",
    "xlsx": book(Sheet=ROWS),
    "xlsx, a row to a cell": book(Sheet=[[row] for row in ROWS]),
    "xlsx, labelled": book(
        Sheet=[["Isle"], [], " ABCDE", *([float(n), *row] for n, row in enumerate(ROWS, 1))]
    ),
    "xlsx, among other sheets": book(Notes=[["To do"]], People=[["Name"], ["Ana"]], Isle=ROWS),
    "xlsx, the sheet called Map": book(Old=["ooo", "obo"], Map=ROWS),
    "xlsx, a hidden sheet": book(lambda s: setattr(s, "sheet_state", "hidden"), A=ROWS, B=["oo"]),
}


@pytest.mark.parametrize("form", ORDINARY)
def test_an_ordinary_file_gives_the_same_map_as_a_clean_one(form):
    assert read_map(as_bytes(ORDINARY[form]), "file").fields == {"map": MAP}


AMBIGUOUS = {
    "a stray letter": (LABELLED.replace("w,m", "x,m"), "cell E3: at square D2, “x” is no terrain"),
    "a misspelt name": (NAMES.replace("Jungle", "Jungel", 1), "Did you mean “jungle”?"),
    "water": (NAMES.replace("river", "water"), "cell D2: at square D2, “water” could be ocean or"),
    "a hole": (CSV.replace(".,w", ",w"), "cell C2: square C2 is empty"),
    "a short row": (CSV.replace("w,m", "w"), "cell E2: square E2 is empty"),
    "a long row": (CSV.replace("w,m", "w,m,m"), "cell F2: most of this column is empty"),
    "a short last row": (CSV + "o\n", "cell B4: square B4 is empty"),
    "an unknown first row": ("~,~,~,~,~\n" + CSV, "cell A1: at square A1, “~” is no terrain"),
    "an unknown last column": (CSV.replace("\n", ",~\n"), "cell F1: at square F1"),
    "an unknown first line": ("~~~~~\n" + MAP, "line 1, item 1: at square A1"),
    "a slip in a line": (MAP.replace("w", "x", 1), "line 2, item 4: at square D2"),
    "a short last line": (MAP + "oo\n", "line 4, item 3: square C4 is empty"),
    "a missing row": (LABELLED.replace("3,", "4,"), "cell A4: this row is labelled “4”"),
    "a blank last row": (LABELLED + "4,,,,,\n", "cell B5: square A4 is empty"),
    "a missing column": (LABELLED.replace("D,E", "E,F"), "cell E1: this column is labelled “E”"),
    "a blank last column": (LABELLED.replace("E\n", "E,F\n"), "cell G2: most of this column"),
    "a key of its own": (CSV + "\nr,river\n", "cell A5: this key has “r” for river"),
    "a key of its own in a line": ("s = sand\n" + CSV, "cell A1: this key has “s” for sand"),
    "a key with water": (CSV + "\nW,Water\n", "cell A5: this key has “w” for water"),
    "a key with no terrain of ours": (CSV + "S = swamp", "cell A4: this key has “s” for swamp"),
    "a cast list": ("name,item\nAna,antidote\n", "there is no map here"),
    "too wide": ("b," * 101, "beyond the limit of 100 squares each way"),
    "far too large": (("b" * 4900 + "\n") * 999, "far too much for a map"),
    "two maps": (book(One=ROWS, Two=ROWS), "could be on sheet “One” or “Two”"),
    "a slip in xlsx": (book(Isle=["bbb", "b?b"]), "file, sheet “Isle”, cell B2: "),
}


@pytest.mark.parametrize("form", AMBIGUOUS)
def test_an_ambiguous_file_is_refused_with_the_cell_and_the_cause(form):
    content, said = AMBIGUOUS[form]
    assert said in refusal(read_map, content)


def test_what_is_passed_over_is_noted():
    content = "Draft 2\n" + CSV.replace("w,m", "w,m,,ford here?")
    assert read_map(content.encode(), "file").notes == (
        "Passed over row 1: “Draft 2”.",
        "Passed over cell G3: “ford here?”.",
    )


maps = st.integers(1, 30).flatmap(
    lambda width: st.lists(
        st.text("".join(Terrain), min_size=width, max_size=width), min_size=1, max_size=5
    )
)


@settings(max_examples=200, deadline=None)
@given(maps, st.sampled_from(",;\t"), st.booleans(), st.booleans(), st.booleans(), st.booleans())
@example(["b", "o"], ";", False, True, True, True)
def test_any_map_survives_any_layout(rows, separator, named, top, side, title):
    table = [[Terrain(letter).name if named else letter for letter in row] for row in rows]
    if side:
        table = [[str(number), *row] for number, row in enumerate(table, 1)]
    if top:
        table.insert(0, [""] * side + [column_letters(n) for n in range(len(rows[0]))])
    text = "My island\n" * title + "\n".join(map(separator.join, table))
    assert read_map(text.encode(), "file").fields["map"].split() == rows


@settings(max_examples=300, deadline=None)
@given(st.lists(st.sampled_from([*'bo.wAB012#=,,,;"\n\n ', "beach", "key", "notes"])).map("".join))
def test_any_text_gives_a_lawful_map_or_a_message(text):
    try:
        found = read_map(text.encode(), "file").fields["map"]
    except BrokenFileError:
        return
    assert read_value(ScenarioSpec, "map", found) == found
