"""The moves that take a day from one `Day.Status` to the next, from open to settled.

One transaction, under the game's lock, holds a move's new status, its results and its notices.
"""

from datetime import datetime, timedelta

from django.db.models import Exists, OuterRef, Q, QuerySet

from island import store
from island.files.day_build import build_inputs
from island.locking import locked_day, locked_game
from island.models import Character, Day, Game, Notice, Revision
from island.rules.accusations import settle
from island.rules.day import Pending, resolve
from island.sliding import game_time, slide_after
from itineraries import announcing, computer, disclosure, drafts, prompts
from itineraries.deciding import GRACE
from itineraries.gathering import closing_inputs, travel_inputs
from itineraries.models import Prompt, ReadMark
from itineraries.voiding import warn_of_voided

# Results no later than this share of an island day are on time: 15 minutes at the standard pace.
PUNCTUAL = 1 / 288
PUNCTUAL_AT_LEAST = timedelta(seconds=10)
# Until noon on the next working day, at the standard pace.
FORUM_HOLD = 19 / 72


def due_days(now: datetime) -> QuerySet[Day]:
    """The days that have a move to make."""
    passed = now - GRACE
    unsettled = Day.objects.filter(game=OuterRef("game"), status=Day.Status.PUBLISHED)
    silent = _lapsed(now).filter(day=OuterRef("pk"))
    # A day that was rolled back keeps its `published_at`, and waits for a narrator even so.
    cleared = Q(approved=True) | Q(game__autopilot=True, published_at=None)
    none_by_message = ~Exists(_playing_by_message().filter(game=OuterRef("game")))
    unheld = Q(held_until=None) | Q(held_until__lte=now) | Q(none_by_message)
    return Day.objects.filter(
        Q(
            ~Exists(unsettled),
            _is_read("orders_due"),
            status=Day.Status.OPEN,
            orders_due__lte=passed,
        )
        | Q(status=Day.Status.HELD, game__autopilot=True, forks_due__lte=now)
        | Q(none_by_message, status=Day.Status.HELD)
        | Q(status=Day.Status.CLOSED)
        | Q(Exists(silent), status=Day.Status.WAITING)
        | Q(cleared, status=Day.Status.REVIEW, results_due__lte=now)
        | Q(unheld, _is_read("closes_at"), status=Day.Status.PUBLISHED, closes_at__lte=passed),
        game__paused_at=None,
    )


def _is_read(deadline: str, game: str = "game") -> Q:
    return ~Q(Exists(ReadMark.objects.filter(game=OuterRef(game), read_to__lt=OuterRef(deadline))))


def _lapsed(now: datetime) -> QuerySet[Prompt]:
    is_read = _is_read("due_at", "day__game")
    return Prompt.objects.filter(is_read, answered_at=None, due_at__lte=now - GRACE)


def advance(day: Day, now: datetime) -> None:
    """Make every move that is due. Safe to call twice, or from two workers at once."""
    due = due_days(now).filter(pk=day.pk)
    plans = computer.plan_orders(day) if day.status == Day.Status.OPEN else None
    while True:
        with locked_game(day.game) as game:
            if (fresh := due.first()) is None:
                return
            fresh.game = game
            if fresh.status == Day.Status.OPEN:
                close_day(fresh, now, plans)
            else:
                _MOVES[fresh.status](fresh, now)
        if _is_ahead_of_the_clock(fresh, now):
            return


def _is_ahead_of_the_clock(day: Day, now: datetime) -> bool:
    """Where most days stop, which spares them a last turn at the lock."""
    if day.status == Day.Status.REVIEW:
        return now < day.results_due
    return day.status == Day.Status.PUBLISHED and now < day.closes_at


def close_day(day: Day, now: datetime, plans: computer.Plans | None = None) -> None:
    """The caller holds the lock."""
    drafts.stand_in_for_silence(day)
    computer.give_orders(day, now, plans)
    _mark(day, status=Day.Status.HELD if _has_forum_players(day) else Day.Status.CLOSED)
    if day.status == Day.Status.HELD:
        announcing.to_desk(day, f"Day {day.number} waits for you to enter any forum messages.", now)


def _has_forum_players(day: Day) -> bool:
    return _playing_by_message().filter(game=day.game_id).exists()


def _playing_by_message() -> QuerySet[Character]:
    return Character.objects.filter(written_out=False).exclude(forum_player="")


def resolve_day(day: Day, now: datetime) -> None:
    """The caller holds the lock."""
    game, inputs = day.game, travel_inputs(day)
    scenario, days = store.scenario_of(game), list(game.days.all())
    world = store.published_world(game, days)
    result = resolve(scenario, store.seed_of(game), world, build_inputs(scenario, inputs))
    if (inputs.forks or inputs.joint) and prompts.forget_outdated(day, result.events):
        resolve_day(day, now)
    elif isinstance(result, Pending):
        _mark(day, status=Day.Status.WAITING, resolution=None, approved=False)
        prompts.ask(day, result, now)
        computer.answer_prompts(day, now)
    else:
        day.prompts.filter(answered_at=None).delete()
        revision = store.add_revision(day, Revision.Stage.RESOLVED, inputs, result, now, days)
        _mark(day, status=Day.Status.REVIEW, resolution=revision)
        announcing.review_wanted(day, now)


def resolve_again(day: Day, now: datetime) -> None:
    """A narrator has changed a closed day, so whatever was approved is no longer what goes out."""
    with locked_day(day) as day:
        if day.status not in Day.RESOLVING:
            return
        computer.think_again(day, now)
        if day.status != Day.Status.HELD:
            _mark(day, status=Day.Status.CLOSED, approved=False)
            while day.status == Day.Status.CLOSED:
                resolve_day(day, now)
                day.refresh_from_db()
            announcing.withdraw_choices(day)


def _lapse(day: Day, now: datetime) -> None:
    for prompt in _lapsed(now).filter(day=day):
        prompts.lapse(prompt, now)


def publish_day(day: Day, now: datetime) -> None:
    """Results go out, and the next day's orders open (K2). The caller holds the lock."""
    game, again = day.game, day.published_at
    _mark(day, status=Day.Status.PUBLISHED, published_at=now)
    assert day.resolution_id
    day.issued.add(day.resolution_id)
    disclosure.on_publishing(day)
    outcome = store.outcome_of(day.resolution_id)
    store.mirror(game, outcome.world)
    announcing.results(day, outcome, now, again=bool(again))
    game.days.filter(number=day.number + 1).update(status=Day.Status.OPEN)
    if again:
        warn_of_voided(game, now)
    if now - day.results_due > max(game.pace * PUNCTUAL, PUNCTUAL_AT_LEAST):
        slide_after(day, "forks_due", game.calendar.slide_for(day.results_due, now))
        text = (
            f"Day {day.number}’s results were late, so the calendar has moved and you keep your "
            f"time. Accusations for that day now close at {game_time(game, day.closes_at)}."
        )
        game.notices.create(day=day, cause=Notice.Cause.MOVED, text=text, made_at=now)
        if due := game.days.filter(number=day.number + 1).values_list("orders_due", flat=True):
            text = f"Orders for day {day.number + 1} now close at {game_time(game, due[0])}."
            game.notices.create(day=day, cause=Notice.Cause.MOVED, text=text, made_at=now)


def _close_cycle(day: Day, now: datetime) -> None:
    """Settling cannot be undone, so narrators get time to enter what came by the forum."""
    if _has_forum_players(day) and not day.held_until:
        _mark(day, held_until=day.game.calendar.after(day.closes_at, day.game.pace * FORUM_HOLD))
        text = f"Day {day.number} waits for any accusations or answers from the forum."
        announcing.to_desk(day, text, now)
    else:
        settle_day(day, now)


def settle_day(day: Day, now: datetime) -> None:
    """Answers and accusations are heard. The caller holds the lock."""
    computer.make_accusations(day, now)
    game, inputs = day.game, closing_inputs(day)
    scenario = store.scenario_of(game)
    outcome = settle(scenario, store.published_world(game), build_inputs(scenario, inputs))
    revision = store.add_revision(day, Revision.Stage.SETTLED, inputs, outcome, now)
    _mark(day, status=Day.Status.SETTLED, settlement=revision)
    store.mirror(game, outcome.world)
    announcing.verdicts(day, outcome, now)
    if outcome.world.champion:
        game.days.filter(number__gt=day.number).update(status=Day.Status.UNPLAYED)
        game.status, game.champion = Game.Status.OVER, outcome.world.champion
        game.paused_at = None
        game.save(update_fields=["status", "champion", "paused_at"])
    elif inputs.accusations:
        warn_of_voided(game, now)


def _mark(day: Day, **changes: object) -> None:
    for field, value in changes.items():
        setattr(day, field, value)
    day.save(update_fields=list(changes))


_MOVES = {
    Day.Status.HELD.value: resolve_day,
    Day.Status.CLOSED.value: resolve_day,
    Day.Status.WAITING.value: _lapse,
    Day.Status.REVIEW.value: publish_day,
    Day.Status.PUBLISHED.value: _close_cycle,
}
