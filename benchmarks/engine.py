"""Checking and resolving a day, against a movement phase of the `diplomacy` package.

The times are medians, from alternating rounds. Ours checks and resolves computer players' orders
from their text; theirs sets and processes random legal orders.

That package is AGPL, so it is installed only in an environment that is thrown away.
"""

import statistics
import subprocess
import tempfile
import time
import venv
from pathlib import Path

from benchmarks.scratch import verdict
from island.files.deal import deal
from island.files.load import load_scenario
from island.files.scenario_build import build_scenario
from island.lab.playing import Table
from island.rules.day import resolve
from narrator.paths import STANDARD_SCENARIO

ROUNDS, GAMES_A_ROUND = 5, 4
YARDSTICK = """
import random, time
from diplomacy import Game

random.seed(0)
for _ in range(4):
    game = Game()
    for _ in range(20):
        legal, is_movement = game.get_all_possible_orders(), game.phase_type == "M"
        orders = {
            power: [random.choice(sorted(legal[at])) for at in places if legal[at]]
            for power, places in game.get_orderable_locations().items()
        }
        began = time.perf_counter()
        for power, given in orders.items():
            game.set_orders(power, given)
        game.process()
        if is_movement:
            print(time.perf_counter() - began)
"""


def our_days(seed: str) -> list[float]:
    """Those of one computer game on which all 15 are in play. Each starts from its orders' text."""
    scenario = build_scenario(deal(load_scenario(STANDARD_SCENARIO), seed))
    times = []
    for day in list(Table(scenario, seed).play()):
        if len(day.dawn.in_play) == 15:
            began = time.perf_counter()
            resolve(scenario, seed, day.dawn, day.inputs)
            times.append(time.perf_counter() - began)
    return times


def main() -> None:
    ours: list[float] = []
    theirs: list[float] = []
    with tempfile.TemporaryDirectory(prefix="narrator-bench-") as folder:
        venv.create(folder, with_pip=True)
        python = str(Path(folder, "bin", "python"))
        install = [python, "-m", "pip", "install", "-qq", "--disable-pip-version-check"]
        subprocess.run([*install, "diplomacy==1.1.2"], check=True)
        for number in range(ROUNDS):
            printed = subprocess.check_output([python, "-c", YARDSTICK], env={"HOME": folder})
            theirs += map(float, printed.split())
            for game in range(GAMES_A_ROUND):
                ours += our_days(f"{number}/{game}")
    day, phase = statistics.median(ours), statistics.median(theirs)
    print(f"A day:            median {day * 1000:.2f} ms, of {len(ours)}")
    print(f"A movement phase: median {phase * 1000:.2f} ms, of {len(theirs)}")
    print(verdict(day <= phase, f"no slower; it takes {day / phase:.2f} of the time"))


if __name__ == "__main__":
    main()
