import json
from dataclasses import replace

import pytest

from island.files.deal import deal
from island.files.scenario_build import build_scenario
from island.planning import planner_data
from island.rules.actions import Move
from island.rules.board import Obstacle
from island.rules.inputs import Fate
from island.rules.knowledge import know
from island.rules.routes import plan_route
from island.rules.squares import coordinates, square_at
from island.rules.world import Exemptions, first_dawn
from tests.factories import islet

ROUGH = "bb....m.\nb..ws.m.\nbr.w....\noo.w....\n"


def knowledge(spec=None, day=1, **changes):
    """What Ana knows, with `changes` made to her."""
    scenario = build_scenario(deal(spec or islet(), "seed"))
    world = first_dawn(scenario)
    cast = {**world.cast, "Ana": replace(world.cast["Ana"], **changes)}
    return know(scenario, replace(world, day=day, cast=cast), "Ana")


def data(spec=None, **changes):
    me = knowledge(spec, **changes)
    return json.loads(json.dumps(planner_data(me, {"": me.footing})))


def entry(found, key, square):
    row, column = coordinates(square)
    return found[key][row * len(found["columns"]) + column]


def with_hatch(**hatch):
    places = [{"at": "A2", "name": "Raft", "safe": True}, {"at": "E2", "name": "Hatch", **hatch}]
    places += [{"at": at, "name": f"Hut {at}"} for at in ("C1", "C3", "H3")]
    return islet(places=places)


@pytest.mark.parametrize("ignored", [(), (Obstacle.CLIFF, Obstacle.OCEAN), tuple(Obstacle)])
def test_the_moves_are_exactly_those_that_the_engine_accepts(ignored):
    me = knowledge(islet(map=ROUGH), exemptions=Exemptions(ignored=ignored))
    found = planner_data(me, {"": me.footing})
    for here in me.setting.board.terrain:
        row, column = coordinates(here)
        signs = zip(found["directions"], entry(found, "moves", here), strict=True)
        offered = {
            square_at(row + down, column + across): int(sign)
            for (down, across), sign in signs
            if sign.isdigit()
        }
        footing = replace(me.footing, start=here)
        plans = [plan_route((Move(there),), footing) for there in me.setting.board.terrain]
        assert offered == {leg.at: leg.cost for plan in plans for leg in plan.legs}


def test_a_barred_move_says_what_bars_it():
    found = data(islet(map=ROUGH))
    assert entry(found, "moves", "F1") == "---2c224"
    assert entry(found, "moves", "D3") == "2r2222r2"


def test_the_clock_counts_sickness_and_extra_steps():
    found = data(sick=True, exemptions=Exemptions(extra_steps=1))
    assert found["starts"] == {"": {"at": "A1", "clock": 4}}
    assert (found["dusk"], found["step"]) == (18, 2)
    assert found["pauses"] == {"investigate": 2, "wait": 2}


def test_each_passage_at_a_fork_has_its_own_start():
    me = knowledge()
    found = planner_data(me, {"crawl": replace(me.footing, start="G3", clock=10)})
    assert found["starts"] == {"crawl": {"at": "G3", "clock": 10}}


def test_passages_and_delays_come_with_knowing_them():
    assert (data()["passages"], data()["delays"]) == ([], {})
    found = data(secrets=("tunnel", "vines"))
    leg = {"action": "take crawl", "at": "G3", "cost": 4, "enters": True}
    assert found["passages"] == [{"from": "D1", "label": "Crawl in", "leg": leg}]
    assert found["delays"] == {"F4": {"title": "Vines", "cost": 4}}


def test_a_roadblock_that_only_catches_the_first_is_gone():
    spec = islet(secrets=[{"id": "pit", "at": "F4", "delay": 1, "first_only": True}])
    assert data(spec, secrets=("pit",))["delays"] == {}


@pytest.mark.parametrize(
    ("occupied", "stations", "risk"),
    [(False, (), "?"), (True, (), "?"), (False, ("E2",), "s"), (True, ("E2",), "l")],
)
def test_a_station_is_a_gamble_until_it_is_known(occupied, stations, risk):
    found = data(with_hatch(occupied=occupied), stations=stations)
    assert [entry(found, "night", at) for at in ("E2", "A2", "B2")] == [risk, "s", "x"]


@pytest.mark.parametrize(
    ("stuff", "immune", "dangers"),
    [
        ((), (), ["the Sickness", "Smokie", "kidnap"]),
        (("camouflage",), (), ["the Sickness", "Smokie"]),
        (("cure",), (Fate.SMOKIE,), ["kidnap"]),
        (("antidote", "repellant", "camouflage"), (), []),
    ],
)
def test_the_dangers_are_those_that_nothing_covers(stuff, immune, dangers):
    assert data(stuff=stuff, exemptions=Exemptions(immune=immune))["dangers"] == dangers


def test_the_way_home_and_the_days_left():
    found = data(day=5)
    assert [entry(found, "home", at) for at in ("A2", "A4", "H3")] == [0, 4, 14]
    assert found["daysLeft"] == 2


def test_a_walled_in_square_has_no_way_home():
    assert entry(data(islet(cliffs=["G4|H4", "H3|H4"])), "home", "H4") is None


def test_searches_say_whether_there_was_a_clue():
    assert data(searched=("C3", "B2"))["searches"] == {"C3": True, "B2": False}


def test_the_data_is_the_same_whatever_is_hidden():
    other = islet(
        murderer="Ana",
        secrets=[{"id": "bog", "at": "B1", "delay": 3}],
        roles={
            "Ana": {"clue": None, "cover": "C1", "clue_text": "", "guilty": "Ana did it."},
            "Cy": {"clue": "H3", "cover": None, "guilty": ""},
            "Ben": {"clue": "C1"},
        },
    )
    assert json.dumps(data(other)) == json.dumps(data())
    assert json.dumps(data(with_hatch(occupied=True))) == json.dumps(data(with_hatch()))
