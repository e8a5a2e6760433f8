"""Making a narrator's ruling, and withdrawing one (X1, X2, X6)."""

from collections.abc import Collection
from datetime import datetime

from island import store
from island.casting import Account
from island.files.day_build import build_ruling
from island.files.day_schema import RulingSpec
from island.files.errors import FieldError
from island.locking import RefusedError, locked_day
from island.models import Day, Notice, Ruling
from island.rules.inputs import Power
from island.rules.rulings import AT_DAWN
from island.sliding import game_time, postpone
from itineraries import disclosure, voiding
from itineraries.cycle import resolve_again
from itineraries.deciding import DOUBLE_CLICK
from itineraries.voiding import Trouble

# The earlier kinds that each undoes. A player would be told of both, and so learn what was given.
_UNDOES: dict[str, tuple[Power, ...]] = {
    Power.TAKE_CLUE: (Power.GIVE_CLUE, Power.KNOW_CLUE),
    Power.GIVE_CLUE: (Power.TAKE_CLUE,),
    Power.TAKE_ITEM: (Power.GIVE_ITEM,),
    Power.GIVE_ITEM: (Power.TAKE_ITEM,),
}


def make_ruling(day: Day, spec: RulingSpec, narrator: Account, now: datetime) -> list[Trouble]:
    """Put a ruling on the record, resolve the day again if need be, and say what it voided."""
    with locked_day(day) as day:
        if why := too_late(day, spec.kind):
            raise RefusedError(why)
        try:
            ruled = build_ruling(store.scenario_of(day.game), spec)
        except FieldError as error:
            raise RefusedError(error.cause) from error
        character = day.game.characters.get(name=ruled.who)
        terms = {
            "character": character,
            "kind": ruled.power,
            "value": ruled.value,
            "reason": ruled.reason,
            "withdrawn": False,
        }
        latest = day.rulings.order_by("-pk").values("pk")[:1]
        if day.rulings.filter(pk__in=latest, made_at__gt=now - DOUBLE_CLICK, **terms).exists():
            return []
        ruling = Ruling(
            day=day, made_by=narrator, made_at=now, held_back=day.has_closed(now), **terms
        )
        _check_it_can_act(ruling)
        known = voiding.troubles(day.game)
        ruling.save()
        return _play_on(day, now, known)


def withdraw_ruling(ruling: Ruling, now: datetime) -> list[Trouble]:
    """As if it had never been made. An order that relied on it is voided."""
    with locked_day(ruling.day) as day:
        if why := too_late(day, Power(ruling.kind)):
            raise RefusedError(why)
        known, row = voiding.troubles(day.game), day.rulings.filter(pk=ruling.pk)
        if day.has_closed(now):
            row.filter(held_back=False, kind__in=AT_DAWN).update(withdrawn=True)
        row.filter(withdrawn=False).delete()
        return _play_on(day, now, known)


def too_late(day: Day, power: Power) -> str:
    """Why no such ruling on this day can be made or withdrawn now."""
    if day.status in (Day.Status.SETTLED, Day.Status.UNPLAYED):
        return f"Day {day.number} is over."
    if day.status == Day.Status.PUBLISHED and power is not Power.VERDICT:
        return f"Day {day.number}’s results are out. Roll it back, or issue a correction."
    return ""


def _check_it_can_act(ruling: Ruling) -> None:
    """The computer accuses only as the cycle closes, so its verdict can be set beforehand."""
    day, who = ruling.day, ruling.character
    if who.written_out:
        raise RefusedError(f"{who} has been written out, so there is nothing to rule on.")
    has_accused = day.accusation_set.filter(character=who)
    if ruling.kind == Power.VERDICT and not (who.computer or has_accused.exists()):
        raise RefusedError(f"{who} has made no accusation on day {day.number} to rule on.")
    same = day.rulings.filter(character=who, value=ruling.value, withdrawn=False)
    if earlier := same.filter(kind__in=_UNDOES.get(ruling.kind, ())).last():
        raise RefusedError(
            f"That would undo “{earlier}”, and {who} would be told of it. Withdraw that ruling "
            "instead, which leaves no mark."
        )


def _play_on(day: Day, now: datetime, known: Collection[Trouble]) -> list[Trouble]:
    """A player hears that their order is void only if they can send another (X6)."""
    troubles = voiding.troubles(day.game)
    voided = [trouble for trouble in troubles if trouble not in known]
    if voided and _can_reopen(day):
        voiding.warn(day.game, voided, now)
        _reopen(day, now)
    if not day.has_closed(now):
        voiding.reassure(day.game, [each for each in known if each not in troubles], now)
    resolve_again(day, now)
    return voided


def _can_reopen(day: Day) -> bool:
    """Not once a person has seen some of how it goes."""
    seen = day.published_at or day.prompts.filter(asked__computer=False).exists()
    return day.status in Day.UNDER_WAY and not seen


def _reopen(day: Day, now: datetime) -> None:
    """Players keep their time (K5)."""
    day.prompts.all().delete()
    day.itinerary_set.filter(entered_by=None).update(dropped=True)
    day.status, day.resolution, day.approved = Day.Status.OPEN, None, False
    day.save(update_fields=["status", "resolution", "approved"])
    disclosure.on_reopening(day)
    if (fair := day.game.calendar.warned_from(now)) > day.orders_due:
        postpone(day, "orders_due", fair)
        text = f"Orders for day {day.number} now close at {game_time(day.game, fair)}."
        day.game.notices.create(cause=Notice.Cause.MOVED, text=text, made_at=now)
