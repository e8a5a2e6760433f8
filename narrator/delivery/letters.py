"""What a game's messages say, from what their readers know as they are sent."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from zoneinfo import ZoneInfo

from django.urls import reverse
from django.utils.dateformat import format as format_date

from island import sightings
from island.models import Character, Day, Notice
from island.posts import private, public
from island.posts.blocks import Block, Line, paragraphs
from island.rules import events
from island.sliding import WHEN, game_time
from island.viewing import DayView, View, view_of_each
from itineraries.duties import Duties, duties_of_each
from narrator.delivery.models import Message
from narrator.delivery.reminders import is_near

Kind, About = Notice.Kind, Notice.About

_NEWS = (events.Kind.WRITTEN_OUT, events.Kind.CHAMPION)
_AT_THE_CLOSE = (events.Kind.VERDICT, events.Kind.CONFISCATED)
_WITH_DUTIES = (Kind.START, Kind.RESULTS, Kind.VERDICT, Kind.FORK, Kind.QUESTIONS, Kind.REMINDER)
_HEADLINES: dict[str, str] = {
    Kind.FORK: "a decision waits for you",
    Kind.QUESTIONS: "a decision waits for you",
    Kind.REMINDER: "a deadline is near",
}


@dataclass(frozen=True, slots=True)
class Errand:
    what: str
    by: str
    link: str


@dataclass(frozen=True, slots=True)
class Letter:
    subject: str
    post: list[Block]
    errands: list[Errand]


class Letters:
    """The letters for some messages of one notice. Their game is read once, for the first."""

    def __init__(self, messages: Sequence[Message]) -> None:
        self._game = messages[0].notice.game
        self._readers = [_reader_of(message) for message in messages]

    def write(self, message: Message, now: datetime) -> Letter | None:
        """None, if it would ask for something that is no longer wanted."""
        notice, reader = message.notice, _reader_of(message)
        if notice.kind not in _WITH_DUTIES:
            wanted = _desk_is_wanted(notice)
            return Letter(subject_of(notice), paragraphs(notice.text), []) if wanted else None
        view, duties = self._views[reader], self._duties.get(reader) if reader else None
        if notice.about and not (duties and _is_owed(notice, duties, now)):
            return None
        errands = list(_errands(message, view, duties, now)) if duties else []
        return Letter(subject_of(notice), list(_post(notice, view)), errands)

    @cached_property
    def _views(self) -> dict[Character | None, View]:
        return view_of_each(self._game, [None, *self._readers])

    @cached_property
    def _duties(self) -> dict[Character, Duties]:
        cast = {who: view.knowledge for who, view in self._views.items() if who and view.knowledge}
        return duties_of_each(cast, self._views[None])


def letter_for(message: Message, now: datetime) -> Letter | None:
    return Letters([message]).write(message, now)


def readable(message_id: int) -> Message | None:
    """None, if it has been taken back, or its reader has left the part."""
    rows = Message.objects.readable().filter(pk=message_id, user__is_active=True)
    return rows.select_related("user", "seat__character", "notice__game", "notice__day").first()


def headline(message: Message, now: datetime) -> str:
    """That something waits, and no more: for a phone's lock screen. "" if it no longer does."""
    notice = message.notice
    if not letter_for(message, now):
        return ""
    if notice.kind in _HEADLINES:
        return f"{notice.game.title}: {_HEADLINES[notice.kind]}"
    return subject_of(notice)


def note_sighting(message: Message, page: str) -> None:
    day, seat = message.notice.day, message.seat
    if message.notice.kind == Kind.RESULTS and seat and day and day.status in Day.OUT:
        sightings.note_revision(seat.character, message.user, day.resolution_id, page)


def _reader_of(message: Message) -> Character | None:
    return message.seat.character if message.seat else None


def subject_of(notice: Notice) -> str:
    """Anyone may glimpse a subject, so all that are for one character read alike."""
    subjects: dict[str, str] = {Kind.START: "the game has begun", Kind.SCENE: "a scene"}
    if day := notice.day:
        subjects[Kind.RESULTS] = f"day {day.number}’s results"
        subjects[Kind.VERDICT] = f"the close of day {day.number}"
    if notice.kind == Kind.DESK:
        subject = "for the narrators"
    else:
        is_private = notice.character_id or notice.account_id
        subject = "a message for you" if is_private else subjects.get(notice.kind, "news")
    return f"{notice.game.title}: {subject}"


def _desk_is_wanted(notice: Notice) -> bool:
    if notice.day and notice.about == About.REVIEW:
        return notice.day.wants_review
    if notice.day and notice.about == About.REPAIR:
        return notice.day.failures > 0
    return True


def _is_owed(notice: Notice, duties: Duties, now: datetime) -> bool:
    game, number = notice.game, notice.day and notice.day.number
    dues = [debt.due for debt in duties.owed if (debt.about, debt.day) == (notice.about, number)]
    if notice.kind == Kind.REMINDER:
        return not game.paused_at and any(is_near(d, notice.about, game.pace, now) for d in dues)
    return any(due > (game.paused_at or now) for due in dues)


def _post(notice: Notice, view: View) -> Iterator[Block]:
    day = view.day(notice.day.number) if notice.day else None
    # A reminder's own words name the deadline as it was. Its errand names it as it is.
    is_reminder = notice.kind == Kind.REMINDER
    yield from paragraphs("A deadline is near." if is_reminder else notice.text)
    if day and day.is_out and notice.kind == Kind.RESULTS:
        yield from _results(view, day)
    elif day and day.phase == "settled" and notice.kind == Kind.VERDICT:
        yield from _verdicts(view, day)


def _results(view: View, day: DayView) -> Iterator[Block]:
    if me := view.knowledge:
        own = [event for event in day.events if event.kind not in _NEWS]  # the bulletin has those
        yield from private.results_post(me, day.number, own, day.private_narration)
    yield from public.bulletin_post(
        view.setting, day.number, day.events, day.public_narration, day.digests
    )


def _verdicts(view: View, day: DayView) -> Iterator[Block]:
    if me := view.knowledge:
        yield from private.story(me, (e for e in day.events if e.kind in _AT_THE_CLOSE))
    yield from public.hearings(view.setting, day.events)
    yield Line(day.digests[-1], "Digest after accusations:")


def _errands(message: Message, view: View, duties: Duties, now: datetime) -> Iterator[Errand]:
    game, zone = message.notice.game, message.user.zone
    things = [(debt.due, debt.what, debt.about.value, debt.day) for debt in duties.owed]
    if duties.may_accuse and (day := view.latest):
        things.append((day.closes_at, "If you wish, your accusation", "accusation", day.number))
    for due, what, page, number in sorted(things):
        if due > (game.paused_at or now):
            times = [game_time(game, due)]
            times += [format_date(due.astimezone(ZoneInfo(zone)), WHEN)] if zone else []
            by = (
                "the game is paused" if game.paused_at else "by " + " / ".join(dict.fromkeys(times))
            )
            yield Errand(what, by, reverse(page, args=[game.slug, number]))
