"""What grows with the map or the cast is worked out no more often than it must be."""

from random import Random

import pytest

from island.bots import choose_order
from island.bots.chart import FAR, Chart
from island.maps import draw, lettering
from island.maps.geometry import Box
from island.rules.actions import Passage
from island.rules.board import Board
from island.rules.distances import moves
from island.rules.knowledge import know
from island.rules.scenario import Place, Profile, Role, Scenario, Setting
from island.rules.search import Search
from island.rules.squares import square_at
from island.rules.world import first_dawn


@pytest.fixture
def count_calls(monkeypatch):
    def count(owner, name):
        calls, real = [], getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *args: calls.append(args) or real(*args))
        return calls

    return count


def dotted(side, cliffs=()):
    """A place on every fourth square each way."""
    lines = range(0, side, 4)
    places = tuple(Place(square_at(r, c), f"P{r}-{c}") for r in lines for c in lines)
    cast = tuple(map(Profile, ("Ana", "Ben", "Cy")))
    return Setting(Board(("." * side,) * side, cliffs), "B2", places, cast)


def test_initials_take_two_tries_for_each_name(count_calls):
    tries = count_calls(lettering, "_abbreviations")
    lettering.initials(f"Player {number}" for number in range(150))
    assert len(tries) == 300


def test_a_label_is_not_set_against_far_cliffs(count_calls):
    cliffs = tuple((square_at(r, c), square_at(r, c + 1)) for r in range(9, 30) for c in range(29))
    setting = dotted(30, cliffs)
    tests = count_calls(Box, "overlaps")
    draw(Setting(setting.board, "B2", setting.places[:3], ()), "", label="")
    assert len(tests) < len(cliffs)


def test_a_computer_player_measures_only_the_places_round_about(count_calls):
    setting = dotted(60)
    scenario = Scenario(setting, tuple(Role(each.name, "C3") for each in setting.cast), "Cy")
    searches = count_calls(Search, "__init__")
    assert choose_order(know(scenario, first_dawn(scenario), "Ana"), Random(0)).route
    assert len(searches) < 30 < len(setting.places)
    wide = [source for search, source, _ in searches if len(search._found) > 60 * 60 / 2]
    assert wide in ([], [setting.raft])  # which every player shares


@pytest.mark.parametrize("seed", range(5))
def test_a_chart_agrees_with_trying_every_way(seed):
    dice = Random(seed)
    board = Board(tuple("".join(dice.choices("..mrowww", k=6)) for _ in range(6)))
    squares = list(board.terrain)
    walk = {a: {b: moves(board)[a].get(b, FAR * (a != b)) for b in squares} for a in squares}
    for via in squares:
        for row in walk.values():
            row.update({b: min(row[b], row[via] + walk[via][b]) for b in squares})
    ways = tuple(Passage(f"p{n}", "f", *dice.sample(squares, 2), n) for n in range(4))
    chart = Chart(board, (), ways)
    for start in squares:
        least = {
            goal: min(far, *(walk[start][w.at] + w.cost + walk[w.to][goal] for w in ways))
            for goal, far in walk[start].items()
        }
        assert {goal: chart[goal][start] for goal in squares} == least
        assert chart.around(start, 7) == {goal: far for goal, far in least.items() if far <= 7}
