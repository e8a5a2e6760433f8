import re

import pytest
from django.urls import reverse

from island import links
from itineraries.models import Itinerary
from narrator.discourse.models import Bot, Thread
from narrator.discourse.setup import read_forum
from tests.narrator.delivery.post import tell
from tests.narrator.discourse.playing import NARROW, OnTheForum, plain
from tests.table import soup, words


@pytest.fixture
def fresh(table, forum):
    return OnTheForum(table, forum)


def test_with_no_bot_nothing_is_asked_of_any_forum(fresh):
    fresh.table.play(1, Ana="B1")
    fresh.sweep()
    assert not fresh.forum.requests


@pytest.mark.parametrize("scopes", [NARROW, None], ids=["narrow", "global"])
def test_a_single_users_key_connects_and_posts_nothing(fresh, scopes):
    page = fresh.connect(key=(key := fresh.forum.add_key("narrator_bot", scopes)))
    assert "Connected to narrator_bot" in words(page)
    assert "can read its own messages" in words(fresh.desk(do="test"))
    assert key not in page.text + str(list(fresh.table.game.log.values()))
    assert not fresh.forum.posts


@pytest.mark.parametrize("scope", NARROW)
def test_a_missing_scope_is_named(fresh, scope):
    page = fresh.connect(key=fresh.forum.add_key("narrator_bot", set(NARROW) - {scope}))
    assert f"lacks the scope “{scope.replace(':', ': ')}”" in words(page)
    assert Bot.objects.exists() == (scope == "uploads:create")


def an_admin(forum):
    forum.add_user("boss", admin=True)
    return {"username": "boss", "key": forum.add_key("boss")}


def a_newcomer(forum):
    forum.add_user("newbie", trust_level=1)
    return {"username": "newbie", "key": forum.add_key("newbie")}


def down(forum):
    forum.down = True
    return {}


@pytest.mark.parametrize(
    ("arrange", "cause"),
    [
        (an_admin, "boss is an admin, so this key could read everybody’s messages"),
        (lambda forum: {"key": forum.add_key(None)}, "for all users, so it could read everybody’s"),
        (a_newcomer, "newbie is at trust level 1"),
        (lambda forum: {"key": "guess"}, "does not take this key"),
        (down, "is in trouble (HTTP 502)"),
        (lambda forum: {"address": "https://forum.example.org"}, "NARRATOR_OUTLET_HOSTS"),
        (lambda forum: {"address": f"{forum.url}/elsewhere"}, "at that address"),
    ],
)
def test_what_is_wrong_is_named_and_nothing_is_kept(fresh, arrange, cause):
    assert cause in words(fresh.connect(**arrange(fresh.forum)))
    assert not Bot.objects.exists()


@pytest.mark.parametrize("page", ["", "/", "/latest", "/t/our-game/12/3", "/u/bot/summary"])
@pytest.mark.parametrize("folder", ["", "/forum"])
def test_any_page_of_the_forum_gives_its_address(settings, folder, page):
    settings.OUTLET_HOSTS = ["example.org"]
    assert read_forum(f" example.org{folder}{page}") == f"https://example.org{folder}"


def test_a_second_game_shares_the_bot_without_its_key(game, new_table):
    second = OnTheForum(new_table(slug="second", players=()), game.forum)
    second.desk(do="share", bot=str(Bot.objects.get()))
    assert Bot.objects.get().connections.count() == 2


def test_another_narrator_is_not_offered_the_bot(game, new_table):
    other = OnTheForum(new_table(slug="other", players=(), narrator="rival"), game.forum)
    assert "narrator_bot" not in other.desk().text
    other.desk(do="share", bot=str(Bot.objects.get()))
    assert Bot.objects.get().connections.count() == 1


def test_the_narrator_sees_each_account_before_any_secret_goes(fresh):
    fresh.connect()
    fresh.table.on_forum("Ana")
    fresh.table.on_forum("Ben")
    fresh.table.on_forum("Cy")
    fresh.forum.add_user("ana-on-the-forum")
    fresh.forum.add_user("cy-on-the-forum").accepts_messages = False
    assert "Look through them again" in words(fresh.desk(do="write"))
    page = fresh.desk(do="look-up")
    assert "no user called “ben-on-the-forum”" in words(page)
    assert "cy-on-the-forum does not accept messages" in words(page)
    assert not Thread.objects.exists()
    fresh.write_to("Ana", "Ben", "Cy")
    assert Thread.objects.get().seat.character.name == "Ana"
    assert fresh.table.character("Ben").forum_player


def test_a_namesake_gets_no_secret_unless_the_narrator_ticks_them(fresh):
    fresh.connect()
    fresh.table.on_forum("Ana")
    fresh.table.on_link("Ben")
    fresh.forum.add_user("ana-on-the-forum")
    fresh.forum.add_user("ben-on-the-forum")
    boxes = soup(fresh.desk(do="look-up")).select("[name=parts]")
    assert {box["value"]: box.has_attr("checked") for box in boxes} == {"Ana": True, "Ben": False}
    assert "Tick each player" in words(fresh.write_to())
    fresh.write_to("Ana")
    fresh.settle()
    assert fresh.forum.threads_of("ana-on-the-forum")
    assert not fresh.forum.threads_of("ben-on-the-forum")


def test_a_player_on_a_personal_link_can_be_given_a_thread_and_keeps_their_link(game):
    code = game.table.on_link("Ben")
    game.forum.add_user("ben-on-the-forum")
    game.write_to("Ben")
    game.settle()
    assert "Ben cheats." in plain(game.forum.threads_of("ben-on-the-forum")[0].posts[0].raw)
    assert links.find(code)


def ask_for_a_thread(game, who, name):
    form = {"do": "thread", "game": "islet", "username": name}
    page = words(game.table.clients[who].post(reverse("connections"), form, follow=True))
    game.settle()
    return page


def test_a_player_with_an_account_proves_their_forum_name_before_any_secret(game):
    game.forum.add_user("cy_x")
    assert "Your username there" in words(game.table.clients["Cy"].get(reverse("connections")))
    [code] = re.findall(r"My code is (\d+)", ask_for_a_thread(game, "Cy", "@Cy_X"))
    tell(game.table, "Cy", "message", "The cave is at B3.")
    before = game.news("Cy") + game.say("Cy", "B1, C1, investigate")
    assert "That is not the code" in before
    assert not re.search(f"Cy|cave|Islet|{code}", before)
    assert not Itinerary.objects.exists()

    assert "you are the murderer" in game.say("Cy", f"My code is {code}")
    assert "Received" in game.say("Cy", "B1, C1, investigate, B1")

    form = {"do": "close-thread", "game": "islet"}
    game.table.clients["Cy"].post(reverse("connections"), form)
    assert "plays no part" in game.say("Cy", "B1, C2, investigate")


def test_one_forum_user_cannot_have_two_parts(game):
    [code] = re.findall(r"My code is (\d+)", ask_for_a_thread(game, "Cy", "ana_x"))
    answer = game.say("Ana", f"My code is {code}")
    assert "has had another part" in answer
    assert "murderer" not in answer
