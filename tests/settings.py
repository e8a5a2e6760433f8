"""The site's own settings, kept away from any real site's data."""

import atexit
import os
import shutil
import tempfile

for name in list(os.environ):
    if name in ("DATABASE_URL", "REDIS_URL", "EMAIL_URL") or name.startswith("NARRATOR_"):
        del os.environ[name]
os.environ["NARRATOR_DATA"] = tempfile.mkdtemp(prefix="narrator-tests-")
atexit.register(shutil.rmtree, os.environ["NARRATOR_DATA"], ignore_errors=True)

from narrator.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# A file, as in real life: a live server's threads cannot share a database in memory.
DATABASES["default"]["TEST"] = {"NAME": str(DATA / "test.sqlite3")}  # noqa: F405
DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"  # noqa: F405
DISCORD_API = ""  # so that only a stand-in is ever called
WHITENOISE_AUTOREFRESH = True  # or every test client lists all the static files as it starts
