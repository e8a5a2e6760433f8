import json
from datetime import timedelta

import pytest

from island.models import Day
from island.rules.decisions import Choose
from itineraries.deciding import GRACE
from itineraries.services import decide, decide_message
from tests.factories import islet
from tests.narrator.steps import enter
from tests.table import soup, words


@pytest.fixture
def at_fork(table):
    table.order("Ana", 1, "B1, C1, D1, C1")
    table.tail("Ben", 1, "Ana")
    table.close(1)
    return table


@pytest.fixture
def in_circle(table):
    table.tail("Ana", 1, "Ben")
    table.tail("Ben", 1, "Ana")
    table.tail("Cy", 1, "Ana")
    table.close(1)
    return table


def finish(table):
    table.wait_until(table.day(1).forks_due + GRACE)
    table.publish(1)
    return {character.name: character.position for character in table.game.characters.all()}


def test_only_the_leader_is_asked_at_a_fork(at_fork):
    assert "Choose by Tue 2 Feb, 12:00 EST" in at_fork.read("Ana", "game")
    assert "You walk to D1" in at_fork.read("Ana", "choice", 1)
    assert "being resolved" in at_fork.read("Ben", "game")
    assert "Nothing to choose" in at_fork.read("Ben", "choice", 1)


def test_an_illegal_choice_can_be_corrected(at_fork):
    refused = at_fork.post(
        "Ana", "choice", 1, fork="tunnel", choice="crawl", route="F3, E3, D3, C3"
    )
    assert "Step 9 (C3): the day is too short" in words(refused)
    assert soup(refused).textarea.text.strip() == "F3, E3, D3, C3"
    at_fork.accepted(at_fork.post("Ana", "choice", 1, fork="tunnel", choice="crawl", route="H3"))
    assert finish(at_fork) == {"Ana": "H3", "Ben": "H3", "Cy": "A1", "Dee": "A1"}


def test_a_legal_choice_is_final(at_fork):
    at_fork.post("Ana", "choice", 1, fork="tunnel", choice="carry-on")
    again = at_fork.post("Ana", "choice", 1, fork="tunnel", choice="crawl", route="H3")
    assert "already been decided" in words(again)
    assert "H3" in words(again)
    assert finish(at_fork)["Ana"] == "C1"


def test_silence_at_a_fork_is_carrying_on(at_fork):
    at_fork.wait_until(at_fork.day(1).forks_due - timedelta(seconds=1))
    assert at_fork.day(1).status == Day.Status.WAITING
    assert finish(at_fork)["Ana"] == "C1"


def test_a_fork_reached_late_still_gets_four_waking_hours(table):
    table.order("Ana", 1, "B1, C1, D1")
    table.wait_until(table.day(1).forks_due - timedelta(hours=1))
    assert "Choose by Tue 2 Feb, 15:00 EST" in table.read("Ana", "game")


def test_a_circle_travels_once_all_back_one_route(in_circle):
    in_circle.post("Ana", "choice", 1, route="B1")
    in_circle.post("Ben", "choice", 1, route="A2")
    assert in_circle.day(1).status == Day.Status.WAITING
    assert "Nothing to choose" in in_circle.read("Cy", "choice", 1)
    in_circle.post("Ana", "choice", 1, lead="Ben", agreed_route="A2")
    assert finish(in_circle) == {"Ana": "A2", "Ben": "A2", "Cy": "A2", "Dee": "A1"}


def test_nobody_agrees_to_a_route_that_has_since_changed(in_circle):
    in_circle.post("Ana", "choice", 1, route="B1")
    in_circle.post("Ana", "choice", 1, route="B2")
    stale = in_circle.post("Ben", "choice", 1, lead="Ana", agreed_route="B1")
    assert "no longer on offer" in words(stale)
    assert finish(in_circle)["Ana"] == "A1"


def test_one_refusal_settles_a_circle(in_circle):
    in_circle.post("Ana", "choice", 1, route="B1")
    in_circle.post("Ben", "choice", 1, refuse="1")
    in_circle.wait_until(in_circle.day(1).orders_due)
    assert in_circle.day(1).status == Day.Status.REVIEW
    assert finish(in_circle)["Ana"] == "A1"


def test_the_planner_at_a_fork_knows_what_the_day_has_taught(new_table):
    vines, tunnel = {"id": "vines", "at": "B1", "delay": 1}, islet().plain()["secrets"][0]
    table = new_table(islet(secrets=[vines, tunnel]))
    table.order("Ana", 1, "B1, C1, investigate, D1")
    table.close(1)
    data = json.loads(soup(table.get("Ana", "choice", 1)).select_one("#planner-data").text)
    assert (data["searches"], data["delays"]) == (
        {"C1": True},
        {"B1": {"title": "vines", "cost": 2}},
    )
    assert (data["starts"], data["passages"]) == ({"crawl": {"at": "G3", "clock": 14}}, [])


@pytest.fixture
def at_a_rich_fork(new_table):
    tunnel = islet().plain()["secrets"][0]
    tunnel["options"].append({"id": "mask", "label": "Take the mask", "item": "cure"})
    table = new_table(islet(secrets=[tunnel]))
    table.order("Ana", 1, "B1, C1, D1, C2, C3")
    table.close(1)
    return table


@pytest.mark.parametrize("route", ["H3", "E1, search", "stay put", "Hello\nE1", "Cl"])
@pytest.mark.parametrize("choice", ["carry-on", "mask"])
def test_a_route_with_a_choice_that_takes_none_is_refused(at_a_rich_fork, choice, route):
    table, why = at_a_rich_fork, "That choice leads nowhere new"
    page = table.post("Ana", "choice", 1, fork="tunnel", choice=choice, route=route)
    assert why in words(page)
    assert soup(page).textarea.text.strip() == route
    assert soup(page).select_one("[name=choice][checked]")["value"] == choice
    key = table.day(1).prompts.get().key
    assert why in enter(table, 1, "Ana", "choice", key=key, choice=choice, route=route)
    assert table.day(1).prompts.get().answer is None


@pytest.mark.parametrize("text", ["Carry on, then E1", "Take the mask\nE1, search"])
def test_a_message_with_such_a_route_is_refused(at_a_rich_fork, text):
    assert "leads nowhere new" in decide_message(at_a_rich_fork.captain("Ana"), text).message


@pytest.mark.parametrize("route", ["", "c2, grove"])
def test_a_choice_that_leads_nowhere_keeps_the_route_and_says_no_other(at_a_rich_fork, route):
    table = at_a_rich_fork
    taken = decide(table.captain("Ana"), table.day(1), Choose("tunnel", "mask", route))
    assert taken.reading == "Choose “Take the mask”"
    assert finish(table)["Ana"] == "C3"


@pytest.mark.parametrize("choice", ["refuse", "Ana\tB1"])
def test_the_desk_drops_no_route_that_comes_with_a_word_in_a_circle(in_circle, choice):
    in_circle.post("Ana", "choice", 1, route="B1")
    entry = {"key": in_circle.day(1).prompts.get().key, "choice": choice}
    assert "Only a proposal takes a route" in enter(
        in_circle, 1, "Ben", "choice", route="A2", **entry
    )
    assert in_circle.day(1).prompts.get().answer is None
    assert "Entered for Ben" in enter(in_circle, 1, "Ben", "choice", **entry)
