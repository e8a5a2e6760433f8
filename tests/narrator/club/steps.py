from django.test import Client
from django.urls import reverse

from narrator.accounts.models import User
from tests.table import soup, words

PASSWORD = "a long secret phrase"


def invite(host, uses=1):
    page = host.post(reverse("host-invitations"), {"do": "invite", "note": "Kate", "uses": uses})
    return soup(page).select_one("#invitation")["value"]


def sign_up(name, client=None):
    """Whether it made an account."""
    given = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
    (client or Client()).post(reverse("account_signup"), given, follow=True)
    return User.objects.filter(username=name).exists()


def as_host(host, username, do, **data):
    url = reverse("host-person", args=[User.objects.get(username=username).pk])
    return words(host.post(url, {"do": do, **data}, follow=True))
