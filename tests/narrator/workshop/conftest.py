import re

import pytest

from narrator.workshop import editing
from narrator.workshop.bench import address
from narrator.workshop.draft import ground_digest
from tests.factories import UserFactory, islet
from tests.table import BEFORE_THE_GAME, client_for, soup


class Form:
    """A form as one tab shows it."""

    def __init__(self, client, url, response, selector):
        self.client, self.url, self.response, self.selector = client, url, response, selector

    def send(self, **changes):
        changes = {key.replace("__", "-"): value for key, value in changes.items()}
        data = {key: value for key, value in (self.values | changes).items() if value is not None}
        response = self.client.post(self.url, data, follow=True)
        return Form(self.client, self.url, response, self.selector)

    def then(self, selector):
        """Another form on the page that came back."""
        return Form(self.client, self.url, self.response, selector)

    @property
    def values(self):
        data = {}
        for field in soup(self.response).select_one(self.selector).select("[name]:not(button)"):
            if field.name == "select":
                data[field["name"]] = (field.select_one("[selected]") or field.option)["value"]
            elif field.name == "textarea":
                data[field["name"]] = re.sub(r"\r?\n", "\r\n", field.text.removeprefix("\n"))
            elif field["type"] == "checkbox":
                data[field["name"]] = "on" if field.has_attr("checked") else None
            elif field["type"] != "file":
                data[field["name"]] = field.get("value", "").replace("\n", "")
        return data

    @property
    def text(self):
        return " ".join(soup(self.response).body.get_text().split())


class Author:
    def __init__(self, draft):
        self.user = UserFactory(username="author", is_staff=True)
        self.client = client_for(self.user)
        self.manuscript = editing.create(self.user, draft)

    @property
    def draft(self):
        self.manuscript.refresh_from_db()
        return self.manuscript.content

    def url(self, page, *args):
        return address(self.manuscript, page, *args)

    def open(self, page, *args, form="form[data-keep]"):
        url = self.url(page, *args)
        return Form(self.client, url, self.client.get(url), form)

    def importing(self, name):
        return self.open("files", form=f"#{name} form")

    def stroke(self, tool="", squares="", **more):
        """What the painter's script sends."""
        seen = {"seen": ground_digest(self.draft), "version": self.manuscript.version}
        data = {"do": "stroke", "tool": tool, "squares": squares} | seen | more
        return self.client.post(self.url("change"), data, headers={"Accept": "application/json"})


@pytest.fixture
def new_author(db, time_machine):
    time_machine.move_to(BEFORE_THE_GAME)
    return Author


@pytest.fixture
def author(new_author):
    return new_author(islet().plain())
