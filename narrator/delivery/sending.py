"""The outbox: one lease and one back-off for every transport. Each parcel goes at least once."""

import logging
import time
from collections import deque
from collections.abc import Callable, Generator
from contextlib import closing
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from island import leases
from narrator.delivery.models import Parcel
from narrator.delivery.refusals import Fault, Refusal, diagnose
from narrator.delivery.transports import NotSentError, Transport
from narrator.delivery.transports import ServerDownError as ServerDownError
from narrator.delivery.transports.mail import MailTransport

BATCH = 50
BATCH_LEASE = timedelta(minutes=5)
LEASE = Parcel.IN_HAND
FIRST_RETRY = timedelta(seconds=30)
LONGEST_RETRY = timedelta(hours=1)
MOST_ATTEMPTS = 78  # about three days' worth, which outlasts a daily quota
_FOR_THE_HOST = "The site’s host must put this right."

logger = logging.getLogger(__name__)


def due(transport: Transport, now: datetime) -> QuerySet[Parcel]:
    waiting = Parcel.objects.filter(transport=transport.name, status=Parcel.Status.WAITING)
    return transport.ready(leases.free(waiting, now).order_by("can_wait", "pk"))


def send(transport: Transport) -> Generator[None, None, None]:
    """One parcel at each step."""
    most = transport.at_once or BATCH
    try:
        while batch := leases.take(due(transport, timezone.now()), BATCH_LEASE, most):
            yield from _send_batch(transport, batch)
    except ServerDownError as error:
        refusal = Refusal(str(error), Fault.PASSING if error.pause else Fault.HOSTS, error.pause)
        logger.warning("%s", _explained(refusal))
        # All that is due fails with it, or each would wait out a timeout of its own.
        _fail(transport, due(transport, timezone.now()), refusal)
    finally:
        transport.close()


def run_for(steps: Generator[None, None, None], seconds: float) -> None:
    """No step is begun once the time is up."""
    until = time.monotonic() + seconds
    with closing(steps):
        for _ in steps:
            if time.monotonic() >= until:
                return


def due_mail(now: datetime) -> QuerySet[Parcel]:
    return due(MailTransport(), now)


def send_mail(meanwhile: Callable[[], None] = lambda: None) -> Generator[None, None, None]:
    return send(MailTransport(meanwhile))


def _send_batch(transport: Transport, batch: list[Parcel]) -> Generator[None, None, None]:
    """What is not tried, because the sweep's time is up or the server is down, is handed back."""
    transport.read_ahead(batch)
    untried = deque(batch)
    try:
        while untried:
            _attempt(transport, untried[0])
            untried.popleft()
            yield
    except (GeneratorExit, ServerDownError):
        for parcel in untried:
            leases.release(parcel, parcel.not_before)
        raise


def _attempt(transport: Transport, parcel: Parcel) -> None:
    if not leases.renew(parcel, LEASE):  # it waited behind a slow one, and another sweep has it
        return
    row = Parcel.objects.filter(pk=parcel.pk)
    try:
        status = transport.send(parcel)
    except ServerDownError:
        raise
    except Exception as error:
        refusal = error.refusal if isinstance(error, NotSentError) else diagnose(error)
        is_ours = not isinstance(error, NotSentError)
        logger.warning("%s was not sent. %s", parcel, _explained(refusal), exc_info=is_ours)
        _fail(transport, row, refusal)
    else:
        if status == Parcel.Status.WAITING:
            leases.release(parcel, parcel.not_before)
            return
        with transaction.atomic():
            row.update(status=status, **Parcel.erased())
            if status == Parcel.Status.SENT:
                transport.note_sent(parcel)


def _explained(refusal: Refusal) -> str:
    if refusal.fault != Fault.HOSTS:
        return refusal.cause
    return f"{refusal.cause.rstrip('.')}. {_FOR_THE_HOST}"


def _fail(transport: Transport, rows: QuerySet[Parcel], refusal: Refusal) -> None:
    why = {"last_error": _explained(refusal), "is_hosts_fault": refusal.fault == Fault.HOSTS}
    asked = timezone.now() + min(timedelta(seconds=refusal.pause), LONGEST_RETRY)
    for before in sorted(set(rows.values_list("failures", flat=True)), reverse=True):
        fields: dict[str, object] = {"failures": before + 1, "lease": None, **why}
        if refusal.fault == Fault.MAILS or before + 1 >= MOST_ATTEMPTS:
            fields |= {"status": Parcel.Status.FAILED, **Parcel.erased()}
        retry_at = leases.retry_at(before, transport.first_retry or FIRST_RETRY, LONGEST_RETRY)
        rows.filter(failures=before).update(not_before=max(retry_at, asked), **fields)
