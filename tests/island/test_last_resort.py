import re
from collections import Counter
from dataclasses import asdict

import pytest

from island.checking.checker import check
from island.files.deal import deal
from island.files.load import load_scenario
from island.files.scenario_build import build_scenario, build_setting
from island.lab.playing import Table
from island.rules.ledger import Outcome
from island.telling.report import report
from narrator.paths import SCENARIOS
from tests.island_words import ISLAND_WORDS

SPEC = load_scenario(SCENARIOS / "the-last-resort.yaml")
SETTING = build_setting(SPEC)


def dealt(murderer):
    return build_scenario(deal(SPEC.model_copy(update={"murderer": murderer}), murderer))


def test_it_passes_the_check_without_a_warning():
    assert not check(SPEC.plain())


def test_each_trait_is_shared_evenly_and_no_two_suspects_are_alike():
    traits = [profile.traits for profile in SETTING.cast if profile.name != SETTING.victim]
    assert len(set(traits)) == 8
    shares = Counter(trait for each in traits for trait in each)
    sizes = {(kind, count) for (kind, _), count in shares.items()}
    assert sizes == {("chest", 4), ("diet", 2), ("feet", 4)}


@pytest.mark.parametrize("murderer", SETTING.suspects)
def test_every_text_is_filled_in_whoever_did_it(murderer):
    scenario = dealt(murderer)
    for role in scenario.roles:
        assert all([role.secret, role.alibi, role.clue_text, role.guilty])
    assert all(murderer in piece.fits for piece in scenario.evidence)
    plain = asdict(scenario)
    del plain["scenes"], plain["setting"]["rules"]["dangers"], plain["setting"]["rules"]["words"]
    assert re.findall(r"\{\w*\}", str(plain)) == []  # those three are filled in during play


@pytest.mark.parametrize("murderer", SETTING.suspects)
def test_a_whole_game_is_told_without_the_islands_words(murderer):
    scenario = dealt(murderer)
    days = [
        Outcome(day.settled.world, day.resolved.events + day.settled.events)
        for day in Table(scenario, murderer).play()
    ]
    told = "\n".join(report(scenario.setting, days))
    assert "is Champion Investigator" in told
    assert ISLAND_WORDS.findall(told) == []
    assert "{" not in told
