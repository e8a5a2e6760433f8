import unicodedata

import pytest

from island.files.load import deal_file
from island.files.scenario_build import build_scenario
from tests.island.files.samples import SCENARIO, edited

SEEDS = [str(number) for number in range(12)]


@pytest.mark.parametrize(
    ("old", "new"),
    [("{name: Cy}", "{name: Cy, clue: B1}"), ("reveal: anyone", "reveal: cy")],
)
def test_someone_with_a_pinned_clue_is_never_the_murderer(saved, old, new):
    path = saved(edited(SCENARIO, old, new))
    assert {deal_file(path, seed).murderer for seed in SEEDS} == {"Ana", "Zoë"}


@pytest.mark.parametrize(
    "retyped", [edited(SCENARIO, "anyone", "Anyone"), unicodedata.normalize("NFD", SCENARIO)]
)
def test_spelling_does_not_change_the_deal(saved, retyped):
    assert deal_file(saved(retyped), "x") == deal_file(saved(SCENARIO), "x")


def test_an_alibi_names_the_place_of_the_clue_or_cover(saved):
    path = saved(SCENARIO)
    roles = [build_scenario(deal_file(path, seed)).role["Ana"] for seed in SEEDS]
    assert {(role.clue or role.cover, role.alibi) for role in roles} == {
        ("E1", "You were at the Swan (E1)."),
        ("E2", "You were at Zoë’s Café (E2)."),
    }


def test_a_pinned_someone_fills_the_text_of_a_place(saved):
    path = saved(edited(SCENARIO, "name: The Swan,", "name: The Swan, someone: cy,"))
    assert build_scenario(deal_file(path, "x")).find_at["E1"].text == "Cy was here."
