"""A site that is thrown away afterwards."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout
from io import StringIO

from narrator import embedded
from tests.processes.servers import postgresql, redis_server

_A_REAL_SITES = ("DATABASE_URL", "REDIS_URL", "SECRET_KEY", "EMAIL_URL")


@contextmanager
def scratch_site(**variables: str) -> Iterator[None]:
    """Django is set up on it, and programs that this one starts will use it too."""
    with tempfile.TemporaryDirectory(prefix="narrator-bench-") as data:
        for name in list(os.environ):
            if name in _A_REAL_SITES or name.startswith("NARRATOR_"):
                del os.environ[name]
        os.environ.update(variables, NARRATOR_DATA=data, DJANGO_SETTINGS_MODULE="narrator.settings")
        embedded.set_up()
        yield


def verdict(met: bool, target: str) -> str:
    return f"{'Met' if met else 'MISSED'}: {target}."


@contextmanager
def production_site(**variables: str) -> Iterator[None]:
    """On a PostgreSQL and a Redis of its own, with their default settings."""
    with tempfile.TemporaryDirectory(prefix="narrator-bench-") as folder, ExitStack() as servers:
        database = servers.enter_context(postgresql(durable=True))
        redis = servers.enter_context(redis_server(folder))
        with scratch_site(DATABASE_URL=database, REDIS_URL=redis, **variables):
            yield
        with redirect_stdout(StringIO()):  # their logs are of use only after a failure
            servers.close()


@contextmanager
def running(*words: str) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(
        [sys.executable, "-W", "ignore", "-m", *words], stdout=subprocess.DEVNULL
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


def wait_for(condition: Callable[[], object], seconds: float = 900) -> float:
    """Says how long it took."""
    began = time.monotonic()
    while not condition():
        if time.monotonic() > began + seconds:
            raise TimeoutError(f"Nothing came of it in {seconds:g} seconds.")
        time.sleep(0.2)
    return time.monotonic() - began
