"""PostgreSQL, Redis, Celery and gunicorn. SQLite ignores row locks, so they are tested here."""

import json

from tests.processes.client import Client
from tests.processes.running import wait_until

PUBLISHED_ONCE = {"statuses": ["published", "open", "scheduled"], "revisions": 1, "error": ""}


def test_a_day_goes_through_gunicorn_beat_and_a_worker(database_url, redis_url, host):
    host.env |= {"DATABASE_URL": database_url, "REDIS_URL": redis_url}
    web = host.start("narrator.wsgi", "--bind", "127.0.0.1:0", module="gunicorn")
    worker = host.start("worker", "--concurrency", "2")
    host.script("start_game", "production", "hugo")
    client, day = Client(web.address), "/games/production/days/1"
    assert client.get("/static/narrator/site.css").status == 200
    assert client.sign_in("hugo").status == 302
    assert client.submit(f"{day}/itinerary/", route="H16, wait").status == 302

    host.script("let_time_pass", "production")
    assert client.get(f"{day}/results/").status == 404
    beats = [host.start("beat") for _ in range(2)]

    wait_until(lambda: client.get(f"{day}/results/").status == 200, "the results")
    assert "H16" in client.get(f"{day}/results/").texts(".story")[0]
    assert json.loads(client.get("/healthz").body)["seconds_since_tick"] is not None
    for process in (*beats, worker, web):
        process.stop()
        assert "Traceback" not in process.output
    assert host.script("summary", "production") == PUBLISHED_ONCE | {
        "people's orders": [[1, "H16, wait"]],
        "orders": 15,
    }
    assert not (host.data / "narrator.sqlite3").exists()


def test_orders_sent_at_once_each_get_their_own_place_in_the_queue(database_url, host):
    host.env["DATABASE_URL"] = database_url
    places, names = zip(*host.script("submit_at_once", "rush", 4), strict=True)
    assert list(places) == list(range(1, 15 * 4 + 1))
    assert list(names) == [name for name in dict.fromkeys(names) for _ in range(4)]  # by arrival


def test_workers_that_advance_a_day_at_once_resolve_and_publish_it_once(database_url, host):
    host.env["DATABASE_URL"] = database_url
    assert host.script("advance_at_once", "race", 6) == PUBLISHED_ONCE | {
        "people's orders": [],
        "orders": 15,
        "notices": 1,
        "hours slid": 1,
    }
