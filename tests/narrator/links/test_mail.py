"""A link's mail address brings its game's mail, and is a way into nothing."""

import re
from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse

from narrator.accounts.models import User
from narrator.delivery.guests import ADDRESSES_A_DAY
from tests.factories import UserFactory, confirm_address
from tests.narrator.delivery.conftest import post  # noqa: F401
from tests.narrator.delivery.post import TO_THE_FORK, tell, text
from tests.narrator.links.steps import desk, plays
from tests.table import words

ADDRESS = "anastasia@example.org"


@pytest.fixture
def mailbox(table, post):  # noqa: F811
    table.on_link("Ana")
    post.collect()
    return post


def ask(table, mailbox, address=ADDRESS):
    table.post("Ana", "your-link", do="address", address=address)
    return re.search(r"/games/\S+", text(mailbox.only(address.partition("@")[0])))[0]


def add_address(table, mailbox):
    assert "is confirmed" in words(table.clients["Ana"].post(ask(table, mailbox), follow=True))


def is_mailed(table, mailbox):
    tell(table, "Ana")
    return list(mailbox.collect()) == ["anastasia"]


def test_today_asks_for_an_address_and_then_a_fork_is_mailed(table, mailbox):
    assert "Add a mail address" in table.read("Ana", "game")
    add_address(table, mailbox)
    assert "mail address" not in table.read("Ana", "game")
    table.order("Ana", 1, TO_THE_FORK)
    table.close(1)
    mail = text(mailbox.only("anastasia"))
    assert table.url("choice", 1) in mail
    assert table.url("your-link") in mail
    assert "first open the personal link" in mail


def test_with_no_mail_today_says_to_look_in(table):
    table.on_link("Ana")
    assert "look here after orders close" in table.read("Ana", "game")
    refused = table.post("Ana", "your-link", do="address", address=ADDRESS)
    assert (refused.status_code, table.character("Ana").personal_link.new_address) == (422, "")


def test_only_the_links_holder_can_confirm_and_the_mail_opens_nothing(table, mailbox):
    url, stranger = ask(table, mailbox), Client()
    for client in (stranger, table.clients["Ben"]):
        assert "Open your personal link first" in words(client.post(url))
    assert table.clients["Ana"].get(url).status_code == 200
    assert not is_mailed(table, mailbox)
    assert plays(table, stranger) is None


def test_a_confirmation_is_for_one_address_and_three_days(table, mailbox, time_machine):
    first, second = ask(table, mailbox), ask(table, mailbox, "typo@example.org")
    assert table.clients["Ana"].post(first).status_code == 404
    time_machine.shift(timedelta(days=3, seconds=1))
    assert table.clients["Ana"].post(second).status_code == 404


def test_whoever_else_has_the_link_cannot_read_the_address(table, mailbox):
    add_address(table, mailbox)
    page = table.get("Ana", "your-link").text
    assert "a…@e…" in page
    assert "anastasia" not in page


def test_the_address_resets_no_password_and_is_still_free_for_an_account(table, mailbox):
    add_address(table, mailbox)
    Client().post(reverse("account_reset_password"), {"email": ADDRESS})
    assert "no account there has confirmed" in text(mailbox.only("anastasia"))
    assert not User.objects.get(is_guest=True).has_usable_password()
    confirm_address(UserFactory(), ADDRESS)
    add_address(table, mailbox)


def test_replacing_the_link_stops_mail_to_the_old_holders_address(table, mailbox):
    add_address(table, mailbox)
    desk(table, replace="Ana")
    table.on_link("Ana")
    assert not is_mailed(table, mailbox)


def test_its_player_can_choose_kinds_set_a_zone_and_remove_the_address(table, mailbox):
    add_address(table, mailbox)
    table.post("Ana", "your-link", do="kinds", subscribed="on", kinds="fork")
    assert not is_mailed(table, mailbox)
    table.post("Ana", "your-link", do="kinds", subscribed="on", kinds="scene")
    assert is_mailed(table, mailbox)
    table.post("Ana", "your-link", do="remove")
    assert not is_mailed(table, mailbox)
    table.post("Ana", "your-link", do="zone", zone="Asia/Tokyo")
    assert "JST" in table.read("Ana", "link-inbox")


def test_it_cannot_be_used_to_flood_a_mailbox(table, mailbox):
    for _ in range(ADDRESSES_A_DAY + 1):
        page = table.post("Ana", "your-link", do="address", address=ADDRESS)
    assert f"The most is {ADDRESSES_A_DAY}" in words(page)
    assert len(mailbox.collect()["anastasia"]) == ADDRESSES_A_DAY
