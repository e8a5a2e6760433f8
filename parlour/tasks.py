import logging
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime

from celery import shared_task
from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from parlour import playing, presence, seating
from parlour.locking import locked
from parlour.models import Table, TableQuerySet

logger = logging.getLogger(__name__)


@shared_task
def sweep() -> None:
    """Run the timers, the computer players and the scheduled starts, whoever is watching."""
    now = timezone.now()
    in_play = Q(stage=Table.Stage.PLAYING)
    unwatched = Q(watched_at__lt=now - playing.OUTAGE)
    if (watched := Table.objects.filter(in_play, ~unwatched)).exists():
        with transaction.atomic():
            free = watched.select_for_update(skip_locked=True).values("pk")
            Table.objects.filter(pk__in=free).update(watched_at=now)
    _for_each(Table.objects.filter(Q(due_at__lte=now) | in_play & unwatched), _attend)
    _for_each(presence.tables_with_silence(now), presence.note_silence)


def _for_each(tables: TableQuerySet, write: Callable[[Table, datetime], None]) -> None:
    for code in tables.values_list("code", flat=True):
        try:
            with suppress(Table.DoesNotExist), locked(code) as table:
                write(table, timezone.now())
        except Exception:
            logger.exception("Table %s could not go on, and will be tried again", code)


def _attend(table: Table, now: datetime) -> None:
    playing.keep_time(table, now)
    if table.due_at and table.due_at <= now:
        if table.stage == Table.Stage.GATHERING:
            seating.keep_appointment(table, now)
        else:
            playing.move_computers(table, now)
