"""Telling players at once when a verdict or a ruling has made a decision illegal (K2)."""

from collections.abc import Iterator
from datetime import datetime

from island import store
from island.models import Character, Day
from island.rules.knowledge import Knowledge, know
from island.rules.scenario import Item
from island.rules.targets import target_fault
from itineraries.interrogations import interrogation_by
from itineraries.orders import receipts, standing


def warn_of_voided(day: Day, now: datetime) -> bool:
    """Says whether anybody had to be told."""
    scenario, world = store.scenario_of(day.game), store.present_world(day.game)
    told = False
    for character in day.game.characters.filter(written_out=False, computer=False):
        for text in _troubles(character, know(scenario, world, character.name)):
            notices = day.game.notices
            told |= notices.get_or_create(
                character=character, text=text, defaults={"made_at": now}
            )[1]
    return told


def _troubles(character: Character, knowledge: Knowledge) -> Iterator[str]:
    versions = receipts(character, knowledge)
    if versions and (refusal := versions[-1].checked.refusal):
        earlier = standing(versions)
        instead = f"Version {earlier.version} stands instead." if earlier else "You have no order."
        yield f"Your order for day {knowledge.day} is no longer legal. {refusal.message} {instead}"
    asked = interrogation_by(character, knowledge.day)
    if asked and (fault := target_fault(knowledge, asked.target.name, Item.STICKS)):
        yield f"Your questions for day {knowledge.day} cannot be put. {fault.message}"
