"""The computer players against greedy ones, at one table.

Each standard game has seven investigators of each kind, and a murderer of either.

./run bench head_to_head [--games N] [--seed S]
"""

import argparse
from collections import defaultdict
from random import Random

from tqdm import tqdm

from benchmarks import greedy
from island import bots
from island.files.load import load_scenario
from island.lab.estimates import Tally
from island.lab.playing import Player, Table
from island.lab.running import dealt
from island.lab.words import number, percent
from island.rules.scenario import Scenario
from narrator.paths import STANDARD_SCENARIO

SIDES: dict[str, Player] = {"computer players": bots, "greedy players": greedy}
CLEARED = "suspects cleared"


def seat(scenario: Scenario, dice: Random) -> dict[str, str]:
    """Half of the investigators to each side, and the murderer to either."""
    innocents = [name for name in scenario.setting.suspects if name != scenario.murderer]
    dice.shuffle(innocents)
    sides = dice.sample(list(SIDES), 2)
    seats = {name: sides[place % 2] for place, name in enumerate(innocents)}
    return seats | {scenario.murderer: dice.choice(sides)}


def play(scenario: Scenario, seed: str, tallies: dict[str, dict[str, Tally]]) -> None:
    seats, raft = seat(scenario, Random(seed)), scenario.setting.raft
    *_, last = Table(scenario, seed, lambda name: SIDES[seats[name]]).play()
    end, murderer = last.settled.world, scenario.murderer
    went_the_distance = end.day > scenario.setting.days
    for side, tally in tallies.items():
        team = [c for c in end.cast.values() if seats[c.name] == side and c.name != murderer]
        tally["games won as investigators"].add(any(c.name == end.champion for c in team))
        tally[CLEARED].add(sum(len(c.clues) for c in team), len(team))
        if went_the_distance:
            left = [c for c in team if not last.dawn.cast[c.name].written_out]
            tally["home on the last day"].add(sum(c.ended == raft for c in left), len(left))
    guilty = tallies[seats[murderer]]
    guilty["games won as the murderer"].add(end.champion == murderer)
    if went_the_distance:
        guilty["home as the murderer"].add(end.cast[murderer].ended == raft)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--seed", default="match")
    arguments = parser.parse_args()
    spec = load_scenario(STANDARD_SCENARIO)
    tallies: dict[str, dict[str, Tally]] = {side: defaultdict(Tally) for side in SIDES}
    seeds = [f"{arguments.seed}/{game}" for game in range(arguments.games)]
    for scenario, seed in tqdm(dealt(spec, seeds), total=len(seeds), disable=None):
        play(scenario, seed, tallies)
    for side, figures in tallies.items():
        print(side)
        for name, tally in sorted(figures.items()):
            figure = (
                number(tally.mean(len(spec.cast))) if name == CLEARED else percent(tally.share())
            )
            print(f"  {name}: {figure}")


if __name__ == "__main__":
    main()
