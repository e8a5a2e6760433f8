import pytest

from tests.factories import islet
from tests.table import soup, words

pytestmark = pytest.mark.forms


@pytest.mark.parametrize(
    ("who", "data", "reason"),
    [
        ("Ben", {"names": "Cy", "sure": "on"}, "your day must end at Raft (A2)"),
        ("Cy", {"names": "Ben", "sure": "on"}, "The murderer cannot accuse"),
        ("Ana", {"names": "Vic", "sure": "on"}, "Vic is the victim"),
        ("Ana", {"names": "Ana", "sure": "on"}, "cannot accuse yourself"),
        ("Ana", {"names": "Cy"}, "Tick this to seal your accusation"),
    ],
)
def test_an_unlawful_accusation_is_refused(table, who, data, reason):
    table.play(1, Ana="A2", Cy="A2")
    assert reason in words(table.post(who, "accusation", 1, **data))
    assert not table.day(1).accusation_set.exists()


def test_the_accuser_is_shown_only_the_suspects_that_they_have_left(table):
    table.play(1, Ana="B2, C3, investigate, B2, A2")
    shown = soup(table.get("Ana", "accusation", 1)).select(".line-up b")
    assert [name.text for name in shown] == ["Cy", "Dee"]


def test_an_accusation_is_sealed_and_final(table):
    table.play(1, Ana="A2")
    table.accuse("Ana", 1, "Ben")
    assert "You named Ben" in words(table.accuse("Ana", 1, "Ben"))
    again = table.post("Ana", "accusation", 1, names="Cy", sure="on")
    assert "already made your one accusation" in words(again)
    assert table.day(1).accusation_set.get().names == "Ben"


def test_accusations_close_with_the_cycle(table):
    table.play(1, Ana="A2")
    table.wait_until(table.day(1).closes_at)
    assert "too late" in words(table.post("Ana", "accusation", 1, names="Cy", sure="on"))


def test_the_written_out_give_no_orders(table):
    table.play(1, Ana="A2")
    table.accuse("Ana", 1, "Ben")
    table.settle(1)
    assert "You accused Ben. You were wrong" in table.read("Ana", "results", 1)
    assert "has been written out" in words(table.post("Ana", "itinerary", 2, route="A1"))


def test_a_runner_behind_the_murderer_is_too_late(new_table):
    table = new_table(islet(days=1))
    table.play(1, Ana="B2, C2", Cy="B2")
    table.accuse("Ana", 1, "Cy")
    table.settle(1)
    assert "The raft had sailed" in table.read("Ana", "results", 1)
    assert "Cy is Champion Investigator" in table.read(None, "game")
