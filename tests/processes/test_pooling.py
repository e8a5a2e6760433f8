"""PostgreSQL directly, and through a real PgBouncer in each of its modes."""

from contextlib import closing, contextmanager, nullcontext

import psycopg2
import pytest
from django.core.cache import cache
from django.db import OperationalError, connection, connections, transaction
from django.db.models.expressions import RawSQL
from django.db.utils import ConnectionHandler

from narrator import environment
from narrator.accounts.models import User
from tests.processes.client import Client
from tests.processes.running import wait_until
from tests.processes.servers import PgBouncer

ROUTES = ["direct", "session", "transaction"]


@pytest.fixture(scope="module")
def bouncer(cluster):
    direct = cluster.create("pooled", template="migrated")
    # A wait that has no lock timeout must fail the test, and not hang it.
    ask(direct, "ALTER DATABASE pooled SET statement_timeout = '60s'")
    ask(direct, "ALTER DATABASE pooled SET TimeZone = 'Asia/Tokyo'")
    with PgBouncer(cluster, "pooled") as server:
        yield server


@pytest.fixture
def through(bouncer, monkeypatch, settings, django_db_blocker):
    """Gives the test's own models the site's settings for one route to the database."""
    settings.LOCK_TIMEOUT_SECONDS = 0.1
    usual = connections["default"]

    def connect(route, options=""):
        url = bouncer.postgresql.url("pooled") if route == "direct" else bouncer.url(route)
        monkeypatch.setenv("DATABASE_URL", url + options)
        connections["default"] = ConnectionHandler({"default": environment.database()})["default"]
        return url

    with django_db_blocker.unblock():
        yield connect
        connection.close()
    connections["default"] = usual


def ask(url, sql):
    with closing(psycopg2.connect(url)) as other:
        other.autocommit = True
        cursor = other.cursor()
        cursor.execute(sql)
        return cursor.description and cursor.fetchone()[0]


@contextmanager
def holding(url, lock):
    with closing(psycopg2.connect(url)) as holder:
        holder.cursor().execute(lock)
        yield


def lock_timeout():
    with connection.cursor() as cursor:
        cursor.execute("SHOW lock_timeout")
        return cursor.fetchone()[0]


@pytest.mark.parametrize("route", ROUTES)
def test_a_wait_for_a_lock_ends_inside_a_transaction_and_outside(through, route):
    url = through(route)
    User.objects.create(username=route)
    mine = User.objects.filter(username=route)
    # In transaction mode, the holder takes the very session that was ours.
    with holding(url, "SELECT FROM accounts_user FOR UPDATE"):
        for block in (transaction.atomic, nullcontext, transaction.atomic):
            with pytest.raises(OperationalError, match="lock timeout"), block():
                mine.update(zone="UTC")
        with transaction.atomic():
            for _ in range(2):  # going back to a savepoint does not undo it
                with pytest.raises(OperationalError, match="lock timeout"), transaction.atomic():
                    mine.select_for_update().get()
        with pytest.raises(OperationalError, match="lock timeout"), transaction.atomic():
            connection.cursor().execute("ALTER TABLE accounts_user ADD COLUMN extra text")
    assert mine.update(zone="UTC") == 1


def test_locking_a_row_is_bounded_as_a_whole_and_what_follows_is_not(through):
    through("transaction")
    User.objects.create(username="queued")
    locked = User.objects.filter(username="queued").select_for_update()
    with pytest.raises(OperationalError, match="statement timeout"), transaction.atomic():
        locked.annotate(wait=RawSQL("pg_sleep(30)", [])).get()
    with transaction.atomic(), connection.cursor() as cursor:
        locked.get()
        cursor.execute("SHOW statement_timeout")
        assert cursor.fetchone() == ("1min",)


def test_the_timeout_is_not_left_for_the_sessions_next_client(through):
    url = through("shared")
    for block in (nullcontext, transaction.atomic):
        with block():
            assert lock_timeout() == "100ms"
        assert ask(url, "SHOW lock_timeout") == "0"


def test_a_host_may_still_give_a_timeout_of_their_own(through):
    through("direct", "?options=-c%20lock_timeout%3D5s")
    assert lock_timeout() == "5s"


def test_rows_are_read_in_parts_only_where_the_session_cannot_change(through):
    url = through("transaction")
    User.objects.bulk_create(User(username=f"many{number}") for number in range(3))
    many = User.objects.filter(username__startswith="many")
    rows = many.iterator(1)
    next(rows)
    with holding(url, "SELECT 1"):
        assert len(list(rows)) == 2
    with transaction.atomic(), closing(many.iterator(1)) as rows, connection.cursor() as cursor:
        next(rows)
        cursor.execute("SELECT count(*) FROM pg_cursors")
        assert cursor.fetchone() == (1,)


def test_what_cannot_run_in_a_transaction_still_runs(through):
    through("transaction")
    connection.cursor().execute("VACUUM cache")


def test_a_count_waits_for_no_other_to_be_cleared(through):
    url = through("transaction")
    old = "INSERT INTO cache VALUES ('held', '', '2000-01-01'), ('free', '', '2000-01-01')"
    ask(url, old)
    with holding(url, "SELECT FROM cache WHERE cache_key = 'held' FOR UPDATE"):
        assert [cache.add("count", number) for number in (1, 2)] == [True, False]
    assert cache.get("count") == 1
    assert ask(url, "SELECT array_agg(cache_key::text) FROM cache WHERE value = ''") == ["held"]


def test_a_site_is_made_played_backed_up_and_restored_through_the_pool(cluster, host):
    cluster.create("empty")
    with PgBouncer(cluster, "empty") as bouncer:
        host.env["DATABASE_URL"] = bouncer.url("transaction")
        server = host.start("serve", "--port", "0")
        client, day = Client(server.address), "/games/pooled/days/1"
        host.script("start_game", "pooled", "hugo")
        assert client.sign_in("hugo").status == 302
        assert client.submit(f"{day}/itinerary/", route="H16, wait").status == 302
        host.script("let_time_pass", "pooled")
        wait_until(lambda: client.get(f"{day}/results/").status == 200, "the results")
        host.run("backup", "site.zip")
        server.stop()
        assert "Traceback" not in server.output

        host.env["DATABASE_URL"] = bouncer.url("shared")
        host.run("restore", "--replace", "site.zip")
        host.env["DATABASE_URL"] = bouncer.url("session")
        assert host.script("summary", "pooled")["people's orders"] == [[1, "H16, wait"]]
