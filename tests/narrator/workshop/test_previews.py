import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from narrator.workshop import editing
from tests.island.sheets.books import painted
from tests.table import soup

DRAFT = {
    "title": "Ashore",
    "map": "bbb\nb..\n",
    "cliffs": ["A1|B1"],
    "places": [{"at": "C2", "name": "The Captain’s Hut", "someone": "Núñez"}],
    "secrets": [{"id": "diary", "at": "A1", "reveal": "Ben"}],
    "cast": [
        {"name": "O’Hara", "secret": "Snores.", "alibi": "Asleep."},
        {"name": "Núñez", "dossier": "A cook."},
        {"name": "Ben", "dossier": "A poet.", "secret": "Rhymes."},
    ],
    "victim": "Núñez",
}
SENT = {
    "map": "o,o\nb,b",
    "cast": "name,alibi\nO'Hara,\nNunez,Cooking.",
    "scenario": "format: 1\nscenario: {title: Adrift, cast: [{name: Ben}]}",
}


@pytest.fixture
def author(new_author):
    return new_author(DRAFT)


def previewed(author, name, pasted=None):
    return author.importing(name).send(do=name, pasted=pasted or SENT[name]).then("#confirm")


def listed(page, section):
    return [item.text for item in soup(page.response).select(f"#{section} li")]


def change(author, **parts):
    editing.edit(author.manuscript, lambda draft: draft.update(parts) or "Changed.")


@pytest.mark.parametrize("name", SENT)
def test_nothing_changes_until_it_is_confirmed_and_twice_is_once(author, name):
    page = previewed(author, name)
    assert (page.response.status_code, author.draft) == (200, DRAFT)
    assert "Imported" in page.send(do=name).text
    assert "Nothing needed changing" in page.send(do=name).text
    assert author.manuscript.changes.count() == 1


def test_a_cast_is_previewed_with_who_is_respelt_and_what_is_lost(author):
    page = previewed(author, "cast")
    assert listed(page, "notes") == [
        "Took “Nunez” to be Núñez, who is now spelt that way.",
        "Took “O'Hara” to be O’Hara, who is now spelt that way.",
    ]
    assert listed(page, "losses") == [
        "Ben would leave the cast, with their dossier and secret.",
        "O'Hara’s alibi would be wiped.",
        "“diary” names Ben, who would not be in the cast.",
    ]
    assert "Cooking." in listed(page, "read")[1]
    page.send(do="cast")
    assert author.draft["cast"] == [
        {"name": "O'Hara", "secret": "Snores."},
        {"name": "Nunez", "alibi": "Cooking.", "dossier": "A cook."},
    ]
    assert author.draft["victim"] == author.draft["places"][0]["someone"] == "Nunez"


def test_a_map_is_previewed_with_what_it_strands(author):
    page = previewed(author, "map")
    assert soup(page.response).select_one(".map-sheet")["data-columns"] == "2"
    assert listed(page, "losses") == [
        "The present map, of 3 by 2, would be replaced: 5 of its squares change.",
        "Off the edge of the new map: The Captain’s Hut.",
        "In the ocean on the new map: “diary”.",
    ]


def test_a_whole_scenario_is_previewed_with_all_that_it_drops(author):
    losses = " ".join(listed(previewed(author, "scenario"), "losses"))
    for lost in ("O’Hara", "Ben’s dossier", "the victim", "A1|B1", "Hut", "diary", "title"):
        assert lost in losses


def test_a_change_that_the_import_leaves_alone_is_kept(author):
    page = previewed(author, "cast")
    change(author, title="Renamed")
    page.send(do="cast")
    assert (author.draft["title"], len(author.draft["cast"])) == ("Renamed", 2)


def test_a_new_loss_is_shown_before_it_happens(author):
    page = previewed(author, "map")
    change(author, raft="C1")
    page = page.send(do="map")
    assert "Off the edge of the new map: the raft" in page.text
    assert author.draft["map"] == DRAFT["map"]


def test_a_clue_does_not_go_to_where_its_place_used_to_be(author):
    page = previewed(author, "cast", "name,clue\nBen,captain's hut")
    assert "C2" in listed(page, "read")[0]
    change(author, places=[{"at": "A2", "name": "The Captain’s Hut"}])
    assert "Hut is no longer at C2" in page.send(do="cast").text
    assert author.draft["cast"] == DRAFT["cast"]


def test_only_what_was_read_can_be_confirmed(author):
    page = previewed(author, "cast")
    assert "preview is damaged" in page.send(do="cast", reading="x" + page.values["reading"]).text
    assert "preview is damaged" in page.send(do="scenario").text
    assert author.draft == DRAFT


def test_each_colour_is_asked_about_and_none_is_guessed(author):
    file = SimpleUploadedFile("isle.xlsx", painted(["BBB", "BGB"]))
    page = author.importing("map").send(do="map", file=file).then("#colours")
    assert "Colour 2: green" in page.text
    page = page.send(do="map", colour_3366ff="o", seen="")
    assert "Choose a terrain." in page.text
    assert not soup(page.response).select("#confirm")
    page = page.send(do="map", colour_33aa33="m")
    assert author.draft == DRAFT
    page.then("#confirm").send(do="map")
    assert author.draft["map"] == "ooo\nomo\n"
