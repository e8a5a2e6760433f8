"""Each thing that a player can decide, however it reaches us. A route is text, as typed."""

from dataclasses import dataclass

from island.rules.inputs import Ploy, Question, Reply
from island.rules.squares import Square


@dataclass(frozen=True, slots=True)
class Travel:
    route: str


@dataclass(frozen=True, slots=True)
class Tail:
    target: str


@dataclass(frozen=True, slots=True)
class Ask:
    target: str
    questions: tuple[Question, ...]


@dataclass(frozen=True, slots=True)
class Withdraw:
    """Takes back an `Ask`."""


@dataclass(frozen=True, slots=True)
class Answer:
    reply: Reply


@dataclass(frozen=True, slots=True)
class Choose:
    """At a fork: an option's id or `CARRY_ON`, and the route from where a passage comes out."""

    fork: str
    choice: str
    route: str = ""


@dataclass(frozen=True, slots=True)
class Propose:
    """In a circle of tails: a route from the proposer's own square."""

    route: str


@dataclass(frozen=True, slots=True)
class Agree:
    """In a circle of tails: backs a route that is on offer."""

    lead: str
    route: str


@dataclass(frozen=True, slots=True)
class Decline:
    """In a circle of tails: will not travel together."""


@dataclass(frozen=True, slots=True)
class Accuse:
    names: str


@dataclass(frozen=True, slots=True)
class Scheme:
    """Uses one of the murderer's powers. With no `ploy`, it takes that back."""

    ploy: Ploy | None = None
    at: Square | None = None
    to: Square | None = None


Decision = (
    Travel | Tail | Ask | Withdraw | Answer | Choose | Propose | Agree | Decline | Accuse | Scheme
)
