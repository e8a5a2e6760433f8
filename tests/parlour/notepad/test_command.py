import json
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from narrator.cli import main
from parlour.notepad import counting

CASES = sorted(Path(__file__).with_name("cases").glob("*.yaml"))
GAME = """\
format: 1
cards:
  suspects: [Amber, Birch, Cole]
  weapons: [axe, bolt, cord]
  rooms: [attic, bath, den, hall]
players: {Ana: 2, Ben: 2, Cy: 2}
me: Ana
hand: [Amber, axe]
face_up: [hall]
replies:
  - {from: Ben, cards: [Birch, bolt, attic], showed: none}
  - {from: Cy, cards: [Amber, bolt, bath], showed: unseen}
wrong: [[Cole, cord, den]]
"""


@pytest.fixture
def deduce(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(text, *options):
        Path("game.yaml").write_text(text, encoding="utf-8")
        return main(["deduce", *options, "game.yaml"]), *capsys.readouterr()

    return run


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_case_counts_as_expected(path, capsys):
    assert main(["deduce", "--json", str(path)]) == 0
    assert json.loads(capsys.readouterr().out) == yaml.safe_load(path.read_bytes())["expect"]


def test_the_notepad_shows_marks_odds_deductions_and_reasons(capsys):
    assert main(["deduce", str(CASES[0].with_name("two-share-two.yaml"))]) == 0
    out = capsys.readouterr().out
    assert "Suspects    Ana   Ben    Cy   Dee   Eli   Fay  envelope\n" in out
    assert "Amber       YES     -     -     -     -     -         -\n" in out
    assert "Birch         -   50%   50%     -     -     -         -\n" in out
    assert "Weapon: cord (25%), dart (25%), epee (25%) or flask (25%).\n" in out
    assert "Deductions\n  Ben holds Birch or bolt.\n  Cy holds Birch or bolt.\n" in out
    assert "Dee does not hold Birch or bolt." in out
    assert "    - Cy showed one of Birch, bolt and attic.\n" in out


def test_a_solved_case_is_announced(deduce):
    reply = "  - {from: Cy, cards: [Birch, bolt, attic], showed: none}\nwrong:"
    assert (
        "Solved: Birch, bolt and attic."
        in deduce(
            GAME.replace("wrong:", reply).replace(
                "[Amber, bolt, bath], showed: unseen", "[Amber, bolt, bath], showed: bath"
            )
        )[1]
    )


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("showed: none", "showed: None"),
        ("from: Ben", "from: BEN"),
        ("[Birch, bolt, attic]", "[Attic, birch, ' bolt']"),
        ("Ben: 2", "Ben: '2'"),
        ("wrong: [", "wrong: [[den, cord, Cole], "),
        ("wrong:", "  - {from: Ana, cards: [Amber, axe, den], showed: axe}\nwrong:"),
        ("wrong:", "  - {from: Ana, cards: [Amber, axe, den], showed: unseen}\nwrong:"),
    ],
)
def test_the_same_facts_put_another_way_count_the_same(deduce, old, new):
    assert old in GAME
    status, out, _ = deduce(GAME.replace(old, new), "--json")
    assert (status, out) == (0, deduce(GAME, "--json")[1])


def test_a_spectator_needs_only_cards_and_players(deduce):
    game = {
        "format": 1,
        "cards": {"suspects": ["No", 7], "weapons": ["épée"], "rooms": ["den", "hall"]},
        "players": {"No": 2, "Ben": 0},
        "replies": None,
    }
    shared = {"No": 2, "envelope": 2}
    holders = {"No": shared, "7": shared, "épée": {"envelope": 4}, "den": shared, "hall": shared}
    for text in (json.dumps(game), yaml.safe_dump(game, allow_unicode=True)):
        assert json.loads(deduce(text, "--json")[1]) == {"deals": 4, "holders": holders}


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("format: 1", "format: 2", "line 1, format: only format 1 can be read, not 2."),
        ("replies:", "replys:", "line 10, replys: unknown key “replys”. Did you mean “replies”?"),
        ("[axe, bolt, cord]", "[]", "line 4, cards.weapons: the envelope needs one of these"),
        ("den, hall]", "den, axe]", "line 5, cards.rooms[4]: there are two cards called “axe”."),
        ("Cy: 2", "Cy: 3", "line 6, players: there are 10 cards, but the hands hold 7, "),
        ("Cy: 2", "Cy: two", "line 6, players.Cy: expected a whole number, not “two”."),
        ("Cy: 2", "Cy: -2", "line 6, players.Cy: Input should be greater than or equal to 0"),
        ("Cy: 2", "envelope: 2", "line 6, players.envelope: a player cannot be called"),
        ("me: Ana", "me: Anna", "line 7, me: there is no player “Anna”. Did you mean “Ana”?"),
        ("me: Ana", "", "line 8, hand: whose hand is this?"),
        ("hand: [Amber, axe]", "", "line 7, me: Ana holds 2 cards, but “hand” lists 0."),
        ("[Amber, axe]", "[Amber, amber]", "line 8, hand[2]: “Amber” is listed twice."),
        ("[hall]", "[hal]", "line 9, face_up[1]: there is no card “hal”. Did you mean “hall”?"),
        ("from: Ben, ", "", "line 11, replies[1]: “from” is missing."),
        ("showed: none", "showed: ", "line 11, replies[1]: “showed” is missing."),
        ("showed: none", "showed: den", "line 11, replies[1].showed: “den” cannot be the reply."),
        ("bolt, attic]", "bolt, axe]", "line 11, replies[1].cards: expected one suspect, one "),
        ("bolt", "none", "line 11, replies[1].showed: “none” is also a card."),
        ("[[Cole, cord, den]]", "[Cole, cord, den]", "line 13, wrong[1]: expected a list"),
        (
            "[hall]",
            "[axe]",
            "line 9, face_up: “Only axe lies face up” cannot hold, given this: "
            "Your hand is Amber and axe.\n",
        ),
        (
            "from: Cy, cards: [Amber, bolt, bath]",
            "from: Ben, cards: [Amber, bolt, attic]",
            "line 12, replies[2]: “Ben showed one of Amber, bolt and attic” cannot hold, given "
            "this: Your hand is Amber and axe. Ben could not help with Birch, bolt or attic.\n",
        ),
        (
            "[Amber, bolt, bath], showed: unseen}\nwrong: [",
            "[Birch, bolt, attic], showed: none}\nwrong: [[Cole, axe, den], [Birch, bolt, attic], ",
            "line 13, wrong[2]: “The accusation of Birch, bolt and attic was wrong” cannot hold",
        ),
    ],
)
def test_a_mistake_is_named_with_its_line(deduce, old, new, complaint):
    status, out, err = deduce(GAME.replace(old, new), "--json")
    assert (status, out) == (2, "")
    assert err.startswith(f"game.yaml, {complaint}")


def test_a_table_too_large_to_count_is_refused(deduce, monkeypatch):
    monkeypatch.setattr(counting, "MOST_STATES", 3)
    status, out, err = deduce(GAME.replace("Cy", "Cyrus"))
    assert (status, out) == (2, "")
    assert err == "game.yaml: there are too many players and cards to count the deals.\n"


def test_a_bad_file_does_not_stop_the_others_and_django_is_not_needed():
    code = "import sys; sys.modules['django'] = None; import narrator.cli as c; sys.exit(c.main())"
    command = [sys.executable, "-c", code, "deduce", "--json", "missing.yaml", *CASES]
    run = subprocess.run(command, capture_output=True, text=True)
    assert run.returncode == 2
    assert run.stderr.startswith("missing.yaml: cannot be read")
    assert len(run.stdout.splitlines()) == len(CASES) > 0


def large_game(cards, players, replies=()):
    kinds = {
        kind: [f"{kind}{n}" for n in range(cards)] for kind in ("suspects", "weapons", "rooms")
    }
    hands = {f"P{n}": len(range(n, 3 * cards - 3, players)) for n in range(players)}
    return json.dumps({"format": 1, "cards": kinds, "players": hands, "replies": replies})


def test_a_hopeless_count_is_given_up_early(deduce, monkeypatch):
    monkeypatch.setattr(counting, "MOST_STATES", 100_000)
    status, out, err = deduce(large_game(50, 30), "--json")
    assert (status, out) == (2, "")
    assert err == "game.yaml: there are too many players, cards and replies to work through.\n"


def test_the_search_for_marks_is_limited_too(deduce, monkeypatch):
    monkeypatch.setattr("narrator.commands.deduce.MOST_STEPS", 100)
    status, _, err = deduce(GAME.replace("Cy", "Cyril").replace("cord, den", "cord, bath"))
    assert status == 2
    assert "too many players, cards and replies" in err


def test_reasons_that_would_take_too_long_are_left_out(deduce, monkeypatch):
    monkeypatch.setattr("parlour.notepad.report.MOST_STEPS_FOR_REASONS", 0)
    status, out, _ = deduce(GAME.replace("Cy", "Cybil").replace("bolt, bath", "axe, bath"))
    assert status == 0
    assert "The envelope" in out
    assert "would take too long to explain" in out


def test_too_many_replies_are_refused(deduce):
    status, _, err = deduce(large_game(3, 3, [{}] * 5001))
    assert status == 2
    assert "replies: there are 5,001 entries, and the limit is 5,000." in err
