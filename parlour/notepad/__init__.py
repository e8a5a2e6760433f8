"""Everything that follows from what one player has seen, and nothing that does not (P9)."""

from parlour.notepad.effort import TooManyWaysError
from parlour.notepad.facts import ENVELOPE, FACE_UP, Deck, Facts, Reply, Wrong
from parlour.notepad.pad import Mark, Notepad, OneOf, fill_in
from parlour.notepad.reasons import ContradictionError, Reason
from parlour.notepad.words import percent

__all__ = [
    "ENVELOPE",
    "FACE_UP",
    "ContradictionError",
    "Deck",
    "Facts",
    "Mark",
    "Notepad",
    "OneOf",
    "Reason",
    "Reply",
    "TooManyWaysError",
    "Wrong",
    "fill_in",
    "percent",
]
