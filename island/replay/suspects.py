"""Who knew what when: whom each character had not yet cleared or ruled out."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from island.replay.journeys import Replay
from island.replay.notes import timed
from island.rules.events import Event, Kind
from island.rules.inputs import Power
from island.rules.knowledge import know
from island.rules.scenario import Evidence, Scenario
from island.rules.squares import Square
from island.rules.world import World, first_dawn

_TELLING = (Kind.CLUE, Kind.CONFISCATED, Kind.RULING, Kind.EVIDENCE, Kind.WRITTEN_OUT)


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
    world = _learnt(scenario, events)
    return {who: tuple(know(scenario, world, who).suspects) for who in world.cast}


def before_the_verdicts(day: Iterable[Event]) -> list[Event]:
    """Accusations are judged without that same night's write-outs (A7)."""
    return [event for event in day if event.kind is not Kind.WRITTEN_OUT]


def _learnt(scenario: Scenario, events: Iterable[Event]) -> World:
    """A world can be had only at a day's end. This has enough of one to tell who is left."""
    cast, found = dict(first_dawn(scenario).cast), {}
    for event in events:
        if event.kind not in _TELLING:
            continue
        me, about = cast[event.who], event.about
        if event.kind is Kind.CLUE:
            me = replace(me, clues=(*me.clues, about))
        elif (event.kind, event.why) == (Kind.CONFISCATED, "clue"):
            me = replace(me, clues=tuple(name for name in me.clues if name != about))
        elif (event.kind, about) == (Kind.RULING, Power.KNOW_CLUE):
            me = replace(me, clues=(*me.clues, event.title))
        elif event.kind is Kind.EVIDENCE:
            found[about] = Evidence(about, Square(""), event.title, event.others)
            me = replace(me, evidence=(*me.evidence, about))
        elif event.kind is Kind.WRITTEN_OUT:
            me = replace(me, written_out=True)
        cast[event.who] = me
    return World(1, cast, traces=tuple(found.values()))


def suspicions(scenario: Scenario, earlier: Sequence[Event], replay: Replay) -> Iterator[Suspicion]:
    today = sorted(timed(replay), key=lambda each: each[0])
    earlier = [event for event in earlier if event.kind in _TELLING]
    moments = [
        suspects_after(
            scenario, earlier + before_the_verdicts(e for when, e in today if when <= moment)
        )
        for moment in range(replay.night + 1)
    ]
    for who in replay.journeys:
        own = [each[who] for each in moments]
        for suspects, run in groupby(range(len(own)), own.__getitem__):
            span = list(run)
            yield Suspicion(who, who == scenario.murderer, span[0], span[-1], suspects)
