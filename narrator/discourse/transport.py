"""Posting to players' threads, one post at a time and at the pace that a forum allows."""

import re
from collections.abc import Iterator, Sequence
from datetime import timedelta

from django.db.models import Exists, F, OuterRef, QuerySet
from django.utils import timezone

from island.models import Sighting
from island.posts.blocks import Block, Heading, Line, bullets
from island.posts.formats import FORMATS
from island.posts.splitting import PARAGRAPH, split
from narrator.chat.posts import Post, Reader, lines_of
from narrator.delivery import letters
from narrator.delivery.models import Message, Parcel
from narrator.delivery.refusals import Fault, Refusal
from narrator.delivery.transports import NotSentError, Transport
from narrator.delivery.writing import one_line
from narrator.discourse import threads
from narrator.discourse.client import RefusedByForumError
from narrator.discourse.models import Bot, Thread
from narrator.outlets.discourse import BETWEEN_POSTS
from narrator.outlets.wire import PassingError, PauseError, StoppedError

BETWEEN_THREADS = timedelta(seconds=15)  # a forum's rate_limit_create_topic
BETWEEN_UPLOADS = 6.5  # seconds, since a forum allows ten a minute
# Seconds that each call earns. With its reading, a bot then stays under 60 calls a minute.
FOR_EACH_CALL = 1.5
# A longer wait is for one kind of post, such as the day's twenty-first new thread.
LONGEST_PAUSE = 60
_ROOM = 500  # in the last part, for the link, the map and the mark
# Each post is marked, unseen, with its parcel and part. A forum refuses the same words twice, and
# the mark shows that a post whose answer was lost did arrive.
MARK = re.compile(r"<!-- (\w{32}) (\d{1,4}) -->\Z")

_HOW_TO_REPLY: list[Block] = [
    Heading("How to play here"),
    Line("Reply in this thread, and you get an answer within a minute. Keep it to the two of us."),
    *bullets(
        [
            Line("“C2, D3, investigate”, “I stay put”, or “I tail” and a name.", "An order:"),
            Line("send it again, or edit your reply. The latest counts.", "To change it:"),
            Line("each message says how to reply.", "Forks, questions and accusing:"),
            Line(
                "say “status please”, or ask likewise for results, notebook, map, dossier or help.",
                "At any time:",
            ),
        ]
    ),
    Line("The forum refuses very short replies, so add a word such as “please”."),
    Line("The narrators are not in this thread. To ask them anything, write to them yourself."),
]
_NO_SECRETS = {
    threads.PROVE: "Somebody has asked to play a part in a Narrator game from this thread. If it "
    "was you, reply with the code that the site showed you, like “My code is 12345678”. If it was "
    "not, do nothing.",
    threads.NO_PART: "This thread plays no part in a game now, so nothing in it is entered. If you "
    "are playing, use your part’s own thread or your personal link, or write to your narrators.",
    threads.NOT_PRIVATE: "This thread is no longer private, so I say nothing of the game here, and "
    "any personal link in it has ended. The narrators have been told, and can start a new one.",
}


class DiscourseTransport(Transport):
    """For one bot, whose lease the caller holds."""

    name = threads.TRANSPORT
    at_once = 1
    first_retry = timedelta(seconds=5)

    def __init__(self, bot: Bot) -> None:
        self.bot, self.forum = bot, threads.forum_of(bot)

    @classmethod
    def addresses(cls, messages: Sequence[Message]) -> Iterator[tuple[Message, str]]:
        seats = {message.seat_id for message in messages}
        keys = dict(Thread.objects.private().filter(seat__in=seats).values_list("seat", "key"))
        return ((each, keys[each.seat_id]) for each in messages if each.seat_id in keys)

    def ready(self, due: QuerySet[Parcel]) -> QuerySet[Parcel]:
        """Answers go first. Otherwise each thread gets its posts in the order that they came."""
        bot, now = self.bot, timezone.now()
        if bot.down_since or bot.next_post > now:
            return due.none()
        own = bot.threads.all() if bot.next_thread <= now else bot.threads.exclude(topic=None)
        ahead = Parcel.objects.filter(
            transport=self.name,
            status=Parcel.Status.WAITING,
            address=OuterRef("address"),
            pk__lt=OuterRef("pk"),
        )
        due = due.filter(address__in=own.values("key"))
        in_turn = due.filter(message=None) | due.exclude(Exists(ahead))
        return in_turn.order_by(F("message").asc(nulls_first=True), "pk")

    def send(self, parcel: Parcel) -> Parcel.Status:
        own = self.bot.threads.select_related("seat__character__game", "seat__user")
        thread, calls = own.get(key=parcel.address), self.forum.calls
        try:
            return self._send(thread, parcel)
        except PauseError as error:
            if error.pause > LONGEST_PAUSE:
                raise NotSentError(Refusal(str(error), Fault.PASSING, error.pause)) from None
            self._pause(error.pause)
            return Parcel.Status.WAITING
        except (PassingError, StoppedError) as error:
            self.bot.next_read = timezone.now()  # which finds out if it arrived, or all is down
            is_final = isinstance(error, RefusedByForumError) and error.status == 422
            refusal = Refusal(str(error), Fault.MAILS if is_final else Fault.PASSING)
            raise NotSentError(refusal) from None
        finally:
            if calls := self.forum.calls - calls:
                self._pause(max(calls * FOR_EACH_CALL, 0 if self.bot.is_staff else BETWEEN_POSTS))

    def _pause(self, seconds: float) -> None:
        self.bot.next_post = max(self.bot.next_post, timezone.now() + timedelta(seconds=seconds))

    def _send(self, thread: Thread, parcel: Parcel) -> Parcel.Status:
        if not (post := _word(thread, parcel)):
            return Parcel.Status.CANCELLED
        parts, number = parcel.parts or self._parts(post), parcel.parts_sent
        if thread.topic and parcel.subject not in _NO_SECRETS:
            threads.check_privacy(self.forum, thread)
            if thread.trouble:
                return Parcel.Status.CANCELLED
        row = Parcel.objects.filter(pk=parcel.pk)
        if len(parts) > 1:
            row.update(parts=parts)
        self._post(thread, f"{parts[number]}{PARAGRAPH}<!-- {parcel.key} {number} -->")
        row.update(parts_sent=number + 1)
        if parcel.message:
            letters.note_sighting(parcel.message, Sighting.BY_BOT)
        return Parcel.Status.SENT if number + 1 == len(parts) else Parcel.Status.WAITING

    def _parts(self, post: Post) -> list[str]:
        parts = split(post.blocks, FORMATS["markdown"], self.bot.longest - _ROOM)
        if post.link:
            parts[-1] += f" <{post.link}>"
        if post.picture and (upload := self.forum.upload(post.picture)):
            parts[-1] += f"{PARAGRAPH}![{post.picture.description}]({upload})"
            self._pause(BETWEEN_UPLOADS)
        return parts

    def _post(self, thread: Thread, text: str) -> None:
        if thread.topic:
            self.forum.reply(thread.topic, text)
            return
        # A name can pass to somebody else, and a message is addressed by name alone.
        account = self.forum.account(thread.username)
        if not account or account.id != thread.account:
            cause = f"{thread.username} has changed their name on the forum, or has left it."
            raise NotSentError(Refusal(cause, Fault.MAILS))
        if not self.bot.is_staff:
            self.bot.next_thread = timezone.now() + BETWEEN_THREADS
        topic = self.forum.start(thread.username, _title(thread), text)
        Thread.objects.filter(pk=thread.pk).update(topic=topic)


def _word(thread: Thread, parcel: Parcel) -> Post | None:
    """None, if it should no longer be sent."""
    if parcel.subject in _NO_SECRETS and (thread.topic or thread.seat):
        return Post([*lines_of(parcel.body), Line(_NO_SECRETS[parcel.subject])])
    if not (thread.seat and Thread.objects.private().filter(pk=thread.pk).exists()):
        return None
    if parcel.message_id:
        message = letters.readable(parcel.message_id)
        return Reader(thread.seat).message(message, timezone.now()) if message else None
    return Reader(thread.seat).answer(parcel.body, parcel.subject, _HOW_TO_REPLY)


def _title(thread: Thread) -> str:
    """Only what any forum takes: more than one emoji is refused."""
    assert thread.seat
    title = re.sub(r"[^\w\s'’,.!?&-]", " ", thread.seat.character.game.title)
    return one_line(f"Your part in {title}")


def note_arrival(bot: Bot, text: str, topic: int) -> None:
    """The forum has this post of the bot's, though its answer may never have come."""
    if not (mark := MARK.search(text)):
        return
    waiting = Parcel.objects.filter(transport=threads.TRANSPORT, status=Parcel.Status.WAITING)
    unsure = waiting.filter(key=mark[1], parts_sent=mark[2])
    if parcel := unsure.first():
        bot.threads.filter(key=parcel.address, topic=None).update(topic=topic)
        done = {"status": Parcel.Status.SENT, **Parcel.erased()}
        is_whole = parcel.parts_sent + 1 >= len(parcel.parts)
        unsure.update(parts_sent=parcel.parts_sent + 1, **done if is_whole else {})
