"""Telling players at once when a verdict or a ruling has made a decision illegal (K2)."""

from collections.abc import Collection, Iterable, Iterator
from datetime import datetime

from island.models import Character, Day, Game, Notice
from island.rules.knowledge import Knowledge
from island.rules.scenario import Item
from island.rules.targets import target_fault
from island.viewing import knowledge_of_each
from itineraries.drafts import draft_of, fallback_plan
from itineraries.interrogations import interrogation_by
from itineraries.orders import last_receipts, standing
from itineraries.powers import scheme_ahead, scheme_fault

Trouble = tuple[Character, str]

_OF_AN_ORDER = "Your order"


def troubles(game: Game) -> list[Trouble]:
    """What is wrong with the decisions now in for the day ahead."""
    people = game.characters.filter(written_out=False, computer=False)
    return [
        (character, text)
        for character, knowledge in knowledge_of_each(game, people, as_ruled=True).items()
        for text in _troubles(character, knowledge)
    ]


def warn_of_voided(game: Game, now: datetime, known: Collection[Trouble] = ()) -> list[Trouble]:
    """Tell players of each trouble but those `known` from before, and return them."""
    fresh = [trouble for trouble in troubles(game) if trouble not in known]
    warn(game, fresh, now)
    return fresh


def warn(game: Game, fresh: Iterable[Trouble], now: datetime) -> None:
    for character, text in fresh:
        cause = Notice.Cause.VOIDED if text.startswith(_OF_AN_ORDER) else ""
        game.notices.create(character=character, cause=cause, text=text, made_at=now)


def reassure(
    game: Game, past: Iterable[Trouble], now: datetime, present: Iterable[Trouble] | None = None
) -> None:
    """Take back the warnings of troubles that have gone. A caller may know those `present`."""
    left = {character for character, _ in (troubles(game) if present is None else present)}
    for character, text in past:
        warnings = game.notices.filter(character=character, text=text, withdrawn=False)
        if warnings.update(withdrawn=True) and character not in left:
            text = "The narrators have put things right, and what you sent stands after all."
            game.notices.get_or_create(character=character, text=text, made_at=now)


def _troubles(character: Character, knowledge: Knowledge) -> Iterator[str]:
    versions = last_receipts(character, knowledge)
    if versions and (refusal := versions[-1].checked.refusal):
        earlier = standing(versions)
        instead = f"Version {earlier.version} stands instead." if earlier else "You have no order."
        order = f"{_OF_AN_ORDER} for day {knowledge.day}"
        yield f"{order} is no longer legal. {refusal.message} {instead}"
    elif not versions and (draft := draft_of(character, knowledge.day)) and draft.fallback:
        refusal = fallback_plan(draft, knowledge.footing).refusal
        if refusal and draft.day.status == Day.Status.OPEN:
            yield f"Your draft for day {knowledge.day} is no longer legal. {refusal.message}"
    asked = interrogation_by(character, knowledge.day)
    if asked and (fault := target_fault(knowledge, asked.target.name, Item.STICKS)):
        yield f"Your questions for day {knowledge.day} cannot be put. {fault.message}"
    if (scheme := scheme_ahead(character, knowledge)) and (
        fault := scheme_fault(knowledge, scheme)
    ):
        yield f"Your power for day {knowledge.day} cannot be used. {fault.message}"
