from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from itineraries import recasting
from narrator.accounts.models import Invitation, User
from tests.narrator.club.steps import invite, sign_up
from tests.table import soup, words


@pytest.fixture(autouse=True)
def by_invitation(settings):
    settings.SIGN_UPS = "invitation"


def opened(link):
    client = Client()
    client.get(link)
    return client


def test_nobody_joins_uninvited_or_is_offered_to(db, client):
    assert not sign_up("kate")
    assert "By invitation only" in words(client.get(reverse("account_signup")))
    assert not soup(client.get(reverse("account_login"))).select("[href*=signup]")


def test_an_invitation_is_used_up_by_joining_and_not_by_being_opened(host):
    link = invite(host, uses=2)
    one, two, three = opened(link), opened(link), opened(link)
    assert [sign_up("kate", one), sign_up("jack", two), sign_up("ben", three)] == [
        True,
        True,
        False,
    ]
    assert "no longer works" in words(Client().get(link))


def test_a_refused_form_costs_no_use(host):
    client = opened(invite(host))
    assert not sign_up("no spaces", client)
    assert sign_up("kate", client)


def test_an_invitation_ends_when_withdrawn_or_after_a_fortnight(host, time_machine):
    withdrawn = opened(invite(host))
    page = reverse("host-invitations")
    host.post(page, {"withdraw": soup(host.get(page)).select_one("[name=withdraw]")["value"]})
    assert not sign_up("kate", withdrawn)
    late = opened(invite(host))
    time_machine.move_to(timezone.now() + timedelta(days=14, seconds=1))
    assert not sign_up("kate", late)


def test_only_a_hash_of_the_code_is_kept(host):
    code = invite(host).split("/")[-2]
    assert code not in str(list(Invitation.objects.values()))


def test_where_sign_ups_are_closed_no_invitation_works(host, settings):
    client = opened(invite(host))
    settings.SIGN_UPS = "closed"
    assert not sign_up("kate", client)
    assert "Sign-ups are closed" in words(client.get(reverse("account_signup")))


@pytest.mark.parametrize(("rule", "made"), [("invitation", 1), ("closed", 0)])
def test_a_narrators_link_is_an_invitation_but_opens_no_closed_site(table, settings, rule, made):
    settings.SIGN_UPS, before = rule, User.objects.count()
    link = reverse(
        "sign-in-link", args=[recasting.issue_link(table.character("Ana"), timezone.now())]
    )
    page = Client().post(link, follow=True)
    assert User.objects.count() - before == made
    assert ("takes no new accounts" in words(page)) is not bool(made)
