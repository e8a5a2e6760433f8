"""Where the bulletins have put everyone. A false camp is taken at its word, as the public must."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from island.rules.events import Event, Kind
from island.rules.scenario import Setting
from island.rules.squares import Square, king_distance
from island.rules.targets import reach_fault


@dataclass(frozen=True, slots=True)
class Camp:
    """One character's line in one bulletin."""

    who: str
    day: int
    before: Square | None  # where the bulletin before left them, if it knew
    at: Square | None
    taken_to: Square | None = None
    written_out: bool = False  # by that evening's accusations

    @property
    def wakes(self) -> Square | None:
        return self.taken_to or self.at

    @property
    def distance(self) -> int | None:
        """From `before`, in squares."""
        return king_distance(self.before, self.at) if self.before and self.at else None


@dataclass(frozen=True, slots=True)
class Reach:
    """Those who wake on one square, and the others whom they could tail or interrogate."""

    at: Square
    who: tuple[str, ...]
    each_other: bool
    targets: tuple[str, ...]


def camps_by_day(
    days: Iterable[Iterable[Event]], starts: Mapping[str, Square] | None = None
) -> list[tuple[Camp, ...]]:
    """`days` has each day's events from day 1. Only the public ones are read."""
    last: dict[str, Square | None] = dict(starts or {})
    nights = []
    for number, events in enumerate(days, 1):
        public = [event for event in events if event.public]
        out = {event.who for event in public if event.kind is Kind.WRITTEN_OUT}
        slept = (event for event in public if event.kind is Kind.SLEPT)
        night = tuple(Camp(e.who, number, last.get(e.who), e.at, e.to, e.who in out) for e in slept)
        last = {camp.who: camp.wakes for camp in night}
        nights.append(night)
    return nights


def within_reach(setting: Setting, night: Iterable[Camp]) -> list[Reach]:
    """For the next morning (T1). Items that lengthen a reach are private, so none is counted."""
    waking: dict[Square, tuple[str, ...]] = {}
    for camp in night:
        if camp.wakes and not camp.written_out:
            waking[camp.wakes] = (*waking.get(camp.wakes, ()), camp.who)
    reaches = []
    for here, who in waking.items():
        near = [at for at in waking if not reach_fault(setting, here, at, setting.rules.reach)]
        targets = tuple(name for at in near if at != here for name in waking[at])
        each_other = len(who) > 1 and here in near
        if targets or each_other:
            reaches.append(Reach(here, who, each_other, targets))
    return reaches
