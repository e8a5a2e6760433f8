"""What a personal link opens, and what it does not."""

import logging
import re
from datetime import timedelta

import pytest
from django.apps import apps
from django.conf import settings
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from island import casting, joining
from island.locking import RefusedError
from island.models import Entry
from itineraries import recasting
from narrator.accounts.models import User
from narrator.backup.tables import lines_of
from tests.factories import UserFactory
from tests.narrator.links.steps import browser_with, code_in, desk, messages_on, plays, sign_in
from tests.narrator.steps import recast
from tests.table import client_for, open_link, soup, words
from tests.theatre.steps import finish, start
from theatre import awards
from theatre.models import Ballot

PAGE = "/play/"


def test_it_plays_a_whole_game_with_no_sign_up(table):
    table.on_link("Ana")
    assert "Plan day 1" in table.read("Ana", "game")
    table.accepted(table.post("Ana", "itinerary", 1, route="B1, C1, D1, C1, B1, A2"))
    table.close(1)
    assert "A fork in the road" in table.read("Ana", "game")
    table.accepted(table.post("Ana", "choice", 1, fork="tunnel", choice="carry-on"))
    table.wait_until(timezone.now())
    table.publish(1)
    assert table.get("Ana", "results", 1).status_code == 200
    assert "played by ana-on-the-forum~link" in words(start(table, "Ana", "open-set", "Ahoy"))
    table.accepted(table.post("Ana", "accusation", 1, names="Cy", sure="on"))
    table.settle(1)
    assert "Your vote for Ben is in." in words(table.post("Ana", "ballot", names="Ben"))


def test_it_opens_on_any_device_any_number_of_times_as_one_player(table, time_machine):
    code = table.on_link("Ana")
    time_machine.shift(timedelta(days=365))
    phone, laptop = browser_with(code), browser_with(code)
    open_link(code, phone)
    assert plays(table, phone) == plays(table, laptop) == "Ana"
    assert User.objects.filter(is_guest=True).count() == 1


def test_before_the_start_it_chooses_an_item_but_cannot_sign_up_or_withdraw(new_table):
    table = new_table(start=False)
    code = table.on_link("Ana")
    table.post("Ana", "team", item="antidote")
    assert table.post("Ana", "join", choice1="Ben").status_code == 422
    assert "You play by a personal link" in words(table.post("Ana", "join", withdraw="1"))
    assert not Entry.objects.exists()
    casting.start_game(table.game, timezone.now())
    assert (table.character("Ana").item, plays(table, browser_with(code))) == ("antidote", "Ana")


@pytest.mark.parametrize("typed", ["#{}", " {} ", "Hello! http://a.example/play/#{}. Keep it."])
def test_the_paste_box_takes_the_code_the_link_or_the_message(table, typed):
    assert plays(table, browser_with(typed.format(table.link_for("Ana")))) == "Ana"


def test_a_cut_link_and_a_wrong_one_are_each_explained(table):
    code = table.link_for("Ana")
    assert "not a whole link" in words(open_link(code[:-1]))
    assert "no longer works" in words(open_link("0" * len(code)))


def test_a_preview_learns_nothing_and_changes_nothing_even_if_it_runs_the_script(table):
    code = table.link_for("Ana")

    def seen(response, code):
        assert settings.SESSION_COOKIE_NAME not in response.cookies
        page = re.sub(r'(csrfmiddlewaretoken" value=")\w+', r"\1", response.text)
        return response.status_code, page.replace(code, "")

    with CaptureQueriesContext(connection) as made:
        good, bad = (
            [
                seen(Client().get(f"{PAGE}?code={each}#{each}"), each),
                seen(Client().post(PAGE, {"code": each}), each),
            ]
            for each in (code, "0" * len(code))
        )
    assert good == bad
    assert not re.search("Ana|Islet", str(good))
    assert all(query["sql"].startswith("SELECT") for query in made)
    assert table.character("Ana").forum_player


def test_another_site_cannot_open_it_for_a_browser(table):
    assert open_link(table.link_for("Ana"), Client(enforce_csrf_checks=True)).status_code == 403


def test_opening_it_gives_a_new_session_key(table):
    client = client_for(UserFactory())
    before = client.session.session_key
    open_link(table.link_for("Ana"), client)
    assert client.session.session_key != before


def test_no_table_log_address_or_page_holds_the_code(table, caplog):
    caplog.set_level(logging.DEBUG)
    table.on_forum("Ana")
    code = code_in(*messages_on(desk(table, do="make-links")))
    opened = open_link(code)
    open_link(code, table.clients["Ben"])  # which is refused
    quoting = f"[quote]http://testserver/play/#{code}[/quote] Thanks!"
    table.accepted(opened.client.post(table.url("notebook"), {"note": quoting}, follow=True))
    table.accepted(start(table, "narrator", "open-set", "Pasted", quoting, sure="on"))
    backup = [line for model in apps.get_models() for line in lines_of(model)]
    sessions = [row.get_decoded() for row in apps.get_model("sessions.Session").objects.all()]
    cookies = [opened.client.cookies, table.clients["narrator"].cookies]
    assert code not in str([backup, sessions, caplog.text, opened.redirect_chain, opened.text])
    assert str(backup).count("/play/[/quote] Thanks!") == 2
    assert code not in "".join(map(str, cookies))


def test_it_is_nobody_outside_its_game(table, new_table):
    other = new_table(slug="other", start=False)
    table.on_link("Ana")
    client = table.clients["Ana"]
    elsewhere = ["inbox", "mail-preferences", "account", "account_email", "account_set_password"]
    for url in [*map(reverse, elsewhere), other.url("join"), other.url("dossier"), "/desk/"]:
        assert "/login/" in client.get(url).url
    for url in (reverse("practice"), reverse("parlour:lobby"), other.url("open-set")):
        assert not client.post(url, {"go": "1"}).wsgi_request.user.is_authenticated
    assert "Open your personal link first" in words(client.get(other.url("your-link")))
    assert soup(client.get("/")).find("a", string="Play Ana")["href"] == table.url("game")


def test_a_guest_cannot_be_cast_anywhere_else(table, new_table):
    other = new_table(slug="other")
    table.on_link("Ana")
    guest = "ana-on-the-forum~link"
    assert "stands for a personal link" in recast(other, "Ben", team=guest)
    assert "already been cast as Ana" in recast(table, "Ben", team=guest)
    assert "must move to an account" in recast(table, "Ana", team=f"{guest}, {UserFactory()}")


def test_one_browser_holds_links_for_two_games_beside_its_account(table, new_table):
    second, third = new_table(slug="second"), new_table(slug="third", players=["Cy"])
    client = client_for(account := UserFactory())
    casting.cast_player(third.character("Dee"), account, timezone.now())
    assert f"You stay signed in as {account}" in words(client.get(PAGE))
    open_link(table.link_for("Ana"), client)
    open_link(second.link_for("Ben"), client)
    assert [plays(each, client) for each in (table, second, third)] == ["Ana", "Ben", "Dee"]
    assert client.get(reverse("account")).wsgi_request.user == account


def test_one_browser_cannot_hold_two_parts_of_a_game(table):
    table.on_link("Ana")
    client, bens = table.clients["Ana"], table.link_for("Ben")
    assert "This browser already plays Ana" in words(open_link(bens, client))
    once = reverse(
        "sign-in-link", args=[recasting.issue_link(table.character("Cy"), timezone.now())]
    )
    assert "This browser already plays Ana" in words(client.post(once))
    assert table.character("Ben").forum_player

    table.post("Ana", "your-link", do="close")
    assert plays(table, client) is None
    assert plays(table, open_link(bens, client).client) == "Ben"


@pytest.mark.parametrize(
    ("who", "refusal"), [("Ben", "already been cast as Ben"), ("narrator", "narrates this game")]
)
def test_an_account_with_a_place_in_the_game_is_refused_and_stays_signed_in(table, who, refusal):
    response = open_link(table.link_for("Ana"), table.clients[who])
    assert refusal in words(response)
    assert table.get(who, "game").wsgi_request.user.username == who.lower()
    assert table.character("Ana").forum_player


def test_signing_in_to_such_an_account_afterwards_closes_the_link_and_says_so(table):
    table.on_link("Ana")
    sign_in(table.clients["Ana"], User.objects.get(username="ben"))
    assert "The personal link for Ana is now closed in this browser." in table.read("Ana", "game")
    assert plays(table, table.clients["Ana"]) == "Ben"


def test_an_account_that_opened_a_link_can_take_no_other_place(new_table):
    table = new_table(players=["Ana"], start=False)
    account = UserFactory()
    joining.sign_up(table.game, account, ["Ben"])
    open_link(table.link_for("Ana"), client_for(account))
    joining.cast_from_entries(table.game, timezone.now())
    assert not account.seats.exists()
    with pytest.raises(RefusedError, match="has opened the personal link for Ana"):
        casting.cast_player(table.character("Ben"), account, timezone.now())
    with pytest.raises(RefusedError, match="cannot narrate"):
        casting.add_narrator(table.game, account)


def test_a_player_who_comes_after_the_finale_has_one_ballot_however_many_links(table):
    finish(table)
    table.on_forum("Dee")
    table.wait_until(timezone.now() + timedelta(hours=1))
    awards.enter_ballot(table.character("Dee"), "Cy", timezone.now())
    for names in ("Ana", "Ben"):
        table.on_link("Dee")
        assert f"Your vote for {names} is in." in words(table.post("Dee", "ballot", names=names))
    assert "your own character" in words(table.post("Dee", "ballot", names="Dee"))
    assert [ballot.names for ballot in Ballot.objects.all()] == ["Ben"]
