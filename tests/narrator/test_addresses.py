"""A game keeps every address that it has had."""

import pytest
from django.test import Client
from django.urls import reverse

from island.models import Game
from tests.narrator.test_desk import NEW_GAME
from tests.table import edit_game, words


def rename(table, slug):
    return words(edit_game(table.clients["narrator"], table.game, slug=slug))


@pytest.fixture
def moved(table):
    """The table's helpers still use the first address."""
    table.on_link("Ben")
    table.play(1)
    rename(table, "second")
    rename(table, "third")
    assert Game.objects.get().slug == "third"
    return table


@pytest.mark.parametrize(
    ("who", "page", "args"),
    [
        (None, "game", []),
        (None, "bulletin", [1]),
        (None, "fair-play", []),
        (None, "deadlines-feed", []),
        (None, "bulletins-feed", []),
        ("Ana", "results", [1]),
        ("Ben", "dossier", []),
        ("Ben", "your-link", []),
    ],
)
def test_an_old_link_opens_its_page_and_leads_on_to_new_ones(moved, who, page, args):
    for slug in ("islet", "second"):
        response = moved.clients[who].get(reverse(page, args=[slug, *args]))
        assert response.status_code == 200
        assert "/games/third/" in response.text
    assert moved.get(None, "dossier").status_code == 302


@pytest.mark.parametrize("who", ["Ana", "Ben"])
def test_an_order_from_a_page_that_was_already_open_counts(moved, who):
    moved.accepted(moved.post(who, "itinerary", 2, route="B1"))
    assert moved.day(2).itinerary_set.get().character.name == who


def test_only_its_own_game_can_take_an_old_address(moved, new_table):
    taken = "Game with this Address already exists."
    new_game = NEW_GAME | {"slug": "islet"}
    assert taken in words(
        moved.clients["narrator"].post(reverse("admin:island_game_add"), new_game)
    )
    assert taken in rename(new_table(slug="other"), "second")
    assert "Saved." in rename(moved, "islet")
    assert "Saved." in rename(moved, "third")
    assert Client().get("/games/islet/").status_code == 200


def test_an_old_address_shows_no_game_that_the_new_one_hides(moved):
    Game.objects.update(practice_for=moved.captain("Ana").user)
    assert moved.get("Ana", "game").status_code == 200
    for page in ("game", "deadlines-feed", "bulletins-feed"):
        assert moved.get("Cy", page).status_code == 404
