import pytest

from island.maps import Counter, Mark, Trail, draw
from island.maps.emblems import emblems_of
from island.rules.board import Board
from island.rules.scenario import Place, Profile, Setting
from tests.island.maps.charts import STANDARD, classed, html, key, patchwork, sheet, words


def standard(**shown):
    return draw(STANDARD, "/terrain.svg", label="Day 1", **shown)


@pytest.mark.parametrize(("columns", "rows"), [(1, 1), (20, 22), (100, 100)])
def test_the_sheet_is_named_and_says_where_its_squares_are(columns, rows):
    setting = Setting(patchwork(columns, rows), "A1", (), ())
    last = list(setting.board.terrain)[-1]
    picture = sheet(draw(setting, "/t.svg?v=1&x", counters=[Counter("Jo", last)], label="Day 1"))
    assert (picture.get("role"), picture.get("aria-label")) == ("img", "Day 1")
    assert picture.find("image").get("href") == "/t.svg?v=1&x"
    assert (picture.get("data-columns"), picture.get("data-rows")) == (str(columns), str(rows))
    cell, margin = int(picture.get("data-cell")), int(picture.get("data-margin"))
    x, y = (margin + cell * count - cell // 2 for count in (columns, rows))
    assert classed(picture, "map-counter")[0].get("transform") == f"translate({x} {y})"


def test_hostile_names_stay_text():
    name = '"><script>x</script>'
    setting = Setting(patchwork(9, 9), "E5", (Place("E5", name, about=name),), (Profile(name),))
    drawing = draw(
        setting,
        name,
        counters=[Counter(name, "E5", taken_from="A1")],
        marks=[Mark("B2", "clue", name)],
        label=name,
    )
    for root in (sheet(drawing), key(drawing)):
        assert root.find(".//script") is None
        assert name in words(root)
    assert sheet(drawing).get("aria-label") == name


def test_a_crowd_is_one_counter_with_a_count_and_every_name():
    crowd = [Counter(name, "H17") for name in STANDARD.suspects]
    (counter,) = classed(sheet(standard(counters=crowd)), "map-counter")
    assert words(classed(counter, "map-face")[0]) == "×15"
    assert all(name in counter.findtext("title") for name in STANDARD.suspects)


def test_my_counter_is_on_top_of_a_crowd():
    crowd = [Counter(name, "H17", mine=name == "Sayid") for name in STANDARD.suspects]
    (counter,) = classed(sheet(standard(counters=crowd)), "map-mine")
    assert [text.text for text in counter.iter("text")] == ["+14"]
    assert emblems_of(STANDARD)["Sayid"].svg in html(standard(counters=crowd))


def test_the_order_of_counters_and_marks_does_not_show():
    counters = [Counter(name, "H17", taken_from="C5") for name in ("Kate", "Jack", "Sam", "Sal")]
    marks = [Mark("C5", "clue", "Kate"), Mark("C5", "clue", "Jack"), Mark("B5", "fork", "Tunnel")]
    backwards = standard(counters=counters[::-1], marks=marks[::-1])
    assert standard(counters=counters, marks=marks) == backwards


def test_a_kidnap_is_an_arrow_from_where_they_slept():
    counters = [Counter("Kate", "H12", taken_from="A1"), Counter("Jin", "C5", taken_from="C5")]
    (arrow,) = classed(sheet(standard(counters=counters)), "map-kidnap")
    assert arrow.findtext("title") == "Kate was kidnapped from A1 to H12"


def test_a_jump_in_a_trail_is_a_passage():
    (route,) = standard(trails=[Trail("A1", ("B1", "B1", "F6", "F7"))]).routes
    assert route.walked == "M50 50Q70 50 90 50M250 250Q250 270 250 290"
    assert route.passages.startswith("M90 50Q")
    assert route.passages.endswith(" 250 250")
    assert route.heads.count("M") == 3


def test_the_way_back_does_not_hide_the_way_there():
    (route,) = standard(trails=[Trail("A1", ("B1", "A1"))]).routes
    assert route.walked == "M50 50Q70 66 90 50M90 50Q70 34 50 50"


def test_staying_to_search_is_marked():
    picture = sheet(standard(trails=[Trail("H17", (), searched=("H17",))]))
    assert [mark.get("data-square") for mark in classed(picture, "map-searched")] == ["H17"]


def test_marks_on_one_square_do_not_hide_each_other():
    kinds = ("roadblock", "fork", "surprise", "clue", "evidence", "lead", "searched")
    pins = standard(marks=[Mark("C5", kind, kind) for kind in kinds]).pins
    assert len({pin.position for pin in pins}) == len(kinds)


def test_evidence_and_leads_are_in_the_key_only_when_on_the_map():
    marked = standard(marks=[Mark("C5", "evidence", ""), Mark("C6", "lead", "A clue lies here")])
    titles = [mark.findtext("title") for mark in classed(sheet(marked), "map-mark")]
    assert titles == ["Evidence (C5)", "A clue lies here (C6)"]
    assert "Evidence Lead a sure tip points here" in words(key(marked))
    assert "Evidence" not in words(key(standard()))


def test_a_station_is_never_called_safe():
    setting = Setting(Board(("s.",)), "B1", (Place("A1", "Hatch", safe=True),), ())
    drawing = draw(setting, "", label="")
    assert "map-station" in html(drawing)
    assert "safe" not in (html(drawing) + html(drawing, "map_key")).lower()


def test_the_key_numbers_places_as_the_map_does():
    drawing = standard()
    places = classed(sheet(drawing), "map-place")
    on_map = {place.get("data-square"): place.findtext("text") for place in places}
    in_key = {
        words(classed(entry, "map-key-square")[0]): entry.findtext("svg/text")
        for entry in key(drawing).find("ol")
    }
    assert in_key == on_map
    assert len(set(on_map.values())) == len(STANDARD.places)


def test_the_key_gives_the_rulebooks_costs():
    assert [words(entry) for entry in key(standard()).find("ul")] == [
        "Jungle 1 step",
        "Beach 1 step",
        "Mountain 2 steps up, then 1 step",
        "Rocky shore 1½ steps",
        "Ocean 3 steps",
        "River 1 step, across only",
        "Station 1 step",
        "Cliff cannot be crossed",
    ]


def test_the_templates_need_no_inline_styles_scripts_or_ids():
    drawing = standard(
        counters=[Counter("Kate", "H17", mine=True, taken_from="C5"), Counter("Jin", "H17")],
        trails=[Trail("H17", ("H16", "C5"), ("C5",))],
    )
    page = html(drawing) + html(drawing, "map_key")
    assert not [banned for banned in ("style=", "<style", "<script", " id=") if banned in page]
