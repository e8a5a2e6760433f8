"""What a request costs, in counts."""

from contextlib import contextmanager
from unittest.mock import patch

from django.db import connection
from django.db.backends.sqlite3.base import SQLiteCursorWrapper


@contextmanager
def rows_read(table):
    """Gives a list that fills with the rows fetched by each query that selects from the table."""
    rows, latest, fetch = [], [""], SQLiteCursorWrapper.fetchmany

    def note(execute, sql, *args):
        latest[0] = sql
        return execute(sql, *args)

    def fetchmany(cursor, size):
        batch = fetch(cursor, size)
        rows.extend(batch if f'FROM "{table}"' in latest[0] else ())
        return batch

    with (
        connection.execute_wrapper(note),
        patch.object(SQLiteCursorWrapper, "fetchmany", fetchmany),
    ):
        yield rows


@contextmanager
def calls(owner, name):
    """Gives a list with, for each call, whether it was made in a transaction of the site's own."""
    locked, real, outside = [], getattr(owner, name), len(connection.atomic_blocks)

    def spy(*args, **kwargs):
        locked.append(len(connection.atomic_blocks) > outside)
        return real(*args, **kwargs)

    with patch.object(owner, name, spy):
        yield locked
