from collections import Counter

import pytest

from island.files.load import load_scenario
from island.files.scenario_build import build_setting
from island.lab.figures import Figures
from island.lab.notes import Investigator, Notes
from island.lab.running import simulate
from narrator.paths import STANDARD_SCENARIO
from tests.factories import islet


def values(estimates):
    return [estimate.value for estimate in estimates]


def test_two_games_add_up_as_they_do_by_hand():
    def game(champion, ana, ben, dee, entered):
        investigators = (
            Investigator("Ana", "antidote", ana, "C1", True),
            Investigator("Ben", "antidote", ben, "C1", True),
            Investigator("Dee", "cure", dee, "H3", champion == "Ana"),
        )
        return Notes("Cy", champion, len(ana), investigators, Counter(entered))

    figures = Figures(build_setting(islet(days=2)), "seed")
    figures.add(game("Ana", (2,), (1,), (0,), {"B1": 3}))
    figures.add(game("Cy", (0, 1), (0, 1), (0, 1), {"B1": 1, "B2": 1}))
    report = figures.report()

    assert values([report.murderer_wins, report.last_day, report.median_cleared]) == [0.5, 1.5, 1]
    assert values(day.cleared for day in report.days) == [0.5, 1]
    assert values(day.certain for day in report.days) == [0.1667, 0.1667]
    assert values(day.anyone_certain for day in report.days) == [0.5, 0.5]
    assert values(day.ends for day in report.days) == [0.5, 0.5]
    assert [(each.name, each.played, each.won) for each in report.characters + report.items] == [
        ("Ana", 2, 1),
        ("Ben", 2, 0),
        ("Dee", 2, 0),
        ("antidote", 4, 1),
        ("cure", 2, 0),
    ]
    assert [(each.name, each.hidden, each.unfound.value) for each in report.unfound_by_place] == [
        ("Well", 4, 0),
        ("Tower", 2, 0.5),
    ]
    assert {at: times.value for at, times in report.travel.items()} == {"B1": 2, "B2": 0.5}


def test_a_clue_off_the_marked_places_is_never_found():
    report = simulate(islet({"Dee": {"clue": "H1"}}), 10, "seed")
    unfound = {each.name: each.unfound.value for each in report.unfound_by_character}
    assert unfound == {"Ana": 0, "Ben": 0, "Dee": 1}
    assert report.days[-1].anyone_certain.value == 1  # Dee needs only the other two


def test_a_head_start_is_found_to_be_unfair():
    far = {"start": "H4"}
    assert simulate(islet({"Ana": far, "Ben": far}), 30, "seed").characters_p < 0.01


@pytest.mark.parametrize("suspects", [1, 2])
def test_the_smallest_casts_can_be_simulated(suspects):
    cast = [{"name": name} for name in ["Vic", "Cy", "Ana"][: suspects + 1]]
    assert simulate(islet(cast=cast), 2, "seed").murderer_wins.value == 2 - suspects


@pytest.mark.parametrize(
    ("name", "games", "early"), [("craphole-island", 30, 4), ("four-minutes-of-darkness", 150, 1)]
)
def test_the_shipped_scenarios_are_balanced(name, games, early):
    report = simulate(load_scenario(STANDARD_SCENARIO.with_stem(name)), games, "balance")
    assert report.median_cleared.value >= report.suspects / 2
    assert report.days[early - 1].anyone_certain.value < 0.05
    assert report.characters_p > 0.01


def test_a_win_is_earned_with_at_most_two_suspects_left_and_a_murderers_is_not_counted():
    figures = Figures(build_setting(islet(days=1)), "seed")
    investigators = (Investigator("Ana", "antidote", (0,), "C1", True),)
    for champion, left in [("Ana", 1), ("Ana", 2), ("Ana", 2), ("Ana", 3), ("Cy", 0)]:
        figures.add(Notes("Cy", champion, 1, investigators, Counter(), left))
    report = figures.report()
    assert values([report.earned_wins, report.murderer_wins]) == [0.75, 0.2]
