"""Every way in which a personal link ends, and moving its part to an account."""

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from island import casting
from itineraries import recasting
from narrator.accounts.models import User
from tests.factories import UserFactory
from tests.narrator.delivery.post import deliver, inbox, tell
from tests.narrator.links.steps import (
    browser_with,
    code_in,
    desk,
    is_dead,
    messages_on,
    plays,
    sign_in,
    sign_up,
)
from tests.narrator.steps import recast, to_do
from tests.table import edit_game, open_link, words
from tests.theatre.steps import finish, say, stage, start
from theatre.models import Post


def by_the_one_time_link(table):
    code = recasting.issue_link(table.character("Ana"), timezone.now())
    Client().post(reverse("sign-in-link", args=[code]))
    assert not any(user.is_guest for user in casting.team_of(table.character("Ana")))


ROADS = {
    "to an account": lambda table: recast(table, "Ana", team=UserFactory().username),
    "to another forum player": lambda table: recast(table, "Ana", forum_player="Somebody"),
    "to the computer": lambda table: recast(table, "Ana", computer="on"),
    "to nobody": lambda table: recast(table, "Ana"),
    "cast_team": lambda t: casting.cast_team(t.character("Ana"), [UserFactory()], timezone.now()),
    "the one-time link": by_the_one_time_link,
}


@pytest.mark.parametrize("road", ROADS)
@pytest.mark.parametrize("opened", [True, False])
def test_it_dies_when_the_seat_changes_hands(table, road, opened):
    code = table.link_for("Ana")
    client = browser_with(code) if opened else Client()
    ROADS[road](table)
    assert is_dead(table, code, client)
    assert casting.forum_name(table.character("Ana")) in ("", "Somebody")


@pytest.mark.parametrize("opened", [True, False])
def test_it_dies_when_its_forum_name_is_typed_over_before_the_start(new_table, opened):
    table = new_table(start=False)
    code = table.link_for("Ana")
    client = browser_with(code) if opened else Client()
    changes = {"characters__0__forum_player": "Somebody", "characters__0__player": ""}
    assert "Saved." in words(edit_game(table.clients["narrator"], table.game, **changes))
    casting.start_game(table.game, timezone.now())
    assert is_dead(table, code, client)
    table.on_link("Ana")
    assert [str(user) for user in casting.team_of(table.character("Ana"))] == ["Somebody~link"]


def test_it_lives_while_the_seat_stays_in_the_same_hands(table):
    table.on_link("Ana")
    bens = table.link_for("Ben")
    assert "Any order is dropped" in recast(table, "Ana", team="ana-on-the-forum~link")
    recast(table, "Ben", forum_player="ben-on-the-forum")
    assert "ben is not on your team" in words(table.post("Ana", "team", captain="ben"))
    assert (plays(table, table.clients["Ana"]), plays(table, browser_with(bens))) == ("Ana", "Ben")


def test_replacing_it_ends_its_sessions_and_keeps_the_players_things(table):
    old = table.on_link("Ana")
    first, second = table.clients["Ana"], browser_with(old)
    tell(table, "Ana", words="For Ana.")
    deliver()
    new = code_in(*messages_on(desk(table, replace="Ana")))
    refused = table.post("Ana", "itinerary", 1, route="B1, C1")
    assert refused.status_code == 403
    assert "has been replaced or ended" in words(refused)
    assert "B1, C1" in words(refused)
    assert table.character("Ana").forum_player

    assert "For Ana." in words(browser_with(new).get(table.url("link-inbox")))
    assert is_dead(table, old, first)
    assert is_dead(table, old, second)


def test_removing_a_narrator_ends_the_links_that_they_made(table):
    anas, bens = table.on_link("Ana"), table.link_for("Ben")
    leaver, table.narrator = table.narrator, UserFactory(is_staff=True)
    casting.add_narrator(table.game, table.narrator)
    table.on_link("Cy")
    casting.remove_narrator(table.game, leaver)
    assert is_dead(table, anas, table.clients["Ana"])
    assert is_dead(table, bens, Client())
    assert table.character("Ana").forum_player == "ana-on-the-forum"
    assert plays(table, table.clients["Cy"]) == "Cy"
    table.clients["narrator"].force_login(table.narrator)
    assert "2 forum players have no personal link." in to_do(table)


def test_a_new_account_takes_the_part_and_the_link_ends(table):
    code = table.on_link("Ana")
    onlooker = browser_with(code)

    page = sign_up(table.clients["Ana"], "anastasia", then=table.url("link-account"))
    assert "Move Ana to anastasia" in words(page)
    assert "anastasia now plays Ana." in words(table.post("Ana", "link-account"))
    assert is_dead(table, code, onlooker)
    assert not onlooker.get("/").wsgi_request.user.is_authenticated
    assert plays(table, sign_in(Client(), User.objects.get(username="anastasia"))) == "Ana"


def test_an_old_account_takes_the_part_with_its_history(table):
    table.account("red")
    start(table, "red", "open-set", "Ahoy")
    table.on_link("Ana")
    say(table, "Ana", "Ahoy", "Well met.")  # so that both have a bookmark
    start(table, "Ana", "report", "A complaint")
    tell(table, "Ana", words="For Ana.")
    deliver()

    sign_in(table.clients["Ana"], User.objects.get(username="red"))
    table.accepted(table.post("Ana", "link-account"))
    assert "For Ana." in inbox(table, "Ana")
    assert "A complaint" in table.read("Ana", "private")
    assert {str(post.author) for post in Post.objects.all()} == {"red"}
    ana = table.character("Ana")
    assert (ana.forum_player, ana.forum_name) == ("", "ana-on-the-forum")


def test_nobody_moves_without_an_account_or_during_the_vote(table):
    table.on_link("Ana")
    assert "You need no account" in words(table.post("Ana", "link-account"))  # the sign-in page
    finish(table)
    sign_up(table.clients["Ana"], "anastasia")
    assert "once the vote for Best Actor has closed" in words(table.post("Ana", "link-account"))
    stage(table, "Close the vote for Best Actor early", reason="Everyone has gone home.")
    assert "anastasia now plays Ana." in words(table.post("Ana", "link-account"))


def test_an_account_that_was_signed_in_beside_a_link_has_no_second_ballot(table):
    open_link(table.link_for("Ana"), table.account("red"))
    finish(table)
    table.account("elsewhere")
    table.clients["elsewhere"].force_login(User.objects.get(username="red"))
    assert "have your one ballot there" in table.read("elsewhere", "ballot")


def test_a_linked_player_is_replaced_by_typing_another_forum_name(table):
    table.on_link("Ana")
    page = recast(table, "Ana", team="ana-on-the-forum~link", forum_player="newbie")
    assert "Ana is now played by newbie" in page
