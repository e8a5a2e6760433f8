"""Bringing a game on the islet to its end. Cy did it."""

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from tests.factories import UserFactory
from tests.table import soup
from theatre import awards


def solve(table, number=1, who="Ana"):
    table.play(number, **{who: "A2"})
    table.accuse(who, number, "Cy")
    table.settle(number)
    assert table.game.champion == who
    return table


def vote(table, **ballots):
    for username, names in ballots.items():
        awards.vote(table.game, UserFactory(username=username), names, timezone.now())


def visit(client, route, *args):
    return client.get(reverse(route, args=args))


def texts(response, selector):
    page = soup(response)
    for emblem in page.select(".emblem"):
        emblem.decompose()
    return [" ".join(tag.get_text(" ").split()) for tag in page.select(selector)]


def links(response, selector="main"):
    return {link["href"] for link in soup(response).select(f"{selector} a")}


def cost(client, route, *args):
    """In queries, once whatever is cached has been read."""
    visit(client, route, *args)
    with CaptureQueriesContext(connection) as queries:
        assert visit(client, route, *args).status_code == 200
    return len(queries)
