"""Playing a whole game from its inputs."""

from collections.abc import Iterator
from dataclasses import dataclass

from island.rules.accusations import settle
from island.rules.day import Pending, resolve
from island.rules.inputs import Inputs
from island.rules.ledger import Outcome
from island.rules.scenario import Scenario
from island.rules.world import first_dawn


@dataclass(frozen=True, slots=True)
class Game:
    seed: str
    scenario: Scenario
    days: tuple[Inputs, ...]


def play(game: Game) -> Iterator[Outcome | Pending]:
    """Yield each day with both its stages, until one is pending or the game is won."""
    world = first_dawn(game.scenario)
    for inputs in game.days:
        resolved = resolve(game.scenario, game.seed, world, inputs)
        if isinstance(resolved, Pending):
            yield resolved
            return
        settled = settle(game.scenario, resolved.world, inputs)
        world = settled.world
        yield Outcome(world, resolved.events + settled.events)
        if world.champion:
            return
