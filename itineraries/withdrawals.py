"""Whatever narrators have entered on a day, and the one way to take any of it back (X6)."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from island.locking import RefusedError, locked_day
from island.models import Day, Narration, Ruling
from island.rules.inputs import Power
from itineraries import announcing, corrections, drafts, rulings, unheard
from itineraries.cycle import resolve_again
from itineraries.deciding import restore
from itineraries.models import Interrogation, Itinerary, Prompt, Review, Submission, Testimony

GONE = "That has changed, or has been withdrawn already."


@dataclass(frozen=True, slots=True)
class Entered:
    row: Ruling | Narration | unheard.Row
    who: str  # whom it concerns, or "" for everyone
    title: str
    words: str
    too_late: str = ""  # why it cannot be withdrawn

    def __str__(self) -> str:
        return f"{self.title}: {self.words}"


def entered_on(day: Day) -> list[Entered]:
    return [*_by_the_narrators(day), *_for_players(day)]


def withdraw(day: Day, entered: Entered, now: datetime) -> None:
    with locked_day(day) as day:
        if entered not in entered_on(day):
            raise RefusedError(GONE)
        match row := entered.row:
            case Ruling():
                rulings.withdraw_ruling(row, now)
            case Narration(is_correction=True):
                corrections.withdraw_correction(row, now)
            case Narration():
                row.delete()
                resolve_again(day, now)
            case _:
                _withdraw_decision(day, row, entered.who, now)


def _by_the_narrators(day: Day) -> Iterator[Entered]:
    for ruling in day.rulings.filter(withdrawn=False).select_related("character"):
        words, late = f"{ruling.kind} {ruling.value}", rulings.too_late(day, Power(ruling.kind))
        who = ruling.character.name
        yield Entered(ruling, who, f"Ruling on {who}", words.strip(), late)
    for note in day.narrations.select_related("character"):
        what, who = "Correction" if note.is_correction else "Narration", str(note.character or "")
        yield Entered(note, who, f"{what} for {who or 'everyone'}", note.text)


def _for_players(day: Day) -> Iterator[Entered]:
    for each in unheard.unheard_on(day, by_narrators=True):
        yield Entered(each.row, each.who, f"{each.who}’s {each.sort}", each.words)


def _withdraw_decision(day: Day, row: unheard.Row, who: str, now: datetime) -> None:
    """Whatever it replaced stands again, and the message that it came in can be pasted again."""
    received_at = row.answered_at if isinstance(row, Prompt) else row.received_at
    sent = Submission.objects.filter(day__game=day.game, character__name=who, relayed=True)
    sent.filter(received_at=received_at or now).exclude(reading="").delete()
    if isinstance(row, Interrogation | Testimony):
        if row.review == Review.RETURNED:
            announcing.withdraw_return(day, who, row.feedback)
        restore(row)
    else:
        unheard.strike(row)
    if isinstance(row, Itinerary) and day.status in Day.RESOLVING:
        drafts.stand_in_for_silence(day, only=row.character)
    resolve_again(day, now)
