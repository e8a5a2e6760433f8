"""Handing the outbox to the mail server, at least once each, and never inside a transaction."""

import logging
from collections import deque
from collections.abc import Callable, Generator
from contextlib import suppress
from datetime import datetime, timedelta

from django.conf import settings
from django.core.mail import get_connection
from django.core.mail.backends.base import BaseEmailBackend
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from island import leases
from island.models import Day, Notice, Sighting
from narrator.delivery.envelopes import Envelopes
from narrator.delivery.handover import hand_over
from narrator.delivery.models import Mail, Message
from narrator.delivery.refusals import Fault, Refusal, diagnose

BATCH = 50
BATCH_LEASE = timedelta(minutes=5)
LEASE = timedelta(minutes=11)  # on the mail in hand: longer than a server may be silent
FIRST_RETRY = timedelta(seconds=30)
LONGEST_RETRY = timedelta(hours=1)
MOST_ATTEMPTS = 78  # about three days' worth, which outlasts a daily quota
_FOR_THE_HOST = "The site’s host must put this right."

_ERASED = {"address": "", "subject": "", "body": ""}  # a reset link is not kept a moment longer

logger = logging.getLogger(__name__)


class ServerDownError(Exception):
    """No mail at all can be sent."""


def due_mail(now: datetime) -> QuerySet[Mail]:
    rows = leases.free(Mail.objects.filter(status=Mail.Status.WAITING), now)
    return rows.order_by("can_wait", "pk") if settings.SENDS_MAIL else rows.none()


def send_mail(meanwhile: Callable[[], None] = lambda: None) -> Generator[None, None, None]:
    """One mail at each step, all over one connection. `meanwhile` runs while the server is slow."""
    server = get_connection()
    try:
        while batch := leases.take(due_mail(timezone.now()), BATCH_LEASE, BATCH):
            yield from _send_batch(batch, server, meanwhile)
    except ServerDownError as error:
        refusal = Refusal(str(error), Fault.HOSTS)
        logger.warning("%s", _explained(refusal))
        # All that is due fails with it, or each would wait out a timeout of its own.
        _fail(due_mail(timezone.now()), refusal)
    finally:
        _hang_up(server)


def _send_batch(
    batch: list[Mail], server: BaseEmailBackend, meanwhile: Callable[[], None]
) -> Generator[None, None, None]:
    """What is not tried, because the sweep's time is up or the server is down, is handed back."""
    envelopes, untried = Envelopes(batch), deque(batch)
    try:
        while untried:
            _attempt(untried[0], envelopes, server, meanwhile)
            untried.popleft()
            yield
    except (GeneratorExit, ServerDownError):
        for mail in untried:
            leases.release(mail, mail.not_before)
        raise


def _attempt(
    mail: Mail, envelopes: Envelopes, server: BaseEmailBackend, meanwhile: Callable[[], None]
) -> None:
    def while_waiting() -> None:
        leases.renew(mail, LEASE)
        meanwhile()

    if not leases.renew(mail, LEASE):  # it waited behind a slow one, and another sweep has it
        return
    row = Mail.objects.filter(pk=mail.pk)
    try:
        if not (envelope := envelopes.address(mail, timezone.now())):
            row.update(status=Mail.Status.CANCELLED)
            return
        _connect(server)
        hand_over(envelope, server, while_waiting)
    except ServerDownError:
        raise
    except Exception as error:
        refusal, is_ours = diagnose(error), not isinstance(error, OSError)
        logger.warning("%s was not sent. %s", mail, _explained(refusal), exc_info=is_ours)
        _fail(row, refusal)
        _hang_up(server)
    else:
        with transaction.atomic():
            row.update(status=Mail.Status.SENT, **_ERASED)
            if mail.message_id:
                _note_sighting(envelopes.messages[mail.message_id])


def _note_sighting(message: Message) -> None:
    """Narrators who find a mistake need to know who has already been sent it."""
    day, seat = message.notice.day, message.seat
    if message.notice.kind == Notice.Kind.RESULTS and seat and day and day.status in Day.OUT:
        assert day.resolution_id
        seen = Sighting(
            revision_id=day.resolution_id,
            character_id=seat.character_id,
            user_id=message.user_id,
            page=Sighting.BY_MAIL,
        )
        Sighting.objects.bulk_create([seen], ignore_conflicts=True)


def _connect(server: BaseEmailBackend) -> None:
    try:
        server.open()
    except (OSError, ValueError) as error:
        raise ServerDownError(f"Cannot use the mail server. {diagnose(error).cause}") from error


def _hang_up(server: BaseEmailBackend) -> None:
    with suppress(OSError):
        server.close()


def _explained(refusal: Refusal) -> str:
    if refusal.fault != Fault.HOSTS:
        return refusal.cause
    return f"{refusal.cause.rstrip('.')}. {_FOR_THE_HOST}"


def _fail(rows: QuerySet[Mail], refusal: Refusal) -> None:
    why = {"last_error": _explained(refusal), "is_hosts_fault": refusal.fault == Fault.HOSTS}
    for before in sorted(set(rows.values_list("failures", flat=True)), reverse=True):
        fields: dict[str, object] = {"failures": before + 1, "lease": None, **why}
        if refusal.fault == Fault.MAILS or before + 1 >= MOST_ATTEMPTS:
            fields |= {"status": Mail.Status.FAILED, **_ERASED}
        retry_at = leases.retry_at(before, FIRST_RETRY, LONGEST_RETRY)
        rows.filter(failures=before).update(not_before=retry_at, **fields)
