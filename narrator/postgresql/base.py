"""Nothing here outlives a transaction, since a pooler may then give the session to another client.

PgBouncer refuses a lock timeout among the start-up options. A plain SET would be left with whoever
had the session next, and be missing from the session that came in its place.
"""

import re
from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.db.backends.postgresql import base
from psycopg2.extensions import TRANSACTION_STATUS_IDLE

# Not every statement may share a transaction: VACUUM and CREATE DATABASE refuse to.
_QUERY = re.compile(r"[\s(]*(SELECT|INSERT|UPDATE|DELETE|WITH|SHOW)\b", re.IGNORECASE)
_LOCKS_ROWS = re.compile(r" FOR (NO KEY )?UPDATE\b")


class DatabaseWrapper(base.DatabaseWrapper):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if "lock_timeout" not in self.settings_dict["OPTIONS"].get("options", ""):  # the host's own
            self.execute_wrappers.append(self._with_lock_timeout)

    def chunked_cursor(self) -> Any:
        """A cursor on the server only inside a transaction, as a backup's is."""
        return super().chunked_cursor() if self.in_atomic_block else self.cursor()

    def _with_lock_timeout(self, execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
        seconds = settings.LOCK_TIMEOUT_SECONDS
        timeout = f"SET LOCAL lock_timeout = '{seconds}s'"
        if self.autocommit:  # statements that are sent together are one transaction
            return execute(f"{timeout}; {sql}" if _QUERY.match(sql) else sql, *rest)
        if self.connection.info.transaction_status == TRANSACTION_STATUS_IDLE:
            self._run(timeout)
        if not _LOCKS_ROWS.search(sql):
            return execute(sql, *rest)
        # In a queue for one row, the lock timeout starts again on reaching the front.
        self._run(f"SET LOCAL statement_timeout = '{seconds + 1}s'")
        result = execute(sql, *rest)
        self._run("SET LOCAL statement_timeout TO DEFAULT")
        return result

    def _run(self, sql: str) -> None:
        with self.wrap_database_errors, self.connection.cursor() as cursor:
            cursor.execute(sql)
