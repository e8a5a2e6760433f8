"""The check of a scenario's own rules, evidence, tips and scenes."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from island.checking import check, errors
from island.files.deal import deal
from island.files.drafts import write_draft
from island.files.scenario_build import build_scenario
from island.files.scenario_schema import ScenarioSpec
from narrator.cli import main
from tests.island.checking.isle import OPEN, WALLED_CORNER, changed, summary
from tests.island.checking.orbit import ORBIT
from tests.island.checking.test_properties import junk

ERRORS = [
    ({"terrains.1.steps": 0}, "free-terrain terrains.1.steps"),
    ({"terrains.1.onward": 0}, "free-terrain terrains.1.onward"),
    ({"terrains.2.steps": 6.5}, "dear-terrain terrains.2.steps"),
    ({"terrains.3": {"letter": "w"}}, "repeated terrains.3.letter"),
    ({"terrains.3": {"name": "void"}}, "missing terrains.3.letter"),
    ({"dangers.0.odds": 40}, "bad-odds dangers"),
    ({"dangers.2.steps": 1}, "bad-danger dangers.2.steps"),
    ({"dangers.1.steps": 7}, "bad-danger dangers.1.steps"),
    ({"dangers.2.story": "You lose {steps}."}, "placeholder dangers.2.story"),
    ({"dangers.4": {"name": "rats"}}, "missing dangers.4.id"),
    ({"items.3.effect": None}, "bad-item items.3"),
    ({"items.0.effect": "steps"}, "bad-item items.0.effect"),
    ({"items.2.amount": 2}, "bad-item items.2.amount"),
    ({"items.1.against": "dust"}, "bad-item items.1.against"),
    ({"items.1.against": None}, "bad-item items.1"),
    ({"items.3.against": "duct"}, "bad-item items.3.against"),
    ({"items.3.text": "{victim}’s own."}, "placeholder items.3.text"),
    ({"cast.3.item": "antidote"}, "invalid cast.3.item"),
    ({"secrets.0.options.1.item": "antidote"}, "bad-item secrets.0.options.1.item"),
    ({"powers.2.steps": 1}, "bad-power powers.2.steps"),
    ({"powers.0.trace": "Ana is the murderer."}, "gives-away powers.0.trace"),
    ({"evidence.2.trait": "hand"}, "bad-evidence evidence.2"),
    ({"evidence.2.among": 5}, "bad-evidence evidence.2.among"),
    ({"evidence.2.id": "trace/x"}, "bad-evidence evidence.2.id"),
    ({"evidence.2.names": ["Ana", "Cy", "Zed"]}, "not-in-cast evidence.2.names"),
    ({"evidence.0.trait": "hands"}, "no-trait evidence.0.trait"),
    ({"cast.1.traits.hand": None}, "no-trait evidence.0.trait"),
    ({"cast.1.traits.Hand": "right-handed"}, "invalid cast.1.traits"),
    ({"evidence.0.value": "handless"}, "false-evidence evidence.0.value"),
    ({"murderer": "Cy", "evidence.0.value": "left-handed"}, "false-evidence evidence.0.value"),
    ({"murderer": "Cy", "evidence.1.value": "in boots"}, "false-evidence evidence.1.value"),
    ({"evidence.0.at": "B1"}, "clue-unmarked evidence.0.at"),
    ({"evidence.0.at": ["C1", "A3"]}, "clue-on-raft evidence.0.at"),
    ({"evidence.0.at": "Z9"}, "off-map evidence.0.at"),
    ({"evidence.0.text": "{who} is {finding}."}, "placeholder evidence.0.text"),
    ({"places.6.tip": None}, "bad-tip places.6.tip_at"),
    ({"places.6.tip_at": "C1"}, "bad-tip places.6.tip_at"),
    ({"scenes.1.at": None}, "bad-scene scenes.1.at"),
    ({"scenes.0.who": "Ana"}, "bad-scene scenes.0.who"),
    ({"scenes.3.who": "Zed"}, "not-in-cast scenes.3.who"),
    ({"scenes.0.text": "{murderer} grins."}, "placeholder scenes.0.text"),
    ({"scenes.3.who": None}, "gives-away scenes.3.text"),
    *(({f"scenes.0.{key}": None}, f"missing scenes.0.{key}") for key in ("when", "title", "text")),
    ({"secrets.0.options.0.steps": 5.5}, "fork-too-long secrets.0.options.0.steps"),
]
WARNINGS = [
    ({"evidence.2.among": 4}, "idle-evidence evidence.2.among"),
    ({"evidence.2.among": 1}, "telling-evidence evidence.2.among"),
    ({"cast.1.traits.hand": "right-handed"}, "telling-evidence evidence.0.trait"),
    ({"cast.1.traits.feet": "in boots"}, "telling-evidence evidence.1.trait"),
    ({"evidence.0.value": "right-handed"}, "few-murderers murderer"),
    ({"evidence.0.at": "D3"}, "clue-in-lair evidence.0.at"),
    ({"evidence.0.text": "A glove."}, "no-placeholder evidence.0.text"),
    ({"cast.0.traits.hat": "in a hat"}, "uneven-traits cast.1.traits"),
    ({"cast.4.traits": {"hand": "Left handed"}}, "alike-traits cast.4.traits"),
    ({"places.3.tip": "station"}, "idle-tip places.3.tip"),
    ({"evidence": None}, "idle-tip places.2.tip"),
    ({"evidence.1.at": None, "evidence.3": {"id": "log", "among": 2}}, "idle-tip places.4.tip"),
    ({"places.2.tip_at": "C1"}, "idle-tip places.2.tip_at"),
    ({"secrets.0.tip_at": "B1"}, "idle-tip secrets.0.tip_at"),
    ({"scenes.1.at": "B1"}, "idle-scene scenes.1.at"),
    ({"murderer": "Ana"}, "idle-scene scenes.3.who"),
    ({"scenes.2.who": "Vic"}, "idle-scene scenes.2.who"),
    ({"scenes.2.text": "Clang."}, "no-placeholder scenes.2.text"),
    ({"secrets.0.item": None}, "unused-item items.3"),
    ({"secrets.0.options.1.item": "jet"}, "keepsake secrets.0.options.1.item"),
    ({"items.1.against": "corridor"}, "idle-item items.1"),
    ({"items.1.against": "m"}, "idle-item items.1"),
    ({"items.2.against": "kidnap"}, "idle-item items.2"),
    ({"cliffs": None}, "idle-item items.4"),
    ({"dangers.2.story": None}, "no-story dangers.2.story"),
    ({"dangers.1.story": "Ouch."}, "no-placeholder dangers.1.story"),
    ({"places.5.lair": None}, "no-lair dangers.2"),
    ({"dangers.2.odds": 0, "dangers.0.odds": 75}, "unused places.5.lair"),
    ({"words.goal": None}, "island-word words.goal"),
    ({"terrains.0.name": None}, "island-word terrains.0.name"),
    ({"terrains.0": None}, "island-word terrains"),
    ({"dangers.3.odds": 10, "dangers.0.odds": 40}, "island-word dangers.3.name"),
    ({"items.0.name": None}, "island-word items.0.name"),
    ({"best_thin": 0}, "nobody-heard best_thin"),
    ({"strong_case": 3}, "unused strong_case"),
    ({"strong_case": None, "first_thin": None}, "unused best_thin"),
    ({"sticks": 0, "items.0": None}, "idle-power powers.1"),
    ({"powers.1.trace": "Hm."}, "unused powers.1.trace"),
    ({"powers.0.reach": 6}, "idle-trace powers.0.reach"),
    ({"days": 2, "secrets.0.options.0.to": "D2"}, "far-from-home places.4.at"),
]


def test_a_world_of_its_own_is_clean_before_and_after_a_deal():
    dealt = deal(ScenarioSpec.model_validate(ORBIT | {"murderer": "Cy"}), "seed").plain()
    assert (summary(ORBIT), errors(check(dealt, dealt=True))) == ([], [])


@pytest.mark.parametrize(("changes", "expected"), ERRORS)
def test_an_error_is_named(changes, expected):
    found = [each for each in summary(changed(ORBIT, changes)) if each.startswith("error")]
    assert found[0] == f"error {expected}"


@pytest.mark.parametrize(("changes", "expected"), WARNINGS)
def test_a_warning_is_named(changes, expected):
    found = summary(changed(ORBIT, changes))
    assert found[0] == f"warning {expected}"


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"items.2.against": "w"}, "“duct” is not a danger."),
        ({"items.1.against": "sickness"}, "“the bends” is not a terrain, or the cliffs."),
        ({"scenes.1.at": None}, "A meeting needs a square."),
        ({"scenes.0.at": "C1"}, "Only a meeting has a square."),
        (
            {"murderer": "Cy", "evidence.2": {"id": "rota", "names": ["Vic"]}},
            "This says that the murderer is Vic, but Cy did it.",
        ),
    ],
)
def test_a_cause_reads_as_its_author_would_say_it(changes, cause):
    assert cause in [each.cause for each in check(changed(ORBIT, changes))]


def test_a_blank_trait_counts_as_left_out():
    cast = [{"name": "Ana", "traits": {"hand": "left-handed", "feet": None}}]
    spec = ScenarioSpec.model_validate(OPEN | {"cast": cast})
    assert spec.cast[0].traits == {"hand": "left-handed"}


def test_a_short_day_is_held_to_the_standard_costs():
    found = summary(changed(OPEN, {"map": "bb....o\nb...s..\nb......", "steps": 2, "days": 9}))
    assert found == ["error dear-terrain steps", "warning lost-day steps"]


def test_time_is_reckoned_in_the_scenarios_own_days_and_costs():
    slow = {"terrains": [{"letter": "jungle", "steps": 5}], "secrets": None}
    assert "error too-far places.4.at" in summary(changed(OPEN, slow))
    assert summary(changed(OPEN, slow | {"steps": 20, "days": 4})) == []


def test_a_secret_may_lie_where_only_an_item_leads():
    walled = changed(
        OPEN, {"cliffs": WALLED_CORNER, "secrets.1": {"id": "x", "at": "G1", "delay": 1}}
    )
    rope = {"id": "rope", "effect": "terrain", "against": "cliff", "choice": True}
    assert "error unreachable secrets.1.at" in summary(walled)
    assert summary(walled | {"items": [rope]}) == []


def test_findings_use_the_scenarios_words():
    walls = ["A2|A3", "A3|B3", "F1|G1", "G1|G2"]
    muddle = changed(ORBIT, {"cliffs": walls, "cast.0.clue": "A3", "secrets.0.options.0.to": "G1"})
    said = " ".join(f"{each.cause} {each.fix}" for each in check(muddle))
    assert all(word in said for word in ("the shuttle", "a bulkhead or a duct square"))
    assert not any(word in said for word in ("raft", "cliff", "river"))


@pytest.mark.parametrize(
    ("changes", "line"),
    [
        ({"terrains.1.steps": 0}, "steps: 0"),
        ({"dangers.0.odds": 40}, "dangers:"),
        ({"murderer": "Cy", "evidence.0.value": "left-handed"}, "value: left-handed"),
        ({"words.goal": ["a", "b"]}, "goal: [a, b]"),
    ],
)
def test_the_command_gives_the_line_of_a_bad_rule(tmp_path, capsys, changes, line):
    text = write_draft(changed(ORBIT, changes))
    (tmp_path / "orbit.yaml").write_text(text, encoding="utf-8")
    assert main(["scenario", "check", "--json", str(tmp_path / "orbit.yaml")]) == 1
    [error] = json.loads(capsys.readouterr().out)["errors"]
    assert text.splitlines()[error["line"] - 1].strip() == line


def paths(value, within=""):
    if isinstance(value, dict | list):
        for key, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield f"{within}{key}"
            yield from paths(each, f"{within}{key}.")


@settings(max_examples=300, deadline=None)
@given(st.sampled_from(list(paths(ORBIT))), junk)
def test_any_value_anywhere_gives_an_error_or_a_world_that_can_be_dealt(path, value):
    scenario = changed(ORBIT, {path: value})
    if not errors(check(scenario)):
        dealt = deal(ScenarioSpec.model_validate(scenario), "seed")
        assert build_scenario(dealt).murderer
        assert errors(check(dealt.plain(), dealt=True)) == []
