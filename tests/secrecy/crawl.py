"""Every request that the site takes, and what one viewer gets back from all of them."""

import re
from copy import deepcopy

from django.db import transaction
from django.urls import get_resolver

from tests.secrecy.routes import (
    api,
    club,
    connections,
    delivery,
    desk,
    finale,
    front,
    outlets,
    parlour,
    site,
    theatre,
    workshop,
)

QUESTIONS = site.QUESTIONS
ROOMS = (site, api, club, connections, delivery, finale, front, outlets, parlour, theatre, workshop)
TOKENS = re.compile(
    r'(name="(?:csrfmiddlewaretoken|strike|key)" value=|\?code=|/link code:|nar_|revoke-)"?\w+'
)


def route_names(patterns=None, namespace=""):
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        if hasattr(pattern, "url_patterns"):
            inner = f"{pattern.namespace}:" if pattern.namespace else namespace
            yield from route_names(pattern.url_patterns, inner)
        elif pattern.name or not namespace:  # the admin's nameless routes only redirect
            yield f"{namespace}{pattern.name}"


def requests_for(name, game):
    """Addresses, each with its posts. A route that is not known here fails the tests."""
    for room in ROOMS:
        if name in room.ROUTES:
            return room.ROUTES[name](game)
    if re.match("account_|admin:", name):
        return desk.requests_for(name, game)
    raise AssertionError(f"List the route “{name}” in tests/secrecy/routes/.")


def crawl(client, requests):
    """Where the door is shut to a GET, one POST is enough to show that it is shut to that too."""
    for url, posts in requests:
        yield url, (page := fetch(client, url, None))
        for data in posts if page.startswith(("200", "405")) else posts[:1]:
            yield f"{url} {data}", (page := fetch(client, url, data))
            if page.startswith(("403", "404")):
                break


def fetch(client, url, data):
    """Status, redirects, headers, cookies and body. Whatever the request did is undone."""
    cookies = deepcopy(client.cookies)
    with transaction.atomic():
        kind = {"content_type": "application/json"} if url.startswith("/api/") else {}
        response = client.get(url) if data is None else client.post(url, data, follow=True, **kind)
        transaction.set_rollback(True)
    client.cookies = cookies
    head = [
        response.status_code,
        getattr(response, "redirect_chain", []),
        *sorted(item for item in response.items() if item[0] != "Expires"),
        [(name, name == "messages" and each.value) for name, each in response.cookies.items()],
    ]
    body = response.getvalue().decode(errors="backslashreplace")
    return TOKENS.sub(r"\1", "\n".join([*map(str, head), body]))
