"""The sweep, and the job that it queues. A job sends one part, so none keeps a worker long."""

import logging
from datetime import datetime, timedelta
from typing import Any

from celery import shared_task
from django.db.models import Q, QuerySet
from django.utils import timezone

from island import leases
from narrator.outlets.models import Outlet, Post
from narrator.outlets.queueing import catch_up, outlets_behind
from narrator.outlets.sending import send_next
from narrator.outlets.wire import PassingError, StoppedError

LEASE = timedelta(minutes=3)  # longer than an upload and a post that both run to their time-outs
FIRST_RETRY = timedelta(seconds=10)
LONGEST_RETRY = timedelta(minutes=30)

logger = logging.getLogger(__name__)


@shared_task
def sweep() -> None:
    if not Outlet.objects.exists():
        return
    wanted = outlets_behind() | set(_ready(timezone.now()).values_list("pk", flat=True))
    for outlet_id in sorted(wanted):  # one by one, since without Redis each job runs here
        for outlet in leases.take(Outlet.objects.filter(pk=outlet_id), LEASE):
            attend.delay(outlet_id, str(outlet.lease))


@shared_task
def attend(outlet_id: int, lease: str) -> None:
    """A job that comes late or twice does nothing."""
    outlet = Outlet.objects.filter(pk=outlet_id, lease=lease).select_related("game").first()
    if outlet and leases.renew(outlet, LEASE):
        outcome = _attempt(outlet)
        until = outcome.pop("leased_until", None)
        # What was learnt of a key says nothing of one that a narrator has entered since.
        leases.held(outlet).filter(address=outlet.address, secret=outlet.secret).update(**outcome)
        leases.release(outlet, until)


def _attempt(outlet: Outlet) -> dict[str, Any]:
    """What to record on the outlet."""
    try:
        if outlet.pk in outlets_behind():
            catch_up(outlet)
        post = outlet.posts.filter(status=Post.Status.WAITING).first()
        if not post or not _ready(timezone.now()).filter(pk=outlet.pk).exists():
            return {}
        receipt = send_next(outlet, post)
    except StoppedError as error:
        return {"stopped": True, "last_error": str(error), "retry_at": None}
    except PassingError as error:
        return _failure(outlet, str(error)) | _quiet_for(error.pause)
    except Exception as error:
        # Its message might quote a request, so only its kind and its place are logged.
        cause = f"The site itself failed, with {type(error).__name__}."
        logger.error("%s: %s", outlet, cause, exc_info=_without_message(error))
        failure = _failure(outlet, cause)
        return failure | {"leased_until": min(failure["retry_at"], timezone.now() + LEASE)}
    learnt = {} if receipt.is_new_user is None else {"is_new_user": receipt.is_new_user}
    return {"failures": 0, "last_error": "", "retry_at": None} | _quiet_for(receipt.pause) | learnt


def _failure(outlet: Outlet, cause: str) -> dict[str, Any]:
    retry_at = leases.retry_at(outlet.failures, FIRST_RETRY, LONGEST_RETRY)
    return {"failures": outlet.failures + 1, "last_error": cause, "retry_at": retry_at}


def _without_message(error: Exception) -> Exception:
    return Exception(type(error).__name__).with_traceback(error.__traceback__)


def _ready(now: datetime) -> QuerySet[Outlet]:
    """A wait that has not begun, or is longer than any back-off, was set by a fast clock."""
    return Outlet.objects.filter(
        _passed("quiet_until", now) | Q(quiet_from__gt=now + LEASE),
        _passed("retry_at", now) | Q(retry_at__gt=now + LONGEST_RETRY + LEASE),
        stopped=False,
        posts__status=Post.Status.WAITING,
    )


def _passed(field: str, now: datetime) -> Q:
    return Q(**{field: None}) | Q(**{f"{field}__lte": now})


def _quiet_for(seconds: float) -> dict[str, Any]:
    now = timezone.now()
    return {"quiet_from": now, "quiet_until": now + timedelta(seconds=seconds)}
