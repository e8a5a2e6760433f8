import pytest

from narrator.workshop import editing
from narrator.workshop.draft import ground_digest
from tests.factories import islet
from tests.table import soup, words


@pytest.mark.parametrize(
    ("stroke", "rows"),
    [
        ({"squares": "c1 D 2, h4"}, "bbr...m. b..rs.m. b....... oo.w...r"),
        ({"squares": "C3:b2, H1"}, "bb....mr brr.s.m. brr..... oo.w...."),
        ({"squares": "A3", "fill": "on"}, "rr....m. r...s.m. r....... oo.w...."),
        ({"squares": "H1", "fill": "on"}, "bbrrrrmr brrrsrmr brrrrrrr oorwrrrr"),
    ],
)
def test_terrain_is_painted_by_square_box_or_patch(author, stroke, rows):
    assert author.stroke("rock", **stroke).json()["rows"] == rows.split()
    assert author.draft["map"].split() == rows.split()


def test_a_stroke_takes_only_so_many_boxes(new_author):
    author = new_author({"map": "bb\n" * 60})
    boxes = [f"A{row}:B{row}" for row in range(1, 52)]
    refused = author.stroke("rock", " ".join(boxes))
    assert refused.json()["said"] == "That is 51 boxes. A stroke takes 50 at most."
    assert "r" not in author.draft["map"]
    assert (
        author.stroke("rock", " ".join(boxes[1:])).json()["said"] == "Painted 100 squares as rock."
    )


def test_a_fill_does_not_leak_through_corners_or_round_the_edge(new_author):
    author = new_author({"map": "obo\nbob\nobo\n"})
    author.stroke("river", "A1", fill="on")
    assert author.draft["map"] == "wbo\nbob\nobo\n"


def test_tracing_a_cliff_again_removes_it(author):
    assert author.stroke("cliff", "g1 | f1, F2|G2 G2|F2").json()["said"] == "Drew a cliff."
    assert len(author.draft["cliffs"]) == 2
    assert author.stroke("cliff", "G1|F1 F2|G2").json()["said"] == "Removed 2 cliffs."
    assert "cliffs" not in author.draft


def test_marking_a_place_again_keeps_its_text(author):
    author.stroke("place", "C1", name="Spring", lair="on")
    assert author.draft["places"][2] == {
        "at": "C1",
        "name": "Spring",
        "lair": True,
        "text": "A bucket.",
    }


def test_a_place_moves_with_its_clues(author):
    said = author.stroke("move", "C1 E4").json()["said"]
    assert said == "Moved Well, Ana’s clue and Cy’s cover to E4."
    draft = author.draft
    assert {draft["places"][2]["at"], draft["cast"][0]["clue"], draft["cast"][2]["cover"]} == {"E4"}


def test_erasing_takes_places_and_cliffs(author):
    assert author.stroke("erase", "E1:F2").json()["said"] == "Erased Hatch and a cliff."
    assert len(author.draft["places"]) == 5


def test_everything_keeps_its_ground_when_the_map_grows_and_shrinks(author):
    author.stroke(do="size", columns=10, rows=6, anchor="Middle")
    draft = author.draft
    assert draft["map"].split()[:2] == ["oooooooooo", "obb....m.o"]
    assert (draft["start"], draft["raft"], draft["cliffs"]) == ("B2", "B3", ["G2|H2"])
    assert (draft["secrets"][0]["options"][0]["to"], draft["cast"][0]["clue"]) == ("H4", "D2")
    author.stroke(do="size", columns=8, rows=4, anchor="Middle")
    assert author.draft == islet().plain()


@pytest.mark.parametrize(
    ("stroke", "cause"),
    [
        ({"tool": "rock", "squares": "A1 I1"}, "I1 is off the map, which runs from A1 to H4"),
        ({"tool": "rock", "squares": "A1:ZZZ9999"}, "ZZZ9999 is off the map"),
        ({"tool": "rock", "squares": "A1 here"}, "“here” is not a square"),
        ({"tool": "lava", "squares": "A1"}, "lava is not one of the available choices"),
        ({"tool": "cliff", "squares": "A1|B2"}, "side-by-side squares"),
        ({"tool": "cliff", "squares": "H1|I1"}, "I1 is off the map"),
        ({"tool": "raft", "squares": "A1 A2"}, "takes one square"),
        ({"tool": "place", "squares": "B2"}, "needs a name"),
        ({"tool": "move", "squares": "C1 C3"}, "C3 is taken by Grove"),
        ({"tool": "move", "squares": "B2 B3"}, "nothing at B2"),
        ({"do": "size", "columns": 7, "rows": 4, "anchor": "Top left"}, "cut off Tower and Dee’s"),
        (
            {"do": "size", "columns": 101, "rows": 4, "anchor": "Middle"},
            "less than or equal to 100",
        ),
        ({"do": "undo"}, "nothing to undo"),
    ],
)
def test_a_bad_stroke_is_named_and_changes_nothing(author, stroke, cause):
    response = author.stroke(**stroke)
    assert response.status_code == 422
    assert cause in response.json()["said"]
    assert author.draft == islet().plain()


def test_a_stroke_on_a_map_that_another_tab_has_changed_waits(author):
    seen = ground_digest(author.draft)
    author.open("story").send(title="Elsewhere")
    assert author.stroke("rock", "B2", seen=seen).status_code == 200
    late = author.stroke("river", "B2", seen=seen)
    assert (late.status_code, late.json()["rows"][1]) == (409, "br..s.m.")


def test_the_painter_does_not_put_back_a_places_old_name_unseen(author):
    seen = ground_digest(author.draft)
    author.open("places_entry", 2).send(name="Spring")
    assert author.stroke("place", "C1", name="Well", lair="on", seen=seen).status_code == 409


def test_changes_of_every_kind_are_undone_and_redone_in_order(author):
    drafts = [author.draft]
    author.stroke("erase", "F1")
    drafts.append(author.draft)
    author.open("cast_entry", 4).send(name="Victor")
    drafts.append(author.draft)
    for do, draft in (("undo", drafts[1]), ("undo", drafts[0]), ("redo", drafts[1])):
        author.client.post(author.url("history"), {"do": do, "version": author.manuscript.version})
        assert author.draft == draft
    assert author.stroke(do="undo", version="1").status_code == 409
    assert author.stroke("rock", "A1").json()["redo"] == ""


def test_only_the_latest_changes_are_kept(author, monkeypatch):
    monkeypatch.setattr(editing, "MOST_CHANGES", 2)
    for at in ("A1", "A2", "A3", "A3"):
        author.stroke("rock", at)
    kept = list(map(str, author.manuscript.changes.all()))
    assert kept == ["Painted A2 as rock.", "Painted A3 as rock."]


def test_the_map_is_painted_without_a_script_too(author):
    typed = author.open("change", form="#painter-typed").send(tool="rock", squares="B2:C9")
    assert ("C9 is off the map" in typed.text, typed.values["squares"]) == (True, "B2:C9")
    assert "Painted 2 squares as rock." in typed.send(squares="B2:C2").text


def test_what_lies_off_the_map_is_not_drawn_and_can_be_mended(new_author):
    author = new_author(islet().plain() | {"map": "bb\nbb\n", "raft": "H4"})
    page = author.client.get(author.url("change"))
    assert [place["data-square"] for place in soup(page).select(".map-place")] == ["A1", "A2"]
    assert "1 cliff lies off the map" in words(page)
    author.stroke(do="stray")
    assert "cliffs" not in author.draft
