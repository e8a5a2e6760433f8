"""Who went where, and with whom."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter
from typing import TypeVar

from island.rules.clock import STEPS_A_DAY
from island.rules.events import Event, Kind
from island.rules.squares import Square

DAWN = 0

K = TypeVar("K")


@dataclass(frozen=True, slots=True)
class Journey:
    who: str
    leader: str
    tails: str  # whom they follow unseen; the members of a circle are seen (T5)
    start: Square  # the leader's square
    moves: tuple[tuple[int, Square], ...]
    ended: Square
    kidnapped_to: Square | None

    def squares_by(self, step: int) -> tuple[Square, ...]:
        return tuple(at for when, at in self.moves if when <= step)

    def square_after(self, step: int) -> Square:
        return (self.start, *self.squares_by(step))[-1]

    @property
    def stopped(self) -> Square:
        """Not where they `ended`, if a ruling moved them."""
        return self.moves[-1][1] if self.moves else self.start


@dataclass(frozen=True)
class Replay:
    events: Sequence[Event]
    journeys: dict[str, Journey]
    night: int

    def of_kind(self, kind: Kind) -> Sequence[Event]:
        return self._by_kind.get(kind, ())

    @cached_property
    def _by_kind(self) -> dict[Kind, list[Event]]:
        return _grouped(self.events, attrgetter("kind"))

    def party_of(self, who: str) -> tuple[str, ...]:
        leader = self.journeys[who].leader
        return tuple(name for name, each in self.journeys.items() if each.leader == leader)

    def square_of(self, who: str, moment: int) -> Square:
        journey = self.journeys[who]
        if moment == self.night:
            return journey.kidnapped_to or journey.ended
        return journey.square_after(moment)

    def name_of(self, moment: int) -> str:
        return {DAWN: "Dawn", self.night: "Night"}.get(moment, f"Step {moment}")


def replay_of(events: Sequence[Event], steps: int = STEPS_A_DAY) -> Replay:
    follows = {e.who: e.about for e in events if e.kind is Kind.TAILED}
    circles = {e.who: e.about or e.who for e in events if e.kind is Kind.CIRCLE}
    journeys, events_of = {}, _grouped(events, attrgetter("who"))
    for who, start in sorted((e.who, e.at) for e in events if e.kind is Kind.SET_OUT and e.at):
        own = events_of[who]
        head = who
        while head in follows and head not in circles:
            head = follows[head]
        journeys[who] = Journey(
            who=who,
            leader=circles.get(head, head),
            tails="" if who in circles else follows.get(who, ""),
            start=start,
            moves=tuple((e.step, e.at) for e in own if e.kind is Kind.MOVED and e.at),
            ended=next(e.at for e in own if e.kind is Kind.ENDED and e.at),
            kidnapped_to=next((e.to for e in own if e.kind is Kind.NIGHT), None),
        )
    # An exemption or an item can make the day longer.
    steps = max([steps, *(event.step for event in events)])
    return Replay(events, journeys, night=steps + 1)


def _grouped(events: Sequence[Event], key: Callable[[Event], K]) -> dict[K, list[Event]]:
    groups: dict[K, list[Event]] = {}
    for event in events:
        groups.setdefault(key(event), []).append(event)
    return groups
