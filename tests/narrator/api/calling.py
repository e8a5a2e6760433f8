"""A program with a token."""

import re

from django.test import Client
from django.urls import reverse

from island.casting import team_of
from narrator.tokens import keyring


def token_on(page):
    [token] = set(re.findall(r"nar_\w+", page.text))
    return token


def token_from_the_site(table, who):
    is_guest = team_of(table.character(who))[0].is_guest
    url = table.url("link-connections") if is_guest else reverse("connections")
    return token_on(table.clients[who].post(url, {"do": "token", "name": "My bot"}))


class Caller:
    def __init__(self, token, base="/me/games/islet"):
        self.token, self.base = token, base
        bearer = {"Authorization": f"Bearer {token}"} if token else {}
        self.client = Client(enforce_csrf_checks=True, headers=bearer)

    @classmethod
    def of(cls, table, who):
        return cls(keyring.issue(team_of(table.character(who))[0], "A bot"))

    @classmethod
    def narrating(cls, table):
        return cls(keyring.issue(table.narrator, "A relay", table.game), "/narrator")

    def url(self, path):
        """One that begins with a slash is whole."""
        return "/api/v1" + (path if path.startswith("/") else f"{self.base}/{path}".rstrip("/"))

    def get(self, path, **query):
        return self.client.get(self.url(path), query)

    def post(self, path, key=None, **body):
        headers = {"Idempotency-Key": key} if key else {}
        return self.client.post(self.url(path), body, "application/json", headers=headers)

    def decide(self, day, key=None, confirm="", **decision):
        return self.post(f"days/{day}/decisions", key, decision=decision, confirm=confirm)


def outcome(response):
    return response.status_code, response.json().get("code")
