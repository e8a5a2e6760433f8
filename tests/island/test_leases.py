from datetime import timedelta

import pytest
from django.utils import timezone

from island import leases
from island.models import Day
from itineraries import tasks as day_jobs
from narrator.delivery import sending
from narrator.delivery import tasks as sweeps
from narrator.delivery.models import Mail, Turn
from narrator.lab import runs
from narrator.lab.models import Run
from narrator.outlets import tasks as outlet_jobs
from narrator.outlets.models import Outlet

MINUTE = timedelta(minutes=1)


@pytest.fixture
def days(table):
    return table.game.days.filter(number__lte=3)


def numbers(days):
    return [day.number for day in days]


def test_each_row_has_one_holder_until_its_lease_ends(table, days):
    assert numbers(leases.take(days, MINUTE, 2)) == [1, 2]
    assert numbers(leases.take(days, 2 * MINUTE, 2)) == [3]
    assert leases.take(days, MINUTE) == []
    table.clock.shift(MINUTE)
    assert numbers(leases.take(days, MINUTE, 3)) == [1, 2]


def test_a_holder_who_was_overtaken_can_neither_renew_nor_release(table, days):
    [slow] = leases.take(days, MINUTE)
    table.clock.shift(MINUTE)
    [heir] = leases.take(days, MINUTE)
    assert not leases.renew(slow, MINUTE)
    leases.release(slow, last_error="Stale")
    assert leases.held(heir).get().last_error == ""


def test_a_row_can_be_released_for_later(table, days):
    [day] = leases.take(days, MINUTE)
    leases.release(day, timezone.now() + 5 * MINUTE)
    table.clock.shift(4 * MINUTE)
    assert numbers(leases.free(days, timezone.now())) == [2, 3]


def test_the_wait_doubles_up_to_its_limit(table):
    waits = [leases.retry_at(n, MINUTE, 5 * MINUTE) - timezone.now() for n in (0, 1, 2, 3, 10**6)]
    assert waits == [n * MINUTE for n in (1, 2, 4, 5, 5)]


def test_a_lease_that_a_fast_clock_took_holds_nothing_once_the_clock_is_right(table, days):
    table.clock.shift(300 * MINUTE)
    leases.take(days, MINUTE, 3)
    table.clock.shift(-300 * MINUTE)
    assert numbers(leases.take(days, MINUTE, 3)) == [1, 2, 3]


@pytest.mark.parametrize(
    ("model", "holds"),
    [
        (Day, [day_jobs.LEASE, day_jobs.LONGEST_RETRY]),
        (Mail, [sending.LEASE, sending.BATCH_LEASE, sending.LONGEST_RETRY]),
        (Turn, [sweeps.LEASE]),
        (Outlet, [outlet_jobs.LEASE]),
        (Run, [runs.LEASE]),
    ],
)
def test_no_true_lease_or_back_off_is_taken_for_a_fast_clocks(model, holds):
    assert max(holds) + MINUTE <= model.LONGEST_HOLD
