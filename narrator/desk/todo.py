"""Everything that wants a narrator, across their games, in a number of queries that is fixed."""

from collections.abc import Iterator, Sequence
from itertools import chain
from urllib.parse import urlencode

from django.db.models import Exists, OuterRef, Prefetch, QuerySet, prefetch_related_objects
from django.urls import reverse
from django.utils import timezone

from island import store
from island.models import Character, Day, Game
from island.sliding import game_time
from island.telling.words import listed
from itineraries import pacing, recasting, testimony
from itineraries.models import Review
from itineraries.submissions import last_refused_orders, refused_order
from narrator.desk.job import Job as Job
from narrator.desk.job import Jobs
from narrator.desk.models import ForumChoice
from narrator.desk.rooms import ROOMS
from narrator.desk.topics import is_old_news

_LISTED_SINGLY = 3
_OF_A_DAY = (
    "accusation_set",
    "prompts__asked",
    "interrogations__character",
    "interrogations__target",
    "interrogations__testimony",
)


def jobs(game: Game) -> list[Job]:
    return jobs_of_each(Game.objects.filter(pk=game.pk))[game]


def jobs_of_each(rows: QuerySet[Game]) -> dict[Game, list[Job]]:
    """Urgent jobs come first, and games that are over come last."""
    by_message = Character.objects.filter(game=OuterRef("pk")).exclude(forum_player="")
    forum = ForumChoice.objects.filter(game=OuterRef("pk"))
    marked = rows.annotate(has_queue=Exists(by_message) | Exists(forum)).prefetch_related("days")
    games = sorted(marked, key=lambda game: game.status in Game.ENDED)
    casting, playing = (
        [game for game in games if game.status == status]
        for status in (Game.Status.CASTING, Game.Status.PLAYING)
    )
    started = [game for game in games if game.status != Game.Status.CASTING]
    now = timezone.now()
    store.read_ahead(playing, [g for g in games if g.has_queue and not is_old_news(g, now)])
    found: dict[int, list[Job]] = {game.pk: [] for game in games}
    in_rooms = (room.jobs(games) for room in ROOMS)
    for pk, job in chain(_casting(casting), _running(started), _absent(playing), *in_rooms):
        found[pk].append(job)
    return {game: sorted(found[game.pk], key=lambda job: not job.urgent) for game in games}


def _casting(games: Sequence[Game]) -> Jobs:
    prefetch_related_objects(games, "entries")
    for game in games:
        text = f"Not started. Sign-ups so far: {game.entries.count()}."
        url = reverse("admin:island_game_change", args=[game.pk])
        yield game.pk, Job(text, "Cast and start", url)


def _running(games: Sequence[Game]) -> Jobs:
    for game in games:
        if game.paused_at:
            url = reverse("admin:island_game_running", args=[game.pk])
            yield game.pk, Job("The game is paused.", "Resume it", url, urgent=True, do="resume")
    live = (*Day.UNDER_WAY, Day.Status.PUBLISHED)
    days = [day for game in games for day in game.days.all() if day.status in live]
    prefetch_related_objects(days, *_OF_A_DAY, Prefetch("submissions", last_refused_orders()))
    prefetch_related_objects([day.game for day in days], "characters")
    taking_orders = (Day.Status.OPEN, Day.Status.HELD)
    calls = pacing.roll_calls([day.game for day in days if day.status in taking_orders])
    for day in days:
        call = calls.get(day.game, {})
        for job in chain(_troubles(day), _stage(day, call), _prompts(day), _interrogations(day)):
            yield day.game_id, job


def _absent(games: Sequence[Game]) -> Jobs:
    for who in recasting.absentees(games):
        url = reverse("admin:island_character_change", args=[who.pk])
        text = f"{who} has missed two days running."
        yield who.game_id, Job(text, "Replace the player", url, urgent=True)


def _page(day: Day, name: str = "change") -> str:
    return reverse(f"admin:island_day_{name}", args=[day.pk])


def _enter(day: Day, character: Character) -> str:
    return f"{_page(day, 'enter')}?{urlencode({'who': character.name})}"


def _troubles(day: Day) -> Iterator[Job]:
    if day.failures:
        yield Job(
            f"Day {day.number}’s job is failing. {day.last_error}",
            "Try again now",
            _page(day),
            True,
            "retry",
        )


def _stage(day: Day, call: pacing.RollCall) -> Iterator[Job]:
    game, name, page, silent = day.game, f"Day {day.number}", _page(day), pacing.silent_in(call)
    is_late = day.results_due < (game.paused_at or timezone.now())
    results = f"Results {'were' if is_late else 'are'} due {game_time(game, day.results_due)}."
    if day.status == Day.Status.OPEN:
        yield Job(
            f"{name}’s orders close {game_time(game, day.orders_due)}.",
            f"Open {name.lower()}",
            page,
        )
        yield from _unordered(day, call, "has not submitted.", silent)
        if not pacing.why_not_resolve_early(day, call):
            yield Job("All orders are in.", "Resolve now", page, do="resolve-early")
    elif day.status == Day.Status.HELD:
        yield Job(
            f"{name} waits for you to enter any forum messages.",
            "All messages are in",
            page,
            True,
            "release",
        )
        yield from _unordered(day, call, "has no order.", [c for c in silent if c.forum_player])
    elif day.status == Day.Status.REVIEW:
        if not day.wants_review:
            yield Job(f"{name} will go out by itself. {results}", f"Review {name.lower()}", page)
        else:
            yield Job(
                f"{name} is ready to publish. {results}",
                f"Review {name.lower()}",
                page,
                urgent=True,
            )
    elif day.status == Day.Status.PUBLISHED:
        yield from _closing(day)
    else:
        yield Job(f"{name} is being resolved. {results}", f"Open {name.lower()}", page)


def _unordered(
    day: Day, call: pacing.RollCall, lack: str, silent: list[Character]
) -> Iterator[Job]:
    """Many who play by message share a line, as their messages are pasted together."""
    refused = []
    for who, order in call.items():
        own = (row for row in day.submissions.all() if row.character_id == who.pk)
        if refused_order(own, order.itinerary if order else None):
            refused.append(who)
            text = f"{who} sent an order that was refused.{' An earlier one stands.' * bool(order)}"
            yield Job(text, f"See {who}’s order", f"{_page(day)}#sent", urgent=not order)
    silent = [who for who in silent if who not in refused]
    by_message = [who for who in silent if who.forum_player]
    if len(by_message) > _LISTED_SINGLY:
        silent = [who for who in silent if not who.forum_player]
        text = f"There is no order yet from {listed([who.name for who in by_message])}."
        yield Job(text, "See the orders", _page(day))
    held = day.status == Day.Status.HELD
    for who in silent:
        yield Job(f"{who} {lack}", f"Enter {who}’s order", _enter(day, who), held)


def _closing(day: Day) -> Iterator[Job]:
    game, name = day.game, f"Day {day.number}"
    if day.held_until:
        until = game_time(game, day.held_until)
        text = f"{name} waits until {until} for any accusations or answers from the forum."
        yield Job(text, "All are entered", _page(day), True, "hear-now")
        return
    count, closes = day.accusation_set.count(), game_time(game, day.closes_at)
    text = f"{name}’s cycle closes {closes}. Accusations so far: {count}."
    yield Job(text, f"Open {name.lower()}", _page(day))


def _prompts(day: Day) -> Iterator[Job]:
    for prompt in day.prompts.all():
        for who in prompt.asked.all():
            if not (prompt.answered_at or who.computer):
                text = f"{prompt} waits for {who} until {game_time(day.game, prompt.due_at)}."
                yield Job(text, f"Enter {who}’s choice", _enter(day, who), bool(who.forum_player))


def _interrogations(day: Day) -> Iterator[Job]:
    by_asker = {filed.character.name: filed for filed in day.interrogations.all()}
    for asker, filed in by_asker.items():
        if day.status in Day.UNDER_WAY and filed.review == Review.WAITING:
            text = f"{asker}’s questions need your review."
            yield Job(text, "Review the questions", _page(day), True)
    for hearing in testimony.hearings_of(day):
        filed = by_asker[hearing.who]
        target, given = filed.target, getattr(filed, "testimony", None)
        if given and given.review == Review.WAITING:
            yield Job(
                f"{target}’s answers need your review.", "Review the answers", _page(day), True
            )
        elif not target.computer and (not given or given.review == Review.RETURNED):
            yield Job(f"{target} owes {hearing.who} answers.", f"Answer for {target}", _page(day))
