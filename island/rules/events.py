"""What happened, and who may know it. Every page and message is a rendering of these."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

from island.rules.squares import Square


class Kind(StrEnum):
    """Beside each kind is what its fields hold. `who` is always the character concerned.

    `knowledge.mark_old_clues` sets the amount of a SECRET or CHOSE, which the engine leaves at 0.
    """

    # Told to the character
    REFUSED = "refused"  # about: the part; why: the reason; text: in plain words
    TAILED = "tailed"  # about: the target; others: everyone they see
    CIRCLE = "circle"  # about: the leader, if they agreed on one; others: the rest of the circle
    SET_OUT = "set-out"  # at; amount: half steps lost to sickness; why: "silence", if no order
    MOVED = "moved"  # at; title: the passage's label, and why: "passage", if they took one
    WAITED = "waited"  # at
    SEARCHED = "searched"  # at; text: what the place holds; amount: how many clues lie there
    SHELTER = "shelter"  # at: a station; about: "lived-in" or "empty"; text
    CLUE = "clue"  # about: whom it clears; why: a Source; text
    SECRET = "secret"  # at; about: its id; why: "new" or "again"; title; text
    DELAYED = "delayed"  # amount: half steps lost; title: the murderer's roadblock, if it was that
    EVIDENCE = "evidence"  # about: its id; title: what it proves; others: whom that fits; text
    HEARSAY = "hearsay"  # about: whom a place's text points at
    TIP = "tip"  # to: the square that it tells of; about: a Subject, or "empty" or "lived-in"
    POWER = "power"  # about: the Ploy; at and to, as it was used
    USED_UP = "used-up"  # about: the item
    ITEM = "item"  # about: the item; others: who took it
    CHOSE = "chose"  # about: the option's id; title; text
    CUT_SHORT = "cut-short"  # the day ran out before the route did
    ENDED = "ended"  # at
    NIGHT = "night"  # about: the fate that took effect; why: a Shield; others: the fate it stopped
    SCANNED = "scanned"  # about: whose clue Smokie copied
    INTERROGATION = "interrogation"  # about: the target, who is also told
    LAPSED = "lapsed"  # about: the target of questions that were not approved
    CONFISCATED = "confiscated"  # about: an item or a clue; why: "item" or "clue"
    VERDICT = "verdict"  # about: whom they named; why: the verdict
    # Public
    SLEPT = "slept"  # at, or nowhere for a tailer; to: where they wake, if kidnapped
    ANSWERED = "answered"  # about: the asker; title: the question; text: the answer
    WRITTEN_OUT = "written-out"
    CHAMPION = "champion"  # about: the murderer; text: how it was done
    # For narrators alone
    MEETING = "meeting"  # step; at; others
    ROLLED = "rolled"  # about: the fate; why: "dice" or "set"
    CLAIMED = "claimed"  # about: a first-only secret's id
    LIED = "lied"  # about: the asker; title: the question
    RULING = "ruling"  # about: the power; title: the value; text: the reason
    WARNING = "warning"  # text


class Source(StrEnum):
    SEARCH = "search"
    LAIR = "lair"
    SECRET = "secret"
    NARRATORS = "narrators"


class Shield(StrEnum):
    """What kept a fate off, other than an item."""

    SHELTER = "shelter"
    IMMUNITY = "immunity"


@dataclass(frozen=True, slots=True)
class Event:
    """With no audience, and not public, an event is the narrators' alone."""

    kind: Kind
    who: str = ""
    audience: tuple[str, ...] = ()
    public: bool = False
    step: int = 0
    at: Square | None = None
    to: Square | None = None
    about: str = ""
    why: str = ""
    others: tuple[str, ...] = ()
    amount: int = 0
    title: str = ""
    text: str = ""


def seen_by(events: Iterable[Event], viewer: str | None) -> tuple[Event, ...]:
    """The one outbound filter. A visitor is `None`. Nobody learns who else was told."""
    seen = (event for event in events if event.public or viewer in event.audience)
    return tuple(replace(event, audience=()) if event.audience else event for event in seen)
