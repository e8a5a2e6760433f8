"""Who can see a game, and abandoning and deleting one."""

from datetime import timedelta

import pytest
from django.apps import apps
from django.db import connection
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from island import store
from island.models import Game
from narrator.accounts.models import User
from narrator.delivery.tasks import sweep
from tests.narrator.api.calling import Caller
from tests.narrator.club.steps import as_host
from tests.narrator.steps import send, to_do
from tests.table import edit_game, filled_in, soup, words
from tests.theatre.finale import story


@pytest.fixture
def private(new_table):
    return new_table(visibility="members")


def abandon(table):
    return send(table, "game_ending", table.game, do="abandon", sure="on")


def delete(table, **data):
    return send(table, "game_ending", table.game, do="delete", **data)


def test_a_game_in_play_can_be_hidden_and_a_form_without_the_field_leaves_it_so(table):
    narrator = table.clients["narrator"]
    edit_game(narrator, table.game, visibility="members")
    assert table.get(None, "game").status_code == 404
    url = reverse("admin:island_game_change", args=[table.game.pk])
    data = filled_in(narrator.get(url))
    del data["visibility"]
    assert narrator.post(url, data).status_code == 302
    assert table.get(None, "game").status_code == 404


def test_a_new_unlisted_game_has_an_address_that_cannot_be_guessed(table):
    narrator, url = table.clients["narrator"], reverse("admin:island_game_add")
    given = {"title": "Ours", "slug": "ours", "first_date": "2027-03-01", "visibility": "unlisted"}
    narrator.post(url, filled_in(narrator.get(url)) | given)
    slug = Game.objects.get(title="Ours").slug
    assert (slug[:5], len(slug)) == ("ours-", 17)


def test_a_members_token_opens_the_public_api(private):
    bot = Caller.of(private, "Ana")
    assert bot.get("/games/islet/cast").status_code == 200
    assert "islet" in bot.get("/games").text
    assert Caller(None).get("/games/islet/cast").status_code == 404


def test_a_members_map_is_for_members_and_guests_and_no_shared_cache(private):
    private.on_link("Ben")
    url = reverse("terrain", args=[store.terrain_of(private.game)])
    assert Client().get(url).status_code == 404
    for who in ("Ana", "Ben"):
        assert "private" in private.clients[who].get(url)["Cache-Control"]


def test_a_members_feeds_work_with_no_session_until_they_are_banned(private, host, new_table):
    page = soup(private.get("Ana", "game"))
    feeds = [link["href"] for link in page.select("a[href^='/'][href*='?key=']")]
    assert [Client().get(url).status_code for url in feeds] == [200, 200]
    assert Client().get(feeds[0] + "x").status_code == 404
    new_table(slug="other", visibility="members")
    assert Client().get(feeds[0].replace("islet", "other")).status_code == 404
    as_host(host, "ana", "ban")
    assert [Client().get(url).status_code for url in feeds] == [404, 404]


def test_an_abandoned_game_keeps_its_days_and_takes_and_hears_nothing_more(table):
    table.play(1, Ana="A2")
    table.accuse("Ana", 1, "Cy")
    assert "Tick this" in send(table, "game_ending", table.game, do="abandon")
    assert "Abandoned the game." in abandon(table)
    table.wait_until(timezone.now() + timedelta(days=30))
    assert (table.game.status, table.game.champion) == ("abandoned", "")
    assert table.get("Ana", "results", 1).status_code == 200
    assert "abandoned" in table.read("Ben", "game")
    assert table.post("Ben", "itinerary", 2, route="B1").status_code == 404
    assert Caller.of(table, "Ben").post("messages", text="B1").json()["code"] == "closed"
    assert table.get(None, "game-file").status_code == 404
    assert "day 2" not in to_do(table).lower()


def test_a_game_in_play_or_finished_cannot_be_deleted(table):
    delete(table, sure="on")
    story.play(table)
    assert "can be deleted" in delete(table, sure="on")
    assert Game.objects.exists()


def test_deleting_asks_first_says_what_will_go_and_leaves_only_the_accounts(table):
    story.day_one(table)
    table.on_link("Dee")
    table.post("Dee", "open-set", title="Hello", text="Hello all")
    edit_game(table.clients["narrator"], table.game, title="Renamed")
    sweep()
    abandon(table)
    asked = delete(table)
    assert "Published days: 1" in asked
    assert "Tick this to delete" in asked
    assert "“Renamed” is deleted." in delete(table, sure="on")
    connection.check_constraints()
    left = {model._meta.label for model in apps.get_models() if model._base_manager.exists()}
    assert left == {
        *("accounts.User", "auth.Permission", "contenttypes.ContentType", "sessions.Session"),
        *("itineraries.Heartbeat", "delivery.Turn"),
    } | (left & {"desk.PlainIds"})
    assert not User.objects.filter(is_guest=True).exists()


def test_deleting_an_unstarted_game_spares_another_on_its_scenario(new_table):
    other, doomed = new_table(slug="other"), new_table(start=False)
    delete(doomed, sure="on")
    assert list(Game.objects.all()) == [other.game]
    assert "Ana" in words(other.get(None, "cast"))


def test_an_unlisted_games_earlier_addresses_stop_working_and_its_messages_follow(table):
    narrator = table.clients["narrator"]
    notice = table.game.notices.create(text="Hi", link=table.url("cast"), made_at=timezone.now())
    edit_game(narrator, table.game, slug="second")
    assert table.get(None, "cast").status_code == 200
    edit_game(narrator, table.game, slug="secret", visibility="unlisted")
    found = [Client().get(f"/games/{slug}/").status_code for slug in ("islet", "second", "secret")]
    assert found == [404, 404, 200]
    notice.refresh_from_db()
    assert notice.link == "/games/secret/cast/"
