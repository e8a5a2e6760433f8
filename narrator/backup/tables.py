"""The database's tables as some set of migrations left them, and their rows as JSON."""

import json
from base64 import b64encode
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, time, timedelta
from typing import Any
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.models import Field, JSONField, Model
from django.utils.duration import duration_iso_string

Migrations = Sequence[tuple[str, str]]

LONGEST_LINE = 100_000_000  # bytes in one row
DEEPEST = 100  # lists and objects within one another


class BackupError(Exception):
    """Its message is for the host."""


def applied_migrations() -> Migrations:
    return sorted(MigrationLoader(connection).applied_migrations)


def tables_after(migrations: Migrations, what: str) -> dict[str, type[Model]]:
    """These models have none of our code, so nothing is checked or changed on the way in or out."""
    loader = MigrationLoader(None, replace_migrations=False)
    if unknown := set(migrations) - set(loader.graph.nodes):
        app, name = min(unknown)
        raise BackupError(
            f"{what} comes from a later release of Narrator: it has {app}’s migration {name}. "
            "Upgrade, and try again."
        )
    models = loader.graph.make_state(list(migrations)).apps.get_models(include_auto_created=True)
    return {model._meta.db_table: model for model in models if not model._meta.proxy}


def fields_of(table: type[Model]) -> list[Field[Any, Any]]:
    return sorted(table._meta.local_concrete_fields, key=lambda field: field.attname)


def lines_of(table: type[Model]) -> Iterator[str]:
    rows = table._base_manager.order_by("pk").values_list(*(f.attname for f in fields_of(table)))
    for row in rows.iterator(500):
        yield json.dumps(row, default=_plain)


def rows_from(table: type[Model], lines: Iterable[bytes]) -> Iterator[Model]:
    fields = fields_of(table)
    for field in fields:
        vars(field).update(auto_now=False, auto_now_add=False)  # or they would be stamped anew
    for number, line in enumerate(lines, 1):
        where = f"line {number} of {table._meta.db_table}.jsonl"
        if len(line) > LONGEST_LINE:
            raise ValueError(f"{where} is longer than {LONGEST_LINE // 1_000_000} MB")
        try:
            row = table(**_values(fields, json.loads(line)))
        except RecursionError as error:
            raise ValueError(f"{where} is damaged: it nests over {DEEPEST} deep") from error
        except (ArithmeticError, TypeError, ValidationError, ValueError) as error:
            raise ValueError(f"{where} is damaged") from error
        yield row


def _values(fields: list[Field[Any, Any]], row: object) -> dict[str, Any]:
    if not isinstance(row, list):
        raise TypeError("A row is a list")
    _check_depth(row)
    values = {}
    for field, value in zip(fields, row, strict=True):
        if isinstance(value, list | dict) and not isinstance(field, JSONField):
            raise TypeError(f"{field.attname} holds one value")
        values[field.attname] = field.to_python(value)
    return values


def _check_depth(value: object, depth: int = 0) -> None:
    """What only just fits on the stack here would overflow it on a page."""
    if isinstance(value, list | dict):
        if depth > DEEPEST:
            raise RecursionError
        for inner in value.values() if isinstance(value, dict) else value:
            _check_depth(inner, depth + 1)


def _plain(value: object) -> str:
    """Django's own encoder drops microseconds, on which places in a queue can turn."""
    match value:
        case date() | time():
            return value.isoformat()
        case timedelta():
            return duration_iso_string(value)
        case bytes() | memoryview():
            return b64encode(value).decode()
        case UUID():
            return str(value)
    raise TypeError(f"A backup cannot hold a {type(value).__name__}")
