"""Who may read which threads, and speak in them. Every page of the theatre starts here."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import Exists, F, FilteredRelation, OuterRef, Q, QuerySet

from island.casting import Account
from island.models import Day, Game
from theatre import victims
from theatre.models import Thread

_LISTED = (  # what it takes to link to a thread, and to say whether it is open
    *("game", "key", "kind", "title", "length", "revision", "closes_at"),
    *("of_a_circle", "locked", "hidden", "circle__answered_at"),
    *("tells_of__status", "tells_of__resolution", "closes_with__status", "closes_with__closes_at"),
)


@dataclass(frozen=True, slots=True)
class Reader:
    """A narrator who is looking on as somebody else has that one's `name`, and no `user`."""

    game: Game
    user: Account | None
    name: str | None
    narrates: bool
    victim: str = ""  # the victim's name, for their player, who may read only what a redshirt does

    @property
    def part(self) -> str | None:
        return self.name or self.victim or None


def reader_of(game: Game, user: Account, name: str | None, *, looking_on: bool = False) -> Reader:
    if looking_on or not user.is_authenticated:
        return Reader(game, None, name, False)
    narrates = not name and user.is_staff and game.narrators.filter(pk=user.pk).exists()
    return Reader(
        game, user, name, narrates, "" if name or narrates else victims.part_of(game, user)
    )


def _is_cast(reader: Reader) -> Exists:
    parts = Thread.cast.through.objects
    return Exists(parts.filter(thread=OuterRef("pk"), character__name=reader.name or ""))


def _with_bookmarks(reader: Reader) -> QuerySet[Thread]:
    mark = FilteredRelation("bookmarks", condition=Q(bookmarks__user=reader.user))
    threads = reader.game.threads.select_related("tells_of", "closes_with", "circle")
    return threads.annotate(mark=mark, read=F("mark__read"))


def parts_of(reader: Reader) -> list[Thread]:
    """Those of `threads_for` that their character is in, by a query cheap enough for any page."""
    theirs = Q(kind=Thread.Kind.SCENE) if reader.victim else Q(cast__name=reader.name)
    threads = _with_bookmarks(reader).filter(theirs, hidden=False).only(*_LISTED)
    return [thread for thread in threads if not thread.is_waiting] if reader.part else []


def threads_for(reader: Reader) -> QuerySet[Thread]:
    """Each comes with `read`, the number of its posts that they have seen, or None if it is new."""
    threads = _with_bookmarks(reader)
    if reader.narrates:
        return threads
    out = Q(tells_of=None) | Q(tells_of__status__in=Day.OUT, tells_of__resolution=F("revision"))
    mine = Q(kind__in=Thread.PUBLIC) | Q(_is_cast(reader))
    if reader.user:
        mine |= Q(kind=Thread.Kind.REPORT, started_by=reader.user)
    return threads.filter(out, mine, hidden=False)


def wanting(reader: Reader) -> QuerySet[Thread]:
    """What they have not read of the threads that are addressed to them."""
    if not reader.user:
        return Thread.objects.none()
    unread = Q(read=None) | Q(read__lt=F("length"))
    addressed = ~Q(kind__in=Thread.PUBLIC) | Q(_is_cast(reader))
    return threads_for(reader).filter(unread, addressed, hidden=False)


def mark_read(reader: Reader, thread: Thread, read: int) -> None:
    if reader.user:
        mark, _ = thread.bookmarks.get_or_create(user=reader.user, defaults={"read": read})
        if mark.read < read:
            thread.bookmarks.filter(pk=mark.pk, read__lt=read).update(read=read)


def why_not_post(reader: Reader, thread: Thread, now: datetime) -> str:
    """Or "" if they may. The thread is one that they can read."""
    if reader.narrates:
        return ""
    if not thread.is_open(now):
        return f"This {'scene' if thread.kind == Thread.Kind.SCENE else 'thread'} is closed."
    is_closed_set = thread.kind == Thread.Kind.SCENE and not reader.victim  # who haunts them all
    if is_closed_set and not thread.cast.filter(name=reader.name).exists():
        return "This is the closed set: only the scene’s cast may post."
    return why_not_speak(reader, public=thread.is_public)


def why_not_speak(reader: Reader, *, public: bool) -> str:
    if not reader.user:
        return "Sign in to post."
    if public and reader.game.gags.filter(user=reader.user).exists():
        return "The narrators have stopped you from posting in public in this game."
    return ""
