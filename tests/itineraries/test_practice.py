from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from island import bots, store
from island.models import Day, Game
from island.rules.inputs import Asking, Order, Question
from itineraries.practice import MOST_GAMES, start_practice
from tests.factories import UserFactory, islet
from tests.table import soup, words

pytestmark = pytest.mark.forms


@pytest.fixture
def practice(table):
    """The table's helpers, pointed at a practice game of Ana's."""
    user = UserFactory(username="ana")
    table.game = start_practice(user, islet(days=3), "Ana", "camouflage", False, timezone.now())
    table.game.characters.update(computer=False)  # so that nobody beats the player to it
    return table


@pytest.mark.parametrize("guilty", ["", "on"])
def test_anyone_signed_in_can_start_one_on_a_shipped_scenario(table, guilty):
    data = {"part": "craphole-island/Kate", "item": "antidote", "guilty": guilty}
    client = table.account("newcomer")
    client.post(reverse("practice"), data)  # a double click
    assert "Day 1 of 7" in words(client.post(reverse("practice"), data, follow=True))
    game = Game.objects.get(practice_for__username="newcomer")
    assert (store.scenario_of(game).murderer == "Kate") == bool(guilty)

    page = client.post(reverse("itinerary", args=[game.slug, 1]), {"route": "wait"}, follow=True)
    assert "You wait at Beach Camp" in words(page)
    assert game.days.get(number=1).itinerary_set.count() == 15
    client.post(reverse("practice"), {"delete": game.slug})
    assert not Game.objects.filter(pk=game.pk).exists()


def test_it_is_private(practice):
    for who in (None, "Ben", "narrator"):
        assert practice.get(who, "game").status_code == 404
        assert practice.game.slug not in practice.clients[who].get("/").text
        practice.clients[who].post(reverse("practice"), {"delete": practice.game.slug})
    assert practice.get("Ana", "game").status_code == 200


def test_it_waits_for_its_player_however_long(practice):
    practice.wait_until(timezone.now() + timedelta(days=50))
    assert "Your day 1" in words(practice.order("Ana", 1, "B1"))


def test_a_double_click_plays_one_day(practice):
    for _ in range(2):
        assert "A fork in the road" in words(practice.order("Ana", 1, "B1, C1, D1"))
    page = practice.post("Ana", "choice", 1, fork="tunnel", choice="crawl", route="H3")
    assert "You come out at G3" in words(page)
    practice.order("Ana", 1, "B1, C1, D1")
    assert practice.day(2).status == Day.Status.OPEN


@pytest.mark.parametrize(("names", "champion"), [("Cy", "Ana"), ("Ben", "Cy")])
def test_a_verdict_comes_at_once_and_ends_the_game(practice, names, champion):
    practice.order("Ana", 1, "A2")
    assert f"You accused {names}" in words(practice.accuse("Ana", 1, names))
    assert f"{champion} is Champion Investigator" in practice.read("Ana", "game")


def test_the_player_may_pass_up_every_accusation(practice):
    for number, route in enumerate(["A2", "wait", "A1"], 1):
        practice.order("Ana", number, route)
    assert "End the game" in practice.read("Ana", "game")
    assert "The raft sails" in words(practice.post("Ana", "carry-on", 3))


def test_a_real_game_cannot_be_hurried(table):
    assert table.post("Ana", "carry-on", 1).status_code == 404


def test_there_is_a_limit(table):
    for _ in range(MOST_GAMES):
        table.clock.shift(60)
        start_practice(
            UserFactory(username="ana"), islet(), "Ana", "antidote", False, timezone.now()
        )
    data = {"part": "craphole-island/Kate", "item": "antidote"}
    assert "Delete one to start another" in words(
        table.clients["Ana"].post(reverse("practice"), data)
    )


def test_it_stops_for_the_player_to_answer_the_computers_questions(practice, monkeypatch):
    questions = (Question(Asking.STOP),) * 3
    monkeypatch.setattr(bots, "choose_order", lambda *_: Order("Ben", "", None, "Ana", questions))
    practice.game.characters.filter(name="Ben").update(computer=True)
    practice.order("Ana", 1, "B1")
    assert "Ben is interrogating you" in practice.read("Ana", "game")
    practice.game.characters.update(computer=False)
    assert "Your day 2" in words(practice.order("Ana", 2, "wait"))
    assert "Ben interrogates Ana" in practice.read("Ana", "bulletin", 1)


def test_deleting_one_asks_first(practice):
    client = practice.clients["Ana"]
    page = soup(client.get(reverse("practice")))
    assert not page.select("button[name=delete]")
    warning = client.get(reverse("practice") + page.select_one(".rows .btn")["href"])
    assert "cannot be undone" in words(warning)
    assert practice.get("Ana", "game").status_code == 200
    client.post(reverse("practice"), {"delete": soup(warning).select_one("[name=delete]")["value"]})
    assert practice.get("Ana", "game").status_code == 404
