"""A pile of copied messages, taken apart: whose each is and when it came. No Django."""

from island.pile.messages import (
    MAX_CHARACTERS,
    MAX_LINES,
    MAX_MESSAGES,
    Pasted,
    PileTooLargeError,
    split_pile,
)

__all__ = [
    "MAX_CHARACTERS",
    "MAX_LINES",
    "MAX_MESSAGES",
    "Pasted",
    "PileTooLargeError",
    "split_pile",
]
