"""What every decision has in common."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, TypeVar

from django.conf import settings

from island.casting import Account, check_captain
from island.locking import RefusedError
from island.models import Character, Day
from island.rules.knowledge import Knowledge
from island.rules.refusals import Refusal
from island.sliding import game_time
from island.viewing import knowledge_of
from itineraries.models import Amendable, Decision
from itineraries.results import Code

GRACE = timedelta(seconds=settings.GRACE_SECONDS)
# The same request again within this time is taken for one.
DOUBLE_CLICK = timedelta(seconds=5)
LONGEST_SENTENCE = 300  # in a question or an answer

D = TypeVar("D", bound=Decision)


@dataclass(frozen=True, slots=True)
class Sender:
    """Whose decision it is, who entered it (nobody, for the computer), and when it arrived.

    A narrator who enters one gives the time that it reached them, and may excuse its lateness.
    One who has only `relayed` a message has not thereby approved its questions.
    """

    character: Character
    user: Account | None
    at: datetime
    by_narrator: bool = False
    excused: bool = False
    relayed: bool = False
    as_ruled: bool = False  # it may rely on rulings that its player has not been shown (X6)

    def knowledge(self) -> Knowledge:
        """What the decision is checked against. Nothing is held back from the computer."""
        return knowledge_of(self.character, as_ruled=self.as_ruled or not self.user)


def check_sender(sender: Sender, deadline: datetime | None, what: str) -> None:
    """A decision is the captain's to make, and in time. The caller holds the game's lock."""
    if sender.user and not sender.by_narrator:
        try:
            check_captain(sender.character, sender.user)
        except RefusedError as error:
            raise RefusedError(str(error), Code.NOT_CAPTAIN) from error
    if deadline:
        check_in_time(sender, deadline, what)


def check_in_time(sender: Sender, deadline: datetime, what: str) -> None:
    """The computer is never late: it decides when the deadline comes, after people (K1)."""
    game = sender.character.game
    stopped = game.is_practice or (game.paused_at and game.paused_at < deadline)
    if sender.user and sender.at >= deadline and not (stopped or sender.excused):
        message = f"This came too late: {what} closed at {game_time(game, deadline)}."
        raise RefusedError(message, Code.LATE)


def check_rules(refusal: Refusal | None) -> None:
    if refusal:
        raise RefusedError(refusal.message, refusal.why)


def check_length(sentences: Iterable[str], what: str) -> None:
    for number, sentence in enumerate(sentences, 1):
        if len(sentence) > LONGEST_SENTENCE:
            most = f"{len(sentence)} characters, and the most is {LONGEST_SENTENCE}"
            raise RefusedError(f"{what} {number} is {most}.", Code.WORDY)


def record(model: type[D], day: Day, sender: Sender, **fields: Any) -> D:
    """Queue by time of arrival, people before computers (K1). The caller holds the lock."""
    rows = model._default_manager
    queue = list(rows.filter(day=day))
    place = queue[-1].sequence + 1 if queue else 1
    for row in reversed(queue):
        if not sender.user or (row.entered_by_id and row.received_at <= sender.at):
            break
        place = row.sequence
        rows.filter(pk=row.pk).update(sequence=place + 1)
    return rows.create(
        day=day,
        character=sender.character,
        sequence=place,
        received_at=sender.at,
        entered_by=sender.user,
        **fields,
    )


def amend(row: Amendable, *, by_narrator: bool, **fields: Any) -> None:
    """Save a new or changed decision, and for a narrator what it was before."""
    before = None if row._state.adding else {name: _plain(row, name) for name in fields}
    row.earlier = [*row.earlier, before] if by_narrator else []
    for name, value in fields.items():
        setattr(row, name, value)
    row.save()


def restore(row: Amendable) -> None:
    """Undo a narrator's latest change."""
    if (before := row.earlier.pop()) is None:
        row.delete()
        return
    for name, value in before.items():
        setattr(row, name, value)
    row.save()


def _plain(row: Amendable, name: str) -> Any:
    value = getattr(row, name)
    return value.isoformat() if isinstance(value, datetime) else value
