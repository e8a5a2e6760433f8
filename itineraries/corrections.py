"""Putting right a mistake that is found after publishing."""

from collections.abc import Iterator
from datetime import datetime

from island import store
from island.casting import Account
from island.files.day_schema import RulingSpec
from island.locking import RefusedError, locked_day
from island.models import Character, Day, Narration, Notice, Ruling
from island.rules.inputs import Power
from itineraries import announcing
from itineraries.cycle import resolve_again
from itineraries.models import Testimony
from itineraries.rulings import make_ruling, too_late, withdraw_ruling


def roll_back(day: Day, now: datetime) -> list[str]:
    """Take a day back into review, with all orders kept, and say what that undid."""
    with locked_day(day) as day:
        if day.status != Day.Status.PUBLISHED:
            raise RefusedError("A day can be rolled back only until its accusations are heard.")
        game = day.game
        for fix in Ruling.objects.filter(pk__in=day.narrations.values("fixes")):
            withdraw_ruling(fix, now)
        game.days.filter(number=day.number + 1).update(status=Day.Status.SCHEDULED)
        game.days.filter(pk=day.pk).update(status=Day.Status.CLOSED, held_until=None)
        store.mirror(game, store.published_world(game))
        announcing.withdraw(day)
        text = f"The narrators have withdrawn day {day.number}’s results. Every order is kept."
        game.notices.create(cause=Notice.Cause.WITHDRAWN, text=text, made_at=now)
        undone = list(_hand_back(day, now))
        resolve_again(day, now)
        return undone


def _hand_back(day: Day, now: datetime) -> Iterator[str]:
    """Accusations, answers, verdicts and corrections rested on the results that are withdrawn."""
    for accusation in day.accusation_set.select_related("character"):
        text = "Your accusation has been handed back unheard. You may make it again."
        day.game.notices.create(character=accusation.character, text=text, made_at=now)
        yield f"{accusation.character} had accused {accusation.names}"
        accusation.delete()
    for testimony in Testimony.objects.filter(interrogation__day=day):
        target, said = testimony.interrogation.target, " / ".join(testimony.answers)
        text = f"You will be asked for your answers again. You had said: {said}"
        day.game.notices.create(character=target, text=text, made_at=now)
        yield f"{target} had answered {said}"
        testimony.delete()
    for ruling in day.rulings.filter(kind=Power.VERDICT):
        yield f"Withdrew the ruling {ruling}"
        ruling.delete()
    for note in day.narrations.filter(is_correction=True):
        yield f"Withdrew the correction for {note.character or 'everyone'}, “{note.text}”"
        note.delete()


def correct(
    day: Day,
    character: Character | None,
    text: str,
    fix: RulingSpec | None,
    narrator: Account,
    now: datetime,
) -> None:
    """Add a note to a published day, which stays as it was. A `fix` applies at the next dawn."""
    with locked_day(day) as day:
        if day.status not in Day.OUT:
            raise RefusedError(
                f"Day {day.number} is not published, so there is nothing to correct."
            )
        note, new = day.narrations.get_or_create(character=character, text=text, is_correction=True)
        if new:
            day.game.notices.create(day=day, character=character, text=_news(note), made_at=now)
        if fix:
            today = day.game.days.filter(status__in=Day.UNDER_WAY).first()
            if today is None:
                raise RefusedError("No day is left on which to apply that.")
            make_ruling(today, fix, narrator, now)
            note.fixes.add(today.rulings.latest("pk"))


def withdraw_correction(note: Narration, now: datetime) -> None:
    """Its readers are told, but not of its words again. A fix that has been played stays."""
    with locked_day(note.day) as day:
        for fix in note.fixes.filter(withdrawn=False):
            if not too_late(fix.day, Power(fix.kind)):
                withdraw_ruling(fix, now)
        if day.status in Day.OUT:
            day.notices.filter(character=note.character, text=_news(note)).update(withdrawn=True)
            text = f"The narrators have withdrawn a correction to day {day.number}."
            day.game.notices.create(character=note.character, text=text, made_at=now)
        note.delete()


def _news(note: Narration) -> str:
    return f"Day {note.day.number}. {note}"
