"""Giving one mail to a server that may take minutes to say that it has it."""

import logging
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from smtplib import SMTP

from django.conf import settings
from django.core.mail import EmailMessage
from django.core.mail.backends import smtp
from django.core.mail.backends.base import BaseEmailBackend

# RFC 5321, 4.5.3.2.6. The server usually has the mail by then, so to hang up sooner makes a copy.
LONGEST_SILENCE = 10 * 60
MEANWHILE_EVERY = 2.0  # seconds

logger = logging.getLogger(__name__)


def hand_over(
    envelope: EmailMessage, server: BaseEmailBackend, meanwhile: Callable[[], None]
) -> None:
    """Over an open connection. `meanwhile` is called now and then, until the server answers."""
    outcome: Future[None] = Future()
    # Not an executor's thread, which would keep the process from ending.
    threading.Thread(target=_send, args=(envelope, server, outcome), daemon=True).start()
    while wait([outcome], MEANWHILE_EVERY).not_done:
        try:
            meanwhile()
        except Exception:
            logger.exception("A job failed while a mail was on its way, and will run again")
    outcome.result()


def _send(envelope: EmailMessage, server: BaseEmailBackend, outcome: Future[None]) -> None:
    try:
        with _patience(server):
            server.send_messages([envelope])
    except BaseException as error:
        outcome.set_exception(error)
    else:
        outcome.set_result(None)


@contextmanager
def _patience(server: BaseEmailBackend) -> Iterator[None]:
    """Connecting and hanging up keep their own short time-out."""
    connection = server.connection if isinstance(server, smtp.EmailBackend) else None
    _set_timeout(connection, LONGEST_SILENCE)
    try:
        yield
    finally:
        _set_timeout(connection, settings.EMAIL_TIMEOUT)


def _set_timeout(connection: SMTP | None, seconds: float | None) -> None:
    if connection and connection.sock:
        connection.sock.settimeout(seconds)
