"""What a route is made of (M3), and the footing from which one is read and checked."""

from dataclasses import dataclass

from island.rules.board import Board, Ignored
from island.rules.clock import DAY
from island.rules.ruleset import STANDARD, Ruleset
from island.rules.squares import Square


@dataclass(frozen=True, slots=True)
class Move:
    to: Square

    def __str__(self) -> str:
        return self.to


@dataclass(frozen=True, slots=True)
class Investigate:
    def __str__(self) -> str:
        return "investigate"


@dataclass(frozen=True, slots=True)
class Wait:
    def __str__(self) -> str:
        return "wait"


@dataclass(frozen=True, slots=True)
class Take:
    passage: str

    def __str__(self) -> str:
        return f"take {self.passage}"


Action = Move | Investigate | Wait | Take
Route = tuple[Action, ...]


def route_text(route: Route) -> str:
    """The plainest way to type a route."""
    return ", ".join(map(str, route)) or "stay put"


@dataclass(frozen=True, slots=True)
class Passage:
    """A fork's option that leads somewhere, as someone who knows the fork remembers it (S6)."""

    id: str
    fork: str
    at: Square
    to: Square
    cost: int
    label: str = ""


@dataclass(frozen=True, slots=True)
class Footing:
    """Where and when a route starts, and all that its traveller knows of the way (M7)."""

    board: Board
    start: Square
    clock: int = 0
    dusk: int = DAY
    places: tuple[tuple[str, Square], ...] = ()
    passages: tuple[Passage, ...] = ()
    ignored: Ignored = ()
    cast: tuple[str, ...] = ()
    who: str = ""  # the traveller, who may write of themselves by name
    rules: Ruleset = STANDARD

    def passage(self, name: str, here: Square) -> Passage | None:
        return next((way for way in self.passages if (way.id, way.at) == (name, here)), None)
