"""What becomes of a decision that is sent to `services`. Their words are fit for its sender."""

from dataclasses import dataclass
from enum import StrEnum

from island.rules.decisions import Decision


class Code(StrEnum):
    """Why the site turns a decision down. The rules' own reasons are in `Why`."""

    LATE = "late"
    CLOSED = "closed"  # it is not being taken now
    OLD = "old"  # a message from before the day began
    NOT_CAPTAIN = "not-captain"
    OVERTAKEN = "overtaken"  # what it answers has been decided, or has changed
    UNCHANGED = "unchanged"
    SET_QUESTIONS_ONLY = "set-questions-only"
    WORDY = "wordy"
    TOO_MANY = "too-many"  # versions of one decision
    UNCONFIRMED = "unconfirmed"


@dataclass(frozen=True, slots=True)
class Refused:
    code: str
    message: str


@dataclass(frozen=True, slots=True)
class Accepted:
    """`refused` is for the parts of a message that failed while the rest stands (T2)."""

    reading: str
    decisions: tuple[Decision, ...]
    passed_over: tuple[str, ...] = ()
    refused: tuple[Refused, ...] = ()
    replaces: str = ""  # the order that stood until a message gave another


@dataclass(frozen=True, slots=True)
class NeedsConfirming:
    """Nothing is stored. It would be accepted if it were sent again with `reading` as confirmed."""

    reading: str
    doubt: str
    would_be: Accepted

    @property
    def message(self) -> str:
        return f"{self.doubt} This reads as “{self.reading}”.".strip()


Result = Accepted | NeedsConfirming | Refused
