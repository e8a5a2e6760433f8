"""Games whose weekends count, and weekly ones."""

from datetime import timedelta

import pytest
from django.utils import timezone

from island.calendar import WEEKLY
from island.sliding import game_time
from itineraries import pacing
from tests.table import edit_game


@pytest.fixture
def weekly(new_table):
    return new_table(pace=WEEKLY, weekends=True)


def deadlines(table):
    return [
        game_time(table.game, day.orders_due)[:10].strip(" ,") for day in table.game.days.all()
    ][:4]


def test_the_desk_offers_both(new_table):
    table = new_table(start=False)
    changes = {"pace": "7 00:00:00", "weekends": "on", "first_date": "2027-02-07"}
    edit_game(table.clients["narrator"], table.game, **changes)
    table.game.refresh_from_db()
    due = table.game.calendar.milestones(table.game.first_date, 2)["orders_due"]
    assert game_time(table.game, due) == "Sun 14 Feb, 17:00 EST"


def test_late_results_give_the_time_back_and_then_the_weekday_returns(weekly):
    assert deadlines(weekly) == ["Mon 1 Feb", "Mon 8 Feb", "Mon 15 Feb", "Mon 22 Feb"]
    weekly.close(1)
    weekly.wait_until(weekly.day(1).results_due + timedelta(hours=2))
    weekly.publish(1)
    assert deadlines(weekly) == ["Mon 1 Feb", "Tue 9 Feb", "Mon 15 Feb", "Mon 22 Feb"]


def test_a_long_pause_moves_later_days_by_whole_weeks(weekly):
    pacing.pause(weekly.game, timezone.now())
    weekly.wait_until(timezone.now() + timedelta(days=3))
    pacing.resume(weekly.game, timezone.now())
    assert deadlines(weekly) == ["Thu 4 Feb", "Mon 15 Feb", "Mon 22 Feb", "Mon 1 Mar"]


def test_an_extension_moves_no_later_day_that_has_room(weekly):
    day = weekly.day(1)
    pacing.extend(day, "orders_due", day.orders_due + timedelta(days=2), timezone.now())
    assert deadlines(weekly) == ["Wed 3 Feb", "Mon 8 Feb", "Mon 15 Feb", "Mon 22 Feb"]
    assert weekly.day(1).closes_at < weekly.day(2).orders_due
