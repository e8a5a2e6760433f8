"""The crawl itself: that it gets past the doors, and that what it passes over cannot matter."""

import re
from dataclasses import asdict
from itertools import chain
from uuid import UUID

import pytest
from django.db import connection
from django.urls import resolve

from island.lab.running import simulate
from island.models import Game
from itineraries.practice import start_practice
from narrator.delivery.templatetags.delivery import unread
from narrator.lab.models import Run
from narrator.workshop.models import Manuscript
from tests.narrator.lab.steps import fair_islet
from tests.outpost import outpost
from tests.secrecy.afterwards import afterwards
from tests.secrecy.crawl import crawl, requests_for, route_names
from tests.secrecy.in_play import in_play
from tests.secrecy.routes import api, finale
from tests.secrecy.twins import at_stages, pages, report
from tests.secrecy.viewers import RIVAL, is_outside_games
from tests.secrecy.world import VIEWERS, World, undone_afterwards
from tests.table import BEFORE_THE_GAME

GAME_TABLES = re.compile('"(island|itineraries|theatre|outlets|discourse|delivery_(mail|message))')
AUTHORS = [route for route in route_names() if re.match("admin:(workshop|lab)_", route)]
NARRATING = [f"api:{name}" for name in api.NARRATORS]
# These show nothing of a game to anybody, or have twins of their own.
NEVER_SHOWN = re.compile(
    "account|logo|parlour:|healthz|carry-on|receipt|admin-redirect|discord$|api-|"
    r"invitation|socialaccount_|\w+_(login|callback)$|"
    "api:(api-root|advance|start_practice|mark_as_sent)|"
    "admin:(autocomplete|log(in|out)|.*_(add|delete)$)"
)


@pytest.fixture
def world(db, time_machine):
    with undone_afterwards():
        yield World(time_machine, first=True)


def write_and_simulate(world):
    """With the ids that routes/ asks for."""
    spec, own = fair_islet(), {"pk": UUID(int=1), "author": world.narrator}
    manuscript = Manuscript.objects.create(content=outpost().plain(), **own)
    result = asdict(simulate(spec, 1, "seed"))
    done = {"games": 1, "status": "done", "result": result, "spec": spec.plain()}
    Run.objects.create(manuscript=manuscript, scenario=manuscript.pk, title="Islet", **done, **own)


def is_shown(page):
    """As against a refusal, or being sent on to sign in or to the desk's front page."""
    status, redirects, _ = page.split("\n", 2)
    return status == "200" and not re.search(r"/login/|'/desk/'", redirects)


def is_for_players(route, game):
    view = resolve(requests_for(route, game)[0][0].partition("?")[0]).func
    while view and hasattr(view, "__code__"):
        if view.__code__.co_qualname.startswith("player_page."):
            return True
        view = getattr(view, "__wrapped__", None)
    return False


def queries_of(function, argument):
    made = set()

    def note(execute, sql, *rest):
        made.add(sql)
        return execute(sql, *rest)

    with connection.execute_wrapper(note):
        function(argument)
    return made


def test_no_route_is_known_to_the_crawl_only_by_its_refusal(world):
    """A wrong id or key would be refused alike in both twins, and so would hide any leak."""
    left = {route for route in route_names() if not NEVER_SHOWN.match(route)}
    for stage in afterwards(world):
        if stage == "begun":
            write_and_simulate(world)
        for route in sorted(left):
            askers = (
                ["narrator"]
                if route.startswith(("admin", "moderate", *NARRATING))
                else ["rival"]
                if route.startswith("host")
                else ["Ben", "Ana"]
            )
            requests = requests_for(route, world.game)
            answers = chain.from_iterable(crawl(world.clients[who], requests) for who in askers)
            if any(is_shown(page) for _, page in answers):
                left.remove(route)
    assert not left


def test_what_is_asked_at_no_stage_reads_nothing_of_a_game(world):
    """But for the count of unread messages, which is on every page that is compared."""
    next(afterwards(world))
    reads = set()
    for kind in ("visitor", "innocent", RIVAL):
        count = queries_of(unread, world.user(VIEWERS[kind] or "Ana"))
        for route in route_names():
            if is_outside_games(route, kind):
                answers = crawl(world.clients[VIEWERS[kind]], requests_for(route, world.game))
                if any(map(GAME_TABLES.search, queries_of(list, answers) - count)):
                    reads.add((kind, route))
    assert not reads


def test_a_players_page_is_refused_to_everyone_else(world):
    next(afterwards(world))
    routes = [route for route in route_names() if is_for_players(route, world.game)]
    assert {"dossier", "draft", "results"} <= set(routes)
    seen = pages(world, {"visitor": routes, "replaced": routes})
    assert {page[:3] for page in seen.values()} == {"302", "403", "405"}


def test_nobody_can_tell_what_another_writes_simulates_or_practises(compare):
    def look(world, stage):
        if world.first:
            write_and_simulate(world)
            start_practice(
                world.user("Cy"), fair_islet(), "Ana", "antidote", False, BEFORE_THE_GAME
            )
            Game.objects.exclude(practice_for=None).update(slug="practice")
        seen = pages(world, {RIVAL: [*AUTHORS, "admin:index", "admin:island_game_add"]})
        seen |= pages(world, {"innocent": ["games", "practice"]})
        world.game.slug = "practice"
        routes = ["game", "dossier", "open-set", "deadlines-feed", "bulletins-feed", *finale.ROUTES]
        return seen | pages(world, {"visitor": routes, "innocent": routes})

    found = compare(at_stages(in_play, ["casting"], look))
    assert not found, report(found)
