"""The narrators' side of personal links, and whom a day waits for."""

import pytest
from django.utils import timezone

from island import casting
from tests.factories import UserFactory
from tests.narrator.links.steps import browser_with, code_in, desk, is_dead, messages_on, plays
from tests.narrator.steps import act, recast, to_do
from tests.table import client_for, open_link, words


@pytest.fixture
def forum(table):
    table.on_forum("Ana")
    table.on_forum("Ben")
    return table


def test_one_click_makes_every_link_and_the_desk_says_who_has_not_used_theirs(forum):
    assert "2 forum players have no personal link." in to_do(forum)
    anas, bens = messages_on(desk(forum, do="make-links"))
    assert anas.startswith("Hello ana-on-the-forum! You play Ana in Murder on the Islet.")
    assert "ana-on-the-forum and ben-on-the-forum have not used" in to_do(forum)
    assert "has been given a link already" in words(desk(forum, do="make-links"))

    assert plays(forum, browser_with(code_in(anas))) == "Ana"
    page = desk(forum)
    assert messages_on(page) == [bens]
    assert "Ana (ana-on-the-forum) On their link since" in words(page)
    assert "Ben (ben-on-the-forum) Not used yet." in words(page)
    assert "ben-on-the-forum has not used their personal link." in to_do(forum)


def test_the_message_fits_a_chat_whatever_the_names(forum, settings):
    settings.SENDS_MAIL = True
    forum.game.title = "T" * 100
    forum.game.save()
    forum.game.characters.filter(name="Ana").update(forum_player="<b>&" * 25)
    message = messages_on(desk(forum, do="make-links"))[0]
    assert "<b>&" * 25 in message
    assert len(message) < 1000
    assert plays(forum, browser_with(code_in(message))) == "Ana"


def test_only_the_browser_that_made_the_links_can_show_them(forum):
    desk(forum, do="make-links")
    assert not messages_on(desk(forum, client_for(forum.narrator)))
    casting.add_narrator(forum.game, colleague := UserFactory(is_staff=True))
    forum.clients["narrator"].force_login(colleague)
    assert not messages_on(desk(forum))


def test_nobody_is_given_links_to_two_parts_or_to_an_accounts(forum):
    forum.on_link("Ana")
    # As an earlier release could leave it.
    forum.game.characters.filter(name="Ben").update(forum_player="ANA-on-the-forum")
    assert "is down for both Ben and Ana" in words(desk(forum, do="make-links"))
    assert "Cy is not played from the forum" in words(desk(forum, replace="Cy"))
    assert "That part has no link" in words(desk(forum, end="Cy"))


def test_a_game_of_links_never_waits_for_the_narrator(table):
    table.on_link("Ana")
    ana = table.character("Ana")
    assert (ana.forum_player, casting.forum_name(ana)) == ("", "ana-on-the-forum")
    table.close(1)
    assert table.day(1).status == "review"
    table.publish(1)
    table.settle(1)
    assert table.day(1).status == "settled"


def test_a_held_day_goes_on_when_the_last_link_is_opened(forum):
    codes = [forum.link_for("Ana"), forum.link_for("Ben")]
    forum.close(1)
    for code in codes:
        assert forum.day(1).status == "held"
        open_link(code)
        forum.wait_until(timezone.now())
    assert forum.day(1).status == "review"


def test_so_do_held_accusations(table):
    code = table.link_for("Ana")
    table.close(1)
    act(table, 1, "release")
    table.publish(1)
    table.settle(1)
    assert table.day(1).status == "published"
    open_link(code)
    table.wait_until(timezone.now())
    assert table.day(1).status == "settled"


@pytest.mark.parametrize(
    "send_back",
    [lambda t: desk(t, end="Ana"), lambda t: recast(t, "Ana", forum_player="ana-on-the-forum")],
)
def test_a_linked_player_can_go_back_to_messages(table, send_back):
    code = table.on_link("Ana")
    send_back(table)
    assert is_dead(table, code, table.clients["Ana"])
    assert "personal link" not in to_do(table)
    table.close(1)
    assert table.day(1).status == "held"
