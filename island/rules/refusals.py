"""Why the rules turn a decision down."""

from dataclasses import dataclass
from enum import StrEnum


class Why(StrEnum):
    UNREADABLE = "unreadable"
    OFF_MAP = "off-map"
    NOT_ADJACENT = "not-adjacent"
    CLIFF = "cliff"
    RIVER = "river"
    UNKNOWN_PASSAGE = "unknown-passage"
    TOO_LONG = "too-long"
    SELF = "self"
    NOT_IN_PLAY = "not-in-play"
    SPENT = "spent"
    WHEREABOUTS_UNKNOWN = "whereabouts-unknown"
    SANCTUARY = "sanctuary"
    OUT_OF_RANGE = "out-of-range"
    MURDERER = "murderer"
    NOT_AT_RAFT = "not-at-raft"
    NOT_THREE = "not-three"
    TOO_MANY_LIES = "too-many-lies"
    THIN_CASE = "thin-case"
    NO_POWER = "no-power"
    UNFIT_SQUARE = "unfit-square"


class Part(StrEnum):
    ROUTE = "route"
    TAIL = "tail"
    INTERROGATE = "interrogate"
    JOINT = "joint"
    FORK = "fork"
    ACCUSATION = "accusation"
    ANSWERS = "answers"
    POWER = "power"


@dataclass(frozen=True, slots=True)
class Refusal:
    """A named reason, and the same in plain words, built only from what its reader knows."""

    why: Why
    message: str
