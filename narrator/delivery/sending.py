"""Handing the outbox to the mail server, at least once each, and never inside a transaction."""

import logging
import re
import smtplib
from collections import deque
from collections.abc import Generator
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
from narrator.delivery.models import Mail, Message
from narrator.delivery.writing import one_line

BATCH = 50
LEASE = timedelta(minutes=5)
FIRST_RETRY = timedelta(seconds=30)
LONGEST_RETRY = timedelta(hours=1)
MOST_ATTEMPTS = 30  # about a day's worth

_ERASED = {"address": "", "subject": "", "body": ""}  # a reset link is not kept a moment longer

logger = logging.getLogger(__name__)


class ServerDownError(Exception):
    """No mail at all can be sent."""


def due_mail(now: datetime) -> QuerySet[Mail]:
    rows = Mail.objects.filter(status=Mail.Status.WAITING, not_before__lte=now)
    return rows.order_by("can_wait", "pk") if settings.SENDS_MAIL else rows.none()


def send_mail() -> Generator[None, None, None]:
    """One mail at each step, all over one connection."""
    server = get_connection()
    try:
        while batch := leases.take(due_mail(timezone.now()), LEASE, BATCH):
            yield from _send_batch(batch, server)
    except ServerDownError as error:
        logger.warning("%s", error)
        # All that is due fails with it, or each would wait out a timeout of its own.
        _fail(due_mail(timezone.now()), str(error))
    finally:
        _hang_up(server)


def _send_batch(batch: list[Mail], server: BaseEmailBackend) -> Generator[None, None, None]:
    """What is not tried, because the sweep's time is up or the server is down, is handed back."""
    envelopes, untried = Envelopes(batch), deque(batch)
    try:
        while untried:
            _attempt(untried[0], envelopes, server)
            untried.popleft()
            yield
    except (GeneratorExit, ServerDownError):
        for mail in untried:
            leases.release(mail, mail.not_before)
        raise


def _attempt(mail: Mail, envelopes: Envelopes, server: BaseEmailBackend) -> None:
    row = Mail.objects.filter(pk=mail.pk)
    try:
        if not (envelope := envelopes.address(mail, timezone.now())):
            row.update(status=Mail.Status.CANCELLED)
            return
        _connect(server)
        server.send_messages([envelope])
    except ServerDownError:
        raise
    except Exception as error:
        cause, for_good = _diagnose(error)
        logger.warning("%s was not sent. %s", mail, cause, exc_info=not isinstance(error, OSError))
        _fail(row, cause, for_good=for_good)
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
        raise ServerDownError(f"Cannot use the mail server. {_diagnose(error)[0]}") from error


def _hang_up(server: BaseEmailBackend) -> None:
    with suppress(OSError):
        server.close()


def _diagnose(error: Exception) -> tuple[str, bool]:
    """Its cause, less any address, since narrators read it; and whether to give up."""
    if isinstance(error, smtplib.SMTPRecipientsRefused):
        [(code, reply)] = error.recipients.values()
    elif isinstance(error, smtplib.SMTPResponseException):
        code, reply = error.smtp_code, error.smtp_error  # type: ignore[assignment]
    else:
        return _without_addresses(f"{type(error).__name__}: {error}"), False
    words = reply.decode(errors="replace") if isinstance(reply, bytes) else reply
    # A refused sender is the host's to put right, and then all the mail should go.
    for_good = code >= 500 and not isinstance(error, smtplib.SMTPSenderRefused)
    return _without_addresses(f"The server said: {code} {words}"), for_good


def _without_addresses(words: str) -> str:
    return re.sub(r"\S+@\S+", "(an address)", one_line(words))[:300]


def _fail(rows: QuerySet[Mail], cause: str, *, for_good: bool = False) -> None:
    for before in sorted(set(rows.values_list("failures", flat=True)), reverse=True):
        fields: dict[str, object] = {"failures": before + 1, "last_error": cause}
        if for_good or before + 1 >= MOST_ATTEMPTS:
            fields |= {"status": Mail.Status.FAILED, **_ERASED}
        retry_at = leases.retry_at(before, FIRST_RETRY, LONGEST_RETRY)
        rows.filter(failures=before).update(not_before=retry_at, **fields)
