"""What every decision has in common."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, TypeVar

from django.conf import settings
from django.db.models import F, Max, Q, QuerySet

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
# Of one character's order for a day, or of their vote in its circle.
MOST_VERSIONS = 50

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


def check_room(versions: QuerySet[D], sender: Sender, what: str) -> None:
    """Each narrator has an allowance of their own, so one can act for a player who has none left.

    Only the character's own `versions` count, since anyone else's are secret.
    """
    if not sender.user:
        return
    if sender.by_narrator:
        versions = versions.filter(entered_by=sender.user)
        did, advice = (
            f"entered {MOST_VERSIONS} {what} for {sender.character}",
            "Withdraw one first.",
        )
    else:
        versions = versions.exclude(entered_by=None)
        did, advice = f"sent {MOST_VERSIONS} {what}", "The narrators can enter another for you."
    if versions.count() >= MOST_VERSIONS:
        raise RefusedError(f"You have {did}, which is the most. {advice}", Code.TOO_MANY)


def record(model: type[D], day: Day, sender: Sender, **fields: Any) -> D:
    """Queue by time of arrival, people before computers (K1). The caller holds the lock."""
    rows = model._default_manager.filter(day=day)
    sooner = Q(entered_by__isnull=False, received_at__lte=sender.at) if sender.user else None
    last, ahead = rows.aggregate(
        last=Max("sequence", default=0), ahead=Max("sequence", filter=sooner, default=0)
    ).values()
    if ahead < last:  # in two moves, since no two rows may share a place even for a moment
        rows.filter(sequence__gt=ahead).update(sequence=F("sequence") + last + 1)
        rows.filter(sequence__gt=ahead).update(sequence=F("sequence") - last)
    return rows.create(
        day=day,
        character=sender.character,
        sequence=ahead + 1,
        received_at=sender.at,
        entered_by=sender.user,
        **fields,
    )


def amend(row: Amendable, *, by_narrator: bool, **fields: Any) -> None:
    """Save a new or changed decision, and for a narrator what it was before."""
    before = None if row._state.adding else {name: _plain(row, name) for name in fields}
    row.earlier = _folded([*row.earlier, before]) if by_narrator else []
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


def _folded(earlier: list[dict[str, Any] | None]) -> list[dict[str, Any] | None]:
    """Past the limit, the oldest changes are undone as one, so the player's own is never lost."""
    while len(earlier) > MOST_VERSIONS:
        first, second, *rest = earlier
        earlier = [first and (second or {}) | first, *rest]
    return earlier


def _plain(row: Amendable, name: str) -> Any:
    value = getattr(row, name)
    return value.isoformat() if isinstance(value, datetime) else value
