from itertools import combinations

import pytest

from island.files.load import load_scenario
from island.files.scenario_build import build_setting
from island.maps import Counter, draw
from island.maps.geometry import Box, centre, field
from island.maps.lettering import initials, wrappings
from island.rules.scenario import Place, Setting
from tests.island.maps.charts import ROOT, STANDARD, classed, patchwork, sheet


def labels(setting, *occupied):
    counters = [Counter(at, at) for at in occupied]
    sites = draw(setting, "", counters=counters, label="").sites
    return {site.place.at: site.label for site in sites if site.label}


@pytest.mark.parametrize("crowd", [slice(0), slice(0, None, 29), slice(1, None, 17)])
def test_standard_labels_all_fit_without_touching(crowd):
    placed = labels(STANDARD, *list(STANDARD.board.terrain)[crowd])
    assert placed.keys() == STANDARD.place_at.keys()
    boxes = {at: label.box for at, label in placed.items()}
    assert not any(one.overlaps(other) for one, other in combinations(boxes.values(), 2))
    for at, box in boxes.items():
        assert field(STANDARD.board).holds(box)
        assert not any(box.overlaps(Box.around(centre(other), 28, 28)) for other in boxes), at


@pytest.mark.parametrize("scenario", ["craphole-island", "the-last-resort"])
@pytest.mark.parametrize(("every", "crowd"), [(1, 1), (3, 1), (7, 3), (11, 6)])
def test_no_counter_covers_a_name(scenario, every, crowd):
    setting = build_setting(load_scenario(ROOT / f"fixtures/scenarios/{scenario}.yaml"))
    squares = {*list(setting.board.terrain)[::every], *setting.place_at}
    names = setting.suspects[:crowd]
    counters = [Counter(name, at, mine=name == names[0]) for at in squares for name in names]
    drawing = draw(setting, "", counters=counters, label="")
    boxes = [site.label.box for site in drawing.sites if site.label]
    assert boxes or every == 1
    assert not any(box.overlaps(Box.around(centre(at), 40, 40)) for box in boxes for at in squares)
    assert not any(one.overlaps(other) for one, other in combinations(boxes, 2))


def test_a_label_steps_aside_for_a_counter_and_comes_back():
    setting = Setting(patchwork(7, 7), "D4", (Place("D4", "Camp"),), ())
    assert "D5" in labels(setting)["D4"].covers
    assert "D5" not in labels(setting, "D5")["D4"].covers
    assert "D5" in labels(setting)["D4"].covers


def test_a_place_with_no_room_for_its_name_shows_its_number():
    setting = Setting(patchwork(1, 1), "A1", (Place("A1", "The Only Place"),), ())
    picture = sheet(draw(setting, "", label=""))
    assert not classed(picture, "map-name")
    assert [place.findtext("text") for place in classed(picture, "map-numbered")] == ["1"]


@pytest.mark.parametrize("name", ["W" * 200, "word " * 50, " "])
def test_any_name_is_cut_to_two_short_lines(name):
    assert all(len(lines) <= 2 and max(map(len, lines)) <= 18 for lines in wrappings(name))


def test_initials_tell_similar_names_apart():
    names = ["Sawyer", "Sayid", "Shannon", "Sun", "Charlie", "Claire", "Jack", "Jin", "Ana Lucia"]
    assert list(initials(names).values()) == ["Sw", "Sy", "Sh", "Su", "Ch", "Cl", "Ja", "Ji", "AL"]


def test_initials_are_unique_however_alike_the_names():
    names = ["Al", "AL", "al", "A", "A L", "!", "?", "", *(f"Player {n}" for n in range(1, 17))]
    short = [letters.casefold() for letters in initials(names).values()]
    assert len(set(short)) == len(names)
    assert all(1 <= len(letters) <= 3 for letters in short)
