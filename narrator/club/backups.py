"""Daily backups, and how the last backup went.

That is kept in the cache, which no backup holds, so a restored site does not claim an old one.
"""

import logging
from datetime import datetime, timedelta
from pathlib import Path

from django.conf import settings
from django.core.cache import cache
from django.db import DatabaseError
from django.utils import timezone

from narrator.backup.saving import back_up
from narrator.backup.tables import BackupError

RETRY = timedelta(hours=1)
_MADE, _FAILED, _TRYING = "backup:made", "backup:failed", "backup:trying"
_DAILY = "daily-????-??-??.zip"  # no other file in the folder is ever removed

logger = logging.getLogger(__name__)


def last_made() -> datetime | None:
    made: datetime | None = cache.get(_MADE)
    return made


def last_failure() -> str:
    return str(cache.get(_FAILED, ""))


def note_made() -> None:
    cache.set(_MADE, timezone.now(), timeout=None)


def keep_daily() -> None:
    """Make today's if it is missing. Old ones go only once a new one is whole."""
    folder: Path = settings.BACKUP_FOLDER
    path = folder / f"daily-{timezone.now():%Y-%m-%d}.zip"
    if cache.get(_TRYING):
        return
    try:
        if path.exists() or not cache.add(_TRYING, True, RETRY.total_seconds()):
            return
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        back_up(path)
        note_made()
        others = sorted(set(folder.glob(_DAILY)) - {path}, reverse=True)
        for old in others[settings.DAILY_BACKUPS - 1 :]:
            old.unlink()
    except (BackupError, DatabaseError, OSError) as error:
        logger.error("The daily backup failed, and will be tried again in an hour: %s", error)
        cache.set(_TRYING, True, RETRY.total_seconds())
        cache.set(_FAILED, str(error), timeout=None)
    else:
        cache.delete_many([_FAILED, _TRYING])
