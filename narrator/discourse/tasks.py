"""The sweep, and the job that it queues: one reading and one post for one bot."""

import logging
from datetime import datetime, timedelta

from celery import shared_task
from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from island import leases
from island.models import Game
from itineraries import outages
from itineraries.models import ReadMark
from narrator.delivery import sending
from narrator.delivery.models import Parcel
from narrator.discourse import stream, threads
from narrator.discourse.answers import answer_replies
from narrator.discourse.models import Bot, Connection, Thread
from narrator.discourse.transport import DiscourseTransport
from narrator.outlets.wire import PassingError, StoppedError

LEASE = timedelta(minutes=5)
READ_EVERY = timedelta(seconds=15)
# A forum's 60 calls a minute are for all its keys together, so each bot on it slows the rest.
FOR_EACH_BOT = timedelta(seconds=5)
LINGERS_FOR = timedelta(days=7)
LONGEST_PAUSE = timedelta(minutes=10)
_PROGRESS = ("newest", "round_began", "round_top", "round_before")
_TIMES = ("next_read", "next_post", "next_thread")

logger = logging.getLogger(__name__)


@shared_task
def sweep() -> None:
    if not Bot.objects.exists():
        return
    for pk in list(_wanted(timezone.now()).values_list("pk", flat=True)):
        for bot in leases.take(Bot.objects.filter(pk=pk), LEASE):
            attend.delay(pk, str(bot.lease))


@shared_task
def attend(pk: int, lease: str) -> None:
    """A job that comes late or twice does nothing."""
    bot = Bot.objects.filter(pk=pk, lease=lease).first()
    if not (bot and leases.renew(bot, LEASE)):
        return
    now = timezone.now()
    for name in _TIMES:  # one that is further off than any pause was set by a fast clock
        if getattr(bot, name) > now + LONGEST_PAUSE:
            setattr(bot, name, now)
    try:
        if bot.next_read <= now:
            _read(bot)
        sending.run_for(sending.send(DiscourseTransport(bot)), 0)
    except Exception:
        logger.exception("The job for %s failed, and will run again", bot)
    finally:
        kept = (*_PROGRESS, *_TIMES, "read_at", "down_since", "last_error")
        leases.release(bot, **{name: getattr(bot, name) for name in kept})


def reading_interval(forum: str) -> timedelta:
    bots = _in_use().filter(forum=forum).count()
    return min(max(READ_EVERY, FOR_EACH_BOT * bots), LONGEST_PAUSE)


def _in_use() -> QuerySet[Bot]:
    """Until a while after the vote for Best Actor has closed, or the game is abandoned."""
    done = Q(game__poll__closes_at__lt=timezone.now() - LINGERS_FOR)
    done |= Q(game__status=Game.Status.ABANDONED)
    games = Connection.objects.filter(bot=OuterRef("pk")).exclude(done)
    return Bot.objects.filter(Exists(games))


def _wanted(now: datetime) -> QuerySet[Bot]:
    parcels = Parcel.objects.filter(transport=threads.TRANSPORT, status=Parcel.Status.WAITING)
    own = Thread.objects.filter(key__in=leases.free(parcels, now).values("address"))
    to_read = Q(next_read__lte=now) | Q(next_read__gt=now + LONGEST_PAUSE)
    to_post = Q(pk__in=own.values("bot")) & (to_read | Q(down_since=None, next_post__lte=now))
    return Bot.objects.exclude(key="").filter(to_post | Q(to_read, pk__in=_in_use()))


def _read(bot: Bot) -> None:
    """An outage is made up for before any reply is taken, since it may have moved a deadline."""
    now, forum = timezone.now(), threads.forum_of(bot)
    bot.next_read = now + (every := reading_interval(bot.forum))
    try:
        progress = stream.read(bot, forum)
        for thread in bot.threads.filter(wants_checking=True):
            threads.check_privacy(forum, thread)
    except (PassingError, StoppedError) as error:
        if isinstance(error, PassingError):
            until = now + min(timedelta(seconds=error.pause), LONGEST_PAUSE)
            bot.next_read = max(bot.next_read, until)
        # Not from the last reading, if the site itself has been down since.
        bot.down_since, bot.last_error = bot.down_since or max(bot.read_at, now - every), str(error)
        return
    games = Game.objects.filter(pk__in=bot.connections.values("game"))
    if bot.down_since:
        with transaction.atomic():
            outages.record_outage(games, bot.down_since, timezone.now(), of_the_forum=True)
            Bot.objects.filter(pk=bot.pk).update(down_since=None)
            _try_again(bot)
    bot.read_at, bot.down_since, bot.last_error = now, None, ""
    if progress.is_up_to_date and outages.note_heartbeat(timezone.now()):
        for game in games.filter(pk__in=outages.days_owed_time().values("game")):
            outages.make_up_for_outages(game)
        answer_replies(bot)
        if progress.read_to:
            ReadMark.objects.filter(game__in=games).update(read_to=progress.read_to)


def _try_again(bot: Bot) -> None:
    held_up = Parcel.objects.filter(transport=threads.TRANSPORT, status=Parcel.Status.WAITING)
    held_up.filter(address__in=bot.threads.values("key")).update(not_before=timezone.now())
