"""How background jobs share rows: one lease, and one back-off.

A lease is a token and the time at which it ends, both on the row. No lock is held while the work is
done, and the work of a process that dies is taken up again when its lease ends. An end
that is further off than any lease or back-off could be was set by a fast clock, and holds nothing.
"""

from datetime import datetime, timedelta
from typing import Any, ClassVar, TypeVar
from uuid import uuid4

from django.db import models, transaction
from django.db.models import Q, QuerySet
from django.utils import timezone


class Leased(models.Model):
    LEASE_ENDS: ClassVar[str] = "leased_until"  # the name of the column that says when
    LONGEST_HOLD: ClassVar[timedelta] = timedelta(minutes=11)  # above every lease and back-off

    lease = models.UUIDField(null=True)

    class Meta:
        abstract = True


Row = TypeVar("Row", bound=Leased)


def free(rows: QuerySet[Row], now: datetime) -> QuerySet[Row]:
    ends = rows.model.LEASE_ENDS
    too_far = Q(**{f"{ends}__gt": now + rows.model.LONGEST_HOLD})
    return rows.filter(Q(**{ends: None}) | Q(**{f"{ends}__lte": now}) | too_far)


def take(rows: QuerySet[Row], length: timedelta, most: int = 1, **changes: Any) -> list[Row]:
    """The first that are free. A locked row is passed over, and with none free nothing is written.

    `changes` are stored with the lease, and are not made to the rows returned.
    """
    now, token = timezone.now(), uuid4()
    if not (wanted := free(rows, now)).exists():
        return []
    with transaction.atomic():
        taken = list(wanted.select_for_update(skip_locked=True, no_key=True, of=["self"])[:most])
        stored = rows.model._default_manager.filter(pk__in=[row.pk for row in taken])
        stored.update(lease=token, **{rows.model.LEASE_ENDS: now + length}, **changes)
    for row in taken:
        row.lease = token
    return taken


def held(row: Row) -> QuerySet[Row]:
    """The row, unless somebody else has taken it since."""
    return type(row)._default_manager.filter(pk=row.pk, lease=row.lease)


def renew(row: Leased, length: timedelta, **changes: Any) -> bool:
    """The token changes, so of two jobs that were given the same one only the first goes on."""
    token, ends = uuid4(), {row.LEASE_ENDS: timezone.now() + length}
    if renewed := held(row).update(lease=token, **ends, **changes):
        row.lease = token
    return bool(renewed)


def release(row: Leased, until: datetime | None = None, **changes: Any) -> None:
    """Nobody takes the row before `until`."""
    held(row).update(lease=None, **{row.LEASE_ENDS: until}, **changes)


def retry_at(earlier_failures: int, first: timedelta, longest: timedelta) -> datetime:
    """The wait doubles with each failure in a row."""
    return timezone.now() + min(first * (1 << min(earlier_failures, 10)), longest)
