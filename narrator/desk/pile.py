"""The table of readings for a pile of pasted messages, and accepting what it shows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum
from hashlib import sha256

from django.db import transaction
from django.utils import timezone

from island.locking import RefusedError, locked_game
from island.models import Character, Game, Seat
from island.pile import Pasted, split_pile
from island.rules.decisions import Choose, Decline
from island.sliding import game_time
from itineraries.deciding import Sender
from itineraries.models import Submission
from itineraries.results import Accepted, Code, NeedsConfirming, Refused, Result
from itineraries.services import decide_message, read_ahead
from narrator.desk.entering import check_received, tell_entry
from narrator.desk.task import Task


class State(StrEnum):
    SURE = "sure"
    DOUBTFUL = "doubtful"
    LATE = "late"
    REFUSED = "refused"
    UNPLACED = "unplaced"  # it has no sender, or no day to go to
    OLD = "old"


_UNREFUSED: dict[str, State] = {Code.OLD: State.OLD, Code.CLOSED: State.UNPLACED}


@dataclass(frozen=True, slots=True)
class Row:
    """One message. `shown` is what the narrator last saw of its reading, and `take` their tick."""

    author: str
    who: Character | None
    received: datetime
    text: str
    doubt: str = ""
    shown: str = ""
    take: bool = False

    @property
    def is_excused(self) -> bool:
        return self.take and self.shown.startswith(State.LATE)


@dataclass(frozen=True, slots=True)
class Trial:
    """What would come of a row. `confirmed` is what the service must be sent to accept it."""

    row: Row
    state: State
    notes: tuple[str, ...] = ()
    would_be: Accepted | None = None
    confirmed: str = ""

    @property
    def shown(self) -> str:
        if not self.would_be:
            return ""
        seen = f"{self.row.who} {self.would_be.decisions}"
        return f"{self.state} {sha256(seen.encode()).hexdigest()[:16]}"

    @property
    def is_as_shown(self) -> bool:
        return self.shown == self.row.shown

    @property
    def is_ticked(self) -> bool:
        return self.row.take if self.is_as_shown else self.state is State.SURE


def rows_of(game: Game, text: str, undated: datetime | None) -> list[Row]:
    """Without the narrators' own messages. A form keeps a time to the minute, so these do."""
    cast = {each.name: each for each in game.characters.filter(computer=False)}
    seats = Seat.objects.filter(character__game=game, left_at=None)
    names = [
        *((name, name) for name in cast),
        *seats.values_list("user__username", "character__name"),
        *((each.forum_name, name) for name, each in cast.items() if each.forum_name),
    ]
    ours = [narrator.get_username() for narrator in game.narrators.all()]
    now = timezone.now().astimezone(game.calendar.zone)
    pile = [each for each in split_pile(text, dict(names), now, ours) if each.who or each.doubt]
    return [
        Row(
            each.author,
            cast.get(each.who or ""),
            (each.at or undated or now).replace(second=0, microsecond=0),
            each.text,
            each.doubt or _doubt_among(each, pile, names),
        )
        for each in pile
    ]


def _doubt_among(message: Pasted, pile: Sequence[Pasted], names: Sequence[tuple[str, str]]) -> str:
    owners = sorted({who for name, who in names if name.casefold() == message.author.casefold()})
    if len(owners) > 1:
        return f"“{message.author}” could be {' or '.join(owners)}."
    own = [each for each in pile if each.who == message.who]
    if len(own) > 1 and not all(each.at for each in own):
        return f"{message.who} wrote more than once, and no time says which came last."
    return ""


def try_out(task: Task, rows: Sequence[Row]) -> Iterator[Trial]:
    """In the order received. Each follows only its player's last, so the lock is held briefly."""
    ticked: dict[Character | None, Trial] = {}
    for row, wrote_again in _in_turn(task, rows):
        with transaction.atomic():
            if earlier := ticked.get(row.who):
                _enter(task, earlier, "")
            trial = _try(task, row, wrote_again=wrote_again)
            transaction.set_rollback(True)
        if trial.is_ticked and trial.would_be:
            ticked[row.who] = trial
        yield trial


def _in_turn(task: Task, rows: Sequence[Row]) -> Iterator[tuple[Row, bool]]:
    """Each is read before its turn takes the lock, which lets other writers in between."""
    rows = sorted(rows, key=lambda row: row.received)
    for number, row in enumerate(rows, 1):
        if row.who:
            read_ahead(replace(_sender(task, row), excused=True), row.text)
        yield row, any(later.who == row.who for later in rows[number:])


def accept(task: Task, rows: Sequence[Row], reason: str) -> tuple[int, list[Row]]:
    """Enter what is ticked, and keep the evidence of what fails.

    Gives the number entered, and the rows that are left for another look. Each is tried again
    when its turn comes, since an earlier one may have changed what it means.
    """
    entered, left = 0, []
    for row, wrote_again in _in_turn(task, rows):
        trial = _try(task, row, wrote_again=wrote_again)
        if trial.state is State.UNPLACED or not (trial.is_as_shown or trial.state is State.OLD):
            left.append(row)
        elif trial.would_be and row.take:
            entered += _enter(task, trial, reason)
        elif trial.confirmed or trial.state in (State.REFUSED, State.LATE):
            decide_message(_sender(task, row), row.text)
        elif trial.would_be:
            left.append(row)
    return entered, left


def _enter(task: Task, trial: Trial, reason: str) -> bool:
    sender = replace(_sender(task, trial.row), excused=trial.state is State.LATE)
    with locked_game(task.game):
        result = decide_message(sender, trial.row.text, confirmed=trial.confirmed)
        if isinstance(result, Accepted):
            task.log(tell_entry(sender, result), reason)
    return isinstance(result, Accepted)


def _try(task: Task, row: Row, *, wrote_again: bool) -> Trial:
    if not row.who:
        return Trial(row, State.UNPLACED, (row.doubt or "Choose whose it is.",))
    sender = _sender(task, row)
    before = Submission.objects.filter(character=row.who, text=row.text).exclude(reading="")
    if before.filter(received_at=sender.at).exists():
        return Trial(row, State.OLD, ("It has been entered already.",))
    try:
        check_received(sender.at)
    except RefusedError as error:
        return Trial(row, State.UNPLACED, (str(error),))

    result, lateness = _rehearse(sender, row.text), ""
    if isinstance(result, Refused) and result.code == Code.LATE:
        lateness = result.message
        result = _rehearse(replace(sender, excused=True), row.text)
    if isinstance(result, Refused):
        state = _UNREFUSED.get(result.code, State.REFUSED)
        ballots = "Enter ballots under Scenes." * (task.game.status == Game.Status.OVER)
        return Trial(row, state, _said(lateness, result.message, ballots, row.doubt))
    asked = result if isinstance(result, NeedsConfirming) else None
    would_be = result if isinstance(result, Accepted) else result.would_be
    notes = _said(
        lateness,
        row.doubt,
        asked.doubt if asked else "",
        _repeats(task.game, before.last()),
        f"This choice is final, and {row.who} wrote again." * (wrote_again and _is_final(would_be)),
    )
    state = State.LATE if lateness else State.DOUBTFUL if notes else State.SURE
    return Trial(row, state, notes, would_be, asked.reading if asked else "")


def _rehearse(sender: Sender, text: str) -> Result:
    with transaction.atomic():
        result = decide_message(sender, text)
        transaction.set_rollback(True)
    return result


def _sender(task: Task, row: Row) -> Sender:
    assert row.who
    return Sender(row.who, task.request.user, row.received, by_narrator=True, relayed=True)


def _repeats(game: Game, before: Submission | None) -> str:
    if before is None:
        return ""
    return f"The same words have been entered before, as of {game_time(game, before.received_at)}."


def _is_final(would_be: Accepted) -> bool:
    return any(isinstance(each, Choose | Decline) for each in would_be.decisions)


def _said(*notes: str) -> tuple[str, ...]:
    return tuple(filter(None, notes))
