import json

import pytest
import yaml

from island.files.document import MOST_BYTES
from narrator.cli import main
from tests.island.files.samples import GAME, SCENARIO, edited

NIGHT = "night: {Ana: kidnap C1}"
AS_JSON = json.dumps(yaml.safe_load(GAME), indent=1)
MULTIPLYING = "a0: &a0 [x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 10)}]\n" for n in range(1, 8)
)


@pytest.fixture
def complaint(saved, capsys):
    def run(content, command="resolve"):
        path = saved(content)
        assert main([command, str(path)]) == 2
        printed = capsys.readouterr()
        assert printed.out == ""
        assert printed.err.startswith(str(path))
        return printed.err.removeprefix(str(path))

    return run


def ruling(fields):
    return f"rulings: [{{who: Ana, {fields}}}]"


@pytest.mark.parametrize(
    ("old", "new", "place", "cause"),
    [
        ("format: 1", "format: 2", "1, format", "reads format 1, not 2"),
        ("seed: any text", "", "1", "“seed” is missing"),
        ("days: 2", "days: two", "4, scenario.days", "a whole number, not “two”"),
        ("days: 2", "days: 1001", "4, scenario.days", "1000"),
        ("days: 2", "lived_in: 1", "4, scenario.lived_in", "narrator deal"),
        ("days: 2", "victim: Cy", "4, scenario.victim", "both victim and murderer"),
        ("bb.wm", "bb.xm", "5, scenario.map", "“x” at D2"),
        ("bb.wm", "bb.w", "5, scenario.map", "row 2 has 4 squares"),
        ("bb..m", "b" * 101, "5, scenario.map", "at most 100"),
        ("map: |", "map: >", "5, scenario.map", "run together"),
        ("C1|D1", "C1|E1", "9, scenario.cliffs[1]", "side-by-side"),
        ("[C1|D1]", "C1|D1", "9, scenario.cliffs", "expected a list"),
        ("cliffs:", "clifs:", "9, scenario.clifs", "Did you mean “cliffs”?"),
        ("start: A1", "start: beach", "10, scenario.start", "not a square"),
        ("raft: A2", "raft: F9", "11, scenario.raft", "runs from A1 to E3"),
        ("raft: A2", "start: A2", "11, column 3", "“start” appears twice"),
        ("{at: E3,", "{at: A1,", "14, scenario.places[2].at", "two places"),
        ("at: C3", "at: [C3, C2]", "17, scenario.secrets[1].at", "narrator deal"),
        ("steps: 2", "steps: 1.2", "18, scenario.secrets[1].options[1].steps", "whole or half"),
        ("steps: 2", "reveal: Cy", "18, scenario.secrets[1].options[1].reveal", "the murderer"),
        ("id: crawl", "id: carry-on", "18, scenario.secrets[1].options[1].id", "already"),
        ("item: antidote", "item: antidot", "20, scenario.cast[1].item", "mean “antidote”?"),
        ("name: Ben", "name: ANA", "21, scenario.cast[2].name", "in the cast twice"),
        ("name: Ben", f"name: {'n' * 101}", "21, scenario.cast[2].name", "at most 100"),
        ("item: camouflage", "clue: B1", "22, scenario.cast[3].clue", "has no clue"),
        ("murderer: Cy", "murderer: Cyy", "23, scenario.murderer", "Did you mean “Cy”?"),
        ("murderer: Cy", "", "3, scenario", "“murderer” is missing"),
        ('"B2, C3"', "B2, C3", "26, days[1].orders[1].C3", "Put quotes round a route"),
        ("tail: Ana", "tail: Ana, route: B1", "27, days[1].orders[2]", "not both"),
        ("tail: Ana", "tail: Ana, message: B1", "27, days[1].orders[2]", "Give it alone"),
        ("tail: Ana", "questions: [{kind: stop}]", "27, days[1].orders[2]", "“interrogate”"),
        ("fork: tunnel", "fork: tunel", "30, days[1].forks[1].fork", "mean “tunnel”?"),
        (NIGHT, "night: stormy", "31, days[1].night", "Use “calm”"),
        (NIGHT, "night: {Ana: flu}", "31, days[1].night.Ana", "“flu” is no fate"),
        (NIGHT, "night: {Anna: smokie}", "31, days[1].night.Anna", "Did you mean “Ana”?"),
        (NIGHT, "night: {Ana: kidnap Z9}", "31, days[1].night.Ana", "off the map"),
        (NIGHT, ruling("kind: heal"), "31, days[1].rulings[1]", "“reason” is missing"),
        (NIGHT, ruling("kind: heal, reason: ' '"), "31, days[1].rulings[1].reason", "at least 1"),
        (
            NIGHT,
            ruling("kind: give-clue, value: Cy, reason: x"),
            "31, days[1].rulings[1].value",
            "one of Ana, Ben, not “Cy”",
        ),
        ("  days: 2", "\tdays: 2", "4, column 1", "not tabs"),
        ("format: 1", "format:\xa01", "2, column 5", "Line 1 has a non-breaking space"),
        ("format: 1", "```yaml\nformat: 1", "1, column 1", "Line 1 is a Markdown fence"),
        ("any text", "*nowhere", "2, column 7", "undefined alias"),
        ("any text", "!!python/name:x", "2, column 7", "tag"),
        ("any text", "any\0text", "2", "U+0000 is a control character"),
    ],
)
def test_a_slip_is_named_with_its_line_and_place(complaint, old, new, place, cause):
    said = complaint(edited(GAME, old, new))
    assert said.startswith(f", line {place}: ")
    assert cause in said


UNUSABLE = {
    "empty": (b"", "the file is empty"),
    "only a mark": (b"\xef\xbb\xbf", "the file is empty"),
    "only a comment": ("# to do", "the file is empty"),
    "a list": ("[1]", "expected keys with values, not a list"),
    "a picture": (b"\x89PNG\r\n\x1a\n\0", "Is this a plain text file?"),
    "too large": (b"#" * (MOST_BYTES + 1), "limit of 5 MB"),
    "too deep": ("a: " + "[" * 21 + "]" * 21, "limit of 20 levels"),
    "multiplying aliases": (MULTIPLYING, "limit of 500,000 values"),
    "json cut short": (AS_JSON[:-1], "did not find expected"),
    "json with a repeated key": ('{"seed": 1,\n "seed": 2}', "line 2, column 2: the key “seed”"),
    "json with a slip": (AS_JSON.replace('"days": 2', '"days": 0'), "line 5, scenario.days: "),
    "json with half a character": (AS_JSON.replace("any text", "\\ud83d"), "line 3, column"),
}


@pytest.mark.parametrize("kind", UNUSABLE)
def test_an_unusable_file_is_named_with_its_cause(complaint, kind):
    content, cause = UNUSABLE[kind]
    assert cause in complaint(content)


def test_several_slips_are_reported_together_up_to_five(complaint):
    said = complaint(edited(GAME, "C1|D1", ", ".join(["cliff"] * 9)))
    assert len(said.splitlines()) == 5


@pytest.mark.parametrize(
    ("old", "new", "place", "cause"),
    [
        ("lived_in: 1", "lived_in: 3", "8, scenario.lived_in", "number 2"),
        ("start: A1\n  raft: A2", "start: E1\n  raft: E2", "9, scenario.places", "no marked place"),
        ("[C1, D1]", "[C1, Z1]", "13, scenario.secrets[1].at", "off the map"),
        ("format: 1", "format: 1\nseed: x", "2, seed", "unknown key"),
    ],
)
def test_a_scenario_that_cannot_be_dealt_says_where_and_why(complaint, old, new, place, cause):
    said = complaint(edited(SCENARIO, old, new), "deal")
    assert said.startswith(f", line {place}: ")
    assert cause in said
