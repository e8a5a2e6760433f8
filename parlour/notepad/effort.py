"""A limit on the notepad's work, counted in steps so that every machine gives the same answer.

A live table needs none, since its deck is small.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_left: ContextVar[int | None] = ContextVar("steps_left", default=None)


class TooManyWaysError(Exception):
    """Only a deck and a table far larger than the game's can cause this."""


@contextmanager
def at_most(steps: int) -> Iterator[None]:
    token = _left.set(steps)
    try:
        yield
    finally:
        _left.reset(token)


def foresee(steps: int) -> None:
    """Refuse now, if this much is still to come."""
    if (left := _left.get()) is not None and steps > left:
        raise TooManyWaysError("there are too many players, cards and replies to work through.")


def spend(steps: int) -> None:
    foresee(steps)
    if (left := _left.get()) is not None:
        _left.set(left - steps)
