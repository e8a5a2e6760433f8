"""Everything that the island hides, and which prizes have gone."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from island.rules.clock import in_steps
from island.rules.events import Event, Kind
from island.rules.scenario import Option, Scenario, Secret, Trigger
from island.rules.squares import Square, coordinates
from island.telling.words import item_name, listed


@dataclass(frozen=True, slots=True)
class Claim:
    who: str
    day: int
    step: int


@dataclass(frozen=True, slots=True)
class Hidden:
    kind: Literal["clue", "surprise", "roadblock", "fork", "lived-in"]
    at: Square
    title: str
    details: tuple[str, ...]
    claim: Claim | None = None


def claims_in(days: Mapping[int, Sequence[Event]]) -> dict[str, Claim]:
    return {
        event.about: Claim(event.who, day, event.step)
        for day, events in days.items()
        for event in events
        if event.kind is Kind.CLAIMED
    }


def secrets_of(scenario: Scenario, claims: Mapping[str, Claim]) -> Iterator[Hidden]:
    describe = scenario.setting.describe
    for at in sorted({role.clue for role in scenario.roles if role.clue}, key=coordinates):
        yield Hidden("clue", at, f"Clears {listed(scenario.clues_at(at))}", (describe(at),))
    for secret in sorted(scenario.secrets, key=lambda secret: coordinates(secret.at)):
        yield Hidden(
            "fork" if secret.options else "roadblock" if secret.delay else "surprise",
            secret.at,
            secret.title or secret.id,
            (_workings(secret), *map(_choice, secret.options)),
            claims.get(secret.id),
        )
    for find in scenario.finds:
        if find.occupied:
            yield Hidden("lived-in", find.at, "Lived in", (describe(find.at), "Not safe at night."))


def _workings(secret: Secret) -> str:
    trigger = "On entering" if secret.trigger is Trigger.ENTER else "On investigating"
    first = ["first comer only"] if secret.first_only else []
    delay = [f"costs {in_steps(secret.delay)}"] if secret.delay else []
    return ", ".join([trigger, *first, *delay, *_gifts(secret)]) + "."


def _choice(option: Option) -> str:
    passage = [f"passage to {option.to} in {in_steps(option.cost)}"] if option.to else []
    return f"“{option.label or option.id}”: {', '.join([*passage, *_gifts(option)]) or 'nothing'}."


def _gifts(giver: Secret | Option) -> Iterator[str]:
    if giver.item:
        yield f"gives {item_name(giver.item)}"
    if giver.reveal:
        yield f"clears {giver.reveal}"
