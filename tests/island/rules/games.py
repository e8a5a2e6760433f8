"""Whole games on small random islands, played by careless players from a seed."""

from dataclasses import dataclass, replace
from functools import cache
from random import Random

from island.rules.accusations import settle
from island.rules.actions import Investigate, Move, Take, Wait, route_text
from island.rules.board import Board
from island.rules.day import Pending, resolve
from island.rules.game import Game
from island.rules.inputs import (
    CARRY_ON,
    Accusation,
    Asking,
    ForkAnswer,
    Inputs,
    Joint,
    Order,
    Question,
)
from island.rules.knowledge import know
from island.rules.ledger import Outcome
from island.rules.prompts import ForkPrompt
from island.rules.scenario import (
    PLAYERS_CHOICE,
    Option,
    Place,
    Profile,
    Role,
    Scenario,
    Secret,
    Setting,
    Trigger,
)
from island.rules.world import World, first_dawn

NAMES = ("Ana", "Ben", "Cy", "Di", "Ed", "Flo")


@dataclass(frozen=True)
class Day:
    seed: str
    scenario: Scenario
    dawn: World
    inputs: Inputs
    resolved: Outcome
    settled: Outcome

    @property
    def events(self):
        return self.resolved.events + self.settled.events

    def replayed(self, orders):
        """With other orders. Any new fork is passed by, and any new circle disagrees."""
        inputs = replace(self.inputs, orders=tuple(orders))
        return answered(self.scenario, self.seed, self.dawn, inputs, decline)[1]


def decline(prompt):
    if isinstance(prompt, ForkPrompt):
        return ForkAnswer(prompt.who, prompt.fork)
    return Joint(prompt.who, agreed=False)


def answered(scenario, seed, world, inputs, answer):
    """Resolve a day, putting each prompt to `answer` until none is left."""
    while isinstance(result := resolve(scenario, seed, world, inputs), Pending):
        assert result.prompts
        for given in map(answer, result.prompts):
            key = "forks" if isinstance(given, ForkAnswer) else "joint"
            assert given not in getattr(inputs, key), "asked the same thing twice"
            inputs = replace(inputs, **{key: (*getattr(inputs, key), given)})
    return inputs, result


def random_scenario(dice):
    rows = tuple("".join(dice.choices("......bmrows", k=6)) for _ in range(5))
    cliffs = tuple((f"C{row}", f"D{row}") for row in range(1, 6) if dice.random() < 0.4)
    board = Board(rows, cliffs)
    squares = list(board.terrain)
    murderer, *innocents = dice.sample(NAMES, len(NAMES))
    raft, camp, lair = dice.sample(squares, 3)
    places = Place(camp, "Camp", safe=True, sanctuary=True), Place(lair, "Lair", lair=True)
    roles = tuple(
        Role(
            name,
            dice.choice(["B2", "B3", "C2", "C3"]),
            dice.choice([None, *PLAYERS_CHOICE]),
            clue=None if name == murderer else dice.choice(squares),
        )
        for name in NAMES
    )
    secrets = tuple(
        Secret(
            f"secret-{word}",
            at,
            dice.choice([Trigger.ENTER, Trigger.ENTER, Trigger.INVESTIGATE]),
            first_only=dice.random() < 0.3,
            delay=dice.choice([0, 0, 1, 4]),
            item=dice.choice([None, "tail", "cure"]),
            reveal=dice.choice([None, *innocents]),
            options=(
                Option(f"{word}-way", dice.choice(squares), dice.randint(1, 6)),
                Option(f"{word}-gift", item="tail"),
            )[: dice.randint(0, 2)],
        )
        for word, at in zip(
            ["red", "blue", "green", "pink", "grey"], dice.sample(squares, 5), strict=True
        )
    )
    setting = Setting(board, raft, places, tuple(map(Profile, NAMES)), days=4)
    return Scenario(setting, roles, murderer, secrets=secrets)


def random_route(footing, dice):
    """Every move is legal, but nobody counts the steps."""
    here, route = footing.start, []
    for _ in range(dice.randint(0, 7)):
        ways = {Move(to): to for to in footing.board.neighbours(here)}
        ways |= {Take(way.id): way.to for way in footing.passages if way.at == here}
        route.append(dice.choice([*ways, Investigate(), Investigate(), Wait()]))
        here = ways.get(route[-1], here)
    return route_text(tuple(route))


def _random_order(knowledge, dice):
    who = knowledge.me.name
    if dice.random() < 0.3:
        order = Order(who, tail=dice.choice(NAMES))
    else:
        order = Order(who, random_route(knowledge.footing, dice))
    if dice.random() < 0.2:
        questions = Question(Asking.BEEN, "B2"), Question(Asking.CLUE, "C3"), Question(Asking.STOP)
        return replace(order, interrogate=dice.choice(NAMES), questions=questions)
    return order


def _random_day(seed, scenario, dawn, dice):
    def answer(prompt):
        if not isinstance(prompt, ForkPrompt):
            lead = dice.choice(prompt.circle)
            route = random_route(know(scenario, dawn, lead).footing, dice)
            return Joint(lead, route, agreed=dice.random() < 0.8)
        choice, to = dice.choice([(CARRY_ON, None), *((o.id, o.to) for o in prompt.offers)])
        footing = replace(know(scenario, dawn, prompt.who).footing, start=to or prompt.at)
        return ForkAnswer(prompt.who, prompt.fork, choice, random_route(footing, dice))

    inputs = Inputs(
        orders=tuple(
            _random_order(know(scenario, dawn, who), dice) for who in dice.choices(NAMES, k=9)
        ),
        accusations=tuple(Accusation(*dice.choices(NAMES, k=2)) for _ in range(3)),
    )
    inputs, resolved = answered(scenario, seed, dawn, inputs, answer)
    return Day(seed, scenario, dawn, inputs, resolved, settle(scenario, resolved.world, inputs))


@cache
def random_games():
    """Each game, with its days as they were played."""
    games = []
    for seed in map(str, range(60)):
        dice = Random(seed)
        scenario, days = random_scenario(dice), []
        world = first_dawn(scenario)
        while not world.champion:
            days.append(_random_day(seed, scenario, world, dice))
            world = days[-1].settled.world
        games.append((Game(seed, scenario, tuple(day.inputs for day in days)), days))
    return games


def random_days():
    return [day for _, days in random_games() for day in days]
