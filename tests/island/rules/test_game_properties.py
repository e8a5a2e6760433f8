from collections import Counter
from random import Random

from island.rules.actions import Move, Take
from island.rules.events import Kind, seen_by
from island.rules.game import play
from island.rules.inputs import Order
from island.rules.knowledge import know
from island.rules.refusals import Why
from island.rules.routes import plan_text
from tests.island.rules.games import NAMES, random_days, random_games, random_route

PUBLIC = {Kind.SLEPT, Kind.ANSWERED, Kind.WRITTEN_OUT, Kind.CHAMPION}
BACKSTAGE = {Kind.MEETING, Kind.ROLLED, Kind.CLAIMED, Kind.LIED, Kind.RULING, Kind.WARNING}


def of(kind, events):
    return {event.who: event for event in events if event.kind is kind}


def steps_taken(footing, route):
    """M3 and M4, worked out afresh."""
    terrain, here, steps = footing.board.terrain, footing.start, 0
    for action in route:
        if isinstance(action, Take):
            way = footing.passage(action.passage, here)
            here, steps = way.to, steps + way.cost / 2
        elif isinstance(action, Move):
            costs = {"r": 1.5, "o": 3, "m": 1 if terrain[here] == "m" else 2}
            here, steps = action.to, steps + costs.get(terrain[action.to], 1)
        else:
            steps += 1
    return steps


def test_the_random_games_reach_the_corners_of_the_rules():
    seen = {event.kind for day in random_days() for event in day.events}
    assert seen >= {Kind.CIRCLE, Kind.CHOSE, Kind.CLAIMED, Kind.CUT_SHORT, Kind.SCANNED, *PUBLIC}


def test_no_legal_route_exceeds_the_day():
    outcomes = Counter()
    for day in random_days():
        for order in day.inputs.orders:
            me = know(day.scenario, day.dawn, order.who)
            plan = plan_text(order.route, me.footing)
            assert steps_taken(me.footing, plan.route) <= (6 if me.me.sick else 8)
            outcomes[plan.refusal and plan.refusal.why] += 1
    assert set(outcomes) == {None, Why.TOO_LONG}


def test_nothing_happens_after_step_eight_or_out_of_turn():
    for day in random_days():
        for name in NAMES:
            steps = [event.step for event in seen_by(day.events, name) if event.step]
            assert steps == sorted(steps)
            assert max(steps, default=0) <= 8


def test_replaying_a_game_gives_the_same_days():
    for game, days in random_games():
        replayed = [(day.world, day.events) for day in play(game)]
        assert replayed == [(day.settled.world, day.events) for day in days]


def test_a_first_only_secret_is_claimed_once():
    for _, days in random_games():
        claims = [e.about for day in days for e in day.events if e.kind is Kind.CLAIMED]
        assert len(claims) == len(set(claims))


def test_nobody_holds_a_clue_to_themselves_or_the_murderer():
    for day in random_days():
        for name, castaway in day.settled.world.cast.items():
            assert not {name, day.scenario.murderer} & set(castaway.clues)


def test_changing_one_order_rerolls_nobody_else():
    dice, compared = Random(0), 0
    for day in random_days():
        who = dice.choice(day.dawn.in_play)
        route = random_route(know(day.scenario, day.dawn, who).footing, dice)
        changed = day.replayed([*day.inputs.orders, Order(who, route)])
        before, after = of(Kind.ROLLED, day.events), of(Kind.ROLLED, changed.events)
        for leader in before.keys() & after.keys() - {who}:
            assert before[leader] == after[leader]
            was, now = day.resolved.world.cast[leader], changed.world.cast[leader]
            if (was.ended, was.stuff) == (now.ended, now.stuff):
                assert was.at == now.at
                compared += 1
    assert compared > 300


def test_an_event_is_for_those_concerned_and_hidden_from_the_rest():
    for day in random_days():
        for event in day.events:
            concerned = (
                {event.who, event.about} if event.kind is Kind.INTERROGATION else {event.who}
            )
            if event.kind in PUBLIC | BACKSTAGE:
                concerned = set()
            assert set(event.audience) == concerned
            readers = {viewer for viewer in (*NAMES, None) if seen_by([event], viewer)}
            assert readers == ({*NAMES, None} if event.kind in PUBLIC else concerned)


def test_nobody_learns_who_else_was_told():
    for day in random_days():
        assert not any(event.audience for name in NAMES for event in seen_by(day.events, name))


def test_a_tailed_character_has_the_same_day_without_the_tailer():
    compared = 0
    for day in random_days():
        for tailer, tailed in of(Kind.TAILED, day.events).items():
            asks = any(order.interrogate for order in day.inputs.orders if order.who == tailer)
            if asks or tailer in of(Kind.CIRCLE, day.events):
                continue
            alone = day.replayed(order for order in day.inputs.orders if order.who != tailer)
            target = tailed.about
            with_them, without = (
                [event for event in seen_by(outcome.events, target) if not event.public]
                for outcome in (day.resolved, alone)
            )
            assert with_them == without
            assert day.resolved.world.cast[target] == alone.world.cast[target]
            compared += 1
    assert compared > 50


def test_a_tailer_is_in_no_meeting_and_nowhere_in_the_bulletin():
    for day in random_days():
        unseen = of(Kind.TAILED, day.events).keys() - of(Kind.CIRCLE, day.events).keys()
        slept = of(Kind.SLEPT, day.events)
        assert {name for name in slept if not (slept[name].at or slept[name].to)} == unseen
        assert not any(unseen & set(e.others) for e in day.events if e.kind is Kind.MEETING)
