"""One character's own day on the map, beat by beat, from the events that they were told."""

from collections.abc import Iterable
from dataclasses import dataclass

from island.maps.geometry import centre, field
from island.maps.trails import Route, Trail, route
from island.rules.events import Event, Kind
from island.rules.scenario import Setting
from island.rules.squares import Square

_PLACING = (Kind.SET_OUT, Kind.MOVED, Kind.ENDED)
_MARKING = (Kind.SEARCHED, Kind.SECRET)


@dataclass(frozen=True, slots=True)
class Frame:
    """The map as one beat of the story leaves it."""

    at: Square
    position: str
    moves: int  # how many have been made, which picks one of the walk's `routes`
    marks: bool  # whether the beat puts a mark on its square
    taken: bool


@dataclass(frozen=True, slots=True)
class Walk:
    frames: tuple[Frame, ...]  # one for each beat that `tell_story` makes of the same events
    routes: tuple[Route, ...]  # before the first move, and after each


def walk_of(setting: Setting, events: Iterable[Event]) -> Walk:
    """The events are those of a day on which the character set out."""
    own = [event for event in events if not event.public]
    here = start = next(event.at for event in own if event.kind is Kind.SET_OUT and event.at)
    squares: list[Square] = []
    frames, taken = [], False
    for event in own:
        if event.kind in _PLACING and event.at:
            here = event.at
        if event.kind is Kind.MOVED:
            squares.append(here)
        if event.kind is Kind.NIGHT and event.to:
            here, taken = event.to, True
        frames.append(Frame(here, str(centre(here)), len(squares), event.kind in _MARKING, taken))
    trails = (Trail(start, tuple(squares[:moves])) for moves in range(len(squares) + 1))
    return Walk(tuple(frames), tuple(route(trail, field(setting.board)) for trail in trails))
