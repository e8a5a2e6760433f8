"""Celery's beat, without the backlog that it leaves in Redis while no worker is running."""

import json
import logging
from typing import Any

from celery import beat

KEPT = 30  # the newest jobs in the queue, which are never dropped
_READ_AT_ONCE = 1000

logger = logging.getLogger(__name__)


class Scheduler(beat.Scheduler):
    """A job's `expires` is read only by the worker that takes it."""

    def apply_entry(self, entry: beat.ScheduleEntry, producer: Any = None) -> None:
        super().apply_entry(entry, producer)
        try:
            self._drop_old_jobs(producer.channel.client)
        except Exception as error:  # or beat would end whenever Redis did
            logger.warning("Could not shorten the queue: %s", error)

    def _drop_old_jobs(self, redis: Any) -> None:
        """Only scheduled ones, since the next of each does all that the last would have done."""
        queue = self.app.conf.task_default_queue
        scheduled = {entry.task for entry in self.schedule.values()}
        passed = 0  # other jobs, at the list's right end, where the oldest are
        while (excess := redis.llen(queue) - passed - KEPT) > 0:
            jobs = redis.lrange(queue, -passed - min(excess, _READ_AT_ONCE), -passed - 1)
            with redis.pipeline() as removals:
                for job in reversed(jobs):
                    if json.loads(job)["headers"]["task"] in scheduled:
                        removals.lrem(queue, -1, job)
                    else:
                        passed += 1
                removals.execute()
