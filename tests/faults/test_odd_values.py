"""No value in any field or address gives a 500. On PostgreSQL, which refuses more than SQLite."""

import os
import re

import pytest
from django.contrib import admin
from django.urls import reverse

from narrator.workshop import editing
from tests.factories import islet
from tests.faults.odd_values import Visitor
from tests.narrator.outlets.conftest import discord, discourse  # noqa: F401
from tests.parlour.club import Club
from tests.parlour.hands import QUIBBLE, WAFFLE
from tests.secrecy.afterwards import afterwards
from tests.secrecy.crawl import requests_for, route_names
from tests.secrecy.in_play import in_play
from tests.secrecy.world import World, undone_afterwards

SEED = os.environ.get("ODD_SEED", "0")
VALUES_EACH = int(os.environ.get("ODD_VALUES", "1"))
USUAL = {
    **dict.fromkeys(("reason", "text", "title", "heading", "prompt", "note"), "Some words."),
    **dict.fromkeys(("password", "oldpassword"), "a long secret phrase"),
    **dict.fromkeys(("username", "login", "name", "slug", "forum_player"), "zed"),
    **dict.fromkeys(("email", "address"), "zed@example.org"),
    **dict.fromkeys(("sure", "excused"), "on"),
    "route": "B1, C1",
    "at": "C1",
    "squares": "B2",
    "first_date": "2027-06-01",
    "pasted": "Cy: B1, C1",
}
DESK, GAME = "admin:(?!workshop|lab)", "(?!admin:|parlour:|account)"
STAGES = {
    "casting": {"narrator": DESK, "Cy": GAME, "redshirt": GAME},
    "day 1 open": {"narrator": DESK, "Ana": GAME, "Ben": GAME},
    "day 1 held": {"narrator": "admin:island_(day_change|game_incoming)"},
    "day 1 waiting": {"narrator": DESK, "Ben": GAME, "Cy": GAME},
    "day 1 published": {"narrator": DESK, "Ana": GAME, "Eve": GAME},
    "day 2 in review": {"narrator": DESK},
    "over": {"narrator": DESK, "Ana": GAME},
}


@pytest.fixture
def visitor(on_postgresql, settings):
    settings.SENDS_MAIL = True
    visitor = Visitor(SEED, VALUES_EACH, USUAL)
    with undone_afterwards():
        yield visitor


def report(visitor):
    assert visitor.answered > 20
    return "\n".join(f"{url} {what}\n  {where}" for (where, url), what in visitor.faults.items())


@pytest.mark.parametrize("script", [in_play, afterwards])
def test_a_games_pages(visitor, time_machine, script, discord):  # noqa: F811
    world = World(time_machine, first=True)
    for stage in script(world):
        for who, within in STAGES.get(stage, {}).items():
            start = reverse("admin:index") if who == "narrator" else world.url("game")
            visitor.explore(world.clients[who], start, within=within)
            if stage == "day 1 published":  # the posts that no page led to
                for route in sorted(set(route_names()) - visitor.taken):
                    if re.match(within, route):
                        visitor.try_posts(world.clients[who], requests_for(route, world.game))
        if stage == "day 2 in review":
            break
    assert not report(visitor)


def test_the_workshop_and_the_lab(visitor, time_machine):
    world = World(time_machine, first=True)
    world.create(islet())
    editing.create(world.narrator, islet().plain())
    visitor.explore(
        world.clients["narrator"], reverse("admin:index"), within="admin:(workshop|lab)"
    )
    assert not report(visitor)


def test_accounts(visitor, time_machine):
    world = World(time_machine, first=True)
    world.create(islet())
    for who in (None, "Ana"):
        visitor.explore(world.clients[who], "/", within="account|mail|inbox|practice")
    visitor.explore(world.clients["rival"], reverse("host"), within="host|own-data|delete-account")
    assert not report(visitor)


def test_the_parlour(visitor, time_machine):
    club = Club(time_machine)
    club.open()
    visitor.explore(club.client("ana"), reverse("parlour:lobby"), within="parlour")
    club.begin()
    visitor.explore(club.client("ana"), club.url("table"), within="parlour")
    cards = {"suspect": QUIBBLE, "weapon": "x", "version": club.table.version}
    moves = [{"do": do, "to": WAFFLE, "card": "", **cards} for do in ("walk", "ask", "accuse")]
    seats = [{"do": do, "character": WAFFLE} for do in ("sit", "strong", "clear")]
    visitor.try_posts(club.client("ana"), [(club.url("move"), moves), (club.url("seat"), seats)])
    assert not report(visitor)


@pytest.mark.filterwarnings("ignore:.*naive datetime")
def test_the_desks_lists(on_postgresql, time_machine):
    """Outside a transaction, as on a site: the database itself refuses some values."""
    world = World(time_machine, first=True)
    world.create(islet())
    visitor = Visitor(SEED, VALUES_EACH, USUAL)
    visitor.client = world.clients["narrator"]
    for model in admin.site._registry:
        url = reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist")
        visitor.try_query(url, ["q", "o", "p", *(field.name for field in model._meta.fields)])
    assert not report(visitor)
