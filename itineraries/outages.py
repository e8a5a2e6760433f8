"""Noticing that the site has been down, and giving players their time back (K5).

The site is up while both its jobs and its pages are. Each says so on the one `Heartbeat` row.
"""

import logging
from datetime import datetime, timedelta
from typing import Literal

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet

from island.locking import locked_game
from island.models import Day, Game, Notice
from island.sliding import game_time, postpone
from itineraries.deciding import GRACE
from itineraries.models import Heartbeat, Outage, Prompt

BEAT_EVERY = timedelta(seconds=settings.HEARTBEAT_SECONDS)
SHORTEST_OUTAGE = timedelta(minutes=2)

_AT_STAKE = [
    (Day.Status.PUBLISHED, "answers_due", "Answers to interrogations"),
    (Day.Status.PUBLISHED, "closes_at", "Accusations"),
    (Day.Status.OPEN, "orders_due", "Orders"),
]

logger = logging.getLogger(__name__)


def heartbeat() -> Heartbeat:
    return Heartbeat.objects.first() or Heartbeat()


def last_tick() -> datetime | None:
    return heartbeat().at


def note_heartbeat(now: datetime) -> bool:
    """Jobs are running. Say whether days may move.

    They may not once the pages have been silent for the length of the grace, so no deadline is
    acted on unless the pages were heard from after it.
    """
    beat = _note("at", now)
    return not beat.down_since and (not beat.served_at or now - beat.served_at <= GRACE)


def note_serving(now: datetime) -> None:
    _note("served_at", now)


def _note(part: Literal["at", "served_at"], now: datetime) -> Heartbeat:
    """An outage is recorded as it ends, in the transaction that lets days move again."""
    beat = heartbeat()
    if (last := getattr(beat, part)) and now - last < BEAT_EVERY:
        return beat
    with transaction.atomic():
        beat, _ = Heartbeat.objects.select_for_update().get_or_create(pk=1)
        if not beat.down_since and (since := _silent_since(beat, now)):
            silent = "jobs" if since == beat.at else "pages"
            logger.warning("An outage began at %s, when the %s were last heard from", since, silent)
            beat.down_since = since
        setattr(beat, part, max(getattr(beat, part) or now, now))
        if beat.down_since and not _silent_since(beat, now):
            running = Game.objects.filter(
                status=Game.Status.PLAYING, practice_for=None, paused_at=None
            )
            Outage.objects.bulk_create(
                Outage(game_id=game, down=beat.down_since, up=now)
                for game in running.values_list("pk", flat=True)
            )
            beat.down_since = None
        beat.save()
    return beat


def _silent_since(beat: Heartbeat, now: datetime) -> datetime | None:
    heard = min(beat.at or now, beat.served_at or now)
    return heard if now - heard > SHORTEST_OUTAGE else None


def days_owed_time() -> QuerySet[Day]:
    return Day.objects.filter(
        game__in=Outage.objects.values("game"), status__in=[*Day.UNDER_WAY, Day.Status.PUBLISHED]
    )


def make_up_for_outages(game: Game) -> None:
    """This comes before any of the game's moves."""
    owed = Outage.objects.filter(game=game)
    if owed.exists():
        with locked_game(game) as game:
            for outage in owed:
                _give_time_back(game, outage.down, outage.up)
                outage.delete()


def _give_time_back(game: Game, down: datetime, up: datetime) -> None:
    for status, milestone, what in _AT_STAKE:
        for day in game.days.filter(status=status):
            due = getattr(day, milestone)
            if (until := game.calendar.after_outage(due, down, up)) > due:
                postpone(day, milestone, until)
                news = f"{what} for day {day.number} now close at {game_time(game, until)}."
                text = f"The site was down for a while. {news}"
                game.notices.create(cause=Notice.Cause.MOVED, text=text, made_at=up)
    # No notice for these: that a fork is open is a secret, and its own page shows its deadline.
    for prompt in Prompt.objects.filter(day__game=game, answered_at=None):
        prompt.due_at = game.calendar.after_outage(prompt.due_at, down, up)
        prompt.save(update_fields=["due_at"])
