"""Every write to a game goes through its lock."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from island.models import Day, Game


class RefusedError(Exception):
    """A write that cannot be made. Its message is for the person who asked, and holds no secret."""

    def __init__(self, message: str = "", code: str = "refused") -> None:
        super().__init__(message)
        self.code = code


@contextmanager
def locked_game(game: Game) -> Iterator[Game]:
    """A transaction, and the game as it stands within it."""
    with transaction.atomic():
        yield Game.objects.select_for_update().get(pk=game.pk)


@contextmanager
def locked_day(day: Day) -> Iterator[Day]:
    with locked_game(day.game) as game:
        yield game.days.get(pk=day.pk)
