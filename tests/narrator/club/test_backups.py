from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone

from narrator.backup.manifest import read_manifest
from narrator.club.health import health
from narrator.club.tasks import back_up_daily


@pytest.fixture
def folder(db, settings, tmp_path, time_machine):
    time_machine.move_to(datetime(2027, 2, 1, 9, tzinfo=UTC), tick=False)
    settings.DAILY_BACKUPS, settings.BACKUP_FOLDER = 2, tmp_path / "backups"
    return settings.BACKUP_FOLDER


def state():
    return health(timezone.now())[-1]


def test_one_is_made_each_day_and_only_the_oldest_daily_ones_go(folder, time_machine):
    folder.mkdir()
    (folder / "narrator-20200101-000000.zip").touch()
    for _ in range(5):
        back_up_daily()
        time_machine.shift(timedelta(hours=12))
    names = sorted(path.name for path in folder.iterdir())
    assert names == ["daily-2027-02-02.zip", "daily-2027-02-03.zip", "narrator-20200101-000000.zip"]
    assert read_manifest(folder / names[1])["made_at"] == "2027-02-03T09:00:00+00:00"
    assert state().state == "working"
    time_machine.shift(timedelta(days=1))
    assert state().state == "failing"


def test_a_failure_is_shown_and_tried_again_an_hour_later(folder, time_machine):
    folder.touch()  # a file, where the folder should be
    back_up_daily()
    assert state().state == "failing"
    assert str(folder) in state().words
    folder.unlink()
    back_up_daily()
    assert not folder.exists()
    time_machine.shift(timedelta(minutes=61))
    back_up_daily()
    assert state().state == "working"
