"""Noticing that the site has been down, and giving players their time back (K5)."""

from datetime import datetime, timedelta

from django.db import transaction

from island.locking import locked_game
from island.models import Day, Game
from island.sliding import game_time, postpone
from itineraries.models import Heartbeat, Prompt

BEAT_EVERY = timedelta(seconds=10)
SHORTEST_OUTAGE = timedelta(minutes=2)

_AT_STAKE = [
    (Day.Status.PUBLISHED, "answers_due", "Answers to interrogations"),
    (Day.Status.PUBLISHED, "closes_at", "Accusations"),
    (Day.Status.OPEN, "orders_due", "Orders"),
]


def last_tick() -> datetime | None:
    return Heartbeat.objects.values_list("at", flat=True).first()


def note_heartbeat(now: datetime) -> None:
    """Other ticks wait on the heartbeat's row, so none closes a day that is about to be moved."""
    if (last := last_tick()) and now - last < BEAT_EVERY:
        return
    with transaction.atomic():
        beat, _ = Heartbeat.objects.select_for_update().get_or_create(pk=1, defaults={"at": now})
        if now - beat.at > SHORTEST_OUTAGE:
            for game in Game.objects.filter(
                status=Game.Status.PLAYING, practice_for=None, paused_at=None
            ):
                _give_time_back(game, beat.at, now)
        beat.at = max(beat.at, now)
        beat.save()


def _give_time_back(game: Game, down: datetime, up: datetime) -> None:
    with locked_game(game) as game:
        for status, milestone, what in _AT_STAKE:
            for day in game.days.filter(status=status):
                due = getattr(day, milestone)
                if (until := game.calendar.after_outage(due, down, up)) > due:
                    postpone(day, milestone, until)
                    news = f"{what} for day {day.number} now close at {game_time(game, until)}."
                    game.notices.create(text=f"The site was down for a while. {news}", made_at=up)
        # No notice for these: that a fork is open is a secret, and its own page shows its deadline.
        for prompt in Prompt.objects.filter(day__game=game, answered_at=None):
            prompt.due_at = game.calendar.after_outage(prompt.due_at, down, up)
            prompt.save(update_fields=["due_at"])
