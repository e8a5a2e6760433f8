import json
import subprocess
import sys

import pytest

from island.files.drafts import read_draft, write_draft
from narrator.cli import main
from narrator.paths import SCENARIOS
from tests.island.checking.isle import OPEN, PINNED, changed

UNFAIR = changed(PINNED, {"cast.0.clue": "A3", "cast.1.clue": "A1"})


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(command, **files):
        for name, text in files.items():
            (tmp_path / name).write_text(text, encoding="utf-8")
        words = command.split() if isinstance(command, str) else command
        return main(words), *capsys.readouterr()

    return run


def test_with_no_file_the_standard_scenario_is_checked_without_django():
    script = (
        "import sys; from narrator.cli import main\n"
        "sys.exit(main(['scenario', 'check']) or 'django' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.returncode == 0
    assert done.stdout.endswith("craphole-island.yaml is fit to play: no errors, no warnings.\n")


@pytest.mark.parametrize("path", sorted(SCENARIOS.glob("*.yaml")), ids=lambda path: path.stem)
def test_a_shipped_scenario_is_clean_before_and_after_a_deal(run, path):
    _, game, _ = run(["deal", "--seed", "one", str(path)])
    for file in (str(path), "game"):
        _, printed, _ = run(["scenario", "check", file], game=game)
        assert printed == f"{file} is fit to play: no errors, no warnings.\n"


def test_errors_and_warnings_are_apart_and_name_the_place_and_the_fix(run):
    text = write_draft(UNFAIR)
    first, second = (text.splitlines().index(f"      clue: {at}") + 1 for at in ("A3", "A1"))
    assert run("scenario check isle", isle=text)[:2] == (
        1,
        f"""\
Errors
  Cast, Ana, clue (line {first})
    Ana’s clue lies on the raft (A3), where accusations are heard.
    Move it to another marked place.

Warnings
  Cast, Ben, clue (line {second})
    Ben’s clue lies at the start (A1), where anyone can look on day 1.
    Move it to another marked place.

isle is not fit to play: 1 error, 1 warning.
""",
    )


def test_json_gives_the_same_findings(run):
    status, printed, _ = run("scenario check --json isle", isle=write_draft(UNFAIR))
    result = json.loads(printed)
    assert (status, result["ok"]) == (1, False)
    assert [(each["code"], each["location"]) for each in result["errors"] + result["warnings"]] == [
        ("clue-on-raft", ["cast", 0, "clue"]),
        ("clue-at-start", ["cast", 1, "clue"]),
    ]


def test_a_missing_clue_is_a_warning_where_it_will_be_dealt_and_an_error_in_a_game_file(run):
    text = write_draft(changed(PINNED, {"cast.0.clue": None}))
    assert run("scenario check isle", isle=text)[0] == 0
    assert run("scenario check game", game=text + "seed: x\n")[0] == 1


@pytest.mark.parametrize("command", ["check lost", "check bad", "import", "import --map lost"])
def test_what_cannot_be_read_exits_with_2_and_prints_only_the_cause(run, command):
    status, printed, complaint = run(f"scenario {command}", bad="a: 1\na: 2")
    assert (status, printed, len(complaint.splitlines())) == (2, "", 1)


def test_import_puts_a_map_and_a_cast_into_a_scenario(run):
    status, printed, notes = run(
        "scenario import --map map --cast cast isle",
        isle=write_draft(OPEN),
        map="Draft 2\nbeach;ocean\n",
        cast="name\nZoë\nvic\n",
    )
    assert status == 0
    assert notes.startswith("map: Passed over row 1: “Draft 2”.\nmap: The present map, of ")
    assert "cast: Ana would leave the cast" in notes
    expected = {"map": "bo\n", "cast": [{"name": "Zoë"}, {"name": "vic"}], "victim": "vic"}
    assert read_draft(printed.encode(), "out") == OPEN | expected


def test_a_failed_import_prints_no_scenario_and_the_faults_of_both_files(run):
    status, printed, said = run("scenario import --map m --cast c", m="b,b,x", c="name\nA\na")
    assert (status, printed) == (2, "")
    assert [line.split(":")[0] for line in said.splitlines()] == ["m, cell C1", "c, cell A3"]


@pytest.mark.parametrize("command", ["scenario check isle", "scenario import --map map isle"])
def test_a_scenarios_encoding_and_cut_text_are_told(run, tmp_path, command):
    text = write_draft(OPEN | {"title": "TITLE"}).replace("TITLE", "Thé #1 pilot")
    (tmp_path / "isle").write_bytes(text.encode("cp1252"))
    status, printed, notes = run(command, map=OPEN["map"])
    assert status == 0
    assert "read as Windows-1252" in notes
    assert "“#1 pilot” is left out" in printed + notes
