"""A real site's settings, with less waiting."""

import os

from narrator.settings import *  # noqa: F403
from narrator.settings import CELERY_BEAT_SCHEDULE

TICK_SECONDS = 0.25
HEARTBEAT_SECONDS = 1
DISCORD_API = os.environ.get("DISCORD_STAND_IN", "")
for entry in CELERY_BEAT_SCHEDULE.values():
    entry["schedule"] = TICK_SECONDS
PASSWORD_HASHERS = [
    "django.contrib.auth.hashers.MD5PasswordHasher",
    "django.contrib.auth.hashers.PBKDF2PasswordHasher",  # as in the backups of releases
]
