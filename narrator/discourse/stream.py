"""Fetching the bot's messages, and storing each reply as it is first seen.

A forum lists all of an account's messages in one stream, so one call serves any number of games.
The stream does not say what has been edited, so its older pages are read again in rounds.
"""

from dataclasses import dataclass
from datetime import datetime, timedelta
from hashlib import sha256

from django.db.models import F, Min, Q
from django.utils import timezone

from island.models import Day
from narrator.chat.receipts import tidy
from narrator.discourse.client import REGULAR, SAME_TIME, Forum, Page, Post
from narrator.discourse.models import Bot, Reply, Thread
from narrator.discourse.transport import note_arrival

EDITS_COUNT_FOR = timedelta(days=7)
PAGES_IN_A_HURRY = 4  # older ones at each reading, if a deadline waits. Otherwise one.
_UNCERTAINTY = 2 * SAME_TIME  # since a post is also timed a moment before it can be seen
_SYSTEM = "system"  # which tidies quotations and pictures


@dataclass(frozen=True, slots=True)
class Progress:
    is_up_to_date: bool  # every reply so far is stored, so that they can be taken in order
    read_to: datetime | None  # if a round has ended: every reply and edit before this is stored


def read(bot: Bot, forum: Forum) -> Progress:
    """It changes the bot's place in the stream, which the caller saves whatever happens."""
    now, latest = timezone.now(), _fetch(bot, forum)
    top, is_behind = latest.posts[0].id if latest.posts else 0, not _join(bot, latest)
    if not bot.round_began or (is_behind and bot.round_top <= bot.newest):
        bot.round_began, bot.round_top = now - _UNCERTAINTY, top
        bot.round_before = _next_page(bot, latest)
    for _ in range(PAGES_IN_A_HURRY if is_behind or _is_waited_for(bot) else 1):
        if bot.round_before:
            bot.round_before = _next_page(bot, _fetch(bot, forum, bot.round_before))
    if bot.round_before <= bot.newest:
        bot.newest = max(bot.newest, bot.round_top)
    read_to = None
    if not bot.round_before:
        read_to, bot.round_began = bot.round_began, None
    return Progress(_join(bot, latest), read_to)


def _join(bot: Bot, latest: Page) -> bool:
    """Whether no post lies unread between this page and those that are stored."""
    joins = latest.is_last or latest.posts[-1].id <= bot.newest
    if joins and latest.posts:
        bot.newest = max(bot.newest, latest.posts[0].id)
    return joins


def _next_page(bot: Bot, page: Page) -> int:
    """The post before which a round goes on, or 0 if it is over."""
    if page.is_last:
        return 0
    oldest, now = page.posts[-1], timezone.now()
    playing = bot.threads.playing().aggregate(since=Min("made_at"))["since"] or now
    is_too_old = oldest.created_at - page.skew < max(playing, now - EDITS_COUNT_FOR)
    return 0 if is_too_old and oldest.id <= bot.newest else oldest.id


def _is_waited_for(bot: Bot) -> bool:
    unread, now = F("game__read_mark__read_to"), timezone.now()
    passed = (
        Q(status=Day.Status.OPEN, orders_due__range=(unread, now))
        | Q(status=Day.Status.PUBLISHED, closes_at__range=(unread, now))
        | Q(status=Day.Status.WAITING, prompts__due_at__range=(unread, now))
    )
    return Day.objects.filter(passed, game__in=bot.connections.values("game")).exists()


def _fetch(bot: Bot, forum: Forum, before: int = 0) -> Page:
    page = forum.messages(before)
    _store(bot, forum, page)
    return page


def _store(bot: Bot, forum: Forum, page: Page) -> None:
    posts = page.posts[::-1]
    for post in posts:
        if post.user_id == bot.account and post.id > bot.newest:
            note_arrival(bot, post.raw, post.topic_id)
    known = bot.threads.filter(topic__in={post.topic_id for post in posts})
    by_topic = {thread.topic: thread for thread in known}
    stored = Reply.objects.filter(thread__bot=bot, post__in=[post.id for post in posts])
    seen = {reply.post: reply for reply in stored.defer("text").order_by("pk")}
    for post in posts:
        thread, is_new = by_topic.get(post.topic_id), post.id > bot.newest
        if not thread and is_new and _is_a_strangers_first(bot, post):
            writer = {"account": post.user_id, "username": (post.username or "")[:60]}
            thread = by_topic[post.topic_id] = bot.threads.create(topic=post.topic_id, **writer)
        if not thread:
            continue
        if post.user_id == thread.account and post.post_type == REGULAR:
            _keep(forum, thread, post, seen.get(post.id), page.skew)
        elif is_new and (post.user_id != bot.account or post.post_type != REGULAR):
            Thread.objects.filter(pk=thread.pk).update(wants_checking=True)


def _is_a_strangers_first(bot: Bot, post: Post) -> bool:
    """The forum's own users, which greet and warn, have ids below zero."""
    return post.post_number == 1 and (post.user_id or 0) > 0 and post.user_id != bot.account


def _keep(forum: Forum, thread: Thread, post: Post, seen: Reply | None, skew: timedelta) -> None:
    digest = sha256(post.raw.encode(errors="replace")).hexdigest()
    if seen and seen.digest == digest:
        return
    is_revised = post.version > (seen.version if seen else 1) and not post.user_deleted
    editor = forum.editor(post.id).casefold() if is_revised else ""
    if seen and editor == _SYSTEM:
        Reply.objects.filter(pk=seen.pk).update(digest=digest, version=post.version)
        return
    written_at = post.created_at if editor == _SYSTEM else post.updated_at
    thread.replies.create(
        post=post.id,
        version=post.version,
        digest=digest,
        text="" if post.user_deleted else tidy(post.raw),
        sent_at=min(written_at - skew, timezone.now()),
        editor="" if editor in ("", _SYSTEM, (post.username or "").casefold()) else editor[:60],
    )
