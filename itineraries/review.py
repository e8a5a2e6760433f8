"""What narrators do to a day: rule on it, approve it, publish it."""

from datetime import datetime

from island import store
from island.casting import Account
from island.files.day_build import build_ruling
from island.files.day_schema import RulingSpec
from island.files.errors import FieldError
from island.locking import RefusedError, locked_day
from island.models import Character, Day, Notice
from island.rules.inputs import Power
from island.sliding import game_time, postpone
from itineraries.cycle import publish_day, resolve_again
from itineraries.deciding import DOUBLE_CLICK
from itineraries.voiding import Trouble, troubles, warn_of_voided


def approve(day: Day, revision: str, now: datetime, *, at_once: bool) -> None:
    """Send out the revision that the narrator looked at: now, or when results are due (K1)."""
    with locked_day(day) as day:
        if day.status in Day.OUT:
            raise RefusedError(f"Day {day.number} has already been published.")
        if day.status != Day.Status.REVIEW or str(day.resolution_id) != revision:
            raise RefusedError("The results have changed since you looked. Review them again.")
        if day.game.paused_at and (at_once or now >= day.results_due):
            raise RefusedError("The game is paused. Resume it first.")
        day.approved = True
        day.save(update_fields=["approved"])
        if at_once or now >= day.results_due:
            publish_day(day, now)


def make_ruling(day: Day, spec: RulingSpec, narrator: Account, now: datetime) -> list[Trouble]:
    """Put a ruling on the record, resolve the day again if need be, and say what it voided."""
    with locked_day(day) as day:
        _check_in_time(day, spec.kind)
        try:
            ruling = build_ruling(store.scenario_of(day.game), spec)
        except FieldError as error:
            raise RefusedError(error.cause) from error
        character = day.game.characters.get(name=ruling.who)
        terms = {
            "character": character,
            "kind": ruling.power,
            "value": ruling.value,
            "reason": ruling.reason,
        }
        latest = day.rulings.order_by("-pk").values("pk")[:1]
        if day.rulings.filter(pk__in=latest, made_at__gt=now - DOUBLE_CLICK, **terms).exists():
            return []
        known = troubles(day.game)
        day.rulings.create(made_by=narrator, made_at=now, **terms)
        voided = warn_of_voided(day.game, now, known)
        if voided:
            _allow_time_to_reorder(day, now)
        resolve_again(day, now)
        return voided


def narrate(day: Day, character: Character | None, text: str, now: datetime) -> None:
    """Set the narrators' words for one character's results or the bulletin. No text, no words."""
    with locked_day(day) as day:
        if day.status not in Day.UNDER_WAY:
            raise RefusedError("Narration goes in before a day is published. Issue a correction.")
        day.narrations.filter(character=character, is_correction=False).delete()
        if text:
            day.narrations.create(character=character, text=text)
        resolve_again(day, now)  # a new revision, so that nobody publishes words they have not read


def _allow_time_to_reorder(day: Day, now: datetime) -> None:
    """A closed day opens again (K5), unless a person has already seen some of how it goes."""
    seen = day.published_at or day.prompts.filter(asked__computer=False).exists()
    if day.status not in Day.UNDER_WAY or seen:
        return
    day.prompts.all().delete()
    day.itinerary_set.filter(entered_by=None).update(dropped=True)
    Day.objects.filter(pk=day.pk).update(status=Day.Status.OPEN, resolution=None, approved=False)
    if (fair := day.game.calendar.warned_from(now)) > day.orders_due:
        postpone(day, "orders_due", fair)
        text = f"Orders for day {day.number} now close at {game_time(day.game, fair)}."
        day.game.notices.create(cause=Notice.Cause.MOVED, text=text, made_at=now)


def _check_in_time(day: Day, power: Power) -> None:
    if day.status in (Day.Status.SETTLED, Day.Status.UNPLAYED):
        raise RefusedError(f"Day {day.number} is over.")
    if day.status == Day.Status.PUBLISHED and power is not Power.VERDICT:
        raise RefusedError(
            f"Day {day.number}’s results are out. Roll it back, or issue a correction."
        )
