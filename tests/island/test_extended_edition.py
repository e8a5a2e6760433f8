from collections import Counter

import pytest

from island.checking.checker import check
from island.files.load import load_scenario
from island.files.scenario_build import build_setting
from island.lab.playing import Table
from island.lab.running import dealt
from island.rules.events import Kind
from island.rules.inputs import Ploy
from island.rules.knowledge import know
from narrator.paths import SCENARIOS, STANDARD_SCENARIO

SPEC = load_scenario(SCENARIOS / "craphole-island-extended.yaml")


@pytest.fixture(scope="module")
def games():
    return [(each, list(Table(each, seed).play())) for each, seed in dealt(SPEC, list("abcdefgh"))]


def test_it_passes_the_check_without_a_warning():
    assert not check(SPEC.plain())


def test_it_keeps_the_classics_map_places_cast_and_secrets():
    classic, extended = load_scenario(STANDARD_SCENARIO).plain(), SPEC.plain()
    for key in ("map", "cliffs", "start", "raft", "victim", "lived_in"):
        assert extended[key] == classic[key]
    for key, added in (("places", "tip"), ("cast", "traits")):
        kept = [{k: v for k, v in each.items() if k != added} for each in extended[key]]
        assert kept == classic[key]
    assert all(secret in extended["secrets"] for secret in classic["secrets"])


def test_every_trait_is_shared_by_five_suspects():
    setting = build_setting(SPEC)
    traits = [each.traits for each in setting.cast if each.name != setting.victim]
    assert len(set(traits)) == 15
    assert set(Counter(trait for each in traits for trait in each).values()) == {5}


def test_a_long_list_of_suspects_is_told_by_whom_it_leaves_out(games):
    scenario = games[0][0]
    [rota] = [piece for piece in scenario.evidence if piece.id == "rota"]
    one, other = (name for name in scenario.setting.suspects if name not in rota.fits)
    assert rota.claim == f"The murderer is not {one} or {other}."


def test_computer_players_use_every_power_and_are_never_refused(games):
    days = [day for _, played in games for day in played]
    assert {use.ploy for day in days for use in day.inputs.powers} == set(Ploy)
    kinds = Counter(e.kind for day in days for e in (*day.resolved.events, *day.settled.events))
    assert not kinds[Kind.REFUSED]
    assert all(kinds[kind] for kind in (Kind.EVIDENCE, Kind.TIP, Kind.HEARSAY))


def test_they_move_the_damning_evidence_to_the_least_visited_place(games):
    for scenario, played in games:
        [use] = played[0].inputs.powers
        assert (use.at, use.to) == (scenario.evidence[0].at, "R19")


def test_no_power_ever_clears_the_murderer(games):
    for scenario, played in games:
        end = played[-1].settled.world
        innocents = set(end.in_play) - {scenario.murderer}
        assert all(scenario.murderer in know(scenario, end, who).suspects for who in innocents)
