"""A game at one moment. Players go by the names of their characters, and times are in seconds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Protocol, TypeVar

from parlour.rules.board import Place, Trio

T = TypeVar("T")


class Dice(Protocol):
    """`random.Random` is one."""

    def choice(self, options: Sequence[T], /) -> T: ...

    def sample(self, options: Sequence[T], /, k: int) -> list[T]: ...


@dataclass(frozen=True)
class Timers:
    turn: int = 90
    reply: int = 30
    press: int = 5
    accuse: int = 30


STANDARD = Timers()
RELAXED = Timers(turn=600, reply=180, press=60, accuse=180)
IDLE_TURNS = 3
# Events. Every move reads them all, and a player who is left alone could go on for ever.
LONGEST_LOG = 3000


class Status(StrEnum):
    PLAYING = "playing"
    ELIMINATED = "eliminated"
    LEFT = "left"


class Phase(StrEnum):
    START = "start"
    WALKING = "walking"
    ARRIVED = "arrived"
    ASKED = "asked"
    ANSWERED = "answered"
    ACCUSING = "accusing"
    OVER = "over"


class Kind(StrEnum):
    BEGAN = "began"
    SHOOK = "shook"
    WALKED = "walked"
    STUCK = "stuck"
    PASSAGE = "passage"
    ASKED = "asked"
    HELPED = "helped"
    COULD_NOT_HELP = "could-not-help"
    ENDED = "ended"
    TIMED_OUT = "timed-out"
    WRONG = "wrong"
    WON = "won"
    LEFT = "left"
    MOVED_ASIDE = "moved-aside"
    MADE_WAY = "made-way"
    UNSOLVED = "unsolved"


@dataclass(frozen=True, slots=True)
class Event:
    """All of it is public but `shown`, which only `who` and `to` may see."""

    kind: Kind
    who: str
    to: str | None = None
    cards: Trio | None = None
    shown: str | None = None
    roll: int = 0
    path: tuple[Place, ...] = ()
    by_timer: bool = False  # a reply, a leaving or an end that came of time running out


@dataclass(frozen=True)
class Player:
    """What everyone can see of a player."""

    name: str
    place: Place
    holds: int
    status: Status = Status.PLAYING
    idle_turns: int = 0


@dataclass(frozen=True)
class Question:
    to: str
    cards: Trio


@dataclass(frozen=True)
class Turn:
    who: str
    deadline: float
    phase: Phase = Phase.START
    roll: int = 0
    trail: tuple[Place, ...] = ()  # from where the dice was shaken to where the counter is
    question: Question | None = None
    restarted: bool = False  # whether this timer has already been started afresh

    @property
    def steps_left(self) -> int:
        return self.roll + 1 - len(self.trail) if self.phase is Phase.WALKING else 0

    @property
    def waiting_on(self) -> str | None:
        if self.phase is Phase.ASKED and self.question:
            return self.question.to
        return None if self.phase is Phase.OVER else self.who


@dataclass(frozen=True)
class Game:
    players: tuple[Player, ...]  # in order of play
    hands: Mapping[str, tuple[str, ...]]
    face_up: tuple[str, ...]
    envelope: Trio
    timers: Timers
    turn: Turn
    log: tuple[Event, ...] = ()
    winner: str | None = None

    @property
    def over(self) -> bool:
        return self.turn.phase is Phase.OVER

    @property
    def walkover(self) -> bool:
        """Won after every opponent had left. One who accused wrongly was beaten, and so counts."""
        stayed = [player.name for player in self.players if player.status is not Status.LEFT]
        return stayed == [self.winner] and all(e.kind is not Kind.WRONG for e in self.log)

    def player(self, name: str) -> Player:
        return next(player for player in self.players if player.name == name)

    def having(self, changed: Player) -> "Game":
        players = tuple(changed if one.name == changed.name else one for one in self.players)
        return replace(self, players=players)

    def noting(self, event: Event) -> "Game":
        return replace(self, log=(*self.log, event))
