"""Everything that the map hides, and which prizes have gone."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from island.replay.ploys import Deed
from island.rules.clock import in_steps
from island.rules.events import Event, Kind
from island.rules.hiding import Hiding
from island.rules.scenario import Option, Scenario, Secret, Setting, Subject, Tip, Trigger
from island.rules.squares import Square, coordinates
from island.telling.words import item_name, listed

_TIPS = {
    Subject.CLUE: "a tip that a clue lies at {}",
    Subject.EVIDENCE: "a tip that evidence lies at {}",
    Subject.BARREN: "a tip that nothing is hidden at {}",
    Subject.STATION: "a tip on whether anyone lives in {}",
}


@dataclass(frozen=True, slots=True)
class Claim:
    who: str
    day: int
    step: int


@dataclass(frozen=True, slots=True)
class Hidden:
    kind: Literal["clue", "surprise", "roadblock", "fork", "lived-in", "evidence", "lead", "power"]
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


def secrets_of(
    scenario: Scenario,
    claims: Mapping[str, Claim],
    hiding: Hiding | None = None,
    deeds: Sequence[Deed] = (),
) -> Iterator[Hidden]:
    setting, describe = scenario.setting, scenario.setting.describe
    for deed in deeds:
        if deed.use.at:
            name, details = setting.rules.power[deed.use.about].name, (deed.trace,)
            yield Hidden("power", deed.use.at, f"{name}, day {deed.day}", details)
    yield from _proofs(hiding or Hiding(scenario))
    for secret in sorted(scenario.secrets, key=lambda secret: coordinates(secret.at)):
        yield Hidden(
            "fork" if secret.options else "roadblock" if secret.delay else "surprise",
            secret.at,
            secret.title or secret.id,
            (_workings(setting, secret), *(_choice(setting, each) for each in secret.options)),
            claims.get(secret.id),
        )
    for find in scenario.finds:
        if find.occupied:
            yield Hidden("lived-in", find.at, "Lived in", (describe(find.at), "Not safe at night."))
        if find.tip:
            tip = f"On investigating, {_tip(find.tip)}."
            yield Hidden("lead", find.at, "A tip", (describe(find.at), tip))


def _proofs(hiding: Hiding) -> Iterator[Hidden]:
    """Clues and evidence, where they lie today."""
    scenario, describe = hiding.scenario, hiding.scenario.setting.describe
    dealt = [(role.name, role.clue) for role in scenario.roles if role.clue]
    for at in sorted({hiding.now_at(square) for _, square in dealt}, key=coordinates):
        moved = [
            f"{name}’s was moved here from {describe(square)}."
            for name, square in dealt
            if square != at == hiding.now_at(square)
        ]
        yield Hidden("clue", at, f"Clears {listed(hiding.clues_at(at))}", (describe(at), *moved))
    for piece in sorted(scenario.evidence, key=lambda each: coordinates(hiding.now_at(each.at))):
        at = hiding.now_at(piece.at)
        moved = [f"Moved here from {describe(piece.at)}."] if at != piece.at else []
        details = (describe(at), f"That fits {listed(piece.fits)}.", *moved)
        yield Hidden("evidence", at, piece.claim.removesuffix("."), details)


def _workings(setting: Setting, secret: Secret) -> str:
    trigger = "On entering" if secret.trigger is Trigger.ENTER else "On investigating"
    first = ["first comer only"] if secret.first_only else []
    delay = [f"costs {in_steps(secret.delay)}"] if secret.delay else []
    return ", ".join([trigger, *first, *delay, *_gifts(setting, secret)]) + "."


def _choice(setting: Setting, option: Option) -> str:
    passage = [f"passage to {option.to} in {in_steps(option.cost)}"] if option.to else []
    gains = ", ".join([*passage, *_gifts(setting, option)])
    return f"“{option.label or option.id}”: {gains or 'nothing'}."


def _gifts(setting: Setting, giver: Secret | Option) -> Iterator[str]:
    if giver.item:
        yield f"gives {item_name(giver.item, setting)}"
    if giver.reveal:
        yield f"clears {giver.reveal}"
    if giver.tip:
        yield _tip(giver.tip)


def _tip(tip: Tip) -> str:
    return _TIPS[tip.subject].format(listed(tip.squares)) if tip.squares else "an empty tip"
