"""The pieces of a route, as the reader's stages hand them on."""

from enum import Enum, IntEnum, auto
from typing import NamedTuple

from island.rules.actions import Passage
from island.rules.squares import Square


class Kind(Enum):
    SPOT = auto()  # a square or a place
    INVESTIGATE = auto()
    WAIT = auto()
    TAKE = auto()
    STAY = auto()
    LABEL = auto()  # "Step 1", "Day 1"
    ORDINAL = auto()  # "1.", "1)", "#1"
    NUMBER = auto()  # a bare number: numbering, a count or half a square
    AMOUNT = auto()  # "2 steps"
    TIMES = auto()  # "twice"
    JOINT = auto()  # a separator or a harmless connective
    OPEN = auto()
    CLOSE = auto()
    NOTE = auto()  # a comment or a smiley
    NAME = auto()  # one of the cast
    WORD = auto()  # anything else
    FAULT = auto()


STEPS = (Kind.INVESTIGATE, Kind.WAIT)
ACTIONS = (*STEPS, Kind.TAKE, Kind.STAY)
ITEMS = (Kind.SPOT, *ACTIONS)
STRANGERS = (Kind.NAME, Kind.WORD)


class Gap(IntEnum):
    """What stands between two tokens. Of several things, the greatest counts."""

    SPACE = auto()
    DASH = auto()
    TIE = auto()  # "at", a colon
    BRACKET = auto()
    TO = auto()
    BREAK = auto()  # a comma, an arrow, "then", numbering
    LINE = auto()


class Role(Enum):
    """Why a square is mentioned."""

    MOVE = auto()
    HERE = auto()  # it must be where the traveller stands: "investigate C2", "from C2"
    EITHER = auto()  # a move unless the traveller is already there: "C2 (investigate)"
    END = auto()  # the same, and no move may follow: "sleep at C2"


class Token(NamedTuple):
    kind: Kind
    text: str
    line: int = 1
    start: int = 0
    gap: Gap = Gap.BREAK  # for a joint, its own strength; for the rest, what came before
    role: Role = Role.MOVE
    squares: tuple[Square, ...] = ()  # several when places share a name
    named: bool = False
    passages: tuple[Passage, ...] = ()
    passage_typed: str = ""
    number: int = 0
    advice: str = ""
    means: str = ""  # for one of a scenario's own `terms`

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    def fault(self, advice: str) -> "Token":
        return self._replace(kind=Kind.FAULT, advice=advice)
