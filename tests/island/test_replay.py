"""The replay and the finale of a game under a scenario's own rules."""

import re

import pytest

from island.files.scenario_build import build_scenario
from island.replay.board import board_of
from island.replay.casebook import casebook_of
from island.replay.hindsight import hindsight_of
from island.replay.suspects import suspects_after
from island.rules.events import Event, Kind, seen_by
from island.rules.knowledge import know
from tests import outpost
from tests.factories import islet

SCENARIO, DAYS = outpost.played()


def board(number, days=DAYS):
    return board_of(SCENARIO, "", [day.events for day in days[:number]], (), days[-1].world.traces)


def notes(number, days=DAYS):
    told = (note for *_, notes in board(number, days)["moments"] for note in notes)
    return [f"{note.text} {note.reason}".strip() for note in told]


def casebook(name):
    nights = [know(SCENARIO, day.world, name) for day in DAYS]
    return casebook_of(nights, [seen_by(day.events, name) for day in DAYS])


@pytest.mark.parametrize(
    ("day", "note"),
    [
        (1, "Cy uses Tidy Up, from Galley (C1) to Lab (E2). It moves the clue that clears Ana."),
        (1, "Ana comes upon hearsay about Dee, which proves nothing."),
        (1, "Ana gets a sure tip. Evidence lies at Garden (C3)."),
        (2, "Cy uses Jammed Door at D2. It costs Ana 2 steps."),
        (2, "Ana runs into Cy’s Jammed Door at D2, and loses 2 steps."),
        (2, "Dee uses up Stuff: Jet Pack."),
        (3, "Ana finds evidence. The murderer is left-handed. That fits Ana, Cy and Dee."),
        (3, "Ana falls foul of the drone. The roll, set by hand: the drone."),
        (3, "The bulletin shows Cy at Galley (C1), which is not true."),
        (4, "Cy uses Cold Blood. Cy tells Ben two lies."),
        (4, "Ben accuses Cy: too thin a case to be heard. A strong case leaves at most 1 suspect."),
    ],
)
def test_the_replay_tells_of(day, note):
    assert note in notes(day)


def test_only_a_false_line_of_the_bulletin_is_remarked_on():
    assert [sum("not true" in note for note in notes(day)) for day in (1, 2, 3, 4)] == [0, 0, 1, 0]
    assert board(3)["deeds"][-1].effect.endswith("The true camp is at Shuttle (A2).")
    assert [len(board(day)["sleights"]) for day in (1, 2, 3)] == [1, 0, 1]


def test_a_day_has_the_scenarios_steps_and_any_that_an_item_adds():
    assert [board(day)["night"] - 1 for day in (1, 2)] == [6, 7]


def test_secrets_are_shown_where_they_lie_and_traces_from_their_day():
    def shown(number):
        return {(each.kind, each.at): each.details for _, each in board(number)["secrets"]}

    assert shown(1)["clue", "E2"] == ("Lab (E2)", "Ana’s was moved here from Galley (C1).")
    assert not {("clue", "C1"), ("power", "D2")} & set(shown(1))
    assert shown(2)["power", "D2"] == (
        "Its trace fits Ana, Ben, Cy and Dee. Found by Ana (day 2).",
    )


def test_nights_and_rulings_are_in_the_worlds_words_and_odds():
    def ruled(days):
        days[0]["orders"][0]["route"] = "B1"
        days[0]["rulings"] = [
            {"who": who, "kind": kind, "value": value, "reason": "Why not."}
            for who, kind, value in [("Ben", "fate", "kidnap"), ("Dee", "give-item", "jet")]
        ]

    told = "\n".join(notes(1, outpost.played(ruled)[1]))
    assert "Ben: fate the robots." in told
    assert "Ben is dragged to" in told
    assert "Dee: give item Jet Pack." in told
    assert re.search(r"The roll: .* \([17]0% of nights\)", told)
    assert not re.search(outpost.ISLAND_WORDS, told)


def test_a_standard_games_key_has_no_sign_for_what_it_lacks():
    assert {"evidence", "lead", "power"} <= board(1)["signs"].keys()
    plain = board_of(build_scenario(islet()), "", [()], ())
    assert not {"evidence", "lead", "power"} & plain["signs"].keys()


def test_suspects_left_are_the_engines_with_evidence_and_write_outs():
    events = []
    for day in DAYS:
        events += day.events
        left = suspects_after(SCENARIO, events)
        assert left == {who: tuple(know(SCENARIO, day.world, who).suspects) for who in left}
    assert left["Ana"] == ("Cy",)
    assert suspects_after(SCENARIO, [Event(Kind.WRITTEN_OUT, "Ben")])["Ana"] == ("Cy", "Dee")


def test_a_casebook_says_what_ruled_each_suspect_out():
    book = casebook("Ana")
    assert book.headline == "You knew that it was Cy"
    assert book.summary == (
        "From day 3, it could only be Cy.",
        "You made no accusation.",
        "Day 4 left you 1 step from the shuttle.",
    )
    assert [entry.left for entry in book.entries] == [3, 2, 1, 1]
    assert "Hearsay pointed at Dee, and proved nothing." in book.entries[0].lines
    assert book.entries[1].lines[0] == "The murderer is Ana, Ben or Cy. That ruled out Dee."
    assert book.entries[2].lines == ("A clue cleared Ben.",)


def test_a_miss_is_whatever_would_have_ruled_a_suspect_out():
    assert hindsight_of(SCENARIO, DAYS, "Ana").misses == ()
    misses = hindsight_of(SCENARIO, DAYS, "Ben").misses
    assert [(m.kind, m.at, m.rules_out) for m in misses] == [
        ("clue", "E2", ("Ana",)),
        ("evidence", "E2", ("Dee",)),
        ("clue", "H3", ("Dee",)),
    ]
    # Ben stood on C1, but after it had gone.
    assert misses[0].how_near == (
        "At your nearest, on day 1, it was 2 squares off. Cy moved it from Galley (C1) on day 1."
    )


def test_walking_over_a_find_is_the_nearest_miss():
    def walked(days):
        days[0]["orders"][2]["route"] = "B2, C3, B2, A2"
        days[1]["orders"].pop()

    nearest = hindsight_of(SCENARIO, outpost.played(walked)[1], "Dee").misses[0]
    assert (nearest.at, nearest.how_near) == (
        "C3",
        "You stood on it on day 1, and did not investigate.",
    )


def test_the_murderer_learns_who_came_closest():
    assert casebook("Cy").headline == "You got away with it"
    assert [(p.who, p.left, p.accusation) for p in hindsight_of(SCENARIO, DAYS, "Cy").pursuers] == [
        ("Ana", 1, ""),
        ("Ben", 3, "Named Cy on day 4, but the case was too thin."),
        ("Dee", 3, ""),
    ]
