"""Noticing that the site has been down, and giving players their time back (K5).

The site is up while both its jobs and its pages are. Each says so on the one `Heartbeat` row.
"""

import logging
from datetime import datetime, timedelta
from typing import Literal

from django.conf import settings
from django.core.cache import cache
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from island.locking import locked_game
from island.models import Day, Game, Notice
from island.sliding import game_time, postpone
from itineraries.deciding import GRACE
from itineraries.models import Heartbeat, Outage, Prompt

BEAT_EVERY = timedelta(seconds=settings.HEARTBEAT_SECONDS)
SHORTEST_OUTAGE = timedelta(minutes=2)
_MARKS = ("at", "served_at", "down_since")
_TURNED_BACK = "heartbeat:turned-back"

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
    if (last := getattr(beat, part)) and now - last < BEAT_EVERY and not _ahead(beat, now):
        return beat
    with transaction.atomic():
        beat, _ = Heartbeat.objects.select_for_update().get_or_create(pk=1)
        if ahead := _ahead(beat, now):
            _turn_back(beat, ahead, max(now, timezone.now()))
        elif _silent_since(beat, now):
            _undo_turning_back(beat, now)
        if not beat.down_since and (since := _silent_since(beat, now)):
            silent = "jobs" if since == beat.at else "pages"
            logger.warning("An outage began at %s, when the %s were last heard from", since, silent)
            beat.down_since = since
        setattr(beat, part, max(getattr(beat, part) or now, now))
        if beat.down_since and not _silent_since(beat, now):
            record_outage(Game.objects.all(), beat.down_since, now)
            beat.down_since = None
        beat.save()
    return beat


def _ahead(beat: Heartbeat, now: datetime) -> dict[str, datetime]:
    """The marks that lie in the future. `now` is old if its caller has waited, or been frozen."""
    latest = max(now, timezone.now()) + BEAT_EVERY
    return {mark: at for mark in _MARKS if (at := getattr(beat, mark)) and at > latest}


def _turn_back(beat: Heartbeat, ahead: dict[str, datetime], now: datetime) -> None:
    """Or no silence would be noticed until the time that a fast clock named."""
    logger.warning("The clock has gone back, or another machine’s is ahead of this one’s")
    cache.set(_TURNED_BACK, ahead, timeout=None)
    for mark in ahead:
        setattr(beat, mark, now)


def _undo_turning_back(beat: Heartbeat, now: datetime) -> None:
    """If the clock has leapt to where it was, the marks were right, and it was briefly slow."""
    were = cache.get(_TURNED_BACK)
    if were and abs(now - max(were.values())) <= SHORTEST_OUTAGE:
        for mark, was in were.items():
            if at := getattr(beat, mark):
                setattr(beat, mark, max(at, min(was, now)))


def record_outage(
    games: QuerySet[Game], down: datetime, up: datetime, *, of_the_forum: bool = False
) -> None:
    if up - down > SHORTEST_OUTAGE:  # or the silence was brief, or only seen by a fast clock
        running = games.filter(status=Game.Status.PLAYING, practice_for=None, paused_at=None)
        Outage.objects.bulk_create(
            Outage(game_id=game, down=down, up=up, of_the_forum=of_the_forum)
            for game in running.values_list("pk", flat=True)
        )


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
                _give_time_back(game, outage)
                outage.delete()


def _give_time_back(game: Game, outage: Outage) -> None:
    down, up = outage.down, outage.up
    cause = "The forum was out of reach" if outage.of_the_forum else "The site was down"
    for status, milestone, what in _AT_STAKE:
        for day in game.days.filter(status=status):
            due = getattr(day, milestone)
            if (until := game.calendar.after_outage(due, down, up)) > due:
                postpone(day, milestone, until)
                news = f"{what} for day {day.number} now close at {game_time(game, until)}."
                text = f"{cause} for a while. {news}"
                game.notices.create(cause=Notice.Cause.MOVED, text=text, made_at=up)
    # No notice for these: that a fork is open is a secret, and its own page shows its deadline.
    for prompt in Prompt.objects.filter(day__game=game, answered_at=None):
        prompt.due_at = game.calendar.after_outage(prompt.due_at, down, up)
        prompt.save(update_fields=["due_at"])
