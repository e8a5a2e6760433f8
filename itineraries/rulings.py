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
from island.telling.rulings import tell_dawn_ruling
from itineraries import disclosure, prompts, voiding
from itineraries.cycle import resolve_again
from itineraries.deciding import DOUBLE_CLICK
from itineraries.voiding import Trouble

# The earlier kinds that each undoes. A player would be told of both, and so learn what was given.
_UNDOES: dict[str, tuple[Power, ...]] = {
    Power.TAKE_CLUE: (Power.GIVE_CLUE, Power.KNOW_CLUE),
    Power.GIVE_CLUE: (Power.TAKE_CLUE,),
    Power.KNOW_CLUE: (Power.TAKE_CLUE,),
    Power.TAKE_ITEM: (Power.GIVE_ITEM, Power.EXTRA_ITEM),
    Power.EXTRA_ITEM: (Power.TAKE_ITEM,),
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
        held_back = day.status in Day.RESOLVING
        ruling = Ruling(day=day, made_by=narrator, made_at=now, held_back=held_back, **terms)
        _check_it_can_act(ruling)
        known, answered = voiding.troubles(day.game), prompts.answered_by_people(day)
        ruling.save()
        if _is_news(ruling, day):
            day.game.notices.create(character=character, text=_news(ruling), made_at=now)
        voided = play_on(day, now, known)
        day.rulings.filter(pk=ruling.pk).update(outdated=prompts.lost_since(day, answered))
        return voided


def withdraw_ruling(ruling: Ruling, now: datetime) -> list[Trouble]:
    """As if it had never been made. An order that relied on it is voided."""
    with locked_day(ruling.day) as day:
        if why := too_late(day, Power(ruling.kind)):
            raise RefusedError(why)
        known, row = voiding.troubles(day.game), day.rulings.filter(pk=ruling.pk)
        if day.status in Day.RESOLVING:
            row.filter(held_back=False, kind__in=AT_DAWN).update(withdrawn=True)
            prompts.put_back(day, ruling.outdated)
        row.filter(withdrawn=False).delete()
        if _is_news(ruling, day):
            own = day.game.notices.filter(character=ruling.character)
            own.filter(text=_news(ruling)).update(withdrawn=True)
            text = f"The narrators have withdrawn a ruling on your day {day.number}."
            day.game.notices.create(character=ruling.character, text=text, made_at=now)
        return play_on(day, now, known)


def _is_news(ruling: Ruling, day: Day) -> bool:
    """It shows on its player's pages at once, which one who plays by message never opens."""
    return day.status == Day.Status.OPEN and ruling.kind in AT_DAWN and not ruling.held_back


def _news(ruling: Ruling) -> str:
    told = tell_dawn_ruling(store.scenario_of(ruling.day.game), Power(ruling.kind), ruling.value)
    return f"A ruling on your day {ruling.day.number}. {told}"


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


def play_on(day: Day, now: datetime, known: Collection[Trouble]) -> list[Trouble]:
    """Act on what a change has voided, which its player hears of only if they can order again."""
    with locked_day(day) as day:
        troubles = voiding.troubles(day.game)
        voided = [trouble for trouble in troubles if trouble not in known]
        if reopened := bool(voided) and _can_reopen(day):
            voiding.warn(day.game, voided, now)
            _reopen(day, now)
        if day.status == Day.Status.OPEN and (past := [t for t in known if t not in troubles]):
            # Reopening drops what stood in for an order, and so changes what is wrong.
            voiding.reassure(day.game, past, now, None if reopened else troubles)
        resolve_again(day, now)
        return voided


def _can_reopen(day: Day) -> bool:
    """Not once a person has seen some of how it goes, even at a fork that has since gone."""
    asked = day.notices.filter(about=Notice.About.CHOICE)
    seen = day.published_at or asked.exists() or day.prompts.filter(asked__computer=False).exists()
    return day.status in Day.UNDER_WAY and not seen


def _reopen(day: Day, now: datetime) -> None:
    """Players keep their time (K5)."""
    day.prompts.all().delete()
    day.itinerary_set.filter(entered_by=None).update(dropped=True)
    day.poweruse_set.filter(entered_by=None).delete()
    day.status, day.resolution, day.approved = Day.Status.OPEN, None, False
    day.save(update_fields=["status", "resolution", "approved"])
    disclosure.on_reopening(day)
    if (fair := day.game.calendar.warned_from(now)) > day.orders_due:
        postpone(day, "orders_due", fair)
        text = f"Orders for day {day.number} now close at {game_time(day.game, fair)}."
        day.game.notices.create(cause=Notice.Cause.MOVED, text=text, made_at=now)
