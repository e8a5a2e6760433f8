import re

from django.test import Client
from django.urls import reverse

from tests.table import open_link, soup, words

PASSWORD = "correct horse battery"


def plays(table, client):
    """Whose dossier a browser is shown, or None."""
    response = client.get(table.url("dossier"))
    if response.status_code != 200:
        return None
    return soup(response).select_one(".game-title span").text.removeprefix("as ")


def is_dead(table, code, client):
    """For a browser that had it open, and for a new one."""
    refused = "This link no longer works" in words(open_link(code))
    return refused and plays(table, client) is None


def desk(table, client=None, **data):
    client = client or table.clients["narrator"]
    url = reverse("admin:island_game_links", args=[table.game.pk])
    return client.post(url, data, follow=True) if data else client.get(url)


def messages_on(response):
    return [box.text for box in soup(response).select("textarea")]


def code_in(message):
    return re.search(r"/play/#(\w+)\n", message)[1]


def sign_in(client, user):
    """Through the form, which is what decides whether the session goes on."""
    user.set_password(PASSWORD)
    user.save()
    client.post(reverse("account_login"), {"login": user.username, "password": PASSWORD})
    return client


def sign_up(client, username, then=""):
    data = {"username": username, "password1": PASSWORD, "password2": PASSWORD, "next": then}
    return client.post(reverse("account_signup"), data, follow=True)


def browser_with(code):
    return open_link(code, Client()).client
