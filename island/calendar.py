"""When each part of an island day falls (K1, K4, K5). Pure: the time is always passed in."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from itertools import count, islice
from zoneinfo import ZoneInfo

ONE_DAY = timedelta(days=1)
STANDARD_PACE = 3 * ONE_DAY
WEEKLY = 7 * ONE_DAY

# In order, with their working hours after orders close, at the standard pace.
MILESTONES = {
    "orders_due": 0,
    "forks_due": 19,
    "results_due": 24,
    "answers_due": 43,
    "closes_at": 48,
}
# The same for a week, by whether its weekend counts. Each leaves two days for holidays to take.
_IN_A_WEEK = {True: (0, 43, 48, 115, 120), False: (0, 19, 24, 67, 72)}

_FAIR_WARNING = timedelta(hours=4)
_WAKING = timedelta(hours=8), timedelta(hours=22)


@dataclass(frozen=True, slots=True)
class Calendar:
    """`pace` is the length of an island day.

    From a day upwards, time is counted on the wall clock in `zone`, on working days only. A faster
    game is played at a sitting, so its time simply elapses. A weekly game's orders always close on
    the same day of the week, and miss a week if that is a holiday.
    """

    zone: ZoneInfo
    hour: time
    pace: timedelta = STANDARD_PACE
    holidays: frozenset[date] = frozenset()
    weekends: bool = False  # whether they are working days

    @property
    def keeps_working_days(self) -> bool:
        return self.pace >= ONE_DAY

    @property
    def fair_warning(self) -> timedelta:
        """The least time that anyone gets to act: four hours, at the standard pace."""
        return _FAIR_WARNING * (self.pace / STANDARD_PACE)

    def milestones(self, first_date: date, number: int) -> dict[str, datetime]:
        """Those of day `number`, in a game whose first orders close on or after `first_date`."""
        if self.pace == WEEKLY:
            week = self._week(next(self._working_dates(first_date)))
            for _ in range(number - 1):
                week = self.week_after(week["closes_at"], week["orders_due"])
            return week
        since = self.pace * (number - 1)
        if self.keeps_working_days:
            whole_days, since = divmod(since, ONE_DAY)
            first_date = next(islice(self._working_dates(first_date), whole_days, None))
        first = datetime.combine(first_date, self.hour, self.zone)
        return {
            name: self.after(first, since + self.pace * hours / 72)
            for name, hours in MILESTONES.items()
        }

    def week_after(self, closed: datetime, orders_due: datetime) -> dict[str, datetime]:
        """The first week that gives fair warning, of those from `orders_due` on its weekday."""
        weeks = map(self._week, self._working_dates(orders_due.astimezone(self.zone).date(), 7))
        return next(week for week in weeks if week["orders_due"] >= self.warned_from(closed))

    def after(self, moment: datetime, span: timedelta) -> datetime:
        if not self.keeps_working_days:
            return moment.astimezone(UTC) + span
        # Counting up to midnight would end on the stroke of a day that may be skipped.
        tiny = timedelta(microseconds=1)
        return self._count(moment, span + tiny, timedelta(0), ONE_DAY) - tiny

    def warned_from(self, moment: datetime) -> datetime:
        """The earliest fair deadline for something asked now: only waking hours count (K4)."""
        if not self.keeps_working_days:
            return moment.astimezone(UTC) + self.fair_warning
        return self._count(moment, self.fair_warning, *_WAKING)

    def slide_for(self, planned: datetime, actual: datetime) -> timedelta:
        """How far to slide so that `planned` is no sooner than `actual`.

        A slow game slides by whole working days, so that its deadlines keep their hour.
        """
        if not self.keeps_working_days:
            return timedelta(seconds=max(math.ceil((actual - planned).total_seconds()), 0))
        slide = timedelta(0)
        while planned < actual:
            planned, slide = self.after(planned, ONE_DAY), slide + ONE_DAY
        return slide

    def after_outage(self, deadline: datetime, down: datetime, up: datetime) -> datetime:
        """Give back what an outage took from the hours before a deadline (K5)."""
        if down >= deadline:
            return deadline
        if up >= deadline:
            return self.warned_from(up)
        return deadline + max(up - max(down, deadline - self.fair_warning), timedelta(0))

    def _week(self, day: date) -> dict[str, datetime]:
        first = datetime.combine(day, self.hour, self.zone)
        spans = (timedelta(hours=hours) for hours in _IN_A_WEEK[self.weekends])
        return {name: self.after(first, span) for name, span in zip(MILESTONES, spans, strict=True)}

    def _working_dates(self, first: date, every: int = 1) -> Iterator[date]:
        return filter(self._is_working, map(date.fromordinal, count(first.toordinal(), every)))

    def _is_working(self, day: date) -> bool:
        return (self.weekends or day.weekday() < 5) and day not in self.holidays

    def _count(
        self, moment: datetime, span: timedelta, opens: timedelta, shuts: timedelta
    ) -> datetime:
        """Run the wall clock on by `span`, counting only these hours of working days."""
        clock = moment.astimezone(self.zone)
        while True:
            midnight = datetime.combine(clock.date(), time(), self.zone)
            if self._is_working(clock.date()):
                clock = max(clock, midnight + opens)
                left = max(midnight + shuts - clock, timedelta(0))
                if span <= left:
                    return (clock + span).astimezone(UTC)
                span -= left
            clock = midnight + ONE_DAY
