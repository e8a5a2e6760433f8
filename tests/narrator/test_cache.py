"""A count stays until its time is up, however many others there are."""

from datetime import timedelta

import pytest
import time_machine
from django.core.cache import cache
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from narrator.cache import CLEARED_AT_A_WRITE
from tests.narrator.test_accounts import PASSWORD, sign_in, sign_up
from tests.table import words

LOCKED = "Too many failed login attempts"


def rows():
    with connection.cursor() as cursor:
        cursor.execute("SELECT count(*) FROM cache")
        return cursor.fetchone()[0]


@pytest.fixture
def locked_out(client, db):
    sign_up(client)
    client.logout()
    for _ in range(5):
        sign_in(client, "wrong")


def test_a_lockout_outlasts_a_flood_of_other_counts(client, locked_out):
    cache.set_many({f"limit:{number}": [] for number in range(1000)}, 3600)
    cache.touch("limit:0")
    assert LOCKED in words(sign_in(client, PASSWORD))


@pytest.mark.parametrize("host", ["testserver:8443", "localhost"])
def test_a_lockout_holds_at_every_name_and_port_of_the_site(client, locked_out, host):
    data = {"login": "ZOË", "password": PASSWORD}
    assert LOCKED in words(client.post(reverse("account_login"), data, headers={"host": host}))


def test_each_write_clears_some_rows_whose_time_is_up_and_no_others(db):
    cache.set_many({f"brief:{number}": 1 for number in range(CLEARED_AT_A_WRITE + 5)}, 60)
    cache.set("lasting", 1, None)
    with time_machine.travel(timezone.now() + timedelta(seconds=61)):
        cache.set("new", 1)
        assert rows() == 7
        cache.set("new", 2)
        assert rows() == 2
        assert cache.get_many(["lasting", "new"]) == {"lasting": 1, "new": 2}


def test_adding_replaces_only_a_row_whose_time_is_up(db):
    assert cache.add("lock", "first", 10)
    assert not cache.add("lock", "second", 10)
    assert cache.get("lock") == "first"
    with time_machine.travel(timezone.now() + timedelta(seconds=11)):
        assert cache.add("lock", "third", 10)
        assert cache.get("lock") == "third"


def test_a_write_does_not_go_through_the_whole_table(db):
    with CaptureQueriesContext(connection) as queries:
        cache.set("one", 1)
    with connection.cursor() as cursor:
        steps = [
            step[-1]
            for query in queries
            for step in cursor.execute(f"EXPLAIN QUERY PLAN {query['sql']}").fetchall()
        ]
    assert steps
    assert not [step for step in steps if step.startswith("SCAN")]
