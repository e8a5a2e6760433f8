"""The sweep. Each runs for a few seconds, so that what is pressing soon gets its turn."""

from datetime import timedelta

from celery import shared_task
from django.utils import timezone

from island import leases
from narrator.delivery.models import Turn
from narrator.delivery.reminders import deadlines_near, remind
from narrator.delivery.sending import due_mail, run_for, send_mail
from narrator.delivery.sorting import sort_notices, unswept

LEASE = timedelta(minutes=2)
AT_ONCE = 2  # on the whole site: each has a connection, and mail servers allow few
# Seconds for each stage, so that none of them can keep the others waiting.
REMINDING, SORTING, SENDING = 1.0, 1.0, 7.0


@shared_task
def sweep() -> None:
    now = timezone.now()
    free = leases.free(Turn.objects.all(), now)
    if Turn.objects.exclude(pk__in=free).count() >= AT_ONCE:
        return
    deadlines = deadlines_near(now)
    if not (deadlines or unswept().exists() or due_mail(now).exists()):
        return
    turns = (Turn(pk=number + 1, until=now) for number in range(AT_ONCE))
    Turn.objects.bulk_create(turns, ignore_conflicts=True)
    if not (turn := leases.take(Turn.objects.all(), LEASE)):
        return
    try:
        run_for(remind(deadlines), REMINDING)
        run_for(sort_notices(), SORTING)
        run_for(send_mail(lambda: _keep_up(turn[0])), SENDING)
    finally:
        leases.release(turn[0], timezone.now())


def _keep_up(turn: Turn) -> None:
    """Inboxes and reminders do not wait for a slow mail server."""
    leases.renew(turn, LEASE)
    run_for(remind(deadlines_near(timezone.now())), REMINDING)
    run_for(sort_notices(), SORTING)
