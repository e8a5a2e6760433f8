"""A game that is not public, or is abandoned, at every route."""

import pytest
from django.db import transaction
from django.test import Client
from django.utils import timezone

from island import casting, links
from island.models import Game
from itineraries.abandonment import abandon
from narrator.desk.ending import delete_game
from tests.secrecy.afterwards import afterwards
from tests.secrecy.crawl import crawl, requests_for, route_names
from tests.secrecy.in_play import in_play
from tests.secrecy.twins import at_stages, pages, report
from tests.secrecy.viewers import routes_of_each
from tests.secrecy.world import World, undone_afterwards
from tests.table import open_link

WITH_A_SECRET_CODE = {"sign-in-link", "personal-link"}


@pytest.fixture
def world(db, time_machine):
    with undone_afterwards():
        yield World(time_machine, first=True)


def guest_of_another_game(world):
    """With their link open, and a token."""
    part = Game.objects.get(slug="elsewhere").characters.first()
    Game.objects.get(slug="elsewhere").characters.filter(pk=part.pk).update(forum_player="kate")
    part.refresh_from_db()
    client = open_link(links.issue(part, world.user("rival"), timezone.now())).client
    world.give_token(client, casting.team_of(part)[0])
    return client


def every_request(world):
    routes = sorted(set(route_names()) - WITH_A_SECRET_CODE)
    return [each for route in routes for each in requests_for(route, world.game)]


def play_to(world, last):
    next(stage for stage in afterwards(world) if stage == last)


@pytest.mark.parametrize(
    "stage", ["begun", pytest.param("the director's cut", marks=pytest.mark.slow)]
)
def test_to_a_stranger_a_members_game_is_as_one_that_does_not_exist(world, stage):
    play_to(world, stage)
    strangers = [Client(), guest_of_another_game(world)]
    Game.objects.filter(pk=world.game.pk).update(visibility="members")
    requests = every_request(world)
    hidden = [dict(crawl(client, requests)) for client in strangers]
    assert world.get("redshirt", "cast").status_code == 200
    assert world.get("Ben", "dossier").status_code == 200  # on a personal link

    Game.objects.filter(pk=world.game.pk).update(status="abandoned")
    delete_game(world.game)
    absent = [dict(crawl(client, requests)) for client in strangers]
    assert hidden == absent


@pytest.mark.slow
def test_an_unlisted_game_is_named_only_at_its_own_address(world):
    play_to(world, "the director's cut")
    Game.objects.filter(pk=world.game.pk).update(visibility="unlisted")
    elsewhere = [each for each in every_request(world) if f"/{world.game.slug}" not in each[0]]
    world.account("passer-by")
    for who in (None, "passer-by"):
        named = [
            request
            for request, page in crawl(world.clients[who], elsewhere)
            if world.game.title in page or f"/{world.game.slug}" in page
        ]
        assert not named
    assert world.get(None, "cast")["X-Robots-Tag"] == "noindex"


@pytest.mark.slow
def test_an_abandoned_game_opens_at_every_route_and_keeps_its_secrets(compare):
    def look(world, stage):
        with transaction.atomic():
            abandon(world.game, timezone.now())
            asked = routes_of_each(world)
            seen = pages(world, {kind: asked[kind] for kind in ("visitor", "innocent", "tailed")})
            desk = [route for route in route_names() if route.startswith(("admin:isl", "api:"))]
            for route in ["admin:index", *desk]:  # which raises if a page fails
                list(crawl(world.clients["narrator"], requests_for(route, world.game)))
            transaction.set_rollback(True)
        return seen

    found = compare(at_stages(in_play, ["day 1 waiting", "day 2 published"], look))
    assert not found, report(found)
