"""Shortly before each deadline, a notice for each character who still owes something by it."""

import logging
from collections.abc import Generator
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db.models import Exists, F, OuterRef, Q
from django.urls import reverse
from django.utils import timezone

from island.calendar import MILESTONES, STANDARD_PACE
from island.locking import locked_day
from island.models import Day, Notice
from island.sliding import game_time
from island.viewing import knowledge_of_each, view_of
from itineraries.duties import duties_of_each
from itineraries.models import Review
from narrator.delivery.models import Round

About, Status = Notice.About, Day.Status

LEAD = timedelta(hours=4)

# Each deadline's column, and the days on which somebody may owe something by it.
_DEADLINES = (
    (About.ORDERS, "orders_due", Q(status=Status.OPEN)),
    (About.CHOICE, "prompts__due_at", Q(status=Status.WAITING, prompts__answered_at=None)),
    (About.ANSWERS, "answers_due", Q(status=Status.PUBLISHED, interrogations__isnull=False)),
    (
        About.ANSWERS,
        "closes_at",
        Q(status=Status.PUBLISHED, interrogations__testimony__review=Review.RETURNED),
    ),
    (
        About.QUESTIONS,
        "results_due",
        Q(status__in=Day.UNDER_WAY, interrogations__review=Review.RETURNED),
    ),
)

logger = logging.getLogger(__name__)


class Deadline(NamedTuple):
    due: datetime
    day_id: int
    about: Notice.About


def is_near(due: datetime, about: str, pace: timedelta, now: datetime) -> bool:
    """A fork may be met with only the full lead left, so its reminder waits for half of that."""
    lead = LEAD * min(pace / STANDARD_PACE, 1) / (2 if about == About.CHOICE else 1)
    return now < due <= now + lead


def deadlines_near(now: datetime) -> list[Deadline]:
    """Those that nobody has been reminded of, soonest first."""
    if not _any_near(now):
        return []
    found = set()
    for about, column, days in _DEADLINES:
        rows = (
            Day.objects.filter(days, game__paused_at=None, game__practice_for=None)
            .annotate(due=F(column))
            .filter(due__range=(now, now + LEAD))
            .exclude(
                Exists(Round.objects.filter(day=OuterRef("pk"), about=about, due=OuterRef("due")))
            )
        )
        for day_id, due, pace in rows.values_list("pk", "due", "game__pace"):
            if is_near(due, about, pace, now):
                found.add(Deadline(due, day_id, about))
    return sorted(found)


def _any_near(now: datetime) -> bool:
    """One plain query, which is all that most sweeps need."""
    near = Q(status=Status.WAITING)
    for milestone in MILESTONES:
        near |= Q(**{f"{milestone}__range": (now, now + LEAD)})
    return Day.objects.filter(near, status__in=(*Day.UNDER_WAY, Status.PUBLISHED)).exists()


def remind(deadlines: list[Deadline]) -> Generator[None, None, None]:
    """One deadline at each step. One game's failure holds up no other."""
    for deadline in deadlines:
        try:
            _go_round(deadline)
        except Exception:
            logger.exception("Could not write the reminders for %s", deadline)
        yield


def _go_round(deadline: Deadline) -> None:
    due, day_id, about = deadline
    with locked_day(Day.objects.select_related("game").get(pk=day_id)) as day:
        game = day.game
        if not Round.objects.get_or_create(day=day, about=about, due=due)[1]:
            return
        view = view_of(game, None)
        seated = game.characters.filter(seats__isnull=False, seats__left_at=None).distinct()
        for character, duties in duties_of_each(knowledge_of_each(game, seated), view).items():
            owed = duties.owed
            if debts := [debt.what for debt in owed if (debt.about, debt.due) == (about, due)]:
                same = {"kind": Notice.Kind.REMINDER, "character": character, "about": about}
                day.notices.filter(**same).update(withdrawn=True)  # of the deadline as it was
                day.notices.create(
                    game=game,
                    text=" ".join(
                        f"{what} must be in by {game_time(game, due)}." for what in debts
                    ),
                    link=reverse(about.value, args=[game.slug, day.number]),
                    made_at=timezone.now(),
                    **same,
                )
