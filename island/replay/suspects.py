"""Who knew what when: whom each character had not yet cleared."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from island.replay.journeys import Replay
from island.replay.notes import timed
from island.rules.events import Event, Kind
from island.rules.inputs import Power
from island.rules.scenario import Scenario

_ABOUT_CLUES = (Kind.CLUE, Kind.CONFISCATED, Kind.RULING)


@dataclass(frozen=True, slots=True)
class Suspicion:
    """One character's suspects, from the moment `first` to the moment `last`."""

    who: str
    guilty: bool
    first: int
    last: int
    suspects: tuple[str, ...]

    @property
    def names(self) -> str:
        return ", ".join(self.suspects)


def suspects_after(scenario: Scenario, events: Iterable[Event]) -> dict[str, tuple[str, ...]]:
    """`events` run from the start of the game."""
    cleared: dict[str, set[str]] = defaultdict(set)
    for event in events:
        if event.kind is Kind.CLUE:
            cleared[event.who].add(event.about)
        elif (event.kind, event.why) == (Kind.CONFISCATED, "clue"):
            cleared[event.who].discard(event.about)
        elif (event.kind, event.about) == (Kind.RULING, Power.KNOW_CLUE):
            cleared[event.who].add(event.title)
    cast = scenario.setting.suspects
    return {who: tuple(n for n in cast if n != who and n not in cleared[who]) for who in cast}


def suspicions(scenario: Scenario, earlier: Sequence[Event], replay: Replay) -> Iterator[Suspicion]:
    today = sorted(timed(replay), key=lambda each: each[0])
    earlier = [event for event in earlier if event.kind in _ABOUT_CLUES]
    moments = [
        suspects_after(scenario, [*earlier, *(event for when, event in today if when <= moment)])
        for moment in range(replay.night + 1)
    ]
    for who in replay.journeys:
        own = [each[who] for each in moments]
        for suspects, run in groupby(range(len(own)), own.__getitem__):
            span = list(run)
            yield Suspicion(who, who == scenario.murderer, span[0], span[-1], suspects)
