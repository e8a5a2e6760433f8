import pytest

from island.models import Day, Game
from island.rules.proof import commitment, digest
from narrator.scenarios import shipped_scenarios
from tests.replay import assert_replays

pytestmark = pytest.mark.forms


def test_seven_days_through_the_forms_and_the_tick_to_a_right_accusation(table):
    table.tail("Ben", 1, "Ana")
    table.play(1, Ana="B1, the Well, investigate", Cy="B2")
    assert "Ana is innocent" in table.read("Ben", "results", 1)
    assert "Benwhereabouts unknown" in table.read(None, "bulletin", 1)

    table.order("Ana", 2, "D1, C1")
    table.close(2)
    assert "Crawl in (to G3, 2 steps)" in table.read("Ana", "choice", 2)
    table.accepted(table.post("Ana", "choice", 2, fork="tunnel", choice="crawl", route="H3, inv"))
    table.wait_until(table.day(2).forks_due)
    table.publish(2)
    assert "Dee is innocent" in table.read("Ana", "results", 2)

    table.tail("Cy", 3, "Dee")
    table.tail("Dee", 3, "Cy")
    table.order("Ana", 3, "G3, F3, E3, D3, C3, investigate")
    table.close(3)
    table.accepted(table.post("Dee", "choice", 3, route="A2"))
    table.accepted(table.post("Cy", "choice", 3, lead="Dee", agreed_route="A2"))
    table.wait_until(table.day(3).forks_due)
    table.publish(3)
    assert "Ben is innocent" in table.read("Ana", "results", 3)
    assert "CyRaft (A2)" in table.read(None, "bulletin", 3)

    table.accuse("Dee", 3, "Ben")
    table.play(4, Ana="stay put")
    assert "Dee made a false accusation" in table.read(None, "bulletin", 3)
    assert "You have been written out" in table.read("Dee", "game")

    table.play(5, Ben="B2, B3, C3, investigate")
    table.play(6, Ana="C2")
    table.play(7, Ana="B2, A2")
    table.accuse("Ben", 7, "Cy")
    table.accuse("Ana", 7, "Cy")
    table.settle(7)

    assert (table.game.status, table.game.champion) == (Game.Status.OVER, "Ana")
    assert "The seed was seed" in table.read(None, "fair-play")
    assert "Ana unmasks Cy" in table.read(None, "game")
    assert "Cy used a coconut." in table.read(None, "game")
    assert "Someone else had already named the murderer" in table.read("Ben", "results", 7)
    assert_replays(table.game)


def test_computer_players_finish_the_standard_scenario_on_autopilot(new_table):
    table = new_table(shipped_scenarios()["craphole-island"], players=["Hurley"], autopilot=True)
    for number in range(1, 8):
        table.close(number)
        table.wait_until(table.day(number).results_due)
    table.settle(7)

    assert table.game.status == Game.Status.OVER
    assert not table.game.days.filter(failures__gt=0).exists()
    assert table.character("Sayid").clues_held.count() > 2
    assert_replays(table.game)


def test_each_digest_chains_from_the_commitment_through_all_inputs(table):
    table.play(1, Ana="A2")
    table.accuse("Ana", 1, "Ben")
    table.play(2, Ben="B1")
    deal, first, second = table.game.deal, table.day(1), table.day(2)

    link = commitment("seed", deal.scenario)
    assert link in table.read(None, "fair-play")
    assert link not in table.read(None, "game")
    for revision in (first.resolution, first.settlement, second.resolution):
        link = digest("seed", link, revision.inputs)
        assert link in table.read(None, "bulletin", revision.day.number)


def test_an_early_win_ends_the_game_and_leaves_later_days_unplayed(table):
    table.play(1, Ana="A2")
    table.order("Ben", 2, "B1")
    table.accuse("Ana", 1, "Cy")
    table.close(2)

    assert table.game.champion == "Ana"
    assert {day.status for day in table.game.days.all()[1:]} == {Day.Status.UNPLAYED}
    assert table.get("Ben", "results", 2).status_code == 404
