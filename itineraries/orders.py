"""Taking orders, and knowing which one stands."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from island.locking import RefusedError, locked_day
from island.models import Character, Day
from island.rules.actions import route_text
from island.rules.inputs import Order
from island.rules.knowledge import Knowledge
from island.rules.orders import Checked, check_order
from island.viewing import knowledge_of
from itineraries import disclosure
from itineraries.deciding import Sender, check_rules, check_sender, record
from itineraries.models import Itinerary
from itineraries.results import Code


@dataclass(frozen=True, slots=True)
class Receipt:
    itinerary: Itinerary
    version: int
    checked: Checked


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
        if sender.by_narrator:  # entering it again corrects its time
            same.update(dropped=True)
        elif (latest := own.last()) and latest in same and not _is_voided(latest, knowledge):
            return latest  # a double click, even one that straddles the deadline
        check_sender(sender, day.orders_due, f"orders for day {day.number}")
        if day.status not in (Day.UNDER_WAY if sender.by_narrator else [Day.Status.OPEN]):
            raise RefusedError(f"Day {day.number} is not taking orders.", Code.CLOSED)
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
    versions = Itinerary.objects.filter(
        character=character, day__number=knowledge.day, dropped=False
    )
    return receipts_for(versions, knowledge)


def receipts_for(versions: Iterable[Itinerary], knowledge: Knowledge) -> list[Receipt]:
    return [Receipt(row, number, _check(row, knowledge)) for number, row in enumerate(versions, 1)]


def standing(versions: list[Receipt]) -> Receipt | None:
    """The one meaning of "submitted": the latest version that is legal now (M9)."""
    return next((receipt for receipt in reversed(versions) if not receipt.checked.refusal), None)


def _check(row: Itinerary, knowledge: Knowledge) -> Checked:
    return check_order(knowledge, Order(knowledge.me.name, row.reading, row.tail or None))


def _is_voided(row: Itinerary, knowledge: Knowledge) -> bool:
    return row.day.number == knowledge.day and _check(row, knowledge).refusal is not None
