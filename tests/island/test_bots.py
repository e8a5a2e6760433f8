"""Whole games of the standard scenario, with a computer player in every seat."""

from dataclasses import replace
from random import Random
from statistics import mean

import pytest

from island.bots import choose_accused, choose_at_fork, choose_order
from island.files.deal import deal
from island.files.load import load_scenario
from island.files.scenario_build import build_scenario
from island.rules.accusations import accuser_fault, settle
from island.rules.events import Kind
from island.rules.inputs import Accusation, Inputs
from island.rules.knowledge import know
from island.rules.prompts import ForkPrompt
from island.rules.world import first_dawn
from narrator.paths import STANDARD_SCENARIO
from tests.island.rules.games import Day, answered, decline, random_days

SPEC = load_scenario(STANDARD_SCENARIO)


def bots_day(seed, scenario, dawn, dice):
    def answer(prompt):
        if isinstance(prompt, ForkPrompt):
            return choose_at_fork(know(scenario, dawn, prompt.who), prompt, dice)
        return decline(prompt)

    orders = tuple(choose_order(know(scenario, dawn, who), dice) for who in dawn.in_play)
    inputs, resolved = answered(scenario, seed, dawn, Inputs(orders), answer)
    accusations = tuple(
        Accusation(who, accused)
        for who in dawn.in_play
        if not accuser_fault(knowledge := know(scenario, resolved.world, who))
        and (accused := choose_accused(knowledge, dice))
    )
    inputs = replace(inputs, accusations=accusations)
    return Day(seed, scenario, dawn, inputs, resolved, settle(scenario, resolved.world, inputs))


def bots_game(seed):
    scenario, dice, days = build_scenario(deal(SPEC, seed)), Random(seed), []
    world = first_dawn(scenario)
    while not world.champion:
        days.append(bots_day(seed, scenario, world, dice))
        world = days[-1].settled.world
    return days


def refusals(days):
    return [event for day in days for event in day.events if event.kind is Kind.REFUSED]


@pytest.fixture(scope="module")
def games():
    return [bots_game(str(seed)) for seed in range(10)]


def test_no_order_fork_answer_or_accusation_is_refused(games):
    days = [day for game in games for day in game]
    assert refusals(days) == []
    assert any(answer.route for day in days for answer in day.inputs.forks)
    assert any(order.tail for day in days for order in day.inputs.orders)


def test_nothing_is_refused_when_they_take_over_on_a_strange_island():
    days = [bots_day(day.seed, day.scenario, day.dawn, Random(0)) for day in random_days()]
    assert refusals(days) == []


def test_they_find_clues(games):
    held = [len(each.clues) for game in games for each in game[-1].settled.world.cast.values()]
    assert mean(held) >= 4


def test_most_are_home_when_the_raft_sails(games):
    last_days = [game[-1].resolved.world for game in games if len(game) == SPEC.days]
    assert mean(each.ended == SPEC.raft for day in last_days for each in day.cast.values()) > 0.6


def test_the_murderer_searches_like_anyone_else(games):
    assert all(game[-1].settled.world.cast[game[0].scenario.murderer].searched for game in games)


def test_the_same_dice_play_the_same_game(games):
    assert bots_game("0") == games[0]


def test_they_accuse_early_only_when_one_suspect_is_left(games):
    scenario, dawn = games[0][0].scenario, games[0][0].dawn
    who, *cleared = (name for name in dawn.in_play if name != scenario.murderer)
    knowledge = know(scenario, dawn, who)
    for clues, accused in [(cleared, scenario.murderer), (cleared[1:], None)]:
        informed = replace(knowledge, me=replace(knowledge.me, clues=tuple(clues)))
        assert choose_accused(informed, Random(0)) == accused
