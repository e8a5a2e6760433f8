"""Everything that follows from what one player has seen, and nothing that does not.

It uses the standard library alone. `fill_in(Facts(...))` gives a `Notepad`, and `seat.notepad_of`
gives one for a live table. Marks come from plain propagation, and then a `search` for one deal that
puts each remaining card in each hand. Odds come from `counting`. A mark's `reasons` are found by
denying it, and bisecting the facts for those that leave no deal.

Property tests compare all three with a list of every deal of small decks.
"""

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
