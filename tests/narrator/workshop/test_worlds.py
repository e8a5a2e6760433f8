"""The forms for a scenario's own rules, evidence, tips and scenes."""

import re
from urllib.parse import urlsplit

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from island.files.drafts import read_draft
from island.files.scenario_schema import ScenarioSpec
from narrator.workshop.desk import PAGES
from narrator.workshop.forms.parts import StoryForm
from narrator.workshop.forms.rules import WorldForm
from narrator.workshop.losses import losses
from narrator.workshop.parts import PARTS
from tests.island.checking.isle import OPEN, changed
from tests.island.checking.orbit import ORBIT
from tests.table import soup

SKETCHY = changed(
    ORBIT,
    {
        "words.goal": None,
        "best_thin": 0,
        "terrains.0": {"name": "void", "steps": 0},
        "terrains.1.steps": 0,
        "dangers.0": {"odds": 3},
        "dangers.2.steps": 1,
        "items.0.effect": "steps",
        "items.1": {"id": "suit", "effect": "terrain"},
        "items.2": {"id": "pills", "effect": "ward", "against": "rats"},
        "items.3": {"name": "Jets"},
        "powers.1.trace": "Hm.",
        "powers.2": {"steps": 1},
        "evidence.0": {"trait": "hat", "at": ["Z9"]},
        "evidence.2.names": ["Zed"],
        "scenes.0": {},
        "places.6.tip": None,
        "secrets.0.options.1.tip_at": ["B1"],
    },
)


@pytest.fixture
def orbit(new_author):
    return new_author(ORBIT)


def test_every_key_of_a_scenario_has_a_page():
    painted = {"map", "cliffs", "start", "raft"}
    edited = {*StoryForm.base_fields, *WorldForm.base_fields, *PARTS, *painted, "words"}
    assert edited >= set(ScenarioSpec.model_fields)


def test_saving_every_form_untouched_changes_nothing(new_author):
    odd = {"cast.4.traits": {"at 9:30": "asleep: deeply", "hat; coat": "wet; cold, mood: low"}}
    odd["evidence.2.names"] = ["Ana", "Ben", "Cy"]
    author = new_author(draft := changed(ORBIT, odd))
    entries = [(f"{key}_entry", n) for key in PARTS for n in range(len(draft[key]))]
    for page in (["story"], ["world"], *entries):
        assert "Nothing needed changing" in author.open(*page).send().text, page
    assert author.draft == draft


def test_a_world_is_written_in_forms(new_author):
    author = new_author({"cast": [{"name": "Ana"}]})
    author.open("world").send(tiles="indoor", goal="the door", tails="0", strong_case="2")
    links = soup(author.client.get(author.url("rules"))).select(".workshop-rows a")
    typed = {
        "River": {"name": "moat", "steps": "1.5", "along": "true"},
        "Smokie": {"odds": "0"},
        "The Others": {"odds": "0"},
        "Cure": {"once": "false"},
        "False Camp": {},
    }
    for link in (link for link in links if link.text in typed):
        form = author.open("world")
        form.url, form.response = link["href"], author.client.get(link["href"])
        assert "Standard: " in form.text
        form.send(**typed[link.text])
    author.open("items_new").send(id="boat", effect="terrain", against="w", choice="true")
    author.open("cast_entry", 0).send(traits="hand: left-handed\r\n\r\nfeet:", item="boat")
    author.open("evidence_new").send(id="one", among="2", at="b2")
    author.open("evidence_new").send(id="two", among="2", at="b2")
    author.open("scenes_new").send(when="meeting", at="b2", title="Tea", text="Hello.")
    author.open("places_new").send(name="Hall", tip="barren", tip_at="a1 a2")
    assert author.draft == {
        "tiles": "indoor",
        "words": {"goal": "the door"},
        "tails": 0,
        "strong_case": 2,
        "terrains": [{"letter": "w", "name": "moat", "steps": 1.5, "along": True}],
        "dangers": [{"id": "smokie", "odds": 0}, {"id": "kidnap", "odds": 0}],
        "items": [
            {"id": "cure", "once": False},
            {"id": "boat", "effect": "terrain", "against": "w", "choice": True},
        ],
        "powers": [{"id": "false-camp"}],
        "cast": [{"name": "Ana", "item": "boat", "traits": {"hand": "left-handed"}}],
        "evidence": [{"id": each, "at": "B2", "among": 2} for each in ("one", "two")],
        "scenes": [{"when": "meeting", "at": "B2", "title": "Tea", "text": "Hello."}],
        "places": [{"name": "Hall", "tip": "barren", "tip_at": ["A1", "A2"]}],
    }


@pytest.mark.parametrize("between", ["; ", ", ", ";\r\n"])
def test_traits_may_share_a_line(orbit, between):
    orbit.open("cast_entry", 0).send(traits=f"hand: hooked{between}feet: up, since 9:30")
    assert orbit.draft["cast"][0]["traits"] == {"hand": "hooked", "feet": "up, since 9:30"}


def test_names_and_places_may_be_listed_with_commas(new_author):
    author = new_author(changed(ORBIT, {"cast.1.name": "Ana, Jr"}))
    author.open("evidence_new").send(id="log", at="galley, C1; Dock", names="Cy, Dee\nAna, Jr")
    piece = author.draft["evidence"][3]
    assert (piece["at"], piece["names"]) == (["F2", "C1", "D3"], ["Cy", "Dee", "Ana, Jr"])
    assert "No one place is called “Gym”" in author.open("evidence_new").send(at="Dock, Gym").text


def test_a_standard_thing_is_neither_added_nor_removed(orbit):
    assert "Edited vent." in orbit.open("terrains_new").send(letter="m", name="vent").text
    vent = orbit.open("terrains_entry", 3)
    assert "Back to standard" in vent.text
    assert "Put vent back to standard." in vent.send(do="remove").text
    assert "Back to standard" not in orbit.open("items_entry", 1).text


def test_items_that_are_out_of_play_come_last(orbit):
    rows = soup(orbit.client.get(orbit.url("rules"))).select("#items li")
    assert ["out of play" in row.text for row in rows] == [False] * 6 + [True] * 4


def test_a_form_says_how_things_stand(orbit):
    assert "Standard: “time runs out”" in orbit.open("world").text
    assert "The other three now come to 75." in orbit.open("dangers_entry", 1).text
    assert "Jam: slows anyone" in orbit.open("powers_entry", 0).text
    glove = orbit.open("evidence_entry", 0)
    assert (glove.values["among"], "Give traits to the cast" in glove.text) == ("", False)


def test_a_zero_is_a_change_that_can_be_undone(author):
    author.open("world").send(reach="0")
    assert author.draft["reach"] == 0
    author.stroke(do="undo")
    assert "reach" not in author.draft


def test_two_tabs_keep_each_others_words(orbit):
    one, other = orbit.open("world"), orbit.open("world")
    one.send(people="guests", goal="the pod")
    other = other.send(taken="", goal="the bay")
    assert "Another tab has changed this to “the pod”" in other.text
    other.send()
    changes = {"words.people": "guests", "words.goal": "the bay", "words.taken": None}
    assert orbit.draft == changed(ORBIT, changes)


@pytest.mark.parametrize(
    ("page", "typed", "cause"),
    [
        (["cast_entry", 0], {"traits": "left-handed"}, "like “hand: left-handed”"),
        (["cast_entry", 0], {"traits": "a: b\nA: c"}, "“A” is here twice"),
        (["world"], {"goal": "x" * 61}, "at most 60 characters"),
        (["terrains_new"], {"letter": "w", "steps": "2"}, "There is already a terrain “w”"),
        (["items_new"], {"id": "Suit"}, "There is already an item “Suit”"),
        (["powers_new"], {"id": "fly"}, "Select a valid choice"),
    ],
)
def test_a_refused_form_names_the_cause(orbit, page, typed, cause):
    assert cause in orbit.open(*page).send(**typed).text
    assert orbit.draft == ORBIT


def test_renaming_follows_through(new_author):
    pins = {"evidence.2.names": ["Ana", "cy", "Dee"], "evidence.1.value": "in clogs"}
    author = new_author(before := changed(ORBIT, pins | {"cast.2.traits.feet": "in clogs"}))
    said = author.open("cast_entry", 2).send(name="Si", traits="paw: right-handed\nfeet: shod").text
    assert "Renamed “hand” to “paw” for everyone. “Cy” is still written in Caught (text)" in said
    author.open("places_entry", 2).send(at="B1")
    author.open("items_entry", 1).send(id="overall")
    author.open("items_entry", 2).send(id="tablets")
    author.open("terrains_entry", 2).send(name="vent")
    author.open("dangers_entry", 1).send(name="nausea")
    author.open("world").send(cliff="hull")
    draft = author.draft
    assert [set(role["traits"]) for role in draft["cast"][:4]] == [{"paw", "feet"}] * 4
    assert draft["evidence"] == [
        before["evidence"][0] | {"trait": "paw"},
        before["evidence"][1] | {"value": "shod", "at": ["B1", "G3"]},
        before["evidence"][2] | {"names": ["Ana", "Si", "Dee"]},
    ]
    assert (draft["scenes"][1]["at"], draft["scenes"][3]["who"]) == ("B1", "Si")
    crawl, listen = draft["secrets"][0]["options"]
    assert (crawl["item"], listen["tip_at"]) == ("tablets", ["B1", "G3"])
    assert draft["cast"][3]["item"] == "overall"
    assert [item.get("against") for item in draft["items"]] == [
        None,
        "w",
        "sickness",
        None,
        "cliff",
    ]


def test_removing_says_what_still_names_it(orbit):
    assert "“Cy” is still named by Caught" in orbit.open("cast_entry", 2).send(do="remove").text
    assert "“jets” is still named by tunnel" in orbit.open("items_entry", 3).send(do="remove").text
    orbit.open("terrains_entry", 2).send(do="remove")
    assert orbit.draft["items"][1]["against"] == "w"


def test_a_half_finished_world_opens_and_each_finding_links_to_its_field(new_author):
    author = new_author(SKETCHY)
    pages = [author.url(page) for page in PAGES if not page.endswith("_entry")]
    pages += [author.url(f"{key}_entry", n) for key in PARTS for n in range(len(SKETCHY[key]))]
    found = soup(author.client.get(author.url("check"))).select(".workshop-findings a")
    links = {link["href"] for link in found}
    assert {
        author.url("rules") + "#dangers",
        author.url("world") + "?from=check#id_goal",
        author.url("terrains_entry", 1) + "?from=check#id_steps",
        author.url("evidence_entry", 2) + "?from=check#id_names",
    } <= links
    for link in (*pages, *links):
        target = author.client.get(link)
        assert target.status_code == 200, link
        assert not (field := urlsplit(link).fragment) or soup(target).find(id=field), link
    file = SimpleUploadedFile("a.yaml", author.client.get(author.url("export")).content)
    assert (
        "Nothing would be lost" in author.importing("scenario").send(file=file, do="scenario").text
    )


def test_the_painter_and_the_menus_are_the_scenarios_own(orbit):
    page = orbit.client.get(orbit.url("change"))
    painter = soup(page).select(".painter, .painter-dialog")
    said = " ".join(part.get_text() for part in painter)
    said += " ".join(tool["data-hint"] for tool in soup(page).select("[data-hint]"))
    assert all(word in said for word in ("Duct", "Bulkhead", "Shuttle", "The drone’s dock", "½"))
    assert re.findall("(?i)the raft|cliff|smokie|island", said) == []
    assert orbit.stroke("river", "A2").json()["said"] == "Painted A2 as duct."
    assert orbit.stroke("cliff", "A1|A2").json()["said"] == "Drew a bulkhead."
    menu = soup(orbit.open("cast_entry", 0).response).select("#id_item option")
    assert {"Truth Probe", "Suit"} <= (names := {option.text for option in menu})
    assert "Sickness Antidote" not in names


def test_an_export_keeps_it_all(orbit):
    exported = read_draft(orbit.client.get(orbit.url("export")).content, "a.yaml")
    assert ScenarioSpec.model_validate(exported) == ScenarioSpec.model_validate(ORBIT)


def test_a_cast_sheet_keeps_traits_and_takes_the_scenarios_items(orbit):
    sheet = "name,item\nAna,Truth Probe\nBen,\nCý,torch\nDee,\nVic,"
    orbit.importing("cast").send(pasted=sheet, do="cast").then("#confirm").send(do="cast")
    cy = orbit.draft["cast"][2]
    assert (cy["item"], cy["traits"]) == ("torch", ORBIT["cast"][2]["traits"])
    assert (orbit.draft["cast"][0]["item"], orbit.draft["scenes"][3]["who"]) == ("sticks", "Cý")


def test_a_cast_sheet_gives_traits_and_says_whose_would_go(orbit):
    sheet = "name,traits\nAna,hand: hooked; feet: webbed\nBen,\nCy,-\nDee,\nVic,"
    preview = orbit.importing("cast").send(pasted=sheet, do="cast")
    assert "hand: hooked feet: webbed" in preview.text
    assert "Ben’s traits would be wiped." in preview.text
    preview.then("#confirm").send(do="cast")
    assert orbit.draft["cast"][0]["traits"] == {"hand": "hooked", "feet": "webbed"}


def test_an_import_says_which_rules_it_would_take_away():
    said = " ".join(losses(ORBIT, OPEN))
    for lost in ("“glove”", "“Lights out”", "“duct”", "“Jam”", "“Suit”", "tails", "traits"):
        assert lost in said
