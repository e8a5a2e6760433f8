"""One computer player's decisions, on islands small enough to know the right one."""

from dataclasses import replace
from random import Random

import pytest

from island.bots import choose_at_fork, choose_order, choose_reply
from island.bots.hunches import hunches
from island.rules.actions import Passage, Take
from island.rules.board import Board
from island.rules.inputs import CARRY_ON, Asking, Question
from island.rules.knowledge import Landmark, know
from island.rules.prompts import ForkPrompt, Offer
from island.rules.routes import plan_text
from island.rules.scenario import Place, Profile, Role, Scenario, Setting
from island.rules.world import Hearing, Sighting, Statement, first_dawn

NAMES = ("Ana", "Ben", "Cy", "Di", "Ed")
DICE = range(8)


def ana(start, raft, places=(), *, days=1, safe=(), **changes):
    """On a strip of jungle from A1 to Z3, where everyone starts together. Cy did it."""
    marked = tuple(Place(at, f"Place {at}", safe=at in safe) for at in (*places, *safe))
    setting = Setting(Board(("." * 26,) * 3), raft, marked, tuple(map(Profile, NAMES)), days=days)
    scenario = Scenario(setting, tuple(Role(name, start) for name in NAMES), "Cy")
    knowledge = know(scenario, first_dawn(scenario), "Ana")
    return replace(knowledge, me=replace(knowledge.me, **changes))


def plans(knowledge):
    found = [plan_text(choose_order(knowledge, Random(n)).route, knowledge.footing) for n in DICE]
    assert not any(plan.refusal for plan in found)
    return found


def ends(knowledge):
    return {plan.ends(knowledge.me.at) for plan in plans(knowledge)}


def test_they_pass_up_a_near_place_for_a_cluster_that_is_days_away():
    knowledge = ana("H2", "H2", ["C2", "Q2", "R2", "S2"], days=4)
    assert ends(knowledge) == {"P2"}


def test_they_skip_a_search_that_would_make_them_miss_the_raft():
    assert ends(ana("A2", "I2", ["E2"])) == {"I2"}
    assert all("investigate" in map(str, plan.route) for plan in plans(ana("A2", "H2", ["E2"])))


def test_once_certain_they_go_straight_home():
    knowledge = ana("A2", "G2", ["C2"], days=7, clues=("Ben", "Di", "Ed"))
    assert {(len(plan.legs), plan.ends("A2")) for plan in plans(knowledge)} == {(6, "G2")}


def test_they_stop_short_for_shelter_unless_their_stuff_covers_the_night():
    exposed = replace(ana("B2", "O2", days=2, safe=["I2"]), searches={"I2": False})
    covered = replace(exposed, me=replace(exposed.me, stuff=("camouflage", "antidote")))
    assert (ends(exposed), ends(covered)) == ({"I2"}, {"J2"})


def roadblock(at, delay):
    return Landmark(at, at, "", "", delay, False, ())


def test_they_go_round_a_roadblock_that_they_know():
    knowledge = replace(ana("A2", "I2"), landmarks=(roadblock("E2", 4),))
    assert ends(knowledge) == {"I2"}
    assert not any(leg.at == "E2" for plan in plans(knowledge) for leg in plan.legs)


def test_they_go_through_a_roadblock_that_has_no_way_round():
    wall = tuple(roadblock(f"C{row}", 20) for row in (1, 2, 3))
    assert {at[0] for at in ends(replace(ana("A2", "I2"), landmarks=wall))} == {"C"}


def with_passage(name):
    way = Passage(name, "fork", "B2", "Y2", 4)
    return replace(ana("A2", "Z2"), landmarks=(Landmark("fork", "B2", "", "", 0, False, (way,)),))


def test_they_take_a_passage_that_they_remember():
    assert ends(with_passage("crawl")) == {"Z2"}
    assert Take("crawl") in plans(with_passage("crawl"))[0].route


@pytest.mark.parametrize(
    "name", ["wait", "B2", "care", "a, b", "(up)", "~~x~~", "[quote]", "…", "7"]
)
def test_no_id_of_a_passage_gets_their_order_refused(name):
    assert ends(with_passage(name)) == {"Z2"}


def fork(*offers):
    return ForkPrompt("Ana", "fork", "K2", 2, offers)


@pytest.mark.parametrize(("to", "choice"), [("Y2", "go"), ("A2", CARRY_ON)])
def test_at_a_fork_they_take_only_a_passage_that_helps(to, choice):
    prompt = fork(Offer("go", "Go", to, 4, True))
    assert choose_at_fork(ana("J2", "Z2", ["X2"], days=2), prompt, Random(0)).choice == choice


def test_at_a_fork_they_pass_over_a_gift_that_they_have():
    prompt = fork(Offer("a", "The Antidote", None, 0, True), Offer("b", "A beard", None, 0, True))
    knowledge = ana("J2", "K2", stuff=("antidote",))
    assert {choose_at_fork(knowledge, prompt, Random(n)).choice for n in DICE} == {"b"}


def test_the_sick_tail_somebody_who_is_better_placed():
    knowledge = ana("A2", "A2", ["H2", "I2", "J2"], days=6, sick=True)
    knowledge = replace(knowledge, whereabouts={**knowledge.whereabouts, "Ben": "C2"})
    assert {choose_order(knowledge, Random(n)).tail for n in DICE} == {"Ben"}


def test_they_question_whoever_has_been_where_they_have_not():
    far = ["U2", "V2", "W2"]
    sightings = Sighting("Ben", "S2", "X2"), Sighting("Ben", "X2", "S2"), Sighting("Di", "A2", "A2")
    knowledge = replace(ana("A2", "A2", far, days=7), sightings=sightings)
    for order in (choose_order(knowledge, Random(n)) for n in DICE):
        assert (order.interrogate, sorted(q.at for q in order.questions)) == ("Ben", far)


def about(*places):
    return tuple(Question(Asking.CLUE, at) for at in places)


def worth_after(places, answers):
    knowledge = ana("A2", "A2", ["C2", "E2", "G2", "I2", "K2"], days=7)
    said = Statement("Ben", about(*places), answers)
    return hunches(replace(knowledge, searches={"C2": True}, statements=(said,)))


def test_they_give_some_weight_to_what_is_said():
    worth = worth_after(["E2", "G2", "I2"], ("yes", "no", "unknown"))
    assert worth["E2"] > worth["I2"] == worth["K2"] > worth["G2"] > worth["K2"] / 4


@pytest.mark.parametrize(
    ("places", "answers"),
    [(["C2", "E2", "G2"], ("no", "yes", "no")), (["G2", "G2", "E2"], ("no", "no", "yes"))],
    ids=["the lie is caught", "it is said twice"],
)
def test_they_believe_what_cannot_be_the_lie(places, answers):
    worth = worth_after(places, answers)
    assert worth["G2"] < worth["K2"] / 10


def replies(places, truths):
    hearing = Hearing("Ben", "Ana", about(*places), tuple((truth,) for truth in truths))
    return {choose_reply(ana("A2", "A2"), hearing, Random(n)).answers for n in range(30)}


def test_they_sometimes_lie_once_about_a_place_that_they_know():
    assert replies(["C2", "E2", "G2"], ["yes", "no", "unknown"]) == {
        ("yes", "no", "unknown"),
        ("no", "no", "unknown"),
        ("yes", "yes", "unknown"),
    }


def test_they_do_not_lie_when_the_same_question_would_expose_it():
    truths = ("yes", "yes", "unknown")
    assert replies(["C2", "C2", "G2"], truths) == {truths}
