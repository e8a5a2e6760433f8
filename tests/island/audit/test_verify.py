import copy
import json
import re
from pathlib import Path

import pytest
import yaml

from island.audit.record import chain, commitment_of
from island.files.load import GameFile
from island.rules.dice import pick
from island.rules.inputs import Fate
from narrator.cli import main
from tests import outpost
from tests.island.audit.forging import GAME, bulletins, published
from tests.island.rules.test_proof import tampered

TRUE = published()
DIGESTS = [day["digests"] for day in TRUE["published"]["days"]]
KEPT = "\n\n".join(bulletins(TRUE))


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(game, *flags, kept=None):
        Path("game.json").write_text(game if isinstance(game, str) else json.dumps(game))
        Path("kept.txt").write_text(kept or "", encoding="utf-8")
        status = main(["verify", "game.json", *flags, *["--saved", "kept.txt"] * bool(kept)])
        said = "".join(capsys.readouterr())
        return status, json.loads(said) if "--json" in flags and status != 2 else said

    return run


def ruling(who, kind, value=""):
    return {"who": who, "kind": kind, "value": value, "reason": "(withheld)"}


def another_murderer(game):
    cast = {role["name"]: role for role in game["scenario"]["cast"]}
    game["scenario"]["murderer"] = game["days"][2]["accusations"][0]["names"] = "Ana"
    cast["Ana"]["cover"], cast["Cy"]["clue"] = cast["Ana"].pop("clue"), cast["Cy"].pop("cover")


FORGERIES = {
    "an order": (2, lambda game: game["days"][1]["orders"][1].update(route="B2")),
    "the queue": (2, lambda game: game["days"][1]["orders"].reverse()),
    "a fork": (1, lambda game: game["days"][0]["forks"][0].update(route="G2")),
    "a roll": (2, lambda game: game["days"][1].update(night={"Cy": "smokie"})),
    "a hidden ruling": (2, lambda game: game["days"][1].pop("rulings")),
    "an accusation": (2, lambda game: game["days"][1]["accusations"][0].update(names="Ana")),
    "the last day": (3, lambda game: game["days"][2]["orders"].append({"who": "Ana"})),
    "the dice": (0, lambda game: game.update(seed="another")),
    "a clue’s place": (0, lambda game: game["scenario"]["cast"][0].update(clue="H3")),
    "the murderer": (0, another_murderer),
}


def test_a_true_file_verifies_and_says_how_much_that_shows(run):
    assert run(TRUE)[1].startswith("VERIFIED, but only against itself.")
    assert "every decision of the game" in run(TRUE, kept=KEPT)[1]
    assert "up to day 2’s results. The rest" in run(TRUE, "--digest", DIGESTS[1][0].upper())[1]
    assert run(TRUE, kept=f"The seed was {TRUE['seed']}\n{KEPT}")[0] == 0
    assert run(yaml.safe_dump(TRUE), kept=KEPT)[0] == 0


@pytest.mark.parametrize("forgery", FORGERIES)
def test_a_thorough_forgery_fails_against_what_was_saved_and_names_the_day(run, forgery):
    day, change = FORGERIES[forgery]
    forged = published(change)
    assert run(forged)[0] == 0

    commitment = TRUE["published"]["commitment"]
    status, report = run(forged, "--json", "--commitment", commitment, kept=KEPT)
    assert (status, report["result"], report["problems"][0]["day"]) == (1, "failed", day)
    where = (
        f"Something was changed on day {day}." if day > 1 else "changed in the deal, or on day 1."
    )
    status, said = run(forged, kept=KEPT)
    assert status == 1
    assert f"Day {day or 1}: The digest that you saved" in said
    assert where in said
    assert "in the deal, or on one of days 1 to 3." in run(forged, f"--digest=3={DIGESTS[2][1]}")[1]


def test_digests_without_days_still_place_a_forgery(run):
    forged = published(FORGERIES["an order"][1])
    status, said = run(forged, kept="\n".join(each for day in DIGESTS for each in day))
    assert status == 1
    assert "Something was changed on day 2 or later." in said


def test_no_single_change_to_the_inputs_or_the_results_passes(run):
    claims = {key: TRUE["published"][key] for key in ("commitment", "champion", "days")}
    forged = [TRUE | {"days": days} for days in tampered(TRUE["days"])]
    forged += [TRUE | {"published": each} for each in tampered(claims)]
    assert len(forged) > 150
    assert [each for each in forged if run(each)[0] == 0] == []


def test_a_wrong_bulletin_and_verdict_are_named(run):
    forged = copy.deepcopy(TRUE)
    forged["published"]["days"][0]["bulletin"]["Ana"] = ["H3", "A1"]
    forged["published"]["days"][1]["verdicts"][0]["verdict"] = "right"
    assert run(forged)[1].splitlines()[1:3] == [
        "  Day 1: Ana’s line in the bulletin was published as H3, kidnapped to A1, "
        "but the replay gives H3.",
        "  Day 2: Verdict 1 was published as “right” for Ben, "
        "but the replay gives “wrong” for Ben.",
    ]


def test_a_murderer_changed_so_crudely_that_it_cannot_be_played_fails(run):
    forged = TRUE | {"scenario": TRUE["scenario"] | {"murderer": "Ana"}}
    status, said = run(forged, kept=KEPT)
    assert status == 1
    assert "Before day 1: The seed and the deal give the commitment" in said


def test_a_file_cut_short_or_run_on_fails(run):
    assert "Day 3: The game is not over" in run(published(lambda game: game["days"].pop()))[1]
    assert "Day 3: The game ends here" in run(published(lambda game: game["days"].append({})))[1]


@pytest.mark.parametrize("style", ["text", "markdown", "bbcode"])
def test_a_roll_rigged_in_a_saved_bulletin_fails_though_its_digest_is_true(run, style):
    kept = "\n\n".join(bulletins(TRUE, style))
    assert run(TRUE, kept=kept)[0] == 0
    assert run(TRUE, kept=kept.replace(", kidnapped to", ",\nkidnapped to"))[0] == 0
    status, said = run(TRUE, kept=kept.replace("Tower (H3)", "Tower (H3), kidnapped to B3", 1))
    assert status == 1
    assert "Day 1: The bulletin that you saved" in said
    assert "has Ana at “Tower (H3), kidnapped to B3”, but the replay gives “Tower (H3)”." in said


def test_passing_off_the_true_day_as_withdrawn_does_not_verify(run):
    forged = published(FORGERIES["an order"][1])
    travel = {key: GAME["days"][1][key] for key in ("orders", "rulings")}
    forged["published"]["days"][1]["replaced"] = [travel]
    status, said = run(forged, "--digest", DIGESTS[1][0], "--digest", DIGESTS[0][1])
    assert status == 3
    assert said.startswith("UNCONFIRMED.")
    assert "Day 2: your digest" in said
    assert 'Taken out of orders: {"who": "Cy", "route": "B1"}' in said
    assert run(forged, kept=KEPT)[0] == 1


def test_each_overruling_is_listed_with_what_would_have_happened(run):
    def overrule(game):
        game["days"][0]["rulings"] = [
            ruling("Cy", "extra-steps", "2"),
            ruling("Ana", "position", "H1"),
            ruling("Ana", "position", "C1"),
            ruling("Cy", "ignore-terrain", "ocean"),
        ]
        game["days"][1]["orders"][1]["route"] = "A2, A3, A4, B4, C4, C3, C2, C1"
        game["days"][1]["rulings"] = [ruling("Ben", "verdict", "too-late")]
        game["days"][1]["night"] = {"Dee": "sickness"}

    status, said = run(published(overrule))
    rolled = pick(list(Fate), GAME["seed"], 2, "Dee", "fate")
    assert status == 0
    for lines in (
        "Day 1, Cy: extra steps 2.\n    It made no difference.",
        "Day 1, Ana: position H1.\n    A later ruling replaced it.",
        "Day 1, Ana: position C1.\n    Ana’s square at dusk: C1. Without it: H3.",
        "ignore terrain ocean.\n    Cy’s route on day 2: A2, A3, A4, B4, C4, C3, C2, C1. Without",
        f"Day 2, Dee: night sickness.\n    Dee’s night: sickness. Without it: {rolled}.",
        "verdict too-late.\n    The verdict on Ben: too-late. Without it: wrong.",
    ):
        assert lines in said


def test_a_game_run_by_hand_is_checked_against_its_commitment(run):
    assert run(GAME) == (
        2,
        "game.json, line 1: it has no “published”, so give something saved to check it against.\n",
    )
    assert run(GAME, "--commitment", TRUE["published"]["commitment"])[0] == 0
    assert run(GAME, "--commitment", "0" * 64)[0] == 1


def test_what_cannot_be_read_is_neither_passed_nor_failed(run, capsys):
    assert run("{")[0] == 2
    status, said = run(TRUE, kept="Nothing here")
    assert status == 2
    assert said.startswith("kept.txt: there is no digest or commitment in it.")
    with pytest.raises(SystemExit, match="2"):
        run(TRUE, "--digest", "abc123")
    assert "“abc123” is no digest" in capsys.readouterr().err


def test_a_file_cannot_write_its_own_lines_into_the_report(run):
    forged = TRUE | {"published": TRUE["published"] | {"champion": "\x1b[2J\nVERIFIED."}}
    status, said = run(forged)
    assert status == 1
    assert "\x1b" not in said
    assert "\nVERIFIED" not in said


def test_a_day_sealed_as_typed_is_replayed_as_its_engine_read_it(run):
    """The first engine joined two routes, which today would be refused."""
    game = copy.deepcopy(TRUE)
    game["days"][0]["orders"][0]["route"] = "B1\nNew route: C1, D1"
    game["days"][0]["forks"][0]["route"] = "H3\nthen two east"
    file = GameFile.model_validate(game)
    digests = [link.digest for link in chain(file.seed, commitment_of(file), file.days)]
    for number, day in enumerate(game["published"]["days"]):
        day["digests"] = digests[2 * number : 2 * number + 2]
    assert run(game)[0] == 1
    game["published"]["days"][0]["engine"] = 1
    assert run(game)[0] == 0


def test_each_power_is_listed_and_a_game_without_any_says_nothing_of_them(run):
    game = published(lambda game: game.update(outpost.game_file()))
    status, said = run(game)
    assert status == 0
    assert "Powers used by the murderer (4):\n  Day 1, Cy: Tidy Up, from Galley (C1) to" in said
    assert run(game, "--json")[1]["powers"][1] == {
        "day": 2,
        "who": "Cy",
        "use": "roadblock",
        "at": "D2",
        "to": None,
        "text": "Jammed Door at D2",
    }
    game["days"][1]["powers"][0]["at"] = "D3"
    assert run(game)[0] == 1
    assert "power" not in run(TRUE)[1]
    assert "powers" not in run(TRUE, "--json")[1]


def test_overrulings_notice_evidence_and_use_the_worlds_words(run):
    def overruled(days):
        days[0]["rulings"] = [ruling("Ben", "give-item", "jet")]
        days[1]["orders"].append({"who": "Ben", "route": "investigate"})
        days[1]["rulings"] = [ruling("Ben", "wake-at", "C3")]

    said = run(published(lambda game: game.update(outpost.game_file(overruled))))[1]
    assert "Day 1, Ben: give item Jet Pack.\n    Ben’s Stuff: Door Bolt, Jet Pack, Poly" in said
    assert "Ben’s evidence: grip. Without it: trace/move-clue." in said
    assert "Day 3, Ana: night the drone." in said
    assert not re.search(outpost.ISLAND_WORDS, said)


def test_a_game_that_was_exported_before_scenarios_had_rules_still_verifies(run):
    status, said = run((Path(__file__).parent / "before-rulesets.json").read_text("utf-8"))
    assert status == 0
    assert "Replayed 3 days. The murderer was Cy, and Ana is Champion Investigator." in said
