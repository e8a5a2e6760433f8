"""For the demo and practice games: the real moves, made as if their time had come."""

from datetime import datetime

from django.db.models import Min

from island.models import Day, Game
from itineraries.cycle import advance
from itineraries.deciding import GRACE


def next_day(game: Game) -> Day | None:
    """The day whose deadline comes next."""
    return game.days.filter(status__in=(*Day.UNDER_WAY, Day.Status.PUBLISHED)).first()


def bring_on_deadline(day: Day) -> None:
    advance(day, _deadline(day))
    day.refresh_from_db()


def bring_on_results(game: Game, *, stop_for_review: bool = False) -> Day | None:
    """Run on until there is something to look at or decide, and say on which day."""
    while day := next_day(game):
        accused = day.accusation_set.exclude(entered_by=None).exists()
        before = day.status
        bring_on_deadline(day)
        stops = [before, Day.Status.WAITING, Day.Status.PUBLISHED]  # `before`: it cannot move
        stops += [Day.Status.REVIEW] * stop_for_review + [Day.Status.SETTLED] * accused
        if day.status in stops:
            return day
    return game.days.filter(status=Day.Status.SETTLED).last()


def _deadline(day: Day) -> datetime:
    if day.status == Day.Status.REVIEW:
        return day.results_due
    if day.status == Day.Status.PUBLISHED:
        return day.closes_at + GRACE
    if day.status in (Day.Status.HELD, Day.Status.WAITING):
        due = day.prompts.filter(answered_at=None).aggregate(at=Min("due_at"))["at"]
        return (due or day.forks_due) + GRACE
    return day.orders_due + GRACE
