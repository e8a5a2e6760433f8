from datetime import timedelta

import pytest
from django.utils import timezone

from island.models import Day
from island.sliding import game_time
from itineraries.cycle import advance
from itineraries.deciding import GRACE
from itineraries.tasks import LEASE, tick
from tests.table import words

HOUR = timedelta(hours=1)


def due(table, number, milestone):
    return game_time(table.game, getattr(table.day(number), milestone))


def test_results_wait_for_a_narrator_and_then_for_their_hour(table):
    table.close(1)
    assert table.get("Ana", "results", 1).status_code == 404
    table.desk(1, do="approve", revision=str(table.day(1).resolution_id))
    table.wait_until(table.day(1).results_due - HOUR)
    assert table.get(None, "bulletin", 1).status_code == 404
    table.wait_until(table.day(1).results_due)
    assert table.get("Ana", "results", 1).status_code == 200
    assert table.day(2).status == Day.Status.OPEN


def test_publishing_early_moves_no_deadline(table):
    table.close(1)
    table.desk(1, do="publish", revision=str(table.day(1).resolution_id))
    assert table.day(1).status == Day.Status.PUBLISHED
    assert due(table, 2, "orders_due") == "Thu 4 Feb, 17:00 EST"


def test_late_results_slide_the_calendar_by_whole_working_days(table):
    table.close(1)
    table.wait_until(table.day(1).results_due + 30 * HOUR)
    assert table.day(1).status == Day.Status.REVIEW
    table.publish(1)
    assert due(table, 1, "closes_at") == "Fri 5 Feb, 17:00 EST"
    assert due(table, 2, "orders_due") == "Mon 8 Feb, 17:00 EST"
    assert "results were late, so the calendar has moved" in table.read(None, "game")


def test_an_outage_over_a_deadline_reopens_it(table):
    table.wait_until(table.day(1).orders_due - HOUR)
    table.clock.move_to(table.day(1).orders_due + 20 * HOUR, tick=False)
    tick()
    assert "Orders for day 1 now close at Tue 2 Feb, 17:00 EST" in table.read("Ana", "game")
    assert due(table, 1, "results_due") == "Wed 3 Feb, 17:00 EST"
    table.play(1, Ana="A2")
    assert table.character("Ana").position == "A2"


def test_a_short_outage_moves_only_the_deadline_that_it_touched(table):
    table.wait_until(table.day(1).orders_due - HOUR)
    table.clock.shift(HOUR / 4)
    tick()
    assert due(table, 1, "orders_due") == "Mon 1 Feb, 17:15 EST"
    assert due(table, 1, "results_due") == "Tue 2 Feb, 17:00 EST"


def test_a_job_that_runs_twice_resolves_once(table):
    table.close(1)
    advance(table.day(1), timezone.now())
    assert table.day(1).revisions.count() == 1


@pytest.mark.parametrize("orders", [1, 4])
def test_a_deadline_takes_a_fixed_number_of_queries(table, orders, django_assert_num_queries):
    for who in ("Ana", "Ben", "Cy", "Dee")[:orders]:
        table.order(who, 1, "B1")
    day = table.day(1)
    with django_assert_num_queries(24):
        advance(day, day.orders_due + GRACE)
    assert table.day(1).status == Day.Status.REVIEW


def test_a_lost_job_is_queued_again_only_when_its_lease_ends(table):
    deadline = table.day(1).orders_due + GRACE
    Day.objects.update(leased_until=deadline + LEASE)
    table.wait_until(deadline)
    assert table.day(1).status == Day.Status.OPEN
    table.wait_until(deadline + LEASE)
    assert table.day(1).status == Day.Status.REVIEW


def test_a_broken_game_holds_up_no_other_and_recovers(new_table):
    broken, sound = new_table(), new_table(slug="other")
    now = timezone.now()
    nonsense = broken.day(1).prompts.create(
        fork="tunnel", question={}, story=[], answer={}, due_at=now, answered_at=now
    )
    broken.close(1)
    assert sound.day(1).status == Day.Status.REVIEW
    assert "job has failed 1 time" in words(broken.desk(1))

    nonsense.delete()
    broken.wait_until(timezone.now())
    assert broken.day(1).status == Day.Status.CLOSED  # backing off
    broken.wait_until(timezone.now() + timedelta(seconds=5))
    assert (broken.day(1).status, broken.day(1).failures) == (Day.Status.REVIEW, 0)


def test_a_revision_cannot_be_changed(table):
    table.close(1)
    with pytest.raises(TypeError, match="never changed"):
        table.day(1).resolution.save()
