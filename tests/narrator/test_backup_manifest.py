"""A file that is no whole backup is refused, with its cause, before the database is touched."""

import io
import json
from zipfile import ZipFile

import pytest

from narrator.backup import tables
from narrator.backup.manifest import read_manifest
from narrator.backup.tables import BackupError
from narrator.outlets.models import Post
from tests.processes.test_backup import FIRST_RELEASE

GOOD = FIRST_RELEASE.read_bytes()
with ZipFile(FIRST_RELEASE) as _archive:
    MEMBERS = {name: _archive.read(name) for name in _archive.namelist()}


def zipped(members):
    with ZipFile(file := io.BytesIO(), "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def with_manifest(**changes):
    manifest = json.loads(MEMBERS["manifest.json"]) | changes
    return zipped(MEMBERS | {"manifest.json": json.dumps(manifest)})


def with_a_password():
    flags = GOOD.index(b"PK\1\2") + 8
    return GOOD[:flags] + b"\1" + GOOD[flags + 1 :]


BAD = {
    "empty": (b"", "is damaged"),
    "without its end": (GOOD[:-100], "is damaged"),
    "without its start": (GOOD[100:], "is damaged"),
    "a database": (b"SQLite format 3\0", "not made by `narrator backup`"),
    "in a folder": (zipped({f"site/{k}": v for k, v in MEMBERS.items()}), "inside a folder"),
    "locked": (with_a_password(), "has a password"),
    "a table short": (zipped(dict(list(MEMBERS.items())[1:])), "no account_emailaddress.jsonl"),
    "of no migrations": (with_manifest(migrations=[]), "is damaged"),
    "of nothing": (with_manifest(migrations=[], tables={}), "is damaged"),
    "undated": (with_manifest(made_at=None), "is damaged"),
    "with a number for a key": (with_manifest(secret_key=5), "is damaged"),
    "nested": (zipped(MEMBERS | {"manifest.json": "[" * 100_000}), "is damaged"),
    "padded": (with_manifest(padding=" " * 1_000_000), "over 1 MB"),
    "of no format": (with_manifest(format="n/a"), "is damaged"),
    "of a later format": (with_manifest(format=2, tables=None), "a later release"),
}


@pytest.mark.parametrize("kind", BAD)
def test_a_bad_file_is_refused(tmp_path, kind):
    content, cause = BAD[kind]
    (path := tmp_path / "site.zip").write_bytes(content)
    with pytest.raises(BackupError, match=cause):
        read_manifest(path)


def post_with(**changes):
    columns = [field.attname for field in tables.fields_of(Post)]
    row = dict.fromkeys(columns, "null") | {"unsure": "false"} | changes
    return f"[{', '.join(row.values())}]".encode()


def nested(depth):
    return "[" * depth + "]" * depth


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"pieces": nested(100_000)}, "nests over 100 deep"),
        ({"pieces": nested(101)}, "nests over 100 deep"),
        ({"id": "1e999"}, "is damaged"),
        ({"id": "9" * 5000}, "is damaged"),
        ({"title": "[1]"}, "is damaged"),
        ({"pieces": f'"{"x" * 1_000_000}"'}, "longer than 1 MB"),
    ],
)
def test_a_bad_row_is_refused_by_its_line(monkeypatch, changes, cause):
    monkeypatch.setattr(tables, "LONGEST_LINE", 1_000_000)
    lines = [post_with(pieces=nested(100)), post_with(**changes)]
    with pytest.raises(ValueError, match=f"line 2 of outlets_post.jsonl .*{cause}"):
        list(tables.rows_from(Post, lines))
