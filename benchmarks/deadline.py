"""Many games with one deadline, on PostgreSQL, Redis, beat and a worker of two processes.

Each game has 15 people's orders for day 1, none of which meets a fork. The clock runs from when the
deadline and its grace have passed until the last day is in review, so it includes the wait for a
tick. Memory is read from /proc, so this needs Linux.
"""

import argparse
import re
from pathlib import Path

from benchmarks.scratch import production_site, running, verdict, wait_for

WARM_UP = 10
MOST_SECONDS, MOST_MEGABYTES, MOST_TIMES = 15, 200, 12


def prepare(batch: str, count: int) -> None:
    from django.utils import timezone

    from benchmarks.games import new_game, order_for_all, seat_people

    for number in range(count):
        game = new_game(f"{batch}-{number}")
        order_for_all(game, seat_people(game), timezone.now())


def bring_on(batch: str, milestone: str, status: str) -> float:
    from django.utils import timezone

    from island.models import Day
    from itineraries.deciding import GRACE

    ids = list(
        Day.objects.filter(game__slug__startswith=batch, number=1).values_list("pk", flat=True)
    )
    days = Day.objects.filter(pk__in=ids)
    days.update(**{milestone: timezone.now() - GRACE})
    seconds = wait_for(lambda: not days.exclude(status=status).exists())
    print(f"{len(ids):6,} days reached “{status}” in {seconds:.1f} s", flush=True)
    return seconds


def peak_megabytes(pid: int) -> list[float]:
    """Of a process, and then of its children."""
    peak = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    return [int(peak[0]) * 1024 / 1e6, *(each for c in children for each in peak_megabytes(int(c)))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    games = parser.parse_args().games
    with production_site():
        print(f"Setting up {games // 10 + games:,} games", flush=True)
        for batch, count in {"warm": WARM_UP, "few": games // 10, "many": games}.items():
            prepare(batch, count)
        with (
            running("narrator", "worker", "--concurrency", "2") as worker,
            running("narrator", "beat") as beat,
        ):
            _, few, many = (
                bring_on(each, "orders_due", "review") for each in ("warm", "few", "many")
            )
            bring_on("many", "results_due", "published")
            peaks = peak_megabytes(beat.pid) + peak_megabytes(worker.pid)
    print("Peak MB of beat, the worker and its children:", *(f"{peak:.0f}" for peak in peaks))
    print(verdict(many <= MOST_SECONDS * games / 1000, f"1,000 resolved in {MOST_SECONDS} s"))
    print(verdict(max(peaks) < MOST_MEGABYTES, f"each process under {MOST_MEGABYTES} MB"))
    target = f"ten times the games in {MOST_TIMES} times as long; it is {many / few:.1f}"
    print(verdict(many <= MOST_TIMES * few, target))


if __name__ == "__main__":
    main()
