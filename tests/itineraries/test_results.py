"""What results and the ending say."""

import pytest

from tests.factories import islet
from tests.table import soup, words

KNEW = "You learn nothing new"
POST = {"id": "post", "at": "B1", "title": "Internal post", "trigger": "investigate"}


def news(table, who, *page):
    return [line.text for line in soup(table.get(who, *page)).select(".news")]


def test_your_own_verdict_comes_first_and_the_murderer_is_named(new_table):
    table = new_table(islet(days=1))
    table.play(1, Ana="A2", Ben="A2", Dee="A2")
    for who, names in [("Ana", "Ben"), ("Ben", "Dee"), ("Dee", "Ana")]:
        table.accuse(who, 1, names)
    table.settle(1)
    own = "You accused Ana. You were wrong, and are written out of the story."
    others = "Ana, Ben and Dee made false accusations, and are written out of the story."
    end = "Cy was the murderer, and got away with it. "
    end += "The raft sails, and Cy is Champion Investigator."
    assert news(table, "Dee", "results", 1) == [own, others, end]
    assert table.read("Dee", "results", 1).count(own) == 1
    assert news(table, "Dee", "game") == [own, end]
    assert news(table, None, "bulletin", 1) == [others, end]


def test_a_search_that_sets_off_a_secret_is_not_said_to_find_nothing(new_table):
    table = new_table(islet(secrets=[POST | {"reveal": "Ben"}]))
    table.play(1, Ana="B1, investigate", Dee="B2, investigate")
    page = table.read("Ana", "results", 1)
    assert "Ben is innocent" in page
    assert "No clue lies here" not in page
    assert KNEW not in page
    assert "No clue lies here" in table.read("Dee", "results", 1)


@pytest.mark.parametrize("at_a_fork", [False, True])
def test_a_secret_whose_clue_you_had_says_so_and_names_nobody(new_table, at_a_fork):
    gift = {"options": [{"id": "read", "reveal": "Ana"}]} if at_a_fork else {"reveal": "Ana"}
    table = new_table(islet(secrets=[POST | gift]))
    routes = {"Ana": "B1, investigate", "Ben": "B1, C1, investigate, B1, investigate"}
    routes |= {"Cy": routes["Ben"], "Dee": routes["Ana"]}
    for who, route in routes.items():
        table.order(who, 1, route)
    table.close(1)
    for who in routes if at_a_fork else ():
        table.accepted(table.post(who, "choice", 1, fork="post", choice="read"))
    table.wait_until(table.day(1).orders_due)
    assert words(table.desk(1)).count(KNEW) == 3
    table.publish(1)
    said = [soup(table.get(who, "results", 1)).find(string=lambda s: KNEW in s) for who in routes]
    reason = f"{KNEW}: the clue is your own, or one that you already hold."
    assert said == [reason, reason, reason, None]


def test_a_secret_with_no_clue_in_it_promises_none(new_table):
    table = new_table(islet(secrets=[POST]))
    table.play(1, Ana="B1, investigate")
    assert KNEW not in table.read("Ana", "results", 1)


def test_a_tailer_is_told_why_a_secret_that_the_leader_had_met_gives_nothing(new_table):
    table = new_table(islet(secrets=[POST | {"reveal": "Dee", "delay": 1}]))
    table.play(1, Ana="B1, investigate, A1")
    table.tail("Ben", 2, "Ana")
    table.play(2, Ana="B1, investigate")
    assert "you or your leader had already found" in table.read("Ben", "results", 2)
