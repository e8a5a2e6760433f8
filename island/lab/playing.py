"""One whole game, with a computer player in every seat."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import Protocol

from island import bots
from island.rules.accusations import accuser_fault, settle
from island.rules.actions import Footing, Route, route_text
from island.rules.day import Pending, resolve
from island.rules.inputs import Accusation, ForkAnswer, Inputs, Joint, Order, Reply, Use
from island.rules.knowledge import Knowledge, know
from island.rules.ledger import Outcome
from island.rules.prompts import CirclePrompt, ForkPrompt
from island.rules.scenario import Scenario
from island.rules.world import Hearing, World, first_dawn


class Player(Protocol):
    """`island.bots` is one. A player is handed one character's knowledge and dice, and no more."""

    def choose_order(self, knowledge: Knowledge, dice: Random) -> Order: ...
    def choose_route(self, knowledge: Knowledge, footing: Footing, dice: Random) -> Route: ...
    def choose_at_fork(
        self, knowledge: Knowledge, prompt: ForkPrompt, dice: Random
    ) -> ForkAnswer: ...
    def choose_reply(self, knowledge: Knowledge, hearing: Hearing, dice: Random) -> Reply: ...
    def choose_accused(self, knowledge: Knowledge, dice: Random) -> str | None: ...


@dataclass(frozen=True, slots=True)
class Played:
    """A day: what was decided, and its two stages."""

    dawn: World
    inputs: Inputs
    resolved: Outcome
    settled: Outcome


class Table:
    def __init__(
        self, scenario: Scenario, seed: str, seating: Callable[[str], Player] = lambda name: bots
    ) -> None:
        self.scenario, self.seed = scenario, seed
        names = scenario.setting.suspects
        self.players = {name: seating(name) for name in names}
        self.dice = {name: Random(f"{seed}/player/{name}") for name in names}
        self.queueing = Random(f"{seed}/queue")

    def play(self) -> Iterator[Played]:
        world = first_dawn(self.scenario)
        while not world.champion:
            yield (day := self.play_day(world))
            world = day.settled.world

    def play_day(self, dawn: World) -> Played:
        known = {name: know(self.scenario, dawn, name) for name in self._queue(dawn)}
        orders = (self.players[who].choose_order(known[who], self.dice[who]) for who in known)
        inputs, forks = Inputs(tuple(orders), powers=self._powers(known)), list[ForkAnswer]()

        def ask(fork: ForkPrompt) -> ForkAnswer:
            who = fork.who
            forks.append(self.players[who].choose_at_fork(known[who], fork, self.dice[who]))
            return forks[-1]

        while isinstance(day := resolve(self.scenario, self.seed, dawn, inputs, ask), Pending):
            circles = [prompt.circle for prompt in day.prompts if isinstance(prompt, CirclePrompt)]
            joint = (self._lead(known[self.queueing.choice(circle)]) for circle in circles)
            inputs = replace(inputs, forks=tuple(forks), joint=(*inputs.joint, *joint))
        inputs = self._closed(replace(inputs, forks=tuple(forks)), day.world)
        return Played(dawn, inputs, day, settle(self.scenario, day.world, inputs))

    def _powers(self, known: Mapping[str, Knowledge]) -> tuple[Use, ...]:
        """A player need not have a `choose_power`, and then uses none."""
        who = self.scenario.murderer
        choose = getattr(self.players[who], "choose_power", None)
        uses = [choose(known[who], self.dice[who])] if choose and who in known else []
        return tuple(filter(None, uses))

    def _queue(self, world: World) -> list[str]:
        """Shuffled, since ties go to whoever is first and the cast's order must favour nobody."""
        return self.queueing.sample(world.in_play, len(world.in_play))

    def _lead(self, leader: Knowledge) -> Joint:
        who = leader.me.name
        route = self.players[who].choose_route(leader, leader.footing, self.dice[who])
        return Joint(who, route_text(route))

    def _closed(self, inputs: Inputs, world: World) -> Inputs:
        replies, accusations = [], []
        for who in self._queue(world):
            player, mine, dice = self.players[who], know(self.scenario, world, who), self.dice[who]
            replies += [player.choose_reply(mine, hearing, dice) for hearing in mine.hearings]
            if not accuser_fault(mine) and (accused := player.choose_accused(mine, dice)):
                accusations.append(Accusation(who, accused))
        return replace(inputs, replies=tuple(replies), accusations=tuple(accusations))
