"""Time and memory at the usual size and at ten times it, each in a new process on SQLite.

The pages are those of day 2, fetched through Django's whole stack. The day's resolution runs from
the deadline until review, with the computer in every seat but one, and is rolled back each time.
A time is the median of three after the first, and memory is `tracemalloc`'s peak for one more.
"""

import argparse
import resource
import statistics
import time
import tracemalloc
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from datetime import timedelta
from typing import TYPE_CHECKING, NamedTuple

from django.db.models import F

from benchmarks.islands import scattered
from benchmarks.scratch import scratch_site, verdict
from island.files.scenario_schema import ScenarioSpec

if TYPE_CHECKING:
    from island.models import Game
    from narrator.accounts.models import User

ROUNDS = 3
MOST_TIMES = 12
IN_PLAY = 10  # one of a narrator's games in this many, and the rest are over


class Size(NamedTuple):
    island: tuple[int, int, int, int, int]  # as `scattered` takes them
    games: int


USUAL = Size((22, 15, 22, 17, 26), games=30)
TENFOLD = Size((70, 150, 220, 170, 260), games=300)
LIMITS = Size((100, 200, 500, 500, 3000), games=300)


class Cost(NamedTuple):
    first: float  # seconds, while nothing of it is cached
    later: float
    megabytes: float


def cost_of(work: Callable[[], object]) -> Cost:
    times = []
    for _ in range(1 + ROUNDS):
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    tracemalloc.start()
    work()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return Cost(times[0], statistics.median(times[1:]), peak / 1e6)


def start(slug: str, spec: ScenarioSpec, narrator: "User") -> "Game":
    from django.utils import timezone

    from island import casting
    from island.models import Game

    now = timezone.now()
    game = Game(title=slug, slug=slug, first_date=now.date() + timedelta(days=2), autopilot=True)
    casting.start_game(casting.create_game(game, spec, narrator), now, seed=slug)
    game.characters.update(whim=F("name"))
    return Game.objects.get(pk=game.pk)


def page(user: "User", name: str, *args: object) -> Callable[[], None]:
    from django.test import Client
    from django.urls import reverse

    client, url = Client(headers={"host": "localhost"}), reverse(name, args=args)
    client.force_login(user)
    client.get("/")  # so that no page pays for Django's start

    def fetch() -> None:
        assert client.get(url).status_code == 200

    return fetch


def of_one_game(size: Size, narrator: "User", player: "User") -> dict[str, Cost]:
    from django.db import transaction
    from django.utils import timezone

    from island import casting
    from itineraries.hurry import bring_on_deadline

    game = start("large", scattered(*size.island), narrator)
    casting.cast_player(game.characters.earliest("pk"), player, timezone.now())

    def bring(number: int, status: str) -> None:
        day = game.days.get(number=number)
        while day.status != status:
            bring_on_deadline(day)

    @transaction.atomic
    def resolve() -> None:
        bring(2, "review")
        transaction.set_rollback(True)

    bring(1, "settled")
    costs = {"planner": cost_of(page(player, "itinerary", game.slug, 2))}
    costs["resolution"] = cost_of(resolve)
    bring(2, "review")
    board = page(narrator, "admin:island_day_board", game.days.get(number=2).pk)
    return costs | {"master board": cost_of(board)}


def of_to_do(size: Size, narrator: "User") -> Cost:
    from itineraries.hurry import bring_on_results

    short = scattered(8, 3, 4, 0, 0).model_copy(update={"days": 1})
    for number in range(size.games):
        game = start(f"short-{number}", short, narrator)
        while number % IN_PLAY and not game.days.filter(status="settled").exists():
            bring_on_results(game)
    return cost_of(page(narrator, "admin:index"))


def measure(size: Size) -> tuple[dict[str, Cost], float]:
    """And the most memory that the whole process held, in MB. That is as Linux counts it."""
    with scratch_site():
        from narrator.accounts.models import User

        one, other = (User.objects.create(username=name, is_staff=True) for name in ("a", "b"))
        costs = of_one_game(size, one, User.objects.create(username="player"))
        costs["To do"] = of_to_do(size, other)
    return costs, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--limits", action="store_true", help="also on the largest map")
    sizes = {"usual": USUAL, "tenfold": TENFOLD}
    sizes |= {"limits": LIMITS} if parser.parse_args().limits else {}
    results = {}
    with ProcessPoolExecutor(max_workers=1, max_tasks_per_child=1) as pool:
        for label, (costs, held) in zip(sizes, pool.map(measure, sizes.values()), strict=True):
            results[label] = costs
            print(f"{label}: the process held up to {held:.0f} MB")
            for name, (first, later, megabytes) in costs.items():
                times = f"first {first * 1000:5.0f} ms, later {later * 1000:5.0f} ms"
                print(f"  {name:13} {times}, peak {megabytes:5.1f} MB", flush=True)
    for name, cost in results["tenfold"].items():
        growth = cost.later / results["usual"][name].later
        print(verdict(growth <= MOST_TIMES, f"{name} in {MOST_TIMES} times as long: {growth:.1f}"))
    print(verdict(results["tenfold"]["master board"].first < 1, "the master board in a second"))


if __name__ == "__main__":
    main()
