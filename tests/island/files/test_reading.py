import json
import unicodedata

import pytest
import yaml

from island.files.load import load_game
from island.files.results import game_json
from island.rules.game import play
from island.rules.inputs import Fate, Roll
from tests.island.files.samples import GAME, OUTPUT, edited
from tests.test_cases import narrowed

ACCENTED = GAME.replace("Ben", "Zoë O’Hara")
AS_JSON = json.dumps(yaml.safe_load(ACCENTED), ensure_ascii=False, indent="\t")


def test_the_documented_example_gives_the_documented_output(saved):
    expected = json.loads(OUTPUT)
    assert narrowed(game_json(play(load_game(saved(GAME)))), expected) == expected


def test_the_documented_example_waits_without_its_fork_answer(saved):
    unanswered = edited(GAME, "- {who: Ana, fork: tunnel, choice: crawl, route: investigate}", "")
    assert game_json(play(load_game(saved(unanswered)))) == {
        "champion": None,
        "days": [{"day": 1, "pending": [{"who": "Ana", "fork": "tunnel"}]}],
    }


SAVED_AS = {
    "utf-8 with a mark": ACCENTED.encode("utf-8-sig"),
    "utf-16": ACCENTED.encode("utf-16"),
    "utf-16 big-endian": ("\ufeff" + ACCENTED).encode("utf-16-be"),
    "windows-1252": ACCENTED.replace("\n", "\r\n").encode("cp1252"),
    "split accents": unicodedata.normalize("NFD", ACCENTED),
    "non-breaking space in a name": ACCENTED.replace("Zoë O", "Zoë\xa0O"),
    "json": AS_JSON,
    "json in utf-16": AS_JSON.encode("utf-16"),
    "json with escapes": json.dumps(yaml.safe_load(ACCENTED)),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_reads_the_same_game_however_it_is_saved(saved, form):
    game = load_game(saved(SAVED_AS[form]))
    assert game.scenario.setting.suspects == ("Ana", "Zoë O’Hara", "Cy")
    assert game == load_game(saved(ACCENTED))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("murderer: Cy", "murderer: CY"),
        ("{who: Ben, tail: Ana}", "{who: ben, tail: ANA}"),
        ("fork: tunnel, choice: crawl", "fork: Tunnel, choice: CRAWL"),
        ("{Ana: kidnap C1}", "{ana: Kidnap c1, Cy: }"),
        ("item: repellant", "item: Repellent"),
        ("bb.wm", "B B . W M"),
        ("C1|D1", "c1 | d1"),
        ("raft: A2", "raft: a-02"),
        ("safe: true", "safe: Yes"),
        ("days: 2", "days: !!int 2\n  victim:"),
        ('"B2, C3"', "[B2, C3]"),
        ("{who: Ben, tail: Ana}", "{<<: {who: Ben}, tail: Ana}"),
        ("format: 1", "format: 1\nexpect: {anything: [at, all]}"),
    ],
)
def test_reads_the_same_game_however_it_is_typed(saved, old, new):
    assert load_game(saved(edited(GAME, old, new))) == load_game(saved(GAME))


def test_an_anchor_repeats_a_value(saved):
    text = edited(GAME, "night: {", "night: &taken {") + "    night: *taken\n"
    assert load_game(saved(text)).days[1].night == {"Ana": Roll(Fate.KIDNAP, "C1")}


@pytest.mark.parametrize("seed", ["007", "1e3", "No", "2024-01-01", "12:30"])
def test_a_seed_is_kept_as_written(saved, seed):
    assert load_game(saved(edited(GAME, "any text", seed))).seed == seed


@pytest.mark.parametrize("tag", ["bool", "int", "float", "timestamp"])
def test_a_tagged_value_is_text_like_any_other(saved, tag):
    assert load_game(saved(edited(GAME, "any text", f"!!{tag} x"))).seed == "x"


def test_the_largest_map_is_played_to_its_far_corner(saved):
    file = yaml.safe_load(GAME)
    file["scenario"] |= {"map": ("." * 100 + "\n") * 100, "start": "CU99"}
    file["days"] = [{"orders": [{"who": "Ana", "route": "CV100"}], "night": "calm"}]
    result = game_json(play(load_game(saved(json.dumps(file)))))
    assert result["days"][0]["bulletin"]["Ana"] == ["CV100"]


def test_a_stranger_in_an_order_is_refused_and_breaks_nothing(saved):
    result = game_json(play(load_game(saved(edited(GAME, "who: Cy", "who: Zed")))))
    assert [(r["who"], r["why"]) for r in result["days"][0]["refused"]] == [("Zed", "not-in-play")]
