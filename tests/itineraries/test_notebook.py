import pytest

from tests.outpost import outpost
from tests.table import soup, words


def test_the_notebook_keeps_itself(table):
    table.tail("Dee", 1, "Ben")
    table.rule(1, "Cy", "fate", "kidnap")
    table.rule(1, "Cy", "landing", "H3")
    table.play(1, Ana="B2, C3, investigate, D2, E2, investigate, F3, F4")
    page = table.read("Ana", "notebook")
    assert "Still under suspicion: 2 CyDee" in page
    assert "Ben cleared on day 1, at Grove (C3)Ben's marked cards." in page
    assert "Not searched yet Camp A1Raft A2Well C1Tower H3 Searched Grove (C3) had a clue" in page
    assert "Vines at F4, costs 2 steps" in page
    assert "Hatch (E2) is empty: safe to sleep in" in page
    assert "BenA1 CyA1 → H3 Deeunknown" in page


def test_notes_are_the_teams_alone_and_stay_text(table):
    table.add_teammate("Ana", "mate")
    for _ in range(2):
        table.accepted(table.post("mate", "notebook", note="Watch <b>Cy</b>"))
    assert "Watch" not in table.read("Ben", "notebook")
    [delete] = soup(table.get("Ana", "notebook")).select("[name=strike]")

    table.post("Ben", "notebook", strike=delete["value"])
    assert "Watch <b>Cy</b>" in table.read("Ana", "notebook")
    assert "Watch" not in words(table.post("Ana", "notebook", strike=delete["value"]))


def test_an_overlong_note_is_kept_in_its_box(table):
    page = table.post("Ana", "notebook", note="x" * 100_000)
    assert "the most is 5000" in words(page)
    assert soup(page).textarea.text.strip() == "x" * 100_000


def test_deadlines_show_in_the_players_zone_beside_the_games(table):
    table.clients["Ana"].post("/accounts/", {"zone": "Asia/Tokyo"})
    assert (
        "Orders close Mon 1 Feb, 17:00 EST Tue 2 Feb, 07:00 JST for you 3 days, 7 hours left"
        in table.read("Ana", "game")
    )


def test_evidence_says_whom_it_rules_out_and_hearsay_rules_out_nobody(new_table):
    table = new_table(outpost())
    table.play(1, Ben="B1, C1, investigate")
    page = table.read("Ben", "notebook")
    assert "Still under suspicion: 2 CyDee Your case is thin until you are down to 1" in page
    assert "Hearsay, which proves nothing Galley (C1) points at Dee." in page
    assert "something was hidden at: Garden (C3)" in page
    table.play(2, Ben="D2, E2, investigate")
    page = table.read("Ben", "notebook")
    assert "Still under suspicion: 1 Cy Your case is strong" in page
    assert "The murderer is Ana, Ben or Cy. That rules out Dee." in page
    assert "Found on day 2, at Lab (E2)" in page


@pytest.mark.parametrize(
    ("answers", "checks"),
    [
        (["yes", "yes"], ["That fits. A bulletin had them there.", "That fits. Your own clue"]),
        (
            ["yes", "no"],
            ["That does not fit. Your own clue was left there.", "this has a lie in it"],
        ),
        (["no", "no"], ["two lies, which takes the murderer’s Cold Blood."]),
    ],
)
def test_answers_are_set_beside_what_the_reader_alone_knows(new_table, answers, checks):
    table = new_table(outpost())
    table.play(1, Ana="B1, C1, investigate", Cy="B1, C1, investigate")
    table.post("Cy", "powers", 2, use="second-lie")
    asked = {"kind1": "been", "at1": "C1", "kind2": "clue", "at2": "C1", "kind3": "been"}
    table.accepted(table.post("Ana", "questions", 2, target="Cy", at3="H3", **asked))
    table.play(2, Ana="wait")
    said = {f"q0-answer{number}": each for number, each in enumerate([*answers, "no"], 1)}
    table.accepted(table.post("Cy", "answers", 2, asker="Ana", **said))
    table.settle(2)
    page = table.read("Ana", "notebook")
    assert all(check in page for check in [*checks, "You cannot tell."]), page
    assert "Your own clue" not in table.read("Dee", "notebook")
