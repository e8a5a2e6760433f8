"""The desk's powers, used on top of one another."""

from datetime import timedelta

import pytest
from django.utils import timezone

from island.models import Day
from itineraries.deciding import GRACE
from tests.itineraries.test_interrogations import TEMPLATES, answer, ask
from tests.narrator.steps import act, due, enter, recast, send, to_do

DAY = timedelta(days=1)


def test_a_forum_accusation_that_came_in_time_can_be_entered_after_the_close(by_forum):
    table = by_forum()
    enter(table, 1, "Dee", route="A2")
    table.close(1)
    act(table, 1, "release")
    table.publish(1)
    table.settle(1)
    assert "Day 1 waits until Thu 4 Feb, 12:00 EST" in to_do(table)
    enter(table, 1, "Dee", "accuse", names="Cy", confirmed="Accuse Cy", received="2027-02-03T16:55")
    table.wait_until(table.day(1).held_until)
    assert table.game.champion == "Dee"


def test_a_fork_choice_that_came_in_time_can_be_entered_after_it_lapsed(table):
    table.order("Ana", 1, "B1, C1, D1")
    table.close(1)
    table.wait_until(table.day(1).forks_due + GRACE)
    choice = {"key": table.day(1).prompts.get().key, "choice": "crawl"}
    assert "too late" in enter(table, 1, "Ana", "choice", **choice)
    enter(table, 1, "Ana", "choice", received="2027-02-02T11:00", **choice)
    table.publish(1)
    assert table.character("Ana").position == "G3"


def test_an_entered_order_beats_a_draft_and_the_computer_but_not_a_later_order(new_table):
    table = new_table(players=["Ana", "Ben"])
    table.post("Ana", "draft", 1, route="B1", use_draft="on")
    table.order("Ben", 1, "B2")
    table.close(1)
    recast(table, "Cy", forum_player="CyFan", keep_order="on")
    for who in ("Ana", "Cy"):
        enter(table, 1, who, route="A2", received="2027-02-01T16:00")
    assert "later still stands" in enter(table, 1, "Ben", route="A2", received="2027-01-29T09:00")
    table.publish(1)
    assert [table.character(name).position for name in ("Ana", "Ben", "Cy")] == ["A2", "B2", "A2"]


def test_entering_an_order_again_corrects_its_time(table):
    table.order("Ana", 1, "B1")
    enter(table, 1, "Ben", route="B1")
    enter(table, 1, "Ben", route="B1", received="2027-01-29T09:00")
    queue = table.day(1).itinerary_set.filter(dropped=False)
    assert [row.character.name for row in queue] == ["Ben", "Ana"]


def test_a_rollback_hands_back_answers_and_withdraws_verdicts(table):
    ask(table, TEMPLATES)
    table.play(1, Ana="A2")
    answer(table, "yes", "no", "A1")
    table.accuse("Ana", 1, "Ben")
    table.rule(1, "Ana", "verdict", "wrong")
    act(table, 1, "roll-back")
    assert "You had said: yes / no / A1" in table.read("Ben", "game")
    table.publish(1)
    assert "Ben owes Ana answers" in to_do(table)
    table.accuse("Ana", 1, "Cy")
    table.settle(1)
    assert table.game.champion == "Ana"


@pytest.fixture
def circle(table):
    table.tail("Ana", 1, "Ben")
    table.tail("Ben", 1, "Ana")
    table.tail("Cy", 1, "Ana")
    table.close(1)
    table.post("Ana", "choice", 1, route="A2")
    return table


def test_a_circle_that_gains_a_member_is_asked_again(circle):
    circle.post("Ben", "choice", 1, lead="Ana", agreed_route="A2")
    enter(circle, 1, "Ben", tail="Cy", excused="on")
    assert "Nobody has proposed a route yet" in circle.read("Cy", "choice", 1)


def test_a_member_given_to_the_computer_goes_along_with_the_rest(circle):
    recast(circle, "Ben", computer="on", keep_order="on")
    circle.publish(1)
    assert circle.character("Ben").position == "A2"


def test_a_backdated_vote_yields_to_a_later_one(circle):
    key = circle.day(1).prompts.get().key
    enter(
        circle,
        1,
        "Ana",
        "choice",
        key=key,
        choice="propose",
        route="B1",
        received="2027-02-01T17:00",
    )
    assert "From Ana’s square A2" in circle.read("Ben", "choice", 1)


def test_a_stale_release_leaves_an_approval_alone(by_forum):
    table = by_forum()
    table.close(1)
    act(table, 1, "release")
    act(table, 1, "approve", revision=str(table.day(1).resolution_id))
    assert "no longer waiting" in act(table, 1, "release")
    assert table.day(1).approved


def test_a_correction_that_voids_an_order_reopens_a_closed_day(table):
    table.play(1)
    table.order("Ana", 2, "B1")
    table.close(2)
    act(table, 1, "correct", who="Ana", text="You slept elsewhere.", kind="wake-at", value="H3")
    assert (table.day(2).status, due(table, 2)) == (Day.Status.OPEN, "Thu 4 Feb, 21:00 EST")
    table.play(2, Ana="H2")
    assert "ends at H2" in table.read("Ana", "results", 2)


@pytest.mark.parametrize("until", ["2028-02-01T18:00", "9999-12-31T23:00"])
def test_a_mistyped_year_extends_nothing(table, until):
    assert "Check the date" in act(table, 1, "extend", milestone="orders_due", until=until)
    assert "Check the date" in enter(table, 1, "Ana", route="B1", received="2026-01-29T09:00")


def test_a_pause_while_results_are_overdue_is_counted_once(table):
    table.close(1)
    table.wait_until(table.day(1).results_due + timedelta(minutes=1))
    send(table, "game_running", table.game, do="pause")
    table.wait_until(timezone.now() + 2 * DAY)
    send(table, "game_running", table.game, do="resume")
    table.publish(1)
    assert due(table, 1, "closes_at") == "Fri 5 Feb, 17:00 EST"
