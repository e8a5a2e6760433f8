"""Where clues and evidence lie today, after anything that the murderer has moved (P2)."""

from dataclasses import dataclass, replace
from typing import Self

from island.rules.scenario import Evidence, Scenario
from island.rules.squares import Square


@dataclass(frozen=True, slots=True)
class Hiding:
    scenario: Scenario
    traces: tuple[Evidence, ...] = ()

    def with_trace(self, trace: Evidence) -> Self:
        return replace(self, traces=(*self.traces, trace))

    def now_at(self, dealt: Square) -> Square:
        """Where whatever was dealt to a square lies now."""
        moves = (each.leads_to for each in self.traces if each.at == dealt and each.leads_to)
        return next(moves, dealt)

    def clues_at(self, square: Square) -> tuple[str, ...]:
        if not self.traces:
            return self.scenario.clues_at(square)
        roles = self.scenario.roles
        return tuple(role.name for role in roles if role.clue and self.now_at(role.clue) == square)

    @property
    def evidence(self) -> list[Evidence]:
        """What was dealt, each piece where it is now."""
        return [replace(each, at=self.now_at(each.at)) for each in self.scenario.evidence]

    def evidence_at(self, square: Square) -> list[Evidence]:
        dealt = [each for each in self.scenario.evidence if self.now_at(each.at) == square]
        return dealt + [trace for trace in self.traces if trace.at == square]
