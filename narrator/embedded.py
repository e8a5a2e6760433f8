"""The whole site in one process: waitress for pages, and threads in place of Celery's beat."""

import errno
import logging
import os
import signal
import socket
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.files import locks
from django.core.management import call_command
from django.db import OperationalError, close_old_connections, connection
from django.utils.module_loading import import_string
from waitress.channel import HTTPChannel
from waitress.server import BaseWSGIServer, create_server
from waitress.task import WSGITask

from itineraries.arrival import SOCKET

USUAL_PORTS = range(8000, 8020)

logger = logging.getLogger(__name__)


class _Task(WSGITask):
    def get_environment(self) -> dict[str, Any]:
        """With the socket, by which an order is timed from before its wait for a thread."""
        return {**super().get_environment(), SOCKET: self.channel.socket}


class _Channel(HTTPChannel):
    task_class = _Task


def load_django() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "narrator.settings")
    try:
        django.setup()
    except ImproperlyConfigured as error:
        sys.exit(str(error))


def open_database() -> None:
    load_django()
    try:
        connection.ensure_connection()
    except OperationalError as error:
        sys.exit(f"Cannot open the database: {str(error).strip()}")


def set_up() -> None:
    """Load Django, and bring the database up to date."""
    load_django()
    with one_at_a_time():
        open_database()
        try:
            call_command("migrate", verbosity=0, interactive=False)
        except OperationalError as error:
            sys.exit(f"Cannot bring the database up to date: {str(error).strip()}")


@contextmanager
def one_at_a_time() -> Iterator[None]:
    """Commands that start together on one data folder take turns at setting it up."""
    with ExitStack() as stack:
        with suppress(OSError):  # a site on PostgreSQL can do without writing there
            file = stack.enter_context((settings.DATA / "set-up.lock").open("a"))
            locks.lock(file, locks.LOCK_EX)
        yield


def listen(host: str, port: int | None) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for candidate in USUAL_PORTS if port is None else [port]:
        try:
            return socket.create_server((host, candidate), family=family)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                sys.exit(f"Cannot listen on {host}, port {candidate}: {error.strerror}")
    sys.exit(f"Port {port or USUAL_PORTS[0]} is in use. Choose another with --port.")


def address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def serve(listener: socket.socket, banner: str) -> None:
    """Until interrupted. With Redis, the deadlines are left to the real beat and workers."""
    from narrator.wsgi import application  # only once Django is set up

    stop = threading.Event()
    if not settings.REDIS_URL:
        for name, entry in settings.CELERY_BEAT_SCHEDULE.items():
            job = (name, import_string(entry["task"]), entry["schedule"], stop)
            threading.Thread(target=_repeat, args=job, daemon=True).start()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    print(banner, flush=True)
    try:
        server = create_server(
            application,
            sockets=[listener],
            threads=8,
            connection_limit=500,  # each browser at a parlour table keeps one open
            asyncore_use_poll=True,
            # Well above our own limit, so that an upload which is merely too big is told why.
            max_request_body_size=4 * settings.LARGEST_REQUEST,
            clear_untrusted_proxy_headers=not settings.BEHIND_HTTPS,
        )
        assert isinstance(server, BaseWSGIServer)  # as there is one socket
        server.channel_class = _Channel
        server.run()
    finally:
        stop.set()


def _repeat(name: str, task: Callable[[], None], seconds: float, stop: threading.Event) -> None:
    while not stop.is_set():
        try:
            close_old_connections()
            task()
        except Exception:
            logger.exception("The %s job failed, and will run again", name)
        stop.wait(seconds)
