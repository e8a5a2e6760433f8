"""Giving an address claims nothing, and no form says who else has given it."""

from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse

from narrator.accounts.models import User
from narrator.delivery.adapter import LINKS_A_MINUTE
from narrator.delivery.models import Mail
from tests.narrator.delivery.post import text
from tests.narrator.delivery.test_confirming import ask_for_link, give, link_in
from tests.narrator.test_accounts import PASSWORD
from tests.table import words

ADDRESS = "zoe@example.org"


def signed_up(name, address=ADDRESS):
    client = Client()
    data = {"username": name, "email": address, "password1": PASSWORD, "password2": PASSWORD}
    client.page = client.post(reverse("account_signup"), data, follow=True)
    return client


def reset(address=ADDRESS):
    return Client().post(reverse("account_reset_password"), {"email": address}, follow=True)


def test_somebodys_typo_does_not_keep_the_owner_from_signing_up_and_confirming(db, post):
    typist = signed_up("zoey")
    stray = link_in(post.only("zoe"))
    owner = signed_up("zoe")
    page = owner.post(link_in(post.only("zoe")), follow=True)
    assert f"Mail goes to {ADDRESS}" in words(page)
    typist.post(stray)
    assert [user.username for user in User.objects.filter(emailaddress__verified=True)] == ["zoe"]


def test_nor_from_changing_to_it_however_often_the_other_asks_for_a_link(db, post):
    typist, owner = signed_up("zoey"), signed_up("zoe", "")
    assert "no other was sent" in ask_for_link(typist)
    post.collect()
    assert "A link is on its way" in give(owner, ADDRESS)
    assert f"Mail goes to {ADDRESS}" in words(owner.post(link_in(post.only("zoe")), follow=True))


@pytest.mark.parametrize("form", ["sign-up", "change", "send again", "reset", "personal link"])
def test_a_form_answers_alike_whoever_has_the_address(table, post, form):
    def sign_up(address):
        page = signed_up("newcomer", address).page
        User.objects.filter(username="newcomer").delete()
        return words(page)

    def send_again(address):
        User.objects.get(username="cy").emailaddress_set.update(email=address, verified=False)
        User.objects.filter(username="cy").update(email=address)
        return ask_for_link(table.clients["Cy"])

    answer = {
        "sign-up": sign_up,
        "change": lambda address: give(table.clients["Cy"], address),
        "send again": send_again,
        "reset": lambda address: words(reset(address)),
        "personal link": lambda address: words(
            table.post("Ana", "your-link", do="address", address=address)
        ),
    }[form]
    table.on_link("Ana")
    for name in ("one", "other"):
        signed_up(name, "bea@example.org")
    seen = []
    for name in ("bob", "bea", "ben"):  # nobody's, unconfirmed, and confirmed
        before = Mail.objects.count()
        page = answer(f"{name}@example.org").replace(f"{name}@", "…@")
        seen.append((page, Mail.objects.count() - before))
    assert seen == [(seen[0][0], 1)] * 3


def test_a_reset_opens_only_the_account_that_confirmed_the_address(db, post):
    signed_up("zoey")
    User.objects.update(reset_address=ADDRESS)  # from before addresses were confirmed
    post.collect()
    owner = signed_up("owner")
    link = link_in(post.only("zoe"))
    reset()
    assert "your username is zoey" in text(post.only("zoe"))
    owner.post(link)
    reset()
    assert "your username is owner" in text(post.only("zoe"))


def test_with_no_mail_server_the_host_sees_which_account_each_link_opens(db, mailoutbox):
    for name in ("zoey", "owner"):
        signed_up(name)
    reset()
    named = [
        name for mail in mailoutbox for name in ("zoey", "owner") if f"is {name}." in mail.body
    ]
    assert sorted(named) == ["owner", "zoey"]


def test_many_accounts_cannot_flood_an_address_and_are_not_told_of_each_other(table, post):
    clients = [signed_up(f"zoe{number}") for number in range(LINKS_A_MINUTE + 1)]
    assert len(post.collect()["zoe"]) == LINKS_A_MINUTE
    assert "A link is on its way" in words(clients[-1].page)
    table.clock.shift(timedelta(minutes=3, seconds=1))
    ask_for_link(clients[-1])
    assert post.only("zoe")
