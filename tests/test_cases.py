"""Every game file in tests/cases, played and held to its `expect`."""

import json
from pathlib import Path

import pytest
import yaml

from island.files.load import load_game
from island.files.results import game_json
from island.rules.game import play

CASES = sorted(Path(__file__).with_name("cases").glob("*.yaml"))


def narrowed(actual, expected):
    """The result without the keys that a case does not list. Lists keep their whole length."""
    if isinstance(actual, dict) and isinstance(expected, dict):
        return {key: narrowed(actual[key], expected[key]) for key in expected if key in actual}
    if isinstance(actual, list) and isinstance(expected, list) and len(actual) == len(expected):
        return [narrowed(*pair) for pair in zip(actual, expected, strict=True)]
    return actual


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_case_plays_as_expected(path):
    expected = yaml.safe_load(path.read_bytes())["expect"]
    actual = json.loads(json.dumps(game_json(play(load_game(path)))))
    assert expected
    assert narrowed(actual, expected) == expected


@pytest.mark.parametrize(
    ("actual", "expected", "matches"),
    [
        ({"a": 1, "b": 2}, {"a": 1}, True),
        ([{"a": 1, "b": 2}], [{"a": 1}], True),
        ({"a": 1}, {"a": 2}, False),
        ({}, {"a": None}, False),
        ([1, 2], [1], False),
        ([1, 2], [2, 1], False),
    ],
)
def test_mappings_match_by_listed_keys_and_lists_match_whole(actual, expected, matches):
    assert (narrowed(actual, expected) == expected) is matches
