from django.utils import timezone

from itineraries.abandonment import abandon
from tests.table import soup


def test_today_says_that_a_game_was_abandoned_and_asks_for_nothing(table):
    table.play(1, Ana="A2")
    table.on_link("Ben")
    assert "You may accuse" in table.read("Ana", "game")
    abandon(table.game, timezone.now())
    for who in ("Ana", "Ben", None):
        assert "Its narrators abandoned it after day 1." in table.read(who, "game")
        page = soup(table.get(who, "game")).main
        assert not page.select(".urgent, .deadline, .alert, form")
        assert page.find("a", href=table.url("bulletin", 1))


def test_so_does_one_that_was_abandoned_on_its_first_day(table):
    abandon(table.game, timezone.now())
    assert "abandoned it before any results were out" in table.read("Ana", "game")
