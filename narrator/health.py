"""What a web process says about the site, and about itself."""

import logging
import shutil
import threading
import time
from pathlib import Path

from django.conf import settings
from django.db import Error, close_old_connections, connection, transaction
from django.http import HttpRequest, JsonResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache

from itineraries.models import Heartbeat
from itineraries.outages import BEAT_EVERY, heartbeat, note_serving

LEAST_ROOM = 1_000_000  # bytes

logger = logging.getLogger(__name__)


@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    state, age = "ok", None
    try:
        beat, now = heartbeat(), timezone.now()
        age = beat.at and max(round((now - beat.at).total_seconds()), 0)
        # A fresh mark shows that writing works, so visitors cannot keep the write lock busy.
        if not beat.served_at or abs(now - beat.served_at) > 1.5 * BEAT_EVERY:
            _try_writing()
    except Error:
        state = "down"
    if _is_disk_full():
        state = "full"
    health = {"database": state, "seconds_since_tick": age}
    return JsonResponse(health, status=200 if state == "ok" else 503)


def _try_writing() -> None:
    with transaction.atomic():
        Heartbeat.objects.create(pk=0).delete()


def _is_disk_full() -> bool:
    """Small writes go on fitting into a database's own files for a while after it is."""
    on_sqlite = connection.vendor == "sqlite"
    folder = Path(connection.settings_dict["NAME"]).parent if on_sqlite else settings.DATA
    return folder.exists() and shutil.disk_usage(folder).free < LEAST_ROOM


def start_heartbeat() -> None:
    """Say that pages are on offer for as long as this process lives, whether or not any is read."""
    threading.Thread(target=_keep_beating, name="heartbeat", daemon=True).start()


def _keep_beating() -> None:
    while True:
        try:
            close_old_connections()
            note_serving(timezone.now())
        except Exception as error:
            logger.warning("Could not record that the site is up: %s", str(error).strip())
        time.sleep(BEAT_EVERY.total_seconds() / 2)
