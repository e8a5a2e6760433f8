"""What narrators do to a day in review: add their own words, approve it, publish it."""

from datetime import datetime

from island.locking import RefusedError, locked_day
from island.models import Character, Day
from itineraries.cycle import publish_day, resolve_again
from itineraries.rulings import make_ruling as make_ruling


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


def narrate(day: Day, character: Character | None, text: str, now: datetime) -> None:
    """Set the narrators' words for one character's results or the bulletin. No text, no words."""
    with locked_day(day) as day:
        if day.status not in Day.UNDER_WAY:
            raise RefusedError("Narration goes in before a day is published. Issue a correction.")
        day.narrations.filter(character=character, is_correction=False).delete()
        if text:
            day.narrations.create(character=character, text=text)
        resolve_again(day, now)  # a new revision, so that nobody publishes words they have not read
