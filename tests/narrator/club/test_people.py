"""Making and unmaking narrators, and banning."""

import pytest
from django.test import Client
from django.urls import reverse

from island import casting, joining
from itineraries.models import Itinerary
from narrator.accounts.models import User
from narrator.club import membership
from tests.factories import UserFactory
from tests.narrator.api.calling import Caller
from tests.narrator.club.steps import PASSWORD, as_host
from tests.table import edit_game, open_link, words


def test_people_are_listed_and_found_by_name(host, table):
    page = words(host.get(reverse("host-people"), {"name": "NARR"}))
    assert "narrator Narrator" in page
    assert "ana" not in page


def test_a_new_narrator_has_the_desk_but_no_game_of_anothers(host, table):
    assert "ana is now a narrator" in as_host(host, "ana", "make")
    theirs = reverse("admin:island_day_change", args=[table.day(1).pk])
    assert "You narrate no games yet" in words(table.clients["Ana"].get(reverse("admin:index")))
    assert table.clients["Ana"].get(theirs).status_code == host.get(theirs).status_code == 404


def test_a_game_whose_narrator_goes_is_handed_to_one_who_does_not_play_in_it(host, table):
    code = table.on_link("Ben")
    assert "A game has no narrator" in as_host(host, "narrator", "unmake")
    assert table.clients["narrator"].get(reverse("admin:index"), follow=True).status_code == 403
    assert "no longer works" in words(open_link(code))

    def hand_to(name):
        given = {"do": "hand-over", "game": table.game.pk, "narrator": name}
        return words(host.post(reverse("host"), given, follow=True))

    as_host(host, "ana", "make")
    assert "ana has played in this game" in hand_to("ana")
    assert "A game has no narrator" not in hand_to("jacob")
    assert "The site’s host has made jacob this game’s narrator." in table.read("Cy", "game")
    UserFactory(username="ben2", is_staff=True)
    hand_to("ben2")
    assert [str(each) for each in table.game.narrators.all()] == ["jacob"]


def test_a_ban_ends_sessions_and_tokens_and_the_game_goes_on(host, table):
    ana = User.objects.get(username="ana")
    ana.set_password(PASSWORD)
    ana.save()
    table.clients["Ana"].force_login(ana)
    bot = Caller.of(table, "Ana")
    assert "ana is banned" in as_host(host, "ana", "ban")

    assert table.get("Ana", "dossier").url.startswith(reverse("account_login"))
    assert bot.get("").status_code == 401
    given = {"login": "ana", "password": PASSWORD}
    assert "banned" in words(Client().post(reverse("account_login"), given, follow=True))
    assert "Somebody who played Ana has left the site" in table.game.log.first().what
    table.play(1)
    assert Itinerary.objects.get(character__name="Ana").entered_by is None

    as_host(host, "ana", "lift")
    assert table.get("Ana", "dossier").url.startswith(reverse("account_login"))
    table.clients["Ana"].post(reverse("account_login"), given)
    assert table.get("Ana", "dossier").status_code == 403


def test_a_banned_captains_team_goes_on(host, table):
    table.add_teammate("Ana", "kate")
    as_host(host, "ana", "ban")
    assert [str(each) for each in casting.team_of(table.character("Ana"))] == ["kate"]
    assert not table.character("Ana").computer


def test_before_the_start_a_ban_frees_the_part_and_the_sign_up(host, new_table):
    table = new_table(start=False, players=["Ana"])
    joining.sign_up(table.game, UserFactory(username="kate"), ["Ben"])
    as_host(host, "ana", "ban")
    as_host(host, "kate", "ban")
    assert not table.game.entries.exists()
    assert not table.character("Ana").seats.exists()
    page = edit_game(table.clients["narrator"], table.game, characters__0__player="kate")
    assert "kate has been banned" in words(page)


def test_banning_a_guest_ends_their_link(host, table):
    code = table.on_link("Ben")
    as_host(host, User.objects.get(is_guest=True).username, "ban")
    assert "no longer works" in words(open_link(code))
    assert not membership.played_by(User.objects.get(is_guest=True)).exists()


@pytest.mark.parametrize("do", ["ban", "anonymise"])
def test_a_host_cannot_shut_themselves_out(host, do):
    assert "cannot do that to yourself" in as_host(host, "jacob", do, name="jacob")
    assert User.objects.get(username="jacob").is_active
