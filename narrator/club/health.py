"""How mail, jobs and backups are doing, for a host who may be playing.

So it counts no messages, which would hint at forks, and quotes no game's errors.
"""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

from django.conf import settings
from django.db.models import Q
from django.utils.dateformat import format as format_date
from django.utils.timesince import timesince
from django.utils.timezone import localtime

from island.models import Day
from island.sliding import WHEN
from itineraries.outages import heartbeat
from narrator.club import backups
from narrator.delivery.models import Mail

_LATE_TICK = timedelta(minutes=1)
_LATE_MAIL = timedelta(minutes=15)
_OLD_BACKUP = timedelta(hours=26)


@dataclass(frozen=True, slots=True)
class Health:
    name: str
    state: Literal["working", "off", "failing"]
    words: str


def health(now: datetime) -> list[Health]:
    return [_jobs(now), _mail(now), _backups(now)]


def _jobs(now: datetime) -> Health:
    ticked = heartbeat().at
    if not ticked or now - ticked > _LATE_TICK:
        since = f"for {timesince(ticked, now)}" if ticked else "yet"
        advice = " Start the beat and a worker." if settings.REDIS_URL else ""
        return Health("Jobs", "failing", f"None has run {since}, so no day can move.{advice}")
    if Day.objects.filter(failures__gt=0).exists():
        words = "A game’s job is failing. Its narrators are told, and the site’s log has the cause."
        return Health("Jobs", "failing", words)
    return Health("Jobs", "working", "Deadlines are being kept.")


def _mail(now: datetime) -> Health:
    if not settings.SENDS_MAIL:
        return Health(
            "Mail", "off", "People are told in their inboxes. Set EMAIL_URL to send mail."
        )
    waiting = Mail.objects.filter(status=Mail.Status.WAITING)
    if refused := waiting.filter(is_hosts_fault=True).last():
        return Health("Mail", "failing", refused.last_error)
    if waiting.filter(Q(failures__gt=3) | Q(not_before__lt=now - _LATE_MAIL)).exists():
        return Health("Mail", "failing", "Some mail is held up. The site’s log has the cause.")
    return Health("Mail", "working", "Nothing is held up.")


def _backups(now: datetime) -> Health:
    made, kept = backups.last_made(), settings.DAILY_BACKUPS
    last = (
        f"The last was made on {format_date(localtime(made), WHEN)}."
        if made
        else "None is on record."
    )
    is_fresh = made and now - made < _OLD_BACKUP
    if not kept:
        words = f"{last} Set NARRATOR_DAILY_BACKUPS to have the site make its own."
        return Health("Backups", "working" if is_fresh else "off", words)
    if failure := backups.last_failure():
        return Health("Backups", "failing", f"{failure} {last}")
    words = f"{last} The newest {kept} are kept in {settings.BACKUP_FOLDER}."
    return Health("Backups", "working" if is_fresh else "failing", words)
