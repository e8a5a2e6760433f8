"""Each power that the murderer used (P1)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from island.rules.events import Kind
from island.rules.ledger import Outcome
from island.rules.scenario import Setting
from island.rules.squares import Square
from island.telling.story import tell_power


@dataclass(frozen=True, slots=True)
class PowerUsed:
    day: int
    who: str
    use: str
    at: Square | None
    to: Square | None
    text: str


def powers_used(setting: Setting, played: Sequence[Outcome]) -> Iterator[PowerUsed]:
    for number, day in enumerate(played, 1):
        for use in (event for event in day.events if event.kind is Kind.POWER):
            yield PowerUsed(number, use.who, use.about, use.at, use.to, tell_power(setting, use))
