import re
from collections import Counter
from dataclasses import asdict

import pytest

from island.files.deal import deal
from island.files.load import load_scenario
from island.files.scenario_build import build_scenario, build_setting
from island.files.scenario_schema import ScenarioSpec
from island.files.scenario_sense import check_dealt, check_sense
from island.rules.board import Terrain
from island.rules.scenario import PLAYERS_CHOICE
from narrator.paths import STANDARD_SCENARIO

SPEC = load_scenario(STANDARD_SCENARIO)
SETTING = build_setting(SPEC)


def dealt(spec, seed):
    spec = deal(spec, str(seed))
    check_sense(spec)
    check_dealt(spec)
    return build_scenario(spec)


def gaps(scenario):
    plain = asdict(scenario)
    del plain["scenes"], plain["setting"]["rules"]  # which are filled in during play
    return re.findall(r"\{\w*\}", str(plain))


@pytest.fixture(scope="module")
def deals():
    return [dealt(SPEC, seed) for seed in range(120)]


def test_the_map_is_twenty_by_twenty_two_with_every_terrain():
    board = SETTING.board
    assert (board.width, board.height, SETTING.days) == (20, 22, 7)
    assert set(board.terrain.values()) == set(Terrain)
    assert board.cliffs


def test_the_camp_the_raft_the_shelters_and_the_stations_are_marked():
    places = SETTING.places
    assert (SPEC.start, SPEC.raft) == ("H17", "P18")
    assert {place.at: place.name for place in places if place.safe} == {
        "H17": "Beach Camp",
        "J14": "The Caves",
        "K9": "Banyan Grove",
    }
    assert [place.at for place in places if place.sanctuary] == ["K9"]
    assert any(place.lair for place in places)
    stations = {at for at, terrain in SETTING.board.terrain.items() if terrain is Terrain.STATION}
    assert {*stations, SPEC.raft} <= SETTING.place_at.keys()


def test_sixteen_castaways_have_all_their_prose():
    assert len(SPEC.cast) == 16
    for field in ("tagline", "dossier", "secret", "alibi", "clue_text", "guilty"):
        assert len({getattr(role, field) for role in SPEC.cast} - {""}) == 16
    assert all("{place}" in role.alibi for role in SPEC.cast)


def test_no_deal_leaves_a_placeholder(deals):
    assert [gap for scenario in deals[:30] for gap in gaps(scenario)] == []


def test_each_innocent_has_a_clue_at_a_marked_place_and_the_murderer_a_cover(deals):
    fit = {place.at for place in SETTING.places if not place.lair} - {SPEC.start, SPEC.raft}
    for scenario in deals:
        roles = [scenario.role[name] for name in SETTING.suspects]
        for role in roles:
            guilty = role.name == scenario.murderer
            real, absent = (role.cover, role.clue) if guilty else (role.clue, role.cover)
            assert (real in fit, absent) == (True, None)
            assert f"({real})" in role.alibi
            assert role.item in PLAYERS_CHOICE
        assert max(Counter(role.clue or role.cover for role in roles).values()) <= 2
        assert scenario.role[SETTING.victim].clue is None


def test_every_suspect_is_sometimes_the_murderer(deals):
    assert {scenario.murderer for scenario in deals} == set(SETTING.suspects)


def test_secrets_reveal_different_innocents(deals):
    for scenario in deals:
        gifts = [gift for secret in scenario.secrets for gift in (secret, *secret.options)]
        revealed = [gift.reveal for gift in gifts if gift.reveal]
        assert len(set(revealed) & set(SETTING.suspects) - {scenario.murderer}) == len(revealed) > 0


def test_secrets_and_lived_in_stations_move_between_deals(deals):
    for secret in SPEC.secrets:
        assert {scenario.secret[secret.id].at for scenario in deals} == set(secret.at)
    lived_in = {tuple(find.at for find in each.finds if find.occupied) for each in deals}
    assert {len(stations) for stations in lived_in} == {2}
    assert len(lived_in) > 5


def test_the_public_setting_gives_no_deal_away(deals):
    assert all(scenario.setting == SETTING for scenario in deals)


def test_a_seed_always_gives_the_same_deal(deals):
    assert dealt(SPEC, 0) == deals[0] != deals[1]


def test_a_deal_survives_being_written_down_and_dealt_again():
    once = deal(SPEC, "one")
    assert ScenarioSpec.model_validate(once.plain()) == once
    assert deal(once, "another") == once


@pytest.mark.parametrize("seed", range(5))
def test_pins_are_kept(seed):
    plain = SPEC.plain() | {"murderer": "Kate"}
    role = {each["name"]: each for each in plain["cast"]}
    role["Kate"]["cover"] = "K9"
    role["Jack"] |= {"clue": "J14", "item": "cure"}
    next(place for place in plain["places"] if place["at"] == "E16")["occupied"] = True
    plain["secrets"][0] |= {"at": "H16", "reveal": "Sun"}
    scenario = dealt(ScenarioSpec.model_validate(plain), seed)
    assert (scenario.murderer, scenario.role["Kate"].cover) == ("Kate", "K9")
    assert (scenario.role["Jack"].clue, scenario.role["Jack"].item) == ("J14", "cure")
    assert scenario.secret_at["H16"].reveal == "Sun"
    assert scenario.is_lived_in("E16")
    assert sum(find.occupied for find in scenario.finds) == 2


@pytest.mark.parametrize("victim", [role.name for role in SPEC.cast])
def test_any_castaway_can_be_the_victim(victim):
    scenario = dealt(SPEC.model_copy(update={"victim": victim}), victim)
    suspects = scenario.setting.suspects
    assert (len(suspects), victim in suspects, scenario.murderer in suspects) == (15, False, True)
    assert sum(bool(role.clue) for role in scenario.roles) == 14
    assert victim in scenario.role[scenario.murderer].guilty
    assert all(profile.dossier for profile in scenario.setting.cast)
    assert gaps(scenario) == []
