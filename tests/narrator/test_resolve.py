"""`narrator resolve` and `narrator deal`, as a narrator runs them."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from island.rules.proof import commitment
from narrator.cli import main
from tests.island.files.samples import GAME, SCENARIO, edited

ROOT = Path(__file__).parents[2]


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(*words, **files):
        for name, text in files.items():
            Path(name).write_text(text, encoding="utf-8")
        return main(words), *capsys.readouterr()

    return run


def test_prints_a_line_of_json_for_each_file_in_turn(run):
    wrong = edited(GAME, "names: Cy", "names: Ben")
    status, out, err = run("resolve", "--json", "won", "lost", won=GAME, lost=wrong)
    assert [json.loads(line)["champion"] for line in out.splitlines()] == ["Ana", "Cy"]
    assert (status, err) == (0, "")


def test_a_broken_file_does_not_stop_the_others(run):
    status, out, err = run("resolve", "--json", "missing", "empty", "good", empty="", good=GAME)
    assert (status, json.loads(out)["champion"]) == (2, "Ana")
    assert err.splitlines() == [
        "missing: cannot be read: No such file or directory.",
        "empty: the file is empty.",
    ]


def test_the_report_has_a_block_to_paste_for_each_reader(run):
    status, out, _ = run("resolve", "game", game=GAME)
    assert status == 0
    assert [line for line in out.splitlines() if line.startswith(("#", "=", "-"))][:8] == [
        "##### game #####",
        "===== Day 1 =====",
        "--- Narrators only ---",
        "--- Private, for Ana ---",
        "--- Private, for Ben ---",
        "--- Private, for Cy ---",
        "--- Public bulletin ---",
        "===== Day 2 =====",
    ]
    assert "Refused, from Cy: Step 2 (D1): that square is not next to B1." in out
    assert "Your Stuff: Smokie Repellant, Bamboo Sticks.\n" in out


def test_the_report_says_what_a_day_waits_for(run):
    _, out, _ = run("resolve", "game", game=edited(GAME, "who: Ana, fork", "who: Ben, fork"))
    assert "Ana is at the fork “tunnel” on C3 with 2 steps gone." in out
    assert "The choices: crawl (to E3, 2 steps), carry-on." in out
    assert "The fork answer from Ben is unused: they follow a leader." in out
    assert "Public bulletin" not in out
    assert out.endswith("Nothing after day 1 was played: that day is waiting.\n")


def test_the_report_says_when_days_follow_the_end(run):
    _, out, _ = run("resolve", "game", game=GAME + "  - night: calm\n")
    assert out.endswith("Nothing after day 2 was played: the game is over.\n")


def test_the_standard_deal_is_a_game_to_play(run):
    status, dealt, _ = run("deal", "--seed", "007")
    assert status == 0
    assert run("resolve", "game", game=dealt)[1].endswith("No days have been played yet.\n")
    played = edited(dealt, "days: []", "days: [{orders: [{who: Kate, route: H16}], night: calm}]")
    bulletin = json.loads(run("resolve", "--json", "game", game=played)[1])["days"][0]["bulletin"]
    assert (len(bulletin), bulletin["Kate"], bulletin["Jack"]) == (15, ["H16"], ["H17"])


def test_a_deal_opens_with_the_commitment_to_what_follows(run):
    _, dealt, _ = run("deal", "--seed", "x", "scenario", scenario=SCENARIO)
    assert dealt.startswith(f"# Commitment: {commitment('x', yaml.safe_load(dealt)['scenario'])}\n")
    assert run("deal", "--seed", "x", "scenario")[1] == dealt


def test_a_deal_without_a_seed_makes_a_new_long_one(run):
    deals = [run("deal", "scenario", scenario=SCENARIO)[1] for _ in range(2)]
    first, second = (bytes.fromhex(yaml.safe_load(dealt)["seed"]) for dealt in deals)
    assert first != second
    assert len(first) == 32


def test_needs_no_django_no_data_folder_and_no_utf8_terminal(tmp_path):
    game = tmp_path / "game.yaml"
    game.write_text(GAME.replace("Ben", "Zoë"), encoding="utf-8")
    script = (
        "import sys; from narrator.cli import main;"
        "status = main(['deal']) or main(['resolve', sys.argv[1]]);"
        "sys.exit(status or 'django' in sys.modules)"
    )
    settings = {"NARRATOR_DATA": str(tmp_path / "data"), "PYTHONIOENCODING": "ascii"}
    done = subprocess.run(
        [sys.executable, "-c", script, game],
        cwd=ROOT,
        env=os.environ | settings,
        capture_output=True,
        check=True,
    )
    assert "Zoë: whereabouts unknown" in done.stdout.decode()
    assert list(tmp_path.iterdir()) == [game]
