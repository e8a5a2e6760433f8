"""Taking the stored replies, in the order that they were sent, and answering each."""

import logging
from dataclasses import replace
from datetime import timedelta

from django.db import OperationalError, transaction

from island.locking import RefusedError
from island.models import Seat
from itineraries.deciding import Sender
from narrator.chat import receipts
from narrator.chat.posts import Page
from narrator.chat.receipts import NOT_ENTERED, Question, Receipt
from narrator.discourse import threads
from narrator.discourse.models import Bot, Reply, Thread
from narrator.limits import allows

# Of a forum user who plays no part, so that nobody can use up the bot's posts.
ANSWERS_AN_HOUR = 3
_TO_CONFIRM = "If so, reply “yes, confirm”. If not, send only what you mean."
_PASSED_ON = "I have read that. Ask your narrators whether it was entered: I have told them."

logger = logging.getLogger(__name__)


def answer_replies(bot: Bot) -> None:
    replies = Reply.objects.filter(thread__bot=bot, is_answered=False)
    for pk in replies.values_list("pk", flat=True):
        # Read afresh, since each can change what the next one means.
        reply = replies.select_related("thread__seat__character__game", "thread__seat__user").get(
            pk=pk
        )
        try:
            _answer(reply)
        except OperationalError:
            raise  # the database is busy, and the reply waits
        except Exception:
            logger.exception("%s of %s could not be read", reply, bot)
            failed = "The site failed to read it. Send it to your narrators instead."
            _record(reply, Receipt((NOT_ENTERED, failed)))


def _answer(reply: Reply) -> None:
    thread, seat = reply.thread, reply.thread.seat
    if not (seat and Thread.objects.current().filter(pk=thread.pk, seat__user__is_active=True)):
        _record(reply, _to_a_stranger(thread, threads.NO_PART))
    elif thread.proof:
        with transaction.atomic():
            _record(reply, _prove(thread, seat, reply.text))
    else:
        sender, question = Sender(seat.character, seat.user, reply.sent_at), _question(reply)
        receipts.read_ahead(sender, reply.text, question)
        with transaction.atomic():
            receipt = _take(sender, reply, question)
            _record(reply, _in_the_open(sender, receipt) if thread.trouble else receipt)


def _take(sender: Sender, reply: Reply, question: Question | None) -> Receipt:
    if reply.editor:
        why = f"{reply.editor} has edited your reply, so it is no longer your own."
        return Receipt((NOT_ENTERED, why))
    if not reply.text:
        return Receipt(("Deleting a reply changes nothing.",), is_aside=True)
    edited = reply.thread.replies.filter(post=reply.post, is_answered=True).last()
    receipt = receipts.take(sender, reply.text, question, edited.sent_at if edited else None)
    return replace(receipt, lines=(*receipt.lines, _TO_CONFIRM)) if receipt.to_confirm else receipt


def _question(reply: Reply) -> Question | None:
    earlier = reply.thread.replies.filter(is_answered=True, is_aside=False).last()
    if not (earlier and earlier.to_confirm):
        return None
    is_seen = not threads.waiting(reply.thread).filter(message=None).exists()
    return Question(earlier.text, earlier.to_confirm, earlier.sent_at, is_seen)


def _in_the_open(sender: Sender, receipt: Receipt) -> Receipt:
    """Others can read the order. Whether it was legal would tell them of a sickness or a fork."""
    if receipt.is_aside:
        return Receipt(page=threads.NOT_PRIVATE)
    who = sender.character
    untold = f"{who} wrote in a thread that is not private, and so has not been told this:"
    threads.tell_the_desk(who.game, " ".join([untold, *receipt.lines]))
    return Receipt((_PASSED_ON,), threads.NOT_PRIVATE)


def _prove(thread: Thread, seat: Seat, text: str) -> Receipt | None:
    if thread.trouble or text.count(thread.proof) != 1 or len(text) > 200:
        return _to_a_stranger(thread, threads.PROVE, "That is not the code.")
    try:
        threads.check_one_part(thread.bot, seat, thread.account)
    except RefusedError as error:
        threads.close(thread)
        return Receipt((str(error),), threads.NO_PART)
    Thread.objects.filter(pk=thread.pk).update(proof="")
    return Receipt(page=Page.WELCOME)


def _to_a_stranger(thread: Thread, page: str, *lines: str) -> Receipt | None:
    key = f"discourse:{thread.bot_id}:{thread.account}"
    return Receipt(lines, page) if allows(key, ANSWERS_AN_HOUR, timedelta(hours=1)) else None


@transaction.atomic
def _record(reply: Reply, receipt: Receipt | None) -> None:
    row = Reply.objects.filter(pk=reply.pk)
    row.update(is_answered=True)
    if receipt:
        row.update(to_confirm=receipt.to_confirm, is_aside=receipt.is_aside)
        threads.say(reply.thread, receipt)
