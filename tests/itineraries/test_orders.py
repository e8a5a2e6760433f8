from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from island import casting
from island.models import Day
from itineraries.deciding import Sender
from itineraries.orders import submit_order
from tests.factories import islet
from tests.table import soup, steps_received, words

pytestmark = pytest.mark.forms

SECOND = timedelta(seconds=1)


def typed(response):
    return soup(response).select_one("textarea[name=route]").text.strip()


def test_a_legal_route_gets_a_timed_receipt_with_its_reading(table):
    page = words(table.order("Ana", 1, "b1 -> c1, search"))
    assert "Version 1, received Fri 29 Jan 2027, 10:00:00 EST" in page
    assert "Step 2 Well (C1) Step 3 investigate" in page
    assert table.day(1).itinerary_set.get().text == "b1 -> c1, search"


@pytest.mark.parametrize(
    ("route", "reason"),
    [
        ("B1, D1", "Step 2 (D1): that square is not next to B1"),
        ("B1, C1, D1, E1, F1, G1", "Step 6 (G1): a cliff blocks the way from F1"),
        ("A2, A3, A4, B4, C4", "Step 9 (C4): the day is too short"),
        ("B1, Cl", "“Cl” is not a square"),
        ("B1, C1, D1, take crawl", "Step 4 (take crawl): you know of no such passage"),
        ("", "Type your route, or “stay put”"),
        ("</textarea><script>B1, D1", "That was not accepted"),
        ("</textarea><script>B1", "Not sent yet. “<script>” may be an instruction"),
        ("B1 " * 35_000, "a route can have at most 5000"),
    ],
    ids=lambda text: text[:20],
)
def test_a_refused_route_says_why_and_keeps_the_text_and_the_earlier_order(table, route, reason):
    table.order("Ana", 1, "A2")
    response = table.post("Ana", "itinerary", 1, route=route)
    assert reason in words(response)
    assert "Version 1 still stands" in words(response)
    assert typed(response) == route.strip()
    assert table.day(1).itinerary_set.count() == 1


def test_a_double_click_makes_one_version(table):
    table.order("Ana", 1, "B1")
    assert "Version 1," in words(table.order("Ana", 1, "B1"))


def test_a_receipt_does_not_count_other_peoples_orders(table):
    table.order("Ben", 1, "B1")
    assert "Version 1," in words(table.order("Ana", 1, "B1"))


def test_an_order_a_second_late_is_refused_and_its_text_kept(table):
    table.wait_until(table.day(1).orders_due - SECOND)
    table.order("Ana", 1, "B1")
    table.wait_until(table.day(1).orders_due + SECOND)
    response = table.post("Ana", "itinerary", 1, route="A2")
    assert "too late: orders for day 1 closed at Mon 1 Feb, 17:00 EST" in words(response)
    assert typed(response) == "A2"


def test_an_order_that_arrived_in_time_counts_though_it_is_stored_after_the_deadline(table):
    due, ana = table.day(1).orders_due, table.character("Ana")
    table.wait_until(due + 20 * SECOND)
    assert table.day(1).status == Day.Status.OPEN
    submit_order(table.day(1), Sender(ana, ana.seats.get().user, due - SECOND), "B1")
    table.play(1)
    assert table.character("Ana").position == "B1"


def test_a_stale_page_cannot_order_for_another_day(table):
    table.play(1)
    response = table.post("Ana", "itinerary", 1, route="B1")
    assert "too late" in words(response)
    assert "not taking orders" in words(table.post("Ana", "itinerary", 3, route="B1"))
    assert not table.day(2).itinerary_set.exists()


def test_only_legal_targets_are_offered_and_others_are_refused_by_name(table):
    table.play(1, Ben="B2, C3", Cy="B2, C2, D2, E2")
    options = soup(table.get("Ana", "itinerary", 2)).select("[name=tail] option")
    assert [option["value"] for option in options] == ["", "Dee"]
    assert "Cy is 4 squares away" in words(table.post("Ana", "itinerary", 2, tail="Cy"))


def test_a_route_that_crosses_the_raft_is_warned_of(table):
    assert "crosses the raft but does not end there" in words(table.order("Ana", 1, "A2, A3"))
    assert "crosses the raft" not in words(table.order("Ana", 1, "A2, wait"))


@pytest.mark.parametrize(("second", "winner"), [("b1, wait", "Ben"), ("b1", "Ana")])
def test_only_a_changed_route_loses_its_place_in_the_queue(new_table, second, winner):
    table = new_table(
        islet(secrets=[{"id": "pack", "at": "B1", "first_only": True, "item": "tail"}])
    )
    table.order("Ana", 1, "B1")
    table.order("Ben", 1, "B1")
    table.play(1, Ana=second)
    assert table.character(winner).stuff.get(item="tail").count == 2


def test_computer_players_queue_after_people(new_table):
    table = new_table(players=["Dee"])
    table.play(1, Dee="B1")
    orders = list(table.day(1).itinerary_set.values_list("character__name", flat=True))
    assert (orders[0], len(orders)) == ("Dee", 4)


def test_a_verdict_that_voids_an_order_tells_its_player_at_once(table):
    table.play(1, Ana="A2")
    table.order("Ben", 2, "B1")
    table.tail("Ben", 2, "Ana")
    table.accuse("Ana", 1, "Dee")
    table.settle(1)
    home = table.read("Ben", "game")
    assert "no longer legal. Ana has been written out of the story. Version 1 stands" in home
    assert "no longer legal" not in table.read("Cy", "game")


def test_typed_text_comes_back_to_someone_who_was_signed_out(table):
    assert "you typed, to copy:B1, <C1>" in words(
        table.post(None, "itinerary", 1, route="B1, <C1>")
    )
    stale = Client(enforce_csrf_checks=True).post(table.url("notebook"), {"note": "Watch Cy"})
    assert "you typed, to copy:Watch Cy" in words(stale)


def test_results_say_when_no_order_came(table):
    table.tail("Ben", 1, "Ana")
    table.play(1)
    assert "No order came from you" in table.read("Ana", "results", 1)
    assert "No order" not in table.read("Ben", "results", 1)


def test_pages_show_orders_as_closed_from_the_deadline_itself(table):
    table.wait_until(table.day(1).orders_due)
    assert "being resolved" in table.read("Ana", "game")


def test_in_the_last_moments_an_order_gets_the_usual_receipt(table):
    table.order("Ana", 1, "A2")
    table.wait_until(table.day(1).orders_due - timedelta(seconds=5))
    page = table.order("Ana", 1, "b1 then c1")
    assert page.redirect_chain == [(table.url("itinerary", 1), 302)]
    assert "Version 2, received Mon 1 Feb 2027, 16:59:55 EST" in words(page)
    assert steps_received(page) == ["B1", "Well (C1)"]


def test_the_receipts_released_address_shows_only_the_readers_own_standing_order(table):
    def receipt(who):
        return table.clients[who].get(table.url("receipt", 1), follow=True)

    table.order("Ana", 1, "A2")
    table.order("Ana", 1, "B1, C1")
    assert steps_received(receipt("Ana")) == ["B1", "Well (C1)"]
    table.rule(1, "Ana", "wake-at", "A3")  # from which only the first version is legal
    assert steps_received(receipt("Ana")) == ["Raft (A2)"]
    assert not soup(receipt("Cy")).select(".receipt")
    casting.cast_team(table.character("Ana"), [], timezone.now())
    assert receipt("Ana").status_code == 403
