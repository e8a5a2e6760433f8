"""How a worker shares its time. Its processes are for deadlines, and errands run beside them."""

import logging
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from typing import Any

from celery import Task
from celery.signals import worker_process_shutdown
from django.db import close_old_connections, connection

# Tasks that wait on somebody else's server, or go through every game, and their threads.
ERRANDS = {
    "narrator.delivery.tasks.sweep": 2,
    "narrator.outlets.tasks.attend": 2,
    "narrator.discourse.tasks.attend": 2,
    "narrator.discord.tasks.sweep": 1,
    "narrator.push.tasks.sweep": 1,
    "narrator.club.tasks.back_up_daily": 1,
    "theatre.tasks.sweep": 1,
}

logger = logging.getLogger(__name__)

_unfinished: dict[tuple[Any, ...], Future[None]] = {}


class Job(Task):  # type: ignore[type-arg]
    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        if self.request.called_directly or self.request.is_eager:
            return self.run(*args, **kwargs)
        if self.name not in ERRANDS:
            close_old_connections()  # as before a page, in case the database has restarted
            return self.run(*args, **kwargs)
        # No more of one errand are kept than there are threads to run them.
        keys = ((self.name, copy, *args, *kwargs.items()) for copy in range(ERRANDS[self.name]))
        if key := next((key for key in keys if key not in _unfinished), None):
            _unfinished[key] = errand = _threads(self.name).submit(self._errand, args, kwargs)
            errand.add_done_callback(lambda _: _unfinished.pop(key))
        return None

    def _errand(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> None:
        try:
            self.run(*args, **kwargs)
        except Exception:
            logger.exception("%s failed, and will run again", self.name)
        finally:
            connection.close()


@cache
def _threads(name: str) -> ThreadPoolExecutor:
    return ThreadPoolExecutor(ERRANDS[name], thread_name_prefix=name)


@worker_process_shutdown.connect
def _finish_errands(**_: object) -> None:
    """A mail that is on its way is recorded, so that a restart does not send it again."""
    for name in ERRANDS:
        _threads(name).shutdown(wait=False, cancel_futures=True)
    for name in ERRANDS:
        _threads(name).shutdown()
