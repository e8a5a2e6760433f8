"""What is drawn over the map, each piece with the moments at which it shows."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from urllib.parse import quote

from island.maps import Counter, Trail
from island.maps.arrows import Arc, leap
from island.maps.counters import Stack, stacks
from island.maps.geometry import centre, field
from island.maps.trails import Route, route
from island.replay.journeys import DAWN, Replay
from island.replay.ploys import false_camp_in
from island.rules.events import Kind
from island.rules.scenario import Scenario, Setting
from island.rules.squares import Square


@dataclass(frozen=True, slots=True)
class Layer:
    first: int
    last: int
    who: tuple[str, ...]
    shape: Route | Arc | Stack | str

    @property
    def tokens(self) -> str:
        """`who`, as the words of an attribute."""
        return "".join(f"{quote(name, safe='')} " for name in self.who)


def routes(setting: Setting, replay: Replay) -> Iterator[Layer]:
    """Each party's route, once for every length that it has during the day."""
    for who, journey in replay.journeys.items():
        if journey.leader != who:
            continue
        for squares, run in groupby(range(replay.night + 1), journey.squares_by):
            moments = list(run)
            if squares:
                shape = route(Trail(journey.start, squares), field(setting.board))
                yield Layer(moments[0], moments[-1], replay.party_of(who), shape)


def leaps(setting: Setting, replay: Replay) -> Iterator[Layer]:
    """The ways of those whom a ruling moved, or who were carried off."""
    for who, journey in replay.journeys.items():
        for start, end in ((journey.stopped, journey.ended), (journey.ended, journey.kidnapped_to)):
            if end and end != start:
                yield Layer(replay.night, replay.night, (who,), _arc(setting, start, end))


def sleights(setting: Setting, replay: Replay) -> Iterator[Layer]:
    """From where clues lay to where they were moved, and from a true camp to the false one."""
    for use in replay.of_kind(Kind.POWER):
        if use.at and use.to:
            yield Layer(DAWN, replay.night, (use.who,), _arc(setting, use.at, use.to))
    if (camps := false_camp_in(replay.events)) and (true := camps[0].at) and (shown := camps[1].at):
        yield Layer(replay.night, replay.night, (camps[0].who,), _arc(setting, true, shown))


def meetings(replay: Replay) -> Iterator[Layer]:
    """Each shows on its own step. At night the map sums up where each group first met."""
    began: dict[tuple[str, ...], str] = {}
    for event in replay.events:
        if event.kind is Kind.MEETING and event.at:
            position = str(centre(event.at))
            began.setdefault(event.others, position)
            yield Layer(event.step, event.step, event.others, position)
    for group, position in began.items():
        yield Layer(replay.night, replay.night, group, position)


def counters(setting: Setting, replay: Replay, names: Iterable[str]) -> Iterator[Layer]:
    """These characters' counters, stacked where they share a square."""
    cast = tuple(names)
    for moment in range(replay.night + 1):
        placed = [Counter(name, replay.square_of(name, moment)) for name in cast]
        for stack in stacks(placed, setting):
            here = tuple(counter.name for counter in placed if counter.at == stack.at)
            yield Layer(moment, moment, here, stack)


def passages(scenario: Scenario) -> list[Arc]:
    return [
        _arc(scenario.setting, secret.at, option.to)
        for secret in scenario.secrets
        for option in secret.options
        if option.to
    ]


def _arc(setting: Setting, start: Square, end: Square) -> Arc:
    return leap(centre(start), centre(end), field(setting.board)).trimmed(8, 18)
