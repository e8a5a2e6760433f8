"""What those who play by message must be told, as the game stands. Nothing here is worded.

The to-do page counts these, so all of a narrator's games are read in the same few queries.
"""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import astuple, dataclass, field
from datetime import datetime
from enum import StrEnum
from functools import lru_cache
from hashlib import sha256
from uuid import UUID

from django.db.models import Max, Q, prefetch_related_objects

from island import notices, store
from island.models import Character, Day, Game, Narration, Notice
from island.rules import events
from itineraries.models import Interrogation, Itinerary, JointVote, Prompt, Review
from itineraries.testimony import hearings_of
from narrator.outlets.models import Outlet, Post
from theatre.models import Poll, Thread
from theatre.tasks import OLD_NEWS


class Kind(StrEnum):
    """In the order that a message tells them."""

    ITEM = "their choice of item"
    OPENING = "the opening post"
    DOSSIER = "the dossier"
    WITHDRAWAL = "day {day}’s withdrawal"
    BULLETIN = "day {day}’s bulletin"
    RESULTS = "day {day}’s results"
    VERDICTS = "day {day}’s verdicts"
    CORRECTION = "a correction to day {day}"
    END = "the end of the game"
    NOTICE = "a notice"
    PAUSE = "the pause"
    SCENE = "a scene"
    FORK = "a fork"
    CIRCLE = "a circle of tails"
    CHOICE_DUE = "a new deadline for their choice"  # a fork's deadline is as secret as the fork
    ANSWERS = "questions to answer"
    QUESTIONS = "questions sent back"
    VOTE = "the vote for Best Actor"
    AWARD = "the award for Best Actor"


@dataclass(frozen=True, slots=True)
class Topic:
    """One thing to tell. Once it is sent, it comes back only with another `version`."""

    kind: Kind
    day: int = 0
    which: str = ""
    version: str = ""
    row: Notice | Narration | Thread | Poll | None = None

    @property
    def key(self) -> str:
        return f"{self.kind.name} {self.day} {self.which}".strip()

    @property
    def label(self) -> str:
        return self.kind.format(day=self.day)


_INCLUDES = {
    Kind.BULLETIN: (Kind.VERDICTS, Kind.CORRECTION),
    Kind.RESULTS: (Kind.VERDICTS, Kind.CORRECTION),
    Kind.FORK: (Kind.CHOICE_DUE,),
    Kind.CIRCLE: (Kind.CHOICE_DUE,),
}


def distinct(topics: Sequence[Topic]) -> list[Topic]:
    """Without those that another of them tells anyway."""
    told = {(kind, topic.day) for topic in topics for kind in _INCLUDES.get(topic.kind, ())}
    return [topic for topic in topics if (topic.kind, topic.day) not in told]


@dataclass
class Facts:
    """The rows of one game from which its topics follow."""

    game: Game
    now: datetime
    notices: list[Notice] = field(default_factory=list)
    narrations: list[Narration] = field(default_factory=list)
    scenes: list[Thread] = field(default_factory=list)
    prompts: list[Prompt] = field(default_factory=list)
    votes: list[JointVote] = field(default_factory=list)
    interrogations: list[Interrogation] = field(default_factory=list)
    ordered_at: dict[int, datetime] = field(default_factory=dict)  # by character
    poll: Poll | None = None
    has_outlet: bool = False
    posted_at: datetime | None = None  # when an outlet last wrote a bulletin

    @property
    def days(self) -> list[Day]:
        return list(self.game.days.all())

    @property
    def is_over(self) -> bool:
        return self.game.status in Game.ENDED

    def is_ahead(self, deadline: datetime) -> bool:
        return not self.is_over and deadline > (self.game.paused_at or self.now)

    def days_to_tell(self, since: datetime | None) -> list[Day]:
        """Whoever has had no message yet starts with the latest."""
        out = [day for day in self.days if day.status in Day.OUT]
        missed = [day for day in out[:-1] if since and since <= (day.published_at or since)]
        return missed + out[-1:]


def is_old_news(game: Game, now: datetime) -> bool:
    played = (day.closes_at for day in game.days.all() if day.status == Day.Status.SETTLED)
    return game.status in Game.ENDED and max(played, default=now) < now - OLD_NEWS


def facts_of(games: Sequence[Game], now: datetime) -> list[Facts]:
    prefetch_related_objects(games, "days")
    found = {game.pk: Facts(game, now) for game in games}
    by_day = {day.pk: found[game.pk] for game in games for day in game.days.all()}
    _add_news(found, by_day, now)
    _add_decisions(by_day)
    return list(found.values())


def _add_news(found: Mapping[int, Facts], by_day: Mapping[int, Facts], now: datetime) -> None:
    news = Notice.objects.filter(game__in=found, kind=Notice.Kind.NEWS, withdrawn=False)
    for notice in news.order_by("pk"):
        found[notice.game_id].notices.append(notice)
    for note in Narration.objects.filter(day__in=by_day):
        by_day[note.day_id].narrations.append(note)
    scenes = Thread.objects.filter(game__in=found, kind=Thread.Kind.SCENE, hidden=False)
    scenes = scenes.select_related("game", "tells_of", "closes_with").prefetch_related("cast")
    for scene in scenes.order_by("pk"):
        if scene.is_open(now):
            found[scene.game_id].scenes.append(scene)
    for poll in Poll.objects.filter(game__in=found):
        found[poll.game_id].poll = poll
    last = Max("posts__made_at", filter=Q(posts__kind=Post.Kind.BULLETIN))
    outlets = Outlet.objects.filter(game__in=found).values_list("game").annotate(last=last)
    for pk, posted_at in outlets.order_by():
        found[pk].has_outlet, found[pk].posted_at = True, posted_at


def _add_decisions(by_day: Mapping[int, Facts]) -> None:
    live = Q(day__in=by_day, day__status__in=(*Day.UNDER_WAY, Day.Status.PUBLISHED))
    waiting = Prompt.objects.filter(live, day__status__in=Day.RESOLVING, answered_at=None)
    for prompt in waiting.select_related("day").prefetch_related("asked"):
        by_day[prompt.day_id].prompts.append(prompt)
    for vote in JointVote.objects.filter(live):
        by_day[vote.day_id].votes.append(vote)
    for filed in Interrogation.objects.filter(live).select_related("day", "character", "testimony"):
        by_day[filed.day_id].interrogations.append(filed)
    orders = Itinerary.objects.filter(live, dropped=False)
    for day, who, at in orders.values_list("day", "character", "received_at"):
        by_day[day].ordered_at[who] = at


def for_the_thread(facts: Facts, since: datetime | None) -> Iterator[Topic]:
    """`since` is when its first message was sent. Whatever an outlet posts is left to it."""
    if facts.game.status == Game.Status.CASTING:
        return
    if not (facts.is_over or any(day.published_at for day in facts.days)):
        yield Topic(Kind.OPENING)
    if not facts.has_outlet:
        yield from _bulletins(facts, since)
        yield from _corrections(facts, None)
    posted = facts.posted_at
    yield from (_notice(n) for n in _notices(facts, None) if not posted or n.made_at > posted)
    yield from (_scene(s) for s in facts.scenes if not posted or s.started_at > posted)
    yield from _pause(facts)
    if poll := facts.poll:
        yield Topic(Kind.AWARD if poll.announced else Kind.VOTE, row=poll)


def for_a_player(facts: Facts, who: Character, since: datetime | None) -> Iterator[Topic]:
    """`since` is when this player was first written to. Only what they may know decides these."""
    if facts.game.status == Game.Status.CASTING:
        yield from [] if who.item else [Topic(Kind.ITEM)]
        return
    if not facts.is_over:
        yield Topic(Kind.DOSSIER)
    for day in facts.days_to_tell(since):
        yield from _results(facts, who, day)
    yield from _corrections(facts, who)
    yield from map(_notice, _notices(facts, who))
    yield from _pause(facts)
    yield from (_scene(scene) for scene in facts.scenes if who in scene.cast.all())
    yield from _choices(facts, who)
    yield from _interrogations(facts, who)
    if facts.is_over:
        yield Topic(Kind.END)
    if facts.poll and not facts.poll.announced:
        yield Topic(Kind.VOTE, row=facts.poll)


def digest(*values: object) -> str:
    return sha256(json.dumps(values, sort_keys=True, default=str).encode()).hexdigest()[:24]


def _bulletins(facts: Facts, since: datetime | None) -> Iterator[Topic]:
    for day in facts.days_to_tell(since):
        yield Topic(Kind.BULLETIN, day.number, version=str(day.resolution_id))
        if day.settlement_id and any(e.public for e in store.outcome_of(day.settlement_id).events):
            yield Topic(Kind.VERDICTS, day.number)
    for day in facts.days:
        if day.published_at and day.status not in Day.OUT:
            yield Topic(Kind.WITHDRAWAL, day.number, version=day.published_at.isoformat())


def _results(facts: Facts, who: Character, day: Day) -> Iterator[Topic]:
    if day.resolution_id and (lived := _lived(day.resolution_id, who.name)):
        notes = (n for n in facts.narrations if (n.day_id, n.character_id) == (day.pk, who.pk))
        version = digest(lived, [note.text for note in notes if not note.is_correction])
        yield Topic(Kind.RESULTS, day.number, version=version)
    if day.settlement_id and _lived(day.settlement_id, who.name):
        yield Topic(Kind.VERDICTS, day.number)


@lru_cache(maxsize=2048)
def _lived(revision: UUID, name: str) -> str:
    """A digest of their share of a revision, or "" if none of it is theirs alone."""
    seen = events.seen_by(store.outcome_of(revision).events, name)
    if all(event.public for event in seen):
        return ""
    # Without what is empty, so that a field which events gain later changes no version.
    return digest([list(filter(None, astuple(event))) for event in seen if event.who == name])


def _corrections(facts: Facts, who: Character | None) -> Iterator[Topic]:
    numbers = {day.pk: day.number for day in facts.days if day.status in Day.OUT}
    for note in facts.narrations:
        if note.is_correction and note.character_id == (who and who.pk) and note.day_id in numbers:
            yield Topic(Kind.CORRECTION, numbers[note.day_id], str(note.pk), row=note)


def _notice(notice: Notice) -> Topic:
    return Topic(Kind.NOTICE, which=str(notice.pk), row=notice)


def _pause(facts: Facts) -> Iterator[Topic]:
    if facts.game.paused_at:
        yield Topic(Kind.PAUSE, version=facts.game.paused_at.isoformat())


def _notices(facts: Facts, who: Character | None) -> Iterable[Notice]:
    """Public news is for the thread. Players get a resumption too, since it restarts their time."""
    own = (
        notice
        for notice in facts.notices
        if notice.character_id == (who and who.pk) or notice.cause == Notice.Cause.RESUMED
    )
    held = notices.current(facts.game, facts.days, own, facts.now)
    return (notice for notice in held if _is_worth_sending(facts, notice))


def _is_worth_sending(facts: Facts, notice: Notice) -> bool:
    if notice.cause in (Notice.Cause.MOVED, Notice.Cause.RESUMED):
        return True
    if notice.day_id or notice.cause in (Notice.Cause.WITHDRAWN, Notice.Cause.PAUSED):
        return False  # corrections, withdrawals and pauses are topics of their own
    if notices.is_answered(notice, facts.ordered_at.get(notice.character_id or 0)):
        return False
    closed = (day for day in facts.days if day.status in (*Day.RESOLVING, *Day.OUT))
    return not facts.is_over and all(day.orders_due <= notice.made_at for day in closed)


def _scene(scene: Thread) -> Topic:
    return Topic(Kind.SCENE, which=scene.key, version=digest(scene.title, scene.prompt), row=scene)


def _choices(facts: Facts, who: Character) -> Iterator[Topic]:
    for prompt in facts.prompts:
        if who not in prompt.asked.all() or not facts.is_ahead(prompt.due_at):
            continue
        number, which = prompt.day.number, str(prompt.pk)
        due = Topic(Kind.CHOICE_DUE, number, which, str(prompt.due_at.timestamp()))
        if prompt.fork:
            yield from (Topic(Kind.FORK, number, which, digest(prompt.question)), due)
            continue
        members = {member.pk for member in prompt.asked.all()}
        backed = {
            vote.character_id: (vote.lead, vote.route)
            for vote in facts.votes
            if vote.day_id == prompt.day_id and vote.character_id in members
        }
        if who.pk not in backed or len(set(backed.values())) > 1:
            others = sorted({route for route in backed.values() if route[0] != who.name})
            yield from (Topic(Kind.CIRCLE, number, which, digest(others)), due)


def _interrogations(facts: Facts, who: Character) -> Iterator[Topic]:
    for filed in facts.interrogations:
        day, asker = filed.day, filed.character.name
        if filed.character_id == who.pk and filed.review == Review.RETURNED:
            if day.status in Day.UNDER_WAY:
                version = digest(filed.received_at, filed.feedback)
                yield Topic(Kind.QUESTIONS, day.number, version=version)
        elif any((each.who, each.target) == (asker, who.name) for each in hearings_of(day)):
            given = getattr(filed, "testimony", None)
            if not given and facts.is_ahead(day.answers_due):
                yield Topic(Kind.ANSWERS, day.number, asker, str(day.resolution_id))
            elif given and given.review == Review.RETURNED and facts.is_ahead(day.closes_at):
                yield Topic(
                    Kind.ANSWERS, day.number, asker, digest(given.received_at, given.feedback)
                )
