import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from island.files.drafts import read_draft, write_draft
from island.files.errors import BrokenFileError
from island.files.load import load_scenario
from island.files.scenario_schema import ScenarioSpec
from narrator.paths import SCENARIOS
from tests.island.files.samples import GAME, SCENARIO, edited


def read(text):
    return read_draft(text.encode(), "isle.yaml")


def refusal(text):
    with pytest.raises(BrokenFileError) as caught:
        read(text)
    return str(caught.value)


@pytest.mark.parametrize("path", sorted(SCENARIOS.glob("*.yaml")), ids=lambda path: path.stem)
def test_a_shipped_scenario_survives_being_read_and_written(path, saved):
    draft = read_draft(path.read_bytes(), path.name)
    assert ScenarioSpec.model_validate(draft) == load_scenario(path)
    assert load_scenario(saved(write_draft(draft))) == load_scenario(path)


@pytest.mark.parametrize(
    "draft",
    [
        {},
        {"title": "No", "days": 7, "cast": []},
        {"map": "b\n", "places": [{"name": "007", "safe": False}], "cliffs": ["Y8|Y9"]},
        {
            "secrets": [
                {"id": "null", "delay": 1.5, "options": [{"to": "B2"}]},
                {"at": ["A1", "B1"]},
            ]
        },
    ],
)
def test_an_unfinished_scenario_comes_back_as_it_was(draft):
    assert read(write_draft(draft)) == draft


PIECES = [*" \n\t\r#:-'\"\\{é\x85\u2028\xa0\x07🌴", "word " * 15, "null", "---"]


@settings(max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=8).map("".join))
def test_any_prose_comes_back_as_it_was(text):
    draft = {"story": text, "cast": [{"name": "Ana", "dossier": text}]}
    assert read(write_draft(draft)) == draft


def test_a_draft_is_laid_out_as_a_person_would():
    draft = {"cliffs": ["A1|B1"], "map": "bb\noo\n", "cast": [{"name": "Zoë"}]}
    assert write_draft(draft) == (
        "format: 1\nscenario:\n  map: |\n    bb\n    oo\n  cliffs: [A1|B1]\n"
        "  cast:\n    - name: Zoë\n"
    )


def test_values_are_tidied():
    text = "format: 1\nscenario: {days: 3, raft: b-2, places: [{safe: yes, about: }]}"
    assert read(text) == {"days": 3, "raft": "B2", "places": [{"safe": True}]}


def test_a_game_file_gives_its_scenario():
    assert read(GAME)["murderer"] == "Cy"


def test_every_misspelt_key_is_named_with_its_line():
    text = edited(edited(SCENARIO, "raft:", "rafft:"), "alibi:", "alibbi:")
    assert refusal(text).splitlines() == [
        "isle.yaml, line 7, scenario.rafft: unknown key “rafft”. Did you mean “raft”?",
        "isle.yaml, line 15, scenario.cast[1].alibbi: unknown key “alibbi”. Did you mean “alibi”?",
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (edited(SCENARIO, "raft:", "start:"), "line 7, column 3: the key “start” appears twice"),
        (edited(SCENARIO, "name: Cy", "name: Cy, tagline: tall, dark"), "Put quotes round"),
        (edited(SCENARIO, "scenario:", "senario:"), "Did you mean “scenario”?"),
        (edited(SCENARIO, "format: 1", "format: 2"), "reads format 1, not 2"),
        (edited(SCENARIO, "A1", "beach"), "line 6, scenario.start: “beach” is not a square"),
        ("map: bb\ncast: []", "begin with “format: 1” and “scenario:”"),
        ("format: 1\nscenario:", "“scenario” is missing"),
        ("format: 1\nscenario: [1]", "expected keys with values, not a list"),
        ("just words", "expected keys with values"),
        ("# nothing", "the file is empty"),
        ('{"scenario": ' + "[" * 21 + "]" * 21 + "}", "limit of 20 levels"),
        ("format: 1\nscenario: &a {cast: [*a]}", "“*a” is inside what it repeats"),
        (json.dumps({"format": 1, "scenario": {"cast": [{}] * 201}}), "the limit is 200"),
    ],
    ids=lambda text: text[-25:],
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(text, cause):
    assert cause in refusal(text)
