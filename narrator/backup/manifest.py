"""Checking a backup before anything is done with it."""

import zlib
from lzma import LZMAError
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

from pydantic import BaseModel, PositiveInt

from narrator.backup.saving import FORMAT, MANIFEST
from narrator.backup.tables import BackupError, tables_after

IN_EVERY_SITE = {"accounts_user", "island_game"}
LARGEST_MANIFEST = 1_000_000  # bytes


class _Versioned(BaseModel):
    format: PositiveInt


class _Table(BaseModel):
    columns: list[str]
    rows: int


class _Manifest(_Versioned):
    made_at: str
    migrations: list[tuple[str, str]]
    tables: dict[str, _Table]
    secret_key: str | None


def read_manifest(path: Path) -> dict[str, Any]:
    """It also checks that the file is undamaged, and that this release can open it."""
    damaged = BackupError(f"{path} is damaged, or was not made by `narrator backup`.")
    try:
        file = path.open("rb")
    except OSError as error:
        raise BackupError(f"Cannot read {path}: {error.strerror}.") from error
    try:
        with file, ZipFile(file) as archive:
            manifest, members = _read(archive, path), set(archive.namelist())
    except RuntimeError as error:
        raise BackupError(
            f"{path} has a password, or a kind of compression that cannot be read. "
            "Give the file as `narrator backup` made it."
        ) from error
    except (BadZipFile, EOFError, LZMAError, OSError, ValueError, zlib.error) as error:
        raise damaged from error
    manifest.migrations.sort()
    tables = tables_after(manifest.migrations, str(path)).keys()
    if not IN_EVERY_SITE <= tables == manifest.tables.keys():
        raise damaged
    if missing := {f"{name}.jsonl" for name in tables} - members:
        raise BackupError(f"{path} is damaged: it has no {min(missing)}.")
    return manifest.model_dump()


def _read(archive: ZipFile, path: Path) -> _Manifest:
    if member := archive.testzip():
        raise BackupError(f"{path} is damaged, in {member}.")
    if MANIFEST not in archive.namelist():
        raise BackupError(
            f"{path} has no {MANIFEST} at its top. It was not made by `narrator backup`, "
            "or has been zipped again inside a folder."
        )
    if archive.getinfo(MANIFEST).file_size > LARGEST_MANIFEST:
        raise BackupError(f"{path} is damaged: its {MANIFEST} is over 1 MB.")
    text = archive.read(MANIFEST)
    if _Versioned.model_validate_json(text).format > FORMAT:
        raise BackupError(f"{path} comes from a later release of Narrator. Upgrade first.")
    return _Manifest.model_validate_json(text)
