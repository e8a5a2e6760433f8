"""A game's own rules page, which follows its scenario."""

import re
from base64 import b64decode
from pathlib import Path

import pytest
import yaml

from island.files.scenario_build import build_setting
from island.files.scenario_schema import ScenarioSpec
from island.maps import terrain_svg
from island.rulebook.figures import figures, ground_figures
from island.rules.board import Tiles
from tests.factories import islet
from tests.island.test_rules_page import RULINGS, marks
from tests.island_words import ISLAND_WORDS
from tests.table import soup, words

SCENARIOS = Path(__file__).parents[2] / "fixtures" / "scenarios"
HOUSE = """
title: The House
tiles: indoor
steps: 6
reach: 3
days: 5
tails: 2
strong_case: 2
best_thin: 2
words:
  world: the house
  people: guests
  goal: the Front Door
  ending: the snow melts
  cliff: wall
  lair: the Gossip’s Corner
  taken: spirited away
terrains:
  - {letter: ., name: carpet}
  - {letter: b, name: parquet}
  - {letter: m, name: stairs, steps: 3, onward: 0.5}
  - {letter: o, name: snowdrift, steps: 2}
  - {letter: w, name: wet paint}
  - {letter: s, name: bedroom}
dangers:
  - {id: nothing, odds: 50}
  - {id: sickness, name: the Draught, odds: 20, steps: 1}
  - {id: smokie, name: the Gossip, odds: 20}
  - {id: kidnap, name: the <b>Ghost</b>, odds: 10}
items:
  - {id: sticks, name: Sherry}
  - {id: tail, name: Slippers}
  - {id: shawl, name: Shawl, effect: ward, against: sickness, choice: true}
  - {id: candle, name: Candle, effect: ward, against: kidnap, choice: true}
  - {id: skis, name: Skis, effect: terrain, against: snowdrift, once: true}
evidence: [{id: glove, at: C1, trait: hand}]
powers:
  - {id: move-clue, name: Light Fingers}
  - {id: false-camp}
  - {id: roadblock, reach: 2, steps: 3}
  - {id: second-lie}
"""
ADDED = {"E1", "E2", "E3", "G2", "G4", "A7", "P1", "P2", "P3", "P4", "P5", "P6"}


def house(**changes):
    hands = {"Ana": "left", "Ben": "right", "Cy": "left", "Dee": "right"}
    roles = {name: {"item": "shawl", "traits": {"hand": hand}} for name, hand in hands.items()}
    return islet(roles, **yaml.safe_load(HOUSE) | changes)


def bare_house():
    """One terrain, no walls, no dangers, and nothing to start with."""
    odds = [danger | {"odds": 0} for danger in yaml.safe_load(HOUSE)["dangers"][1:]]
    return house(
        map="........\n" * 4,
        cliffs=[],
        dangers=[{"id": "nothing", "odds": 100}, *odds],
        reach=0,
        tails=0,
        sticks=0,
        evidence=[],
        powers=[{"id": "second-lie"}],
        strong_case=0,
    )


@pytest.fixture
def page_of(new_table):
    return lambda spec: new_table(spec, players=[], start=False).get(None, "game-rules")


def rulings(page):
    return {ruling.div["id"] for ruling in page.select(".ruling")}


def assert_holds_together(response):
    page = soup(response)
    ids = [tag["id"] for tag in page.select("[id]")]
    assert all(ids.count(link["href"][1:]) == 1 for link in page.select("a[href^='#']"))
    listed = [link["href"][1:] for link in page.select(".rules-contents a")]
    assert listed == [section["id"] for section in page.select(".rules section:not(#minute)")]


def island_words(response):
    described = (svg["aria-label"] for svg in soup(response).select(".diagram svg"))
    return ISLAND_WORDS.findall(" ".join([words(response), *described]))


def test_a_standard_game_has_the_standard_rules_with_its_own_map_and_days(page_of):
    response = page_of(islet(days=4))
    assert_holds_together(response)
    assert rulings(soup(response)) == RULINGS
    text = words(response)
    assert "The raft sails after day 4" in text
    assert "This map ends at H4." in text
    assert "safe place (the Camp, the Raft, the Well, the Grove and the Tower)" in text
    assert not re.search("Evidence|trait|earsay|power|thin case|Banyan|standard map", text)
    assert soup(response).find("a", string="Rules")["href"] == "/games/islet/rules/"


def test_a_world_of_its_own_has_its_own_words_numbers_and_rules(page_of):
    places = [{"at": at, "name": f"Room {at}"} for at in ("A1", "A2", "C1", "C3", "H3")]
    response = page_of(house(places=places))
    assert_holds_together(response)
    assert island_words(response) == []
    assert rulings(soup(response)) == RULINGS | ADDED
    text = words(response)
    for sentence in [
        "One of the guests has been murdered",
        "The snow melts after day 5",
        "You have six steps",
        "Stairs: 3 steps, or ½ step from another such square.",
        "Slippers × 2.",
        "within three squares",
        "20% The Draught. You start tomorrow one step late. You are safe from this with",
        "10% The <b>Ghost</b>. You are spirited away",
        "by 10 gives a quiet night (0 to 4), the Draught (5 to 6), the Gossip (7 to 8) or the <b>",
        "neither snowdrift nor wet paint and has a way to the Front Door",
        "Skis You move freely over snowdrift",
        "1 piece is hidden",
        "cast list (hand)",
        "Light Fingers Moves every clue",
        "within 2 squares of where the murderer wakes costs anyone else who enters it 3 steps",
        "2 suspects left or fewer",
        "The 2 thin cases with the fewest suspects left.",
    ]:
        assert sentence in text

    drawings = soup(response).select(".diagram svg")
    easy, stairs, snow, paint, *walls, reach = map(marks, drawings)
    assert (easy, stairs, snow) == (["1", "1", "1"], ["3", "½", "1"], ["2", "2", "1"])
    assert paint == ["1", "1", "cross", "cross"]
    assert walls == [["cross", "tick"], ["tick"], ["cross"]]
    assert (reach.count("tick"), reach.count("cross")) == (48, 32)
    setting = build_setting(house())
    drawn = [*(each.diagram for each in ground_figures(setting.board)), *figures(setting).values()]
    for svg, diagram in zip(drawings, drawn, strict=True):
        assert diagram.board.tiles is Tiles.INDOOR
        assert b64decode(svg.image["href"].split(",")[1]).decode() == terrain_svg(diagram.board)


def test_the_shipped_scenario_that_is_no_island_has_none_of_its_words(page_of):
    written = yaml.safe_load((SCENARIOS / "the-last-resort.yaml").read_bytes())
    response = page_of(ScenarioSpec.model_validate(written["scenario"]))
    assert_holds_together(response)
    assert island_words(response) == []


def test_what_a_scenario_lacks_is_left_out(page_of):
    response = page_of(bare_house())
    assert_holds_together(response)
    assert island_words(response) == []
    lacking = {"M5", "M6", "N1", "N2", "N3", "N4", "N5"}
    assert rulings(soup(response)) == RULINGS - lacking | {"G2", "P1", "P5"}
    assert "on your own square" in words(response)
    assert len(soup(response).select(".diagram")) == 1
