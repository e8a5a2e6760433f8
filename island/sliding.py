"""Moving a game's calendar, so that an outage or late results cost the players no time (K5)."""

from datetime import datetime, timedelta
from itertools import pairwise

from django.db.models import QuerySet
from django.utils.dateformat import format as format_date

from island.calendar import MILESTONES, WEEKLY
from island.models import Day, Game

WHEN = "D j M, H:i T"


def game_time(game: Game, moment: datetime) -> str:
    return format_date(moment.astimezone(game.calendar.zone), WHEN)


def slide_after(day: Day, milestone: str, by: timedelta) -> None:
    """Move every milestone that follows this one. The caller holds the game's lock."""
    calendar, names = day.game.calendar, list(MILESTONES)
    for later in [day, *sliding_days(day.game).filter(number__gt=day.number)]:
        moving = names[names.index(milestone) + 1 :] if later is day else names
        for name in moving:
            setattr(later, name, calendar.after(getattr(later, name), by))
        later.save(update_fields=moving)
    keep_weekday(day.game)


def sliding_days(game: Game) -> QuerySet[Day]:
    """A weekly game's days keep their weekday until they open. `keep_weekday` sees to those."""
    days = game.days.all()
    return days.exclude(status=Day.Status.SCHEDULED) if game.pace == WEEKLY else days


def keep_weekday(game: Game) -> None:
    """Move by whole weeks any day that is yet to open, and is too close to the one before."""
    for before, day in pairwise(game.days.all() if game.pace == WEEKLY else ()):
        fair = game.calendar.warned_from(before.closes_at)
        if day.status == Day.Status.SCHEDULED and day.orders_due < fair:
            for name, moment in game.calendar.week_after(before.closes_at, day.orders_due).items():
                setattr(day, name, moment)
            day.save(update_fields=list(MILESTONES))


def postpone(day: Day, milestone: str, until: datetime) -> None:
    """Move one milestone, and those that follow only if they would be left too close to it."""
    calendar, names = day.game.calendar, list(MILESTONES)
    setattr(day, milestone, until)
    day.held_until = None
    day.save(update_fields=[milestone, "held_until"])
    following = [getattr(day, name) for name in names[names.index(milestone) + 1 :]]
    following += day.game.days.filter(number=day.number + 1).values_list("orders_due", flat=True)
    if following and (by := calendar.slide_for(following[0], until + calendar.fair_warning)):
        slide_after(day, milestone, by)
    keep_weekday(day.game)
