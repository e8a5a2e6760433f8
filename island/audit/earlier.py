"""Days that were sealed with their orders as typed are replayed as they were read at the time."""

from collections.abc import Sequence
from dataclasses import replace

from island.audit.withholding import WITHHELD, footing_beyond
from island.rules.accusations import settle
from island.rules.actions import Footing, route_text
from island.rules.day import Pending, resolve
from island.rules.game import Game
from island.rules.inputs import Inputs
from island.rules.knowledge import know_all
from island.rules.reader.reading import read_as_engine_1
from island.rules.rulings import at_dawn
from island.rules.scenario import Scenario
from island.rules.world import World, first_dawn


def as_it_was_read(game: Game, engines: Sequence[int]) -> Game:
    """`engines` has the version that played each day. The first had no doubts."""
    days, world = list(game.days), first_dawn(game.scenario)
    for index, engine in enumerate(engines[: len(days)]):
        if engine != 1:
            break
        days[index] = _read(game.scenario, world, days[index])
        resolved = resolve(game.scenario, game.seed, world, days[index])
        if isinstance(resolved, Pending):
            break
        world = settle(game.scenario, resolved.world, days[index]).world
    return replace(game, days=tuple(days))


def _read(scenario: Scenario, world: World, day: Inputs) -> Inputs:
    dawn = know_all(scenario, at_dawn(world, day.rulings))
    footings = {name: knowledge.footing for name, knowledge in dawn.items()}
    return replace(
        day,
        orders=tuple(replace(o, route=_plain(o.route, footings.get(o.who))) for o in day.orders),
        joint=tuple(replace(j, route=_plain(j.route, footings.get(j.lead))) for j in day.joint),
        forks=tuple(
            replace(f, route=_plain(f.route, footing_beyond(scenario, f, footings.get(f.who))))
            for f in day.forks
        ),
    )


def _plain(text: str, footing: Footing | None) -> str:
    if footing is None:
        return text
    reading = read_as_engine_1(text, footing)
    return WITHHELD if reading.refusal else route_text(reading.route)
