"""The tick, and the job that it queues. The database is the truth; the broker is only a hint."""

import logging
from datetime import timedelta

from celery import shared_task
from django.utils import timezone

from island import leases
from island.calendar import ONE_DAY
from island.models import Day, Notice
from itineraries import announcing
from itineraries.cycle import advance, due_days
from itineraries.outages import days_owed_time, make_up_for_outages, note_heartbeat

LEASE = timedelta(minutes=2)
FIRST_RETRY = timedelta(seconds=5)
LONGEST_RETRY = timedelta(minutes=10)
MOST_AT_A_TICK = 500
# Redis serves the lowest number first. Ticks and sweeps have 0, so no backlog of days delays them.
SOON, IN_TURN = 3, 6

logger = logging.getLogger(__name__)


@shared_task
def tick() -> None:
    """Queue one job for each day that is due. A lost job is queued again after its lease."""
    now = timezone.now()
    if not note_heartbeat(now):
        return
    for days in (days_owed_time(), due_days(now)):
        wanted = days.filter(game__practice_for=None).select_related("game")
        for day in leases.take(wanted.order_by("game__pace", "pk"), LEASE, MOST_AT_A_TICK):
            advance_day.apply_async(
                (day.pk,), priority=SOON if day.game.pace < ONE_DAY else IN_TURN
            )


@shared_task
def advance_day(day_id: int) -> None:
    """A failure is recorded for the game's narrators and retried. It holds up no other game.

    The job adopts whatever lease the day has now, or none would run behind a long backlog.
    """
    day = Day.objects.filter(pk=day_id).select_related("game").first()
    if day is None:
        return
    try:
        now = timezone.now()
        # An outage may have come while this job waited. And a site that is merely busy has none.
        if note_heartbeat(now):
            make_up_for_outages(day.game)
            advance(day, now)
    except Exception as error:
        logger.exception("Could not advance %s", day)
        until = leases.retry_at(day.failures, FIRST_RETRY, LONGEST_RETRY)
        cause = f"{type(error).__name__}: {error}"
        leases.release(day, until, failures=day.failures + 1, last_error=cause)
        if not day.failures:
            text = f"Day {day.number}’s job has failed. It is being tried again."
            announcing.to_desk(day, text, timezone.now(), Notice.About.REPAIR)
    else:
        leases.release(day, failures=0, last_error="")
