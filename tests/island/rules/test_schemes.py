"""Messages in a world with its own words and powers. The expected readings are model-labelled."""

import pytest

from island.files.scenario_build import build_scenario
from island.rules.decisions import Scheme, Tail, Travel
from island.rules.inputs import Ploy
from island.rules.knowledge import know
from island.rules.messages import Wanted, read_message, tell_decision
from island.rules.world import first_dawn
from tests.outpost import outpost

ITEMS = [
    {"id": "tail", "name": "Pocket Tracker"},
    {"id": "bolt", "effect": "shelter", "choice": True},
]
TERRAINS = [{"letter": ".", "name": "corridor", "verb": "drift"}]
SCENARIO = build_scenario(outpost(items=ITEMS, terrains=TERRAINS, secrets=[]))
JAM, TIDY = Scheme(Ploy.ROADBLOCK, "B2"), Scheme(Ploy.MOVE_CLUE, "C1", "E2")
CAMP, LIE = Scheme(Ploy.FALSE_CAMP, "C3"), Scheme(Ploy.SECOND_LIE)
ROUTE = Travel("B1, C1")


def read(text, who="Cy", standing=None):
    wanted = Wanted(order=True, power=standing)
    return read_message(text, know(SCENARIO, first_dawn(SCENARIO), who), wanted)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("Use Jammed Door on B2", {JAM}),
        ("jammed door: b2", {JAM}),
        ("Lay a roadblock at B2, please", {JAM}),
        ("B1, C1\nUse Jammed Door on B2", {ROUTE, JAM}),
        ("Use Jammed Door on B2\nB1, C1", {ROUTE, JAM}),
        ("1. B1\n2. C1\n\nPower: Ghost Signal at the Garden", {ROUTE, CAMP}),
        ("B1, C1. I use Cold Blood.", {ROUTE, LIE}),
        ("Tidy Up from the Galley to the Lab", {TIDY}),
        ("Move a clue from C1 to E2", {TIDY}),
        ("Tidy Up: Galley (C1) to Lab (E2)", {TIDY}),
        ("Tail Ana\nSecond lie", {Tail("Ana"), LIE}),
        ("Withdraw my power", {Scheme()}),
        ("Use my Tracker on Ana", {Tail("Ana")}),
        ("Tail Dr Ana", {Tail("Ana")}),
        ("Drift to B1, then C1", {ROUTE}),
        ("Shuttle", {Travel("A2")}),
    ],
)
def test_an_ordinary_message_is_read_for_sure(text, meant):
    message = read(text)
    assert (set(message.decisions), message.refusal) == (meant, None)


@pytest.mark.parametrize(
    "text",
    [
        "Should I use Jammed Door on B2?",
        "B1, C1\nTomorrow I will use Jammed Door on B2",
        "B1, C1\nIf Ana follows me, use Jammed Door on B2",
        "B1, C1\nDon't use Jammed Door on B2",
        "Use Jammed Door",
        "Use Jammed Door on B2, C2",
        "Tidy Up to the Lab from the Galley",
        "Use Jammed Door on B2\nUse Cold Blood",
    ],
)
def test_a_doubtful_use_is_never_guessed_at(text):
    message = read(text)
    assert message.refusal


def test_a_remark_about_a_power_is_no_part_of_an_innocents_reading():
    message = read("B1, C1\nThat was done in cold blood!", "Ana")
    assert message.decisions == (ROUTE,)


@pytest.mark.parametrize("scheme", [JAM, TIDY, CAMP, LIE, Scheme()])
def test_a_use_is_read_back_from_its_own_receipt(scheme):
    message = read(tell_decision(SCENARIO.setting, scheme))
    assert (message.decisions, message.refusal) == ((scheme,), None)


@pytest.mark.parametrize(
    ("text", "offered"),
    [
        ("B1, C1\nDrop the Ghost Signal at C3", {ROUTE, CAMP}),
        ("I drop Jammed Door on B2", {JAM}),
        ("B1, C1\nI keep a second lie", {ROUTE, LIE}),
        ("B1, C1\nKeeping a second lie if questioned", {ROUTE, LIE}),
    ],
)
def test_a_use_in_other_words_is_offered_and_not_passed_over(text, offered):
    message = read(text)
    assert (set(message.decisions), bool(message.doubt)) == (offered, True)


@pytest.mark.parametrize(
    "words",
    ["I'm not using Jammed Door after all", "Saving Jammed Door for tomorrow", "No powers today"],
)
def test_second_thoughts_about_the_power_that_stands_offer_to_take_it_back(words):
    for text, meant in [(words, (Scheme(),)), (f"B1, C1\n{words}", (ROUTE, Scheme()))]:
        message = read(text, standing=Ploy.ROADBLOCK)
        assert (message.decisions, "taking back" in message.doubt) == (meant, True)


def test_saving_one_power_leaves_another_standing():
    message = read("B1, C1\nSaving Jammed Door for tomorrow", standing=Ploy.SECOND_LIE)
    assert (message.decisions, message.refusal) == ((ROUTE,), None)


def test_a_use_that_is_followed_by_a_withdrawal_is_asked_about():
    message = read("Use Cold Blood\nCancel Jammed Door", standing=Ploy.ROADBLOCK)
    assert (message.decisions, bool(message.doubt)) == ((LIE,), True)
    message = read("Cancel Jammed Door\nUse Cold Blood", standing=Ploy.ROADBLOCK)
    assert (message.decisions, message.refusal) == ((LIE,), None)
