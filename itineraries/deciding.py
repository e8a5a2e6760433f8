"""What every decision has in common."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, TypeVar

from island.casting import Account, check_captain
from island.locking import RefusedError
from island.models import Character, Day
from island.sliding import game_time
from itineraries.models import Decision

# A deadline is acted on this long after it passes. That is longer than a request can wait for the
# game's lock, so whatever arrived in time has been stored by then (K3).
GRACE = timedelta(seconds=30)

D = TypeVar("D", bound=Decision)


@dataclass(frozen=True, slots=True)
class Sender:
    """Whose decision it is, who entered it (nobody, for the computer), and when it arrived."""

    character: Character
    user: Account | None
    at: datetime


def check_sender(sender: Sender, deadline: datetime | None, what: str) -> None:
    """A decision is the captain's to make, and in time. The caller holds the game's lock."""
    if sender.user:
        check_captain(sender.character, sender.user)
    if deadline:
        check_in_time(sender, deadline, what)


def check_in_time(sender: Sender, deadline: datetime, what: str) -> None:
    """The computer is never late: it decides when the deadline comes, after people (K1)."""
    game = sender.character.game
    if sender.user and sender.at >= deadline and not game.is_practice:
        raise RefusedError(f"This came too late: {what} closed at {game_time(game, deadline)}.")


def record(model: type[D], day: Day, sender: Sender, **fields: Any) -> D:
    """The caller holds the game's lock."""
    rows = model._default_manager
    return rows.create(
        day=day,
        character=sender.character,
        sequence=rows.filter(day=day).count() + 1,
        received_at=sender.at,
        entered_by=sender.user,
        **fields,
    )
