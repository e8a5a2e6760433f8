"""People who act at the same moment as a deadline, or as each other."""

import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from datetime import timedelta
from itertools import cycle

import pytest
from django.db import transaction

from island import casting
from island.locking import locked_game
from island.models import Day
from tests.faults.games import ROUTES, TOKEN, Played, bring
from tests.faults.sites import GAMES_LOCK
from tests.processes.running import wait_until


def taken_up(game):
    return game.day().leased_until is not None


def test_orders_that_arrive_in_time_count_though_they_are_stored_after_the_deadline(site):
    """An order gives up on the lock before the grace ends, so all of this falls within it."""
    game, other = Played(site).with_orders(), Played(site, quiet=True)
    with ThreadPoolExecutor(4) as pool:
        with site.holding_game(game.row) as wait_for_stuck:
            sent = [pool.submit(game.order, who, "wait, wait, A2") for who in ROUTES]
            wait_for_stuck(GAMES_LOCK, 4)
            bring("orders_due", game, ago=timedelta(0))
            bring("orders_due", other)
            wait_until(lambda: other.day().status != Day.Status.OPEN or taken_up(game), "a tick")
            assert not taken_up(game)
        assert [order.result().status for order in sent] == [302] * 4

    late = game.order("Ana", "B1, C1")
    assert late.status == 422
    assert "This came too late" in late.body
    bring("results_due", game)
    game.comes_through()


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux says when a request arrived")
@pytest.mark.parametrize("kind", ["site", "embedded"])
def test_an_order_counts_though_no_web_process_is_free_until_after_the_deadline(request, kind):
    site = request.getfixturevalue(kind)
    game = Played(site).with_orders()
    client = game.client("Ana")
    with ExitStack() as busy:
        busy.enter_context(transaction.atomic())  # or it might freeze with SQLite's lock
        busy.enter_context(site.parts["web"].frozen())

        def let_the_deadline_pass():
            time.sleep(0.1)  # the kernel's clock is coarse
            bring("orders_due", game, ago=timedelta(0))
            busy.close()

        client.once_sent = let_the_deadline_pass
        receipt = client.post(game.planner(1), csrfmiddlewaretoken=TOKEN, route="B1, C1")
    assert receipt.status == 302
    game.acknowledged[1]["Ana"].append("B1, C1")
    assert "This came too late" in game.order("Ana", "A2").body
    bring("results_due", game)
    game.comes_through()


def test_orders_pour_in_while_the_day_is_closed_under_them(site):
    def keep_sending(who):
        responses = (game.order(who, route) for route in cycle(["B1, C1, B1, C1", "A2, A1"]))
        return next(response for response in responses if response.status != 302)

    game = Played(site).with_orders()
    with ThreadPoolExecutor(4) as pool:
        refusals = [pool.submit(keep_sending, who) for who in ROUTES]
        try:
            wait_until(lambda: game.day().itinerary_set.count() >= 12, "the rush")
        finally:
            with locked_game(game.row):
                bring("results_due", game)
    for refusal in refusals:
        assert "This came too late" in refusal.result().body
    game.comes_through()


def test_two_narrators_publish_at_once(site):
    game = Played(site, autopilot=False).with_orders()
    casting.add_narrator(game.row, game.account("second", is_staff=True))
    bring("orders_due", game)
    buttons = [game.publisher("narrator"), game.publisher("second")]
    with ThreadPoolExecutor(2) as pool, site.holding_game(game.row) as wait_for_stuck:
        pressed = [pool.submit(button) for button in buttons]
        wait_for_stuck(GAMES_LOCK, 2)
    second, first = sorted((press.result() for press in pressed), key=lambda page: page.status)
    assert (first.status, second.status) == (302, 200)
    assert "Day 1 has already been published." in second.body
    game.comes_through()
