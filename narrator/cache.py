"""Where sign-in lockouts and other counts are kept, so nothing leaves it before its time."""

import base64
import pickle
from datetime import UTC, datetime
from typing import Any

from django.core.cache.backends.base import DEFAULT_TIMEOUT
from django.core.cache.backends.db import DatabaseCache
from django.db import connection
from django.utils import timezone

CLEARED_AT_A_WRITE = 100


class LastingCache(DatabaseCache):
    """Django's own counts its rows at every write, and drops live ones when there are many."""

    _table: str

    def set(
        self, key: Any, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None
    ) -> None:
        self._write(self.make_and_validate_key(key, version), value, timeout, replace=True)

    def add(
        self, key: Any, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None
    ) -> bool:
        return self._write(self.make_and_validate_key(key, version), value, timeout, replace=False)

    def _cull(self, *_: object) -> None:
        """Only `touch` still comes here."""

    def _write(self, key: str, value: Any, timeout: Any, replace: bool) -> bool:
        table = connection.ops.quote_name(self._table)
        ends = self.get_backend_timeout(timeout)
        expires = (
            datetime(9999, 1, 1, tzinfo=UTC) if ends is None else datetime.fromtimestamp(ends, UTC)
        )
        row = {
            "key": key,
            "value": base64.b64encode(pickle.dumps(value, self.pickle_protocol)).decode(),
            "expires": connection.ops.adapt_datetimefield_value(expires),
            "now": connection.ops.adapt_datetimefield_value(timezone.now()),
            "replace": replace,
        }
        can_skip = connection.features.has_select_for_update_skip_locked
        with connection.cursor() as cursor:
            cursor.execute(
                f"INSERT INTO {table} (cache_key, value, expires) "
                "VALUES (%(key)s, %(value)s, %(expires)s) ON CONFLICT (cache_key) "
                "DO UPDATE SET value = excluded.value, expires = excluded.expires "
                f"WHERE %(replace)s OR {table}.expires < %(now)s",
                row,
            )
            written = bool(cursor.rowcount)
            cursor.execute(
                f"DELETE FROM {table} WHERE cache_key IN (SELECT cache_key FROM {table} "
                f"WHERE expires < %(now)s ORDER BY expires LIMIT {CLEARED_AT_A_WRITE} "
                f"{'FOR UPDATE SKIP LOCKED' if can_skip else ''})",
                row,
            )
        return written
