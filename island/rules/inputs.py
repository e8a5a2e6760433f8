"""Everything that people decide about one day."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from island.rules.squares import Square

CARRY_ON = "carry-on"


class Fate(StrEnum):
    """In the order of the die's faces (N2)."""

    NOTHING = "nothing"
    SICKNESS = "sickness"
    SMOKIE = "smokie"
    KIDNAP = "kidnap"


class Verdict(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    UNHEARD = "unheard"
    TOO_LATE = "too-late"
    THIN = "thin"


class Asking(StrEnum):
    """The three templates, and free text (T7)."""

    BEEN = "been"
    CLUE = "clue"
    STOP = "stop"
    FREE = "free"


class Power(StrEnum):
    """What a narrator's ruling does: first the exemptions (X2), then the overrulings (X1)."""

    EXTRA_STEPS = "extra-steps"
    IMMUNITY = "immunity"
    IGNORE_TERRAIN = "ignore-terrain"
    EXTRA_ITEM = "extra-item"
    END_EXEMPTIONS = "end-exemptions"
    HEAL = "heal"
    WAKE_AT = "wake-at"
    KNOW_CLUE = "know-clue"
    POSITION = "position"
    GIVE_CLUE = "give-clue"
    TAKE_CLUE = "take-clue"
    GIVE_ITEM = "give-item"
    TAKE_ITEM = "take-item"
    FATE = "fate"
    LANDING = "landing"
    VERDICT = "verdict"


class Ploy(StrEnum):
    """What one of the murderer's powers does (P2-P5)."""

    MOVE_CLUE = "move-clue"
    FALSE_CAMP = "false-camp"
    ROADBLOCK = "roadblock"
    SECOND_LIE = "second-lie"

    @property
    def squares(self) -> int:
        """How many a use of it names."""
        return {Ploy.MOVE_CLUE: 2, Ploy.SECOND_LIE: 0}.get(self, 1)


@dataclass(frozen=True, slots=True)
class Use:
    """Of a power, today. With no `ploy`, it takes back an earlier one."""

    who: str
    ploy: Ploy | None = None
    at: Square | None = None
    to: Square | None = None


@dataclass(frozen=True, slots=True)
class Question:
    kind: Asking
    at: Square | None = None
    text: str = ""
    approved: bool = False


@dataclass(frozen=True, slots=True)
class Order:
    """A route as typed, or a tail, with or without an interrogation (T2).

    Or else a whole `message`, from which those are read.
    """

    who: str
    route: str = ""
    tail: str | None = None
    interrogate: str | None = None
    questions: tuple[Question, ...] = ()
    message: str | None = None


@dataclass(frozen=True, slots=True)
class ForkAnswer:
    who: str
    fork: str
    choice: str = CARRY_ON
    route: str = ""


@dataclass(frozen=True, slots=True)
class Joint:
    """What a circle of tails made of its joint route (T5)."""

    lead: str
    route: str = ""
    agreed: bool = True


@dataclass(frozen=True, slots=True)
class Roll:
    """Stands in for a leader's night roll. Shelter and items still count."""

    fate: Fate
    landing: Square | None = None


@dataclass(frozen=True, slots=True)
class Accusation:
    who: str
    names: str


@dataclass(frozen=True, slots=True)
class Reply:
    """A target's three answers. `lie` numbers a free-text answer that is untrue, from 1."""

    who: str
    to: str
    answers: tuple[str, ...]
    lie: int | None = None


@dataclass(frozen=True, slots=True)
class Ruling:
    who: str
    power: Power
    value: str
    reason: str


@dataclass(frozen=True, slots=True)
class Inputs:
    """Each tuple is in the order received."""

    orders: tuple[Order, ...] = ()
    forks: tuple[ForkAnswer, ...] = ()
    joint: tuple[Joint, ...] = ()
    night: Mapping[str, Roll] = field(default_factory=dict)
    calm: bool = False
    accusations: tuple[Accusation, ...] = ()
    replies: tuple[Reply, ...] = ()
    rulings: tuple[Ruling, ...] = ()
    powers: tuple[Use, ...] = ()

    def ruled(self, who: str, power: Power) -> str | None:
        """The value of the latest such ruling."""
        for ruling in reversed(self.rulings):
            if ruling.who == who and ruling.power is power:
                return ruling.value
        return None
