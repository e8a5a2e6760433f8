"""What narrators do to a day: rule on it, approve it, publish it."""

from datetime import datetime

from island import store
from island.casting import Account
from island.files.day_build import build_ruling
from island.files.day_schema import RulingSpec
from island.files.errors import FieldError
from island.locking import RefusedError, locked_day
from island.models import Day, Ruling
from island.rules.inputs import Power
from island.sliding import game_time, postpone
from itineraries.cycle import publish_day, resolve_day
from itineraries.voiding import warn_of_voided


def approve(day: Day, revision: str, now: datetime, *, at_once: bool) -> None:
    """Send out the revision that the narrator looked at: now, or when results are due (K1)."""
    with locked_day(day) as day:
        if day.status in Day.OUT:
            raise RefusedError(f"Day {day.number} has already been published.")
        if day.status != Day.Status.REVIEW or str(day.resolution_id) != revision:
            raise RefusedError("The results have changed since you looked. Review them again.")
        day.approved = True
        day.save(update_fields=["approved"])
        if at_once or now >= day.results_due:
            publish_day(day, now)


def make_ruling(day: Day, spec: RulingSpec, narrator: Account, now: datetime) -> Ruling:
    """Put a ruling on the record. A day that has been resolved is resolved again with it."""
    with locked_day(day) as day:
        _check_in_time(day, spec.kind)
        try:
            ruling = build_ruling(store.scenario_of(day.game), spec)
        except FieldError as error:
            raise RefusedError(error.cause) from error
        row = day.rulings.create(
            character=day.game.characters.get(name=ruling.who),
            kind=ruling.power,
            value=ruling.value,
            reason=ruling.reason,
            made_by=narrator,
            made_at=now,
        )
        if day.status in Day.RESOLVING:
            resolve_day(day, now)
        elif day.status == Day.Status.OPEN and warn_of_voided(day, now):
            _allow_time_to_reorder(day, now)
        return row


def _check_in_time(day: Day, power: Power) -> None:
    if day.status in (Day.Status.SETTLED, Day.Status.UNPLAYED):
        raise RefusedError(f"Day {day.number} is over.")
    if day.status == Day.Status.PUBLISHED and power is not Power.VERDICT:
        raise RefusedError(f"Day {day.number}’s results are out. Make this ruling on the next day.")


def _allow_time_to_reorder(day: Day, now: datetime) -> None:
    if (fair := day.game.calendar.warned_from(now)) > day.orders_due:
        postpone(day, "orders_due", fair)
        text = f"Orders for day {day.number} now close at {game_time(day.game, fair)}."
        day.game.notices.create(text=text, made_at=now)
