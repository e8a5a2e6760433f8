"""Moving a game's calendar, so that nobody loses time through the site or the narrators (K5)."""

from datetime import datetime, timedelta

from django.utils.dateformat import format as format_date

from island.calendar import MILESTONES
from island.models import Day, Game

WHEN = "D j M, H:i T"


def game_time(game: Game, moment: datetime) -> str:
    return format_date(moment.astimezone(game.calendar.zone), WHEN)


def slide_after(day: Day, milestone: str, by: timedelta) -> None:
    """Move every milestone that follows this one. The caller holds the game's lock."""
    calendar, names = day.game.calendar, list(MILESTONES)
    for later in [day, *day.game.days.filter(number__gt=day.number)]:
        moving = names[names.index(milestone) + 1 :] if later is day else names
        for name in moving:
            setattr(later, name, calendar.after(getattr(later, name), by))
        later.save(update_fields=moving)


def postpone(day: Day, milestone: str, until: datetime) -> None:
    """Move `orders_due` or `closes_at`, and what follows only if it would be left too close."""
    calendar = day.game.calendar
    setattr(day, milestone, until)
    day.save(update_fields=[milestone])
    tomorrow = day.game.days.filter(number=day.number + 1).first()
    following = day.forks_due if milestone == "orders_due" else tomorrow and tomorrow.orders_due
    if following and (by := calendar.slide_for(following, until + calendar.fair_warning)):
        slide_after(day, milestone, by)
