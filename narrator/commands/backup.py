import sys
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from django.db import DatabaseError

from narrator import embedded


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file",
        nargs="?",
        type=Path,
        default=Path(),
        metavar="FILE",
        help="a new .zip, or a folder to put a dated one in (default: this folder)",
    )


def run(arguments: Namespace) -> int:
    embedded.open_database()
    from narrator.backup.saving import back_up  # only once Django is set up
    from narrator.backup.tables import BackupError
    from narrator.club import backups

    is_folder = arguments.file.is_dir() or not arguments.file.suffix
    path = dated_file(arguments.file) if is_folder else arguments.file
    try:
        manifest = back_up(path)
    except BackupError as error:
        print(error, file=sys.stderr)
        return 2
    with suppress(DatabaseError):  # a database that cannot be written can still be backed up
        backups.note_made()
    print(f"Saved {contents(manifest)} in {path}\nIt holds every secret, so keep it private.")
    return 0


def dated_file(folder: Path) -> Path:
    return folder / f"narrator-{datetime.now(UTC):%Y%m%d-%H%M%S}.zip"


def contents(manifest: dict[str, Any]) -> str:
    tables = {"account": "accounts_user", "game": "island_game"}
    counts = {noun: manifest["tables"][table]["rows"] for noun, table in tables.items()}
    return " and ".join(f"{count} {noun}{'s' * (count != 1)}" for noun, count in counts.items())
