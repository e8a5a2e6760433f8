"""Whole random games with evidence, in which the murderer uses whatever power is lawful."""

from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random

from island.rules.accusations import settle
from island.rules.distances import distances_to
from island.rules.events import Kind, seen_by
from island.rules.hiding import Hiding
from island.rules.inputs import Accusation, Asking, Inputs, Order, Ploy, Question, Use
from island.rules.knowledge import know, whereabouts
from island.rules.powers import TRACE, power_fault, powers_left
from island.rules.ruleset import Briefing, Ruleset
from island.rules.scenario import Evidence, Find, Place, Subject, Tip
from island.rules.squares import king_distance
from island.rules.world import first_dawn
from tests.island.rules.games import NAMES, Day, answered, decline, random_route, random_scenario

REACH = 2
RULES = Ruleset(
    tails=2, powers=tuple(Briefing(ploy, ploy, reach=REACH) for ploy in Ploy), evidence=4
)
QUESTIONS = Question(Asking.BEEN, "B2"), Question(Asking.CLUE, "C3"), Question(Asking.STOP)


def mystery(dice):
    """With no first-only secret, which a party that is held up would leave for another."""
    plain = random_scenario(dice)
    setting, murderer = plain.setting, plain.murderer
    free = [at for at in setting.board.terrain if at not in setting.place_at]
    marked = dice.sample(free, 10)
    places = (*setting.places, *(Place(at, f"Place {at}") for at in marked))
    fitting = [{murderer, *dice.sample(NAMES, 3)} for _ in range(4)]
    return replace(
        plain,
        setting=replace(setting, places=places, rules=RULES, days=5),
        roles=tuple(replace(role, clue=role.clue and dice.choice(marked)) for role in plain.roles),
        finds=tuple(Find(at, tip=Tip(Subject.CLUE, (dice.choice(marked),))) for at in marked[:3]),
        secrets=tuple(replace(secret, first_only=False) for secret in plain.secrets),
        evidence=tuple(
            Evidence(f"piece-{n}", dice.choice(marked), "", tuple(sorted(fits)))
            for n, fits in enumerate(fitting)
        ),
    )


def lawful_uses(knowledge, dice):
    squares, places = list(knowledge.setting.board.terrain), list(knowledge.setting.place_at)
    for briefing in dice.sample(left := powers_left(knowledge), len(left)):
        among = places if briefing.ploy is Ploy.MOVE_CLUE else squares
        for _ in range(10):
            use = Use(knowledge.me.name, briefing.ploy, *dice.sample(among, briefing.ploy.squares))
            if not power_fault(knowledge, use):
                return (use,)
    return ()


def order(knowledge, dice):
    who, asks = knowledge.me.name, dice.choice(NAMES) if dice.random() < 0.2 else None
    if dice.random() < 0.2:
        return Order(who, tail=dice.choice(NAMES))
    return Order(who, random_route(knowledge.footing, dice), None, asks, QUESTIONS)


@cache
def days():
    played = []
    for seed in map(str, range(50)):
        dice = Random(seed)
        scenario = mystery(dice)
        dawn = first_dawn(scenario)
        while not dawn.champion:
            inputs = Inputs(
                orders=tuple(order(know(scenario, dawn, who), dice) for who in dawn.in_play),
                accusations=tuple(Accusation(*dice.choices(NAMES, k=2)) for _ in range(4)),
                powers=lawful_uses(know(scenario, dawn, scenario.murderer), dice),
            )
            inputs, resolved = answered(scenario, seed, dawn, inputs, decline)
            settled = settle(scenario, resolved.world, inputs)
            played.append(Day(seed, scenario, dawn, inputs, resolved, settled))
            dawn = settled.world
    return played


def uses(*ploys):
    return [(day, use) for day in days() for use in day.inputs.powers if use.ploy in ploys]


def innocents(day):
    return [name for name in day.dawn.in_play if name != day.scenario.murderer]


def twin(day):
    """The same day with no power used."""
    inputs = replace(day.inputs, powers=())
    return answered(day.scenario, day.seed, day.dawn, inputs, decline)[1]


def share(scenario, outcome, name):
    return seen_by(outcome.events, name), know(scenario, outcome.world, name)


def squares_of(day, name, *kinds):
    own = (event for event in seen_by(day.events, name) if event.kind in kinds)
    return {event.to or event.at for event in own}


def test_every_power_is_used_and_every_trace_is_found():
    assert min(len(uses(ploy)) for ploy in Ploy) > 30
    found = Counter(e.about for day in days() for e in day.events if e.kind is Kind.EVIDENCE)
    assert all(found[TRACE + ploy] > 10 for ploy in Ploy if ploy.squares)


def test_all_evidence_and_every_trace_fits_the_murderer():
    for day in days():
        told = [event.others for event in day.events if event.kind is Kind.EVIDENCE]
        for fits in [*told, *(trace.fits for trace in day.settled.world.traces)]:
            assert day.scenario.murderer in fits


def test_an_innocent_always_suspects_the_murderer():
    left = Counter()
    for day in days():
        for name in innocents(day):
            suspects = know(day.scenario, day.settled.world, name).suspects
            assert day.scenario.murderer in suspects
            left[len(suspects)] += 1
    assert set(left) == {1, 2, 3, 4, 5}


def test_whom_a_trace_fits_follows_from_the_bulletin_alone():
    for day, use in uses(Ploy.MOVE_CLUE, Ploy.FALSE_CAMP, Ploy.ROADBLOCK):
        public = whereabouts(day.dawn).items()
        near = [name for name, at in public if not at or king_distance(at, use.at) <= REACH]
        assert list(day.resolved.world.traces[-1].fits) == near


def test_whatever_is_moved_can_still_be_found_and_brought_home():
    for day, use in uses(Ploy.MOVE_CLUE):
        setting, hiding = day.scenario.setting, Hiding(day.scenario, day.resolved.world.traces)
        assert {use.at, use.to} <= set(distances_to(setting.board, setting.raft))
        clues = [name for at in setting.board.terrain for name in hiding.clues_at(at)]
        assert sorted([*clues, day.scenario.murderer]) == list(NAMES)
        pieces = [piece.id for at in setting.board.terrain for piece in hiding.evidence_at(at)]
        assert {piece.id for piece in day.scenario.evidence} < set(pieces)


def test_an_innocent_who_keeps_away_has_the_same_day_as_without_the_power():
    compared = Counter()
    for day, use in uses(Ploy.MOVE_CLUE, Ploy.ROADBLOCK, Ploy.SECOND_LIE):
        without = twin(day)
        kinds = [Kind.SEARCHED, Kind.TIP, *[Kind.MOVED] * (use.ploy is Ploy.ROADBLOCK)]
        met = [name for name in NAMES if squares_of(day, name, *kinds) & {use.at, use.to}]
        if met and use.ploy is Ploy.ROADBLOCK:
            continue  # whoever is held up is in the bulletin somewhere else
        for name in set(innocents(day)) - set(met):
            assert share(day.scenario, day.resolved, name) == share(day.scenario, without, name)
            compared[use.ploy] += 1
    assert len(compared) == 3
    assert min(compared.values()) > 50


def test_a_false_camp_changes_only_where_the_murderer_is_shown():
    def but_for_the_murderer(day, outcome, name):
        events, knowledge = share(day.scenario, outcome, name)
        murderer = day.scenario.murderer
        return [e for e in events if (e.kind, e.who) != (Kind.SLEPT, murderer)], replace(
            knowledge,
            whereabouts={**knowledge.whereabouts, murderer: None},
            sightings=tuple(each for each in knowledge.sightings if each.who != murderer),
        )

    compared = 0
    for day, use in uses(Ploy.FALSE_CAMP):
        without = twin(day)
        for name in innocents(day):
            if use.at not in squares_of(day, name, Kind.SEARCHED, Kind.TIP):
                seen = but_for_the_murderer(day, day.resolved, name)
                assert seen == but_for_the_murderer(day, without, name)
                compared += 1
    assert compared > 50


def test_what_was_moved_looks_as_if_it_had_been_dealt_there():
    """But for `changed`, which only the engine reads."""

    def finds(day, scenario, name, at, powers):
        there = replace(day.dawn.cast[name], at=at)
        dawn = replace(day.dawn, cast={**day.dawn.cast, name: there})
        inputs = Inputs(orders=(Order(name, "investigate"),), powers=powers)
        outcome = answered(scenario, day.seed, dawn, inputs, decline)[1]
        events, knowledge = share(scenario, outcome, name)
        return events, replace(knowledge, me=replace(knowledge.me, changed=()))

    compared = 0
    for day, use in uses(Ploy.MOVE_CLUE):
        moved, scenario = {use.at: use.to}, day.scenario
        if use.to in scenario.find_at:
            continue  # its tip might tell of the trace
        dealt = replace(
            scenario,
            roles=tuple(replace(r, clue=moved.get(r.clue, r.clue)) for r in scenario.roles),
            evidence=tuple(replace(e, at=moved.get(e.at, e.at)) for e in scenario.evidence),
        )
        for name in innocents(day):
            if use.at not in (scenario.role[name].clue, *day.dawn.cast[name].searched):
                found = finds(day, scenario, name, use.to, (use,))
                assert found == finds(day, dealt, name, use.to, ())
                compared += any(event.kind is Kind.CLUE for event in found[0])
    assert compared > 20


def test_only_the_murderer_knows_where_evidence_lies_or_of_any_use():
    for day in days():
        world = day.settled.world
        assert know(day.scenario, world, day.scenario.murderer).incriminating
        for name in innocents(day):
            knowledge = know(day.scenario, world, name)
            assert not any([knowledge.incriminating, knowledge.me.used, powers_left(knowledge)])
            assert not any(piece.at for piece in knowledge.evidence)
            assert all(event.kind is not Kind.POWER for event in seen_by(day.events, name))
