"""Taking orders, and knowing which one stands."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet, Window
from django.db.models.functions import RowNumber

from island.locking import RefusedError, locked_day
from island.models import Character, Day
from island.rules.actions import route_text
from island.rules.inputs import Order
from island.rules.knowledge import Knowledge
from island.rules.orders import Checked, check_order
from island.viewing import knowledge_of
from itineraries import disclosure, readings
from itineraries.deciding import Sender, check_room, check_rules, check_sender, record
from itineraries.models import Itinerary
from itineraries.results import Code


@dataclass(frozen=True, slots=True)
class Receipt:
    itinerary: Itinerary
    version: int
    checked: Checked


def check_taking_orders(day: Day, sender: Sender) -> None:
    check_sender(sender, day.orders_due, f"orders for day {day.number}")
    if day.status not in (Day.UNDER_WAY if sender.by_narrator else [Day.Status.OPEN]):
        raise RefusedError(f"Day {day.number} is not taking orders.", Code.CLOSED)


def submit_order(
    day: Day,
    sender: Sender,
    route: str = "",
    tail: str = "",
    typed: str = "",
    passed_over: Sequence[str] = (),
) -> Itinerary:
    """If the route has been read already, `typed` is the text that it was read from."""
    with locked_day(day) as day:
        knowledge = sender.knowledge()
        own = day.itinerary_set.filter(character=sender.character, dropped=False)
        same = own.filter(text=typed or route, tail=tail, entered_by=sender.user)
        if typed:
            same = same.filter(reading=route)
        same_as_last = same.filter(pk__in=own.reverse()[:1])
        if sender.by_narrator:  # entering it again corrects its time
            same.update(dropped=True)
        elif (latest := same_as_last.first()) and not _is_voided(latest, knowledge):
            return latest  # a double click, even one that straddles the deadline
        check_taking_orders(day, sender)
        check_room(own, sender, f"orders for day {day.number}")
        order = place_order(day, sender, knowledge, route, tail, typed, passed_over)
        if sender.as_ruled and _is_voided(order, knowledge_of(sender.character)):
            disclosure.to_player(day, sender.character.name, disclosure.ON_ORDERS, tail)
        return order


def place_order(
    day: Day,
    sender: Sender,
    knowledge: Knowledge,
    route: str,
    tail: str,
    typed: str = "",
    passed_over: Sequence[str] = (),
) -> Itinerary:
    """The caller holds the game's lock."""
    if not (tail or knowledge.me.written_out):  # a text that was refused is not read again
        check_rules(readings.plan_text(route, knowledge.footing).refusal)
    checked = check_order(knowledge, Order(sender.character.name, route, tail or None))
    check_rules(checked.refusal)
    if sender.user:  # a person's order beats whatever was entered for want of one
        day.itinerary_set.filter(character=sender.character, entered_by=None).update(dropped=True)
    return record(
        Itinerary,
        day,
        sender,
        text=typed or route,
        tail=tail,
        reading="" if tail else route_text(checked.plan.route),
        passed_over=list(passed_over or checked.plan.ignored),
    )


def receipts(character: Character, knowledge: Knowledge) -> list[Receipt]:
    """Each version of this character's order for the day ahead, oldest first, checked afresh."""
    return receipts_for(versions_of(character, knowledge.day), knowledge)


def versions_of(character: Character, number: int) -> QuerySet[Itinerary]:
    return Itinerary.objects.filter(character=character, day__number=number, dropped=False)


def last_receipts(character: Character, knowledge: Knowledge, most: int = 1) -> list[Receipt]:
    """The end of `receipts`, which is enough to tell what stands and what was voided."""
    versions = versions_of(character, knowledge.day)
    return last_receipts_of_each(versions, {character: knowledge}, most)[character]


def last_receipts_of_each(
    versions: QuerySet[Itinerary], cast: Mapping[Character, Knowledge], most: int = 1
) -> dict[Character, list[Receipt]]:
    """The latest `most` of each one's `versions`. Only if none is legal are the rest loaded."""
    numbered = versions.annotate(version=_count_by("sequence"), age=_count_by("-sequence"))
    found = _checked(numbered.filter(age__lte=most), cast)
    voided = [who for who, own in found.items() if own and own[0].version > 1 and not standing(own)]
    return found | _checked(
        numbered.filter(character__in=voided), {who: cast[who] for who in voided}
    )


def _count_by(order: str) -> Window:
    return Window(RowNumber(), partition_by="character", order_by=order)


def _checked(
    numbered: Iterable[Any], cast: Mapping[Character, Knowledge]
) -> dict[Character, list[Receipt]]:
    by_id = {who.pk: who for who in cast}
    found: dict[Character, list[Receipt]] = {who: [] for who in cast}
    for row in numbered if cast else ():
        if who := by_id.get(row.character_id):
            found[who].append(Receipt(row, row.version, _check(row, cast[who])))
    return found


def receipts_for(versions: Iterable[Itinerary], knowledge: Knowledge) -> list[Receipt]:
    return [Receipt(row, number, _check(row, knowledge)) for number, row in enumerate(versions, 1)]


def standing(versions: list[Receipt]) -> Receipt | None:
    """The one meaning of "submitted": the latest version that is legal now (M9)."""
    return next((receipt for receipt in reversed(versions) if not receipt.checked.refusal), None)


def _check(row: Itinerary, knowledge: Knowledge) -> Checked:
    return check_order(knowledge, Order(knowledge.me.name, row.reading, row.tail or None))


def _is_voided(row: Itinerary, knowledge: Knowledge) -> bool:
    return row.day.number == knowledge.day and _check(row, knowledge).refusal is not None
