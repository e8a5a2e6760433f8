"""A clock is wrong by hours for one round of the tick or the pages, and is then put right."""

from datetime import timedelta

import pytest
from django.utils import timezone

from island.models import Day, Notice
from itineraries.outages import note_serving
from itineraries.tasks import tick

MINUTE, HOUR = timedelta(minutes=1), timedelta(hours=1)
PARTS = {"jobs": tick, "pages": lambda: note_serving(timezone.now())}
BOTH = ["pages", "jobs"]


def after(table, span, parts=BOTH):
    table.clock.shift(span)
    for part in parts:
        PARTS[part]()


def start(table, before):
    table.wait_until(table.day(1).orders_due - before)
    after(table, MINUTE)
    return table.day(1).orders_due


def news(table):
    return table.game.notices.filter(cause=Notice.Cause.MOVED).count()


@pytest.mark.parametrize("fast", [["jobs"], ["pages"], BOTH])
@pytest.mark.parametrize("survivors", [[], ["jobs"], ["pages"]])
def test_a_later_outage_still_moves_the_deadline_that_it_covers(table, fast, survivors):
    start(table, HOUR)
    after(table, 9 * HOUR, fast)
    after(table, MINUTE - 9 * HOUR)
    after(table, MINUTE)
    Day.objects.filter(number=1).update(orders_due=timezone.now() + 2 * MINUTE)
    for _ in range(5):
        after(table, MINUTE, survivors)
    after(table, MINUTE)
    assert table.day(1).status == Day.Status.OPEN
    assert table.day(1).orders_due > timezone.now() + 3 * HOUR


@pytest.mark.parametrize(
    ("error", "wrong"),
    [(9, ["jobs"]), (9, ["pages"]), (-9, ["jobs"]), (-9, ["pages"]), (-9, BOTH)],
)
def test_it_is_no_outage_and_the_deadline_is_kept(table, error, wrong):
    deadline = start(table, 5 * MINUTE)
    after(table, error * HOUR, wrong)
    after(table, MINUTE - error * HOUR)
    for _ in range(4):
        after(table, MINUTE)
    assert (table.day(1).orders_due, news(table)) == (deadline, 0)
    assert table.day(1).status == Day.Status.REVIEW


def test_healthz_gives_no_negative_age_and_then_notices_that_the_tick_has_stopped(table, client):
    start(table, HOUR)
    after(table, 9 * HOUR, ["jobs"])
    table.clock.shift(-9 * HOUR)
    assert client.get("/healthz").json() == {"database": "ok", "seconds_since_tick": 0}
    after(table, MINUTE, ["pages"])
    after(table, 2 * MINUTE, ["pages"])
    assert client.get("/healthz").json()["seconds_since_tick"] == 120
