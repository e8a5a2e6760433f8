"""What the theatre does by itself. No lower package may import it, so it watches their rows."""

import logging
from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from functools import partial

from celery import shared_task
from django.db.models import F, Q
from django.utils import timezone

from island.models import Day, Game
from itineraries.deciding import GRACE
from itineraries.models import Prompt
from theatre import awards, staging
from theatre.finale import opening
from theatre.models import Poll, Thread

# A day that was settled longer ago than this gets no scenes, and its game no vote.
OLD_NEWS = timedelta(days=14)
# After an upgrade there may be hundreds to check, and scenes must not wait for them.
FILES_A_SWEEP = 5

logger = logging.getLogger(__name__)


@shared_task
def sweep() -> None:
    """Each job takes its game's lock and looks again, so two sweeps can run at once."""
    for job in _jobs(timezone.now()):
        try:
            job()
        except Exception:
            logger.exception("A job in the theatre failed, and will run again")


def _jobs(now: datetime) -> Iterator[Callable[[], None]]:
    circles = Prompt.objects.filter(fork="", answered_at=None, thread=None)
    for prompt in circles.filter(day__game__practice_for=None).select_related("day__game"):
        yield partial(staging.open_circle, prompt, now)
    scenes = Thread.objects.filter(tells_of__status__in=Day.OUT, hidden=False)
    for scene in scenes.exclude(revision=F("tells_of__resolution")).select_related("game"):
        yield partial(staging.open_if_out, scene, now)
    yield from _prepared_scenes(now)
    settled = Day.objects.filter(
        settlement__made_at__gt=now - OLD_NEWS, curtain=None, game__practice_for=None
    )
    for day in settled.select_related("game"):
        yield partial(_after_settling, day, now)
    for poll in Poll.objects.filter(announced=False, closes_at__lte=now - GRACE):
        yield partial(awards.close_poll, poll.game, now)
    # At random, so that a few which keep failing hold up no others.
    for game in opening.unchecked_games().order_by("?")[:FILES_A_SWEEP]:
        yield partial(opening.check_file, game)


def _prepared_scenes(now: datetime) -> Iterator[Callable[[], None]]:
    first = Q(number=1, status__in=(*Day.UNDER_WAY, Day.Status.PUBLISHED))
    unattended = Q(status=Day.Status.PUBLISHED, game__autopilot=True)
    days = Day.objects.filter(
        first | unattended, game__script__spec__has_key="scenes", game__practice_for=None
    )
    for day in days.select_related("game"):
        yield partial(_stage_what_is_due, day, now)


def _stage_what_is_due(day: Day, now: datetime) -> None:
    """Most sweeps find nothing to do, and so take no lock."""
    if day.number == 1 and staging.murder_due(day.game):
        staging.stage_the_murder(day.game, now)
    if day.game.autopilot and staging.meetings_due(day):
        staging.stage_meetings(day, now)


def _after_settling(day: Day, now: datetime) -> None:
    if day.game.status == Game.Status.OVER:
        settled = day.game.days.filter(status=Day.Status.SETTLED)
        finale_at = max(settled.values_list("settlement__made_at", flat=True))
        awards.open_poll(day.game, min(finale_at, now), now)
    staging.announce_verdicts(day, now)
