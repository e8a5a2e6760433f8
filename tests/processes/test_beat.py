"""What beat leaves in a real Redis while no worker runs."""

import json
from uuid import uuid4

import redis

from narrator.beat import KEPT
from tests.processes.running import wait_until

TICK, OTHER = "itineraries.tasks.tick", "narrator.outlets.tasks.attend"


def test_the_queue_stays_short_and_a_returning_worker_finds_a_fresh_tick(host, redis_url):
    host.add_narrator("jacob")
    host.env["REDIS_URL"] = redis_url
    broker = host.enter_context(redis.Redis.from_url(redis_url))

    def queued():
        return [json.loads(job)["headers"] for job in broker.lrange("celery", 0, -1)]

    def sent():
        return broker.info("commandstats")["cmdstat_lpush"]["calls"]

    def stale(task):
        return json.dumps({"headers": {"task": task, "id": uuid4().hex}})

    # An earlier release's backlog, among which are jobs that are not beat's to drop.
    others = [stale(OTHER) for _ in range(3)]
    for other in others:
        broker.lpush("celery", other, *(stale(TICK) for _ in range(1500)))
    beat = host.start("beat")
    wait_until(lambda: sent() > 2 * KEPT, "beat to queue more than it keeps")
    beat.stop()
    assert broker.rpop("celery", 3) == [other.encode() for other in others]
    assert len(queued()) <= KEPT + 1
    assert all("expires" in job for job in queued())
    newest = next(job["id"] for job in queued() if job["task"] == TICK)

    worker = host.start("worker", "--concurrency", "1", "--loglevel", "INFO")
    worker.wait_for(rf"{newest}\] received")
    host.start("beat")
    worker.wait_for(rf"{TICK}\S+ succeeded")
    assert "Traceback" not in beat.output + worker.output
    worker.kill()
