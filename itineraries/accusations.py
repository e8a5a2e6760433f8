"""Taking a sealed accusation (A1)."""

from island.locking import RefusedError, locked_day
from island.models import Character, Day
from island.rules.accusations import accusation_fault
from island.viewing import knowledge_of
from itineraries.deciding import Sender, check_rules, check_sender, record
from itineraries.models import Accusation
from itineraries.results import Code


def accusation_by(character: Character) -> Accusation | None:
    return Accusation.objects.filter(character=character).first()


def accuse(day: Day, sender: Sender, names: str) -> Accusation:
    with locked_day(day) as day:
        earlier = accusation_by(sender.character)
        if earlier and (earlier.day_id, earlier.names) == (day.pk, names):  # a double click
            return earlier
        check_sender(sender, day.closes_at, f"accusations for day {day.number}")
        if day.status != Day.Status.PUBLISHED:
            raise RefusedError(
                f"Accusations for day {day.number} are not being taken.", Code.CLOSED
            )
        check_rules(accusation_fault(knowledge_of(sender.character), names, spent=bool(earlier)))
        return record(Accusation, day, sender, names=names)
