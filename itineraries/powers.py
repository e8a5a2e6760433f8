"""Taking the use of one of the murderer's powers, which goes with the day's order (P1)."""

from collections.abc import Iterator

from island import store
from island.files.day_schema import UseSpec
from island.locking import locked_day
from island.models import Character, Day
from island.rules.decisions import Scheme
from island.rules.inputs import Ploy, Use
from island.rules.knowledge import Knowledge
from island.rules.powers import power_fault, powers_left
from island.rules.refusals import Refusal
from island.rules.squares import Square
from itineraries.deciding import Sender, check_room, check_rules, record
from itineraries.models import PowerUse
from itineraries.orders import check_taking_orders


def scheme_of(row: PowerUse) -> Scheme:
    return Scheme(
        Ploy(row.ploy) if row.ploy else None, *map(Square, filter(None, [row.at, row.to]))
    )


def scheme_ahead(character: Character, me: Knowledge) -> Scheme | None:
    """The power that they mean to use on the day being planned."""
    if not powers_left(me):
        return None
    row = PowerUse.objects.filter(character=character, day__number=me.day).last()
    return scheme_of(row) if row and row.ploy else None


def scheme_fault(me: Knowledge, scheme: Scheme) -> Refusal | None:
    return power_fault(me, Use(me.me.name, scheme.ploy, scheme.at, scheme.to))


def use_power(day: Day, sender: Sender, scheme: Scheme) -> None:
    with locked_day(day) as day:
        own = day.poweruse_set.filter(character=sender.character)
        last = own.last()
        if last and last.entered_by == sender.user and scheme_of(last) == scheme:  # a double click
            return
        check_taking_orders(day, sender)
        check_rules(scheme_fault(sender.knowledge(), scheme))
        check_room(own, sender, f"uses of a power for day {day.number}")
        own.filter(entered_by=None).delete()  # a person's decision beats the computer's
        place_power(day, sender, scheme)


def place_power(day: Day, sender: Sender, scheme: Scheme) -> None:
    """The caller holds the game's lock."""
    record(PowerUse, day, sender, ploy=scheme.ploy or "", at=scheme.at or "", to=scheme.to or "")


def as_uses(day: Day) -> Iterator[UseSpec]:
    """Only what stands. What was replaced was never used, and stays private for good."""
    if not store.setting_of(day.game).rules.powers:
        return
    if (row := day.poweruse_set.select_related("character").last()) and row.ploy:
        scheme = scheme_of(row)
        yield UseSpec(who=row.character.name, use=scheme.ploy, at=scheme.at, to=scheme.to)
