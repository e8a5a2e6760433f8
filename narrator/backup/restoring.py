"""Reading a backup into the database, in one transaction."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from django.core.management import call_command
from django.core.management.color import no_style
from django.db import DatabaseError, OperationalError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Model

from narrator.backup.manifest import read_manifest as read_manifest
from narrator.backup.saving import back_up
from narrator.backup.tables import (
    LONGEST_LINE,
    BackupError,
    applied_migrations,
    rows_from,
    tables_after,
)

BATCH = 500
TRIES = 5


def restore(path: Path, keep_in: Path | None = None) -> None:
    """Replace everything in the database, which has been migrated. A failure changes nothing.

    What was there is backed up to `keep_in` once nobody else can write, so that it misses nothing.
    """
    if read_manifest(path)["migrations"] == applied_migrations():
        _load(path, keep_in)
        return
    with tempfile.TemporaryDirectory(prefix="narrator-restore-") as folder:
        # Migrations take the default database for granted, so they get a process of their own.
        upgraded = Path(folder, "upgraded.zip")
        done = subprocess.run(
            [sys.executable, "-m", "narrator.backup", path.resolve(), upgraded],
            env=os.environ | {"NARRATOR_DATA": folder, "DATABASE_URL": ""},
            capture_output=True,
            text=True,
        )
        if done.returncode:
            raise BackupError(f"{path} could not be brought up to date.\n{done.stderr.strip()}")
        _load(upgraded, keep_in)


def upgrade(old: Path, new: Path) -> None:
    """In an empty database: go back to where an earlier release was, load, and migrate."""
    executor = MigrationExecutor(connection)
    graph, wanted = executor.loader.graph, read_manifest(old)["migrations"]
    order = dict.fromkeys(key for target in wanted for key in graph.forwards_plan(target))
    executor.migrate(None, plan=[(graph.nodes[key], False) for key in order])
    _load(old)
    call_command("migrate", verbosity=0, interactive=False)
    back_up(new)


def _load(path: Path, keep_in: Path | None = None) -> None:
    manifest = read_manifest(path)
    tables = tables_after(manifest["migrations"], str(path))
    for tries_left in reversed(range(TRIES)):
        try:
            with transaction.atomic():
                _stop_other_writers(tables)
                if keep_in:
                    keep_in.unlink(missing_ok=True)  # from an earlier try
                    back_up(keep_in)
                _replace_rows(path, tables, manifest["tables"])
            return
        except OperationalError as error:  # as when it deadlocks with a live site's requests
            if not tries_left:
                raise BackupError(f"The database refused: {str(error).strip()}") from error
            time.sleep(1)
        except (DatabaseError, OverflowError, TypeError, ValueError) as error:
            if keep_in:
                keep_in.unlink(missing_ok=True)  # the site is still as it was
            raise BackupError(f"{path} does not fit this database: {error}") from error


def _stop_other_writers(tables: Iterable[str]) -> None:
    """On SQLite, the transaction has done that already."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            names = ", ".join(map(connection.ops.quote_name, tables))
            cursor.execute(f"LOCK TABLE {names} IN EXCLUSIVE MODE")


def _replace_rows(path: Path, tables: dict[str, type[Model]], listed: dict[str, Any]) -> None:
    with ZipFile(path) as archive, connection.cursor() as cursor:
        for name in tables:  # not TRUNCATE: a backup that is under way would see empty tables
            cursor.execute(f"DELETE FROM {connection.ops.quote_name(name)}")
        for name, table in tables.items():
            with archive.open(f"{name}.jsonl") as member:
                rows = rows_from(table, iter(partial(member.readline, LONGEST_LINE + 1), b""))
                while batch := list(islice(rows, BATCH)):
                    table._base_manager.bulk_create(batch)
            _check_count(table, listed[name]["rows"])
        for statement in connection.ops.sequence_reset_sql(no_style(), list(tables.values())):
            cursor.execute(statement)


def _check_count(table: type[Model], wanted: int) -> None:
    if (count := table._base_manager.count()) != wanted:
        raise ValueError(f"{table._meta.db_table} has {count} rows, and should have {wanted}")
