"""Changing the cast, and who hears of it."""

import pytest
from django.urls import reverse
from django.utils import timezone

from island import casting
from island.models import Game
from tests.itineraries.test_joining import cast, join, team_code
from tests.narrator.delivery.post import deliver, inbox
from tests.narrator.steps import recast, send, to_do
from tests.narrator.test_outgoing import send_all, waiting
from tests.table import edit_game, open_link, soup, words

CHOOSE = "Choose your item before the game starts, or one is drawn for you."


@pytest.fixture
def lobby(new_table):
    return new_table(players=["Ana", "Ben"], start=False)


def edit(table, **rows):
    """Such as `Ana={"player": "ben"}`."""
    names = [character.name for character in table.game.characters.all()]
    changes = {
        f"characters-{names.index(name)}-{field}": value
        for name, row in rows.items()
        for field, value in row.items()
    }
    return words(edit_game(table.clients["narrator"], table.game, **changes))


def teams(table):
    return [", ".join(map(str, casting.team_of(each))) for each in table.game.characters.all()]


def told(table, who):
    deliver()
    return inbox(table, who)


def test_two_players_swap_in_one_save_and_each_hears_once(lobby):
    lobby.post("Ana", "team", item="antidote")
    assert "Saved." in edit(lobby, Ana={"player": "ben"}, Ben={"player": "ana"})
    assert teams(lobby) == ["ben", "ana", "", ""]
    assert told(lobby, "Ana") == [f"You are cast as Ben. {CHOOSE}"]
    assert told(lobby, "Ben") == [f"You are cast as Ana. {CHOOSE}"]


def test_a_player_moves_up_or_down_the_list_and_takes_the_item_given(lobby):
    edit(
        lobby, Ana={"player": "ben", "item": "antidote"}, Ben={"player": ""}, Dee={"player": "ana"}
    )
    assert teams(lobby) == ["ben", "", "", "ana"]
    assert "You carry the Sickness Antidote" in lobby.read("Ben", "game")
    assert told(lobby, "Ben") == ["You are cast as Ana."]


def test_a_team_that_is_moved_stays_a_team(lobby):
    join(lobby, "mate", team_code(join(lobby, "skipper", choice1="Cy")), join_team="1")
    cast(lobby)
    edit(lobby, Ana={"player": "skipper, mate"}, Cy={"player": "ana"})
    assert teams(lobby) == ["skipper, mate", "ben", "ana", ""]
    assert "Your team: skipper, mate." in lobby.read("mate", "join")


def test_nobody_keeps_one_part_and_takes_another(lobby):
    assert "cannot play two" in edit(lobby, Ana={"player": "ana, ben"}, Ben={"player": "ben, ana"})
    assert teams(lobby) == ["ana", "ben", "", ""]


def test_forum_players_swap_with_each_other_and_with_accounts(lobby):
    edit(lobby, Cy={"forum_player": "Zed"}, Dee={"forum_player": "Yan"})
    lobby.on_link("Dee")
    edit(
        lobby,
        Ana={"player": "", "forum_player": "Yan"},
        Cy={"player": "ana", "forum_player": ""},
        Dee={"player": "", "forum_player": "Zed"},
    )
    assert [each.forum_name for each in lobby.game.characters.all()] == ["Yan", "", "", "Zed"]
    assert teams(lobby) == ["", "ben", "ana", ""]


@pytest.mark.parametrize("again", ["Big Jim", "big  JIM", "@Big Jim"])
def test_a_forum_name_is_cast_once(lobby, again):
    both = edit(lobby, Cy={"forum_player": "Big Jim"}, Dee={"forum_player": again})
    assert "may play only one" in both
    edit(lobby, Cy={"forum_player": "Big Jim"})
    assert "may play only one" in edit(lobby, Dee={"forum_player": again})
    lobby.on_link("Cy")
    assert "may play only one" in edit(lobby, Dee={"forum_player": again})
    casting.start_game(lobby.game, timezone.now())
    assert "is down for both Ana and Cy" in recast(lobby, "Ana", forum_player=again)
    assert [each.forum_name for each in lobby.game.characters.all()] == ["", "", "Big Jim", ""]
    assert teams(lobby)[0] == "ana"


def test_casting_from_sign_ups_tells_each_team_and_the_start_tells_those_left_out(lobby):
    join(lobby, "mate", team_code(join(lobby, "skipper", choice1="Cy")), join_team="1")
    join(lobby, "easy", choice1="")
    join(lobby, "late", choice1="")
    cast(lobby)
    assert told(lobby, "skipper") == [f"You are cast as Cy. {CHOOSE}"]
    assert told(lobby, "mate") == ["You are cast as Cy, with skipper as your captain."]
    assert told(lobby, "late") == []
    casting.start_game(lobby.game, timezone.now())
    assert told(lobby, "skipper") == ["The game has begun, and the dossiers are ready."]
    assert "started without a part for you" in told(lobby, "late")[0]


def test_a_new_captain_and_whoever_loses_a_part_are_told(lobby):
    lobby.add_teammate("Ana", "mate")
    assert told(lobby, "Ana") == [f"You are cast as Ana. {CHOOSE}"]
    edit(lobby, Ana={"player": "mate"})
    assert told(lobby, "Ana") == ["You no longer play Ana."]
    assert told(lobby, "mate") == [f"You are now the captain for Ana. {CHOOSE}"]


def test_so_they_are_once_the_game_is_under_way(table):
    table.add_teammate("Ana", "mate")
    table.post("Ana", "team", captain="mate")
    assert told(table, "mate")[0] == "You are now the captain for Ana."
    recast(table, "Ben", computer="on")
    assert told(table, "Ben") == ["You no longer play Ben."]
    recast(table, "Ben", team="ben")
    assert told(table, "Ben") == ["The narrators have cast ben as Ben."]


def test_a_forum_player_is_asked_for_their_item_through_the_queue(lobby):
    edit(lobby, Cy={"forum_player": "Zed"}, Dee={"forum_player": "Yan", "item": "antidote"})
    assert "Messages to send: 1." in to_do(lobby)
    [(to, message)] = send_all(lobby).items()
    assert to == "Zed"
    assert "You are cast as Cy" in message
    assert "Smokie Repellant" in message
    assert waiting(lobby) == []
    casting.start_game(lobby.game, timezone.now())
    assert ("Zed", "the dossier") in waiting(lobby)


def test_your_games_has_a_game_from_the_moment_that_you_join(lobby):
    def yours(who):
        cards = soup(lobby.clients[who].get(reverse("games"))).select("#your-games p")
        return [card.text for card in cards]

    join(lobby, "hopeful", choice1="Cy")
    assert yours("hopeful") == ["You are signed up · Casting"]
    cast(lobby)
    assert yours("hopeful") == ["You are Cy · Casting · Choose your item"]
    lobby.post("hopeful", "team", item="antidote")
    assert yours("hopeful") == ["You are Cy · Casting"]
    join(lobby, "hopeful", withdraw="1")
    assert yours("hopeful") == yours(None) == []


def test_an_account_that_was_signed_in_beside_a_link_can_be_swapped_too(lobby):
    open_link(lobby.link_for("Ben"), lobby.account("zed"))
    assert "has opened the personal link for Ben" in edit(lobby, Ana={"player": "zed"})
    assert "Saved." in edit(lobby, Ana={"player": "zed"}, Ben={"player": "ana"})
    assert teams(lobby) == ["zed", "ana", "", ""]


@pytest.mark.parametrize("first_date", ["0001-01-01", "9999-12-31", "2207-02-01"])
def test_a_first_deadline_in_a_far_year_is_refused(lobby, first_date):
    desk, refusal = lobby.clients["narrator"], "must be within 10 years of now"
    assert refusal in words(edit_game(desk, lobby.game, first_date=first_date))
    Game.objects.update(first_date=first_date)  # as an earlier release would have stored it
    assert refusal in send(lobby, "game_start", lobby.game, do="start")
    assert not lobby.game.days.exists()


@pytest.mark.parametrize(
    "junk",
    [
        {"characters-0-id": "x"},
        {"characters-0-id": "999999"},
        {"characters-TOTAL_FORMS": "1000"},
        {"characters-INITIAL_FORMS": "0"},
    ],
)
def test_a_damaged_list_of_the_cast_changes_nothing(lobby, junk):
    answer = edit_game(lobby.clients["narrator"], lobby.game, title="Another", **junk)
    assert (answer.status_code, Game.objects.get().title) == (400, "Murder on the Islet")
    assert "list of the cast is damaged" in words(answer)
