"""Opening a player's thread, and keeping it between the two of them."""

import secrets
from typing import Any

from django.db import transaction
from django.db.models import Q, QuerySet
from django.urls import reverse
from django.utils import timezone

from island import links
from island.locking import RefusedError, locked_game
from island.models import Game, Notice, Seat
from narrator.accounts.guests import bots_secret
from narrator.chat.posts import Page
from narrator.chat.receipts import Receipt
from narrator.delivery.models import Parcel
from narrator.discourse.client import PRIVATE, Account, Forum, Topic
from narrator.discourse.models import Bot, Thread, ThreadQuerySet

TRANSPORT = "discourse"
# Pages that hold no secret, and so can go to a thread that plays no part or is not private.
WITHOUT_SECRETS = PROVE, NO_PART, NOT_PRIVATE = "prove", "no part", "not private"


def forum_of(bot: Bot) -> Forum:
    return Forum(bot.forum, bot.username, bot.key)


def of_game(game: Game) -> ThreadQuerySet:
    threads = Thread.objects.current().filter(seat__character__game=game)
    return threads.select_related("bot", "seat__character", "seat__user")


def waiting(thread: Thread) -> QuerySet[Parcel]:
    outbox = Parcel.objects.filter(transport=TRANSPORT, status=Parcel.Status.WAITING)
    return outbox.filter(address=thread.key)


def open_thread(bot: Bot, seat: Seat, account: Account, *, by_narrators: bool) -> Thread:
    """One that they have already is used again, unless it is spoilt. The caller holds the lock."""
    if account.id == bot.account:
        raise RefusedError(f"{account.username} is the bot’s own account.")
    if by_narrators:
        check_one_part(bot, seat, account.id)
    own = Thread.objects.filter(seat=seat)
    is_proven = by_narrators or own.playing().filter(bot=bot, account=account.id).exists()
    thread = own.filter(bot=bot, account=account.id, trouble="").last()
    for other in own.filter(is_closed=False):
        close(other)
    thread = thread or Thread(bot=bot, seat=seat, account=account.id)
    thread.username, thread.by_narrators, thread.is_closed = account.username, by_narrators, False
    thread.proof = "" if is_proven else str(10**7 + secrets.randbelow(9 * 10**7))
    thread.save()
    say(thread, Receipt(page=Page.WELCOME if is_proven else PROVE))
    return thread


def check_one_part(bot: Bot, seat: Seat, account: int) -> None:
    """Nobody may learn two characters' secrets (X3)."""
    theirs = bot.threads.filter(
        account=account, proof="", seat__character__game=seat.character.game
    )
    if other := theirs.exclude(seat__character=seat.character).first():
        raise RefusedError(f"{other.username} has had another part in this game.")


def close(thread: Thread) -> None:
    """Its replies get an answer still, which says that it plays no part."""
    waiting(thread).update(status=Parcel.Status.CANCELLED, **Parcel.erased())
    Thread.objects.filter(pk=thread.pk).update(is_closed=True)


def say(thread: Thread, receipt: Receipt) -> None:
    """It joins an answer that has yet to go, so nobody's many replies keep others waiting."""
    unsent = waiting(thread).filter(message=None, parts=[], failures=0, lease=None)
    gives_way = () if receipt.page in WITHOUT_SECRETS else ("", Page.OWED)
    same = unsent.filter(subject__in=(*gives_way, receipt.page)).last()
    parcel = same or Parcel(transport=TRANSPORT, address=thread.key, not_before=timezone.now())
    parcel.body = "\n".join(filter(None, [parcel.body, receipt.body]))
    parcel.subject = receipt.page
    parcel.save()


def check_privacy(forum: Forum, thread: Thread) -> Topic | None:
    """Asked before every secret, since whoever joins a thread is not always announced in it."""
    assert thread.topic
    topic = forum.topic(thread.topic)
    if not thread.trouble and (trouble := _trouble(thread, topic)):
        stop_secrets(thread, trouble)
    Thread.objects.filter(pk=thread.pk).update(wants_checking=False)
    return topic


def _trouble(thread: Thread, topic: Topic | None) -> str:
    if topic is None:
        return "The bot can no longer open it."
    if topic.archetype != PRIVATE:
        return "It has been made public."
    members = {user.id: user.username for user in topic.users}
    if others := [members[id] for id in members.keys() - {thread.account, thread.bot.account}]:
        return f"{', '.join(sorted(others))[:150]} joined it."
    if topic.groups:
        return "A group joined it."
    if thread.account not in members:
        return "Its player has left it."
    return "It has been closed." if topic.closed else ""


@transaction.atomic
def stop_secrets(thread: Thread, trouble: str) -> None:
    """Whoever has joined can read all of it, so the personal link in it ends too."""
    thread.trouble = trouble
    Thread.objects.filter(pk=thread.pk).update(trouble=trouble)
    if not (thread.seat and Thread.objects.playing().filter(pk=thread.pk).exists()):
        return
    seat = thread.seat
    with locked_game(seat.character.game) as game:
        link = links.live().filter(guest=seat.user).first()
        if link and links.code_of(link, bots_secret()):
            links.renew(link, bots_secret())
        stopped = f"{seat.character}’s thread on the forum gets no more secrets."
        tell_the_desk(game, f"{stopped} {trouble}")
    say(thread, Receipt(page=NOT_PRIVATE))


def tell_the_desk(game: Game, text: str) -> None:
    page = reverse("admin:island_game_discourse", args=[game.pk])
    game.notices.create(kind=Notice.Kind.DESK, text=text, link=page, made_at=timezone.now())


def forget_guest(guest: Any, **_: Any) -> None:
    """One that the narrators named goes on, for as long as its seat does."""
    named = Q(by_narrators=True, seat__left_at=None)
    for thread in Thread.objects.filter(seat__user=guest, is_closed=False).exclude(named):
        close(thread)
