"""Removing a narrator from a game."""

import re

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from island import casting, joining
from island.locking import RefusedError
from itineraries import recasting
from narrator.accounts.models import User
from narrator.delivery.sorting import sort_notices
from tests.factories import UserFactory, confirm_address
from tests.itineraries.test_joining import cast, join
from tests.narrator.delivery.conftest import mailed, post  # noqa: F401
from tests.narrator.delivery.post import inbox, tell
from tests.narrator.steps import recast, send
from tests.table import edit_game, words
from tests.theatre.steps import key_of, start


def add(table, name="deputy"):
    user = UserFactory(username=name, is_staff=True)
    confirm_address(user)
    casting.add_narrator(table.game, user)
    return table.account(name)


def remove(table, who="deputy", **data):
    return send(table, "game_narrators", table.game, do="remove", who=who, **data)


def test_a_removed_narrator_loses_the_desk_the_threads_and_looking_on(table):
    deputy = add(table)
    start(table, "Cy", "private", "I did it")
    board = reverse("admin:island_day_board", args=[table.day(1).pk])
    pages = (board, table.url("thread", key_of("I did it")), table.url("dossier"))
    deputy.post(reverse("admin:island_game_look", args=[table.game.pk]), {"as": "Cy"})
    assert [deputy.get(page).status_code for page in pages] == [200, 200, 200]

    assert "deputy was removed" in remove(table, reason="Gone to sea.")
    assert [deputy.get(page).status_code for page in pages] == [404, 404, 403]
    line = table.game.log.first()
    assert (line.who, line.why) == (table.narrator, "Gone to sea.")
    assert line.what.startswith("Removed deputy")


def test_their_notices_and_mail_stop_even_those_already_in_the_outbox(mailed, post):  # noqa: F811
    table = mailed()
    add(table)
    tell(table, kind="desk", words="Cy has a choice to make.")
    assert post.collect().keys() == {"narrator", "deputy"}
    tell(table, kind="desk", words="Cy’s answers need your review.")
    list(sort_notices())
    assert len(inbox(table, "deputy")) == 2

    remove(table)
    tell(table, kind="desk", words="Day 1 is ready for your review.")
    assert post.collect().keys() == {"narrator"}
    assert inbox(table, "deputy") == []


def test_the_last_narrator_stays_and_any_other_can_leave(table):
    assert "cannot be left without a narrator" in remove(table, "narrator")
    assert "do not narrate this game" in remove(table, "ana")
    add(table)
    User.objects.filter(username="deputy").update(is_staff=False)  # and so has no desk
    assert "cannot be left without a narrator" in remove(table, "narrator")
    assert not table.game.log.exists()

    User.objects.filter(username="deputy").update(is_staff=True)
    assert "You narrate no games yet" in remove(table, "narrator")


def test_two_narrators_cannot_both_remove_the_other(table):
    add(table)
    deputy = UserFactory(username="deputy")
    casting.remove_narrator(table.game, deputy)
    for user, cause in ((table.narrator, "without a narrator"), (deputy, "does not narrate")):
        with pytest.raises(RefusedError, match=cause):
            casting.remove_narrator(table.game, user)


def test_the_sign_in_links_that_they_issued_end_and_no_others(table):
    def issue(client, who):
        url = reverse("admin:island_character_change", args=[table.character(who).pk])
        page = words(client.post(url, {"do": "link", "reason": "Locked out."}, follow=True))
        return re.search(r"http://\S+/link/\S+/", page)[0]

    theirs, ours = issue(add(table), "Cy"), issue(table.clients["narrator"], "Ben")
    unsigned = recasting.issue_link(table.character("Ana"), timezone.now())
    remove(table)
    assert Client().post(theirs).status_code == 404
    assert recasting.link_for(unsigned, timezone.now()) is None
    assert Client().post(ours).status_code == 302


def test_the_invitation_that_they_have_seen_ends(new_table):
    table = new_table(players=[], start=False, sign_ups="invitation")
    add(table)
    code = table.game.invitation
    remove(table)
    table.game.refresh_from_db()
    assert not joining.is_invited(table.game, code)


def test_they_cannot_take_a_part_in_a_game_under_way(table):
    deputy = add(table)
    remove(table)
    assert "deputy has narrated this game" in recast(table, "Ana", team="deputy")
    code = recasting.issue_link(table.character("Ana"), timezone.now())
    assert "has narrated this game" in words(deputy.post(reverse("sign-in-link", args=[code])))


def test_they_cannot_be_cast_before_the_start_and_hold_up_nobody_who_can(new_table):
    table = new_table(players=[], start=False)
    UserFactory(username="deputy", is_staff=True)
    join(table, "deputy", choice1="Ana")
    join(table, "hopeful", choice1="Ana")
    add(table)
    remove(table)
    assert "You have narrated this game" in words(join(table, "deputy", choice1="Ben"))
    page = edit_game(table.clients["narrator"], table.game, characters__0__player="deputy")
    assert "deputy has narrated this game" in words(page)
    assert cast(table) == {"Ana": ["hopeful"], "Ben": [], "Cy": [], "Dee": []}


def test_they_can_be_added_again(table):
    deputy = add(table)
    remove(table)
    edit_game(table.clients["narrator"], table.game, co_narrator="deputy")
    page = deputy.get(reverse("admin:island_game_narrators", args=[table.game.pk]))
    assert "deputy (you)" in words(page)
    assert "was removed" not in words(page)
