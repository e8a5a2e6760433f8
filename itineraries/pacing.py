"""What narrators do to a game's clock."""

from collections.abc import Collection
from datetime import datetime, timedelta

from django.dispatch import Signal

from island import notices, store
from island.calendar import MILESTONES
from island.locking import RefusedError, locked_day, locked_game
from island.models import Character, Day, Game, Notice
from island.rules.knowledge import know
from island.sliding import game_time, keep_weekday, postpone, sliding_days
from itineraries import announcing
from itineraries.cycle import close_day, resolve_again, settle_day
from itineraries.models import Itinerary, Prompt, ReadMark
from itineraries.orders import Receipt, last_receipts_of_each, standing

RollCall = dict[Character, Receipt | None]

LONGEST_EXTENSION = timedelta(days=21)
_LATELY = timedelta(minutes=5)

# For higher packages, which have deadlines of their own. It is sent under the game's lock.
resumed = Signal()

# The deadlines that can be extended at each stage, under the names that players know.
EXTENDABLE: dict[str, dict[str, str]] = {
    Day.Status.OPEN: {"orders_due": "Orders"},
    Day.Status.WAITING: {"forks_due": "Forks and joint routes"},
    Day.Status.PUBLISHED: {"closes_at": "Accusations", "answers_due": "Answers"},
}


def roll_call(game: Game) -> RollCall:
    return roll_calls([game])[game]


def roll_calls(games: Collection[Game]) -> dict[Game, RollCall]:
    """Everyone in play, with the order that stands for the day ahead, in the same few queries."""
    by_id = {game.pk: game for game in games}
    days: dict[Game, list[Day]] = {game: [] for game in games}
    for day in Day.objects.filter(game__in=games):
        days[by_id[day.game_id]].append(day)
    worlds = store.present_worlds({game: own for game, own in days.items() if own})
    ahead = [day for game in worlds for day in days[game] if day.number == worlds[game].day]
    cast = {}
    in_play = Character.objects.filter(game__in=list(worlds), written_out=False)
    for who in in_play.prefetch_related("seats"):
        game = who.game = by_id[who.game_id]
        cast[who] = know(store.scenario_of(game), worlds[game], who.name)

    calls: dict[Game, RollCall] = {game: {} for game in games}
    versions = Itinerary.objects.filter(day__in=ahead, dropped=False)
    for who, own in last_receipts_of_each(versions, cast).items():
        calls[who.game][who] = standing(own)
    return calls


def yet_to_submit(game: Game) -> list[Character]:
    return silent_in(roll_call(game))


def silent_in(call: RollCall) -> list[Character]:
    """The people, on the site or the forum, who have no order in."""
    return [
        who
        for who, order in call.items()
        if not order and (who.forum_player or any(not seat.left_at for seat in who.seats.all()))
    ]


def can_extend(day: Day, now: datetime) -> bool:
    """After a long pause, the latest time that a deadline can be given is already past."""
    deadlines = (getattr(day, name) for name in EXTENDABLE.get(day.status, ()))
    return any(now < due + LONGEST_EXTENSION for due in deadlines)


def extend(day: Day, milestone: str, until: datetime, now: datetime) -> None:
    with locked_day(day) as day:
        what = EXTENDABLE.get(day.status, {}).get(milestone)
        if what is None:
            raise RefusedError("That deadline has already been acted on.")
        if until <= max(getattr(day, milestone), now):
            raise RefusedError("Choose a time later than both the present deadline and now.")
        if until - getattr(day, milestone) > LONGEST_EXTENSION:
            raise RefusedError(f"That is over {LONGEST_EXTENSION.days} days later. Check the date.")
        if milestone == "forks_due":  # and nobody else is told, since an open fork is a secret
            for prompt in day.prompts.filter(answered_at=None, due_at__lt=until):
                _move_choice(prompt, until, now)
            return
        postpone(day, milestone, until)
        text = f"{what} for day {day.number} now close at {game_time(day.game, until)}."
        day.game.notices.create(cause=Notice.Cause.MOVED, text=text, made_at=now)


def pause(game: Game, now: datetime) -> None:
    with locked_game(game) as game:
        if game.status != Game.Status.PLAYING or game.paused_at:
            raise RefusedError("This game is not running.")
        game.paused_at = now
        game.save(update_fields=["paused_at"])
        text = (
            "The narrators have paused the game. No deadline passes until it resumes, and you can "
            "still send your decisions."
        )
        game.notices.create(cause=Notice.Cause.PAUSED, text=text, made_at=now)


def resume(game: Game, now: datetime) -> None:
    """Every deadline that was still to come moves on by the length of the pause."""
    with locked_game(game) as game:
        if not (since := game.paused_at):
            raise RefusedError("This game is not paused.")
        calendar = game.calendar
        by = calendar.slide_for(since, now)
        for day in sliding_days(game).exclude(status=Day.Status.SETTLED):
            moving = [name for name in _yet_to_happen(day) if getattr(day, name) > since]
            if day.status in Day.RESOLVING and "results_due" not in moving:
                moving.append("results_due")  # or the pause would count again, as lateness
            if day.held_until:
                moving.append("held_until")
            for name in moving:
                setattr(day, name, calendar.after(getattr(day, name), by))
            day.save(update_fields=moving)
        keep_weekday(game)
        for prompt in Prompt.objects.filter(day__game=game, answered_at=None, due_at__gt=since):
            _move_choice(prompt, calendar.after(prompt.due_at, by), now)
        resumed.send(Game, game=game, since=since, by=by)
        game.paused_at = None
        game.save(update_fields=["paused_at"])
        text = notices.resumption(game, list(game.days.all()), now)
        game.notices.create(cause=Notice.Cause.RESUMED, text=text, made_at=now)


def _move_choice(prompt: Prompt, until: datetime, now: datetime) -> None:
    prompt.due_at = until
    prompt.save(update_fields=["due_at"])
    announcing.choice_moved(prompt, now)


def _yet_to_happen(day: Day) -> list[str]:
    """A day that was resolved or published early is past some milestones before their time."""
    names = list(MILESTONES)
    if day.status in Day.OUT:
        return names[names.index("answers_due") :]
    return names[names.index("forks_due") :] if day.status in Day.RESOLVING else names


def why_not_resolve_early(day: Day, call: RollCall) -> str:
    if day.status != Day.Status.OPEN:
        return f"Day {day.number} is not taking orders."
    if any(each.status == Day.Status.PUBLISHED for each in day.game.days.all()):
        return f"Day {day.number - 1}’s accusations must be heard first."
    if silent := silent_in(call):
        return f"There is no order yet from {', '.join(map(str, silent))}."
    return ""


def resolve_early(day: Day, now: datetime) -> None:
    """No later deadline moves (K3)."""
    with locked_day(day) as day:
        if refusal := why_not_resolve_early(day, roll_call(day.game)):
            raise RefusedError(refusal)
        _check_read(day, day.orders_due, now)
        close_day(day, now)
        _resolve(day, now)


def _check_read(day: Day, deadline: datetime, now: datetime) -> None:
    unread = ReadMark.objects.filter(game=day.game, read_to__lt=min(deadline, now - _LATELY))
    if mark := unread.first():
        since = game_time(day.game, mark.read_to)
        raise RefusedError(f"Replies on the forum have not all been read since {since}.")


def release(day: Day, now: datetime) -> None:
    """All forum messages are in, so forks can be put to players."""
    with locked_day(day) as day:
        if day.status != Day.Status.HELD:
            raise RefusedError(f"Day {day.number} is no longer waiting for messages.")
        _resolve(day, now)


def _resolve(day: Day, now: datetime) -> None:
    Day.objects.filter(pk=day.pk).update(status=Day.Status.CLOSED)
    resolve_again(day, now)


def hear_now(day: Day, now: datetime) -> None:
    with locked_day(day) as day:
        if day.status != Day.Status.PUBLISHED:
            raise RefusedError(f"Day {day.number} is not taking accusations.")
        _check_read(day, day.closes_at, now)
        settle_day(day, now)
