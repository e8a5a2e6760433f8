"""A backup made at ae0a72d, which every later release must open whole and play on from.

It has a game that waits on a circle's route on day 2, with its theatre, outlets and waiting mail,
a manuscript with a simulation, and a parlour table in play.
"""

import json
from datetime import datetime
from pathlib import Path
from zipfile import ZipFile

import pytest
from django.contrib.contenttypes.models import ContentType
from django.urls import reverse

from island.models import Day
from itineraries.cycle import advance
from narrator.accounts.models import User
from narrator.backup.manifest import read_manifest
from narrator.backup.restoring import restore
from narrator.backup.saving import back_up
from narrator.delivery.models import Mail
from parlour.models import Table
from tests.narrator.delivery.conftest import post  # noqa: F401
from tests.narrator.delivery.post import deliver
from tests.table import client_for, words

BACKUP = Path(__file__).parent / "game-in-play.zip"


@pytest.fixture
def restored(db, time_machine):
    restore(BACKUP)
    time_machine.move_to(datetime.fromisoformat(read_manifest(BACKUP)["made_at"]), tick=False)
    ContentType.objects.clear_cache()
    yield
    ContentType.objects.clear_cache()


def rows(path, table, columns):
    stored = read_manifest(path)["tables"][table]["columns"]
    with ZipFile(path) as archive:
        found = [json.loads(line) for line in archive.open(f"{table}.jsonl")]
    return {json.dumps([row[stored.index(name)] for name in columns]) for row in found}


def page(who, name, *args):
    return words(client_for(User.objects.get(username=who)).get(reverse(name, args=args)))


def test_every_stored_value_is_kept_and_play_goes_on(restored, post, tmp_path):  # noqa: F811
    back_up(again := tmp_path / "again.zip")
    for table, listed in read_manifest(BACKUP)["tables"].items():
        columns = listed["columns"]
        assert rows(BACKUP, table, columns) <= rows(again, table, columns), table

    assert "Well (C1)" in page("ana", "results", "islet", 1)
    assert "Crypt" in page("ana", "parlour:table", Table.objects.get().code)
    assert Mail.objects.filter(status=Mail.Status.WAITING).count() == 1
    deliver()
    assert [mail.recipients for mail in post.arrived] == [["ana@example.org"]]

    day = Day.objects.get(game__slug="islet", status=Day.Status.WAITING)
    advance(day, day.results_due)
    Day.objects.filter(pk=day.pk, status=Day.Status.REVIEW).update(approved=True)
    advance(day, day.results_due)
    assert "Fay: Grove (C3)" in page("redshirt", "bulletin", "islet", 2)
