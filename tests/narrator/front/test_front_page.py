from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from island import archive, joining
from island.models import Game
from island.views import games
from itineraries.abandonment import abandon
from narrator.front import programme, views
from parlour.models import Table
from tests.factories import UserFactory, islet
from tests.island_words import ISLAND_WORDS
from tests.narrator.front.steps import cost, links, solve, texts, visit, vote
from tests.table import client_for, words
from theatre import awards, victims
from theatre.finale.opening import set_cut


def test_a_new_site_says_what_to_do_next_in_no_scenarios_words(db, client, settings):
    settings.SITE_NAME = "Tuesday <Club>"
    page, for_staff = visit(client, "games"), visit(client_for(UserFactory(is_staff=True)), "games")
    assert texts(page, "h1") == ["Tuesday <Club>"]
    assert {reverse("practice"), reverse("rules"), reverse("parlour:lobby")} <= links(page)
    assert reverse("admin:island_game_add") in links(for_staff) - links(page)
    assert not ISLAND_WORDS.search(words(page) + words(visit(client, "archive")))


def test_places_left_counts_a_team_once_and_the_cast_once(new_table, client):
    table = new_table(players=["Ana"], start=False)
    game = table.game

    def places():
        return texts(visit(client, "games"), "#sign-ups .tag")

    joining.sign_up(game, UserFactory(username="ana"), [])
    assert places() == ["3 places left"]
    table.on_forum("Ben")
    joining.sign_up(game, UserFactory(), [])
    joining.join_team(game, UserFactory(), game.entries.last().team_code, timezone.now())
    assert places() == ["1 place left"]
    for _ in range(2):
        joining.sign_up(game, UserFactory(), [])
    assert places() == ["Full: join the waiting list"]
    Game.objects.update(sign_ups="invitation")
    assert places() == ["By invitation"]
    Game.objects.update(sign_ups="closed")
    assert places() == []
    assert game.get_absolute_url() in links(visit(client, "all-games"))


def test_the_bulletin_is_a_visitors_and_goes_when_it_is_withdrawn(table, client):
    def edition(reader=client):
        return texts(visit(reader, "games"), "#bulletin")

    table.order("Ana", 1, "B1, C1, investigate")
    table.close(1)
    assert edition() == []
    assert texts(visit(client, "games"), "#in-play a p") == ["Day 1 of 7"]
    table.publish(1)
    [told] = edition()
    assert told.startswith("Last night’s bulletin")
    assert "Ana: Well (C1)" in told
    [headline] = texts(visit(client, "games"), "#bulletin h3")
    assert headline in table.read(None, "bulletin", 1)
    assert edition(table.clients["Ana"]) == edition(table.clients["Cy"]) == [told]
    assert texts(visit(client, "games"), "#in-play a p") == ["Day 2 of 7"]
    table.clock.shift(timedelta(hours=25))
    assert edition()[0].startswith("The latest bulletin")
    table.desk(1, do="roll-back", reason="Because.")
    assert edition() == []


@pytest.mark.parametrize("visibility", ["unlisted", "members"])
def test_a_private_game_changes_nothing_for_those_it_is_not_listed_for(
    new_table, client, visibility
):
    def seen(reader):
        return [words(visit(reader, route)) for route in ("games", "all-games", "archive")]

    member = client_for(UserFactory())
    before = seen(client), seen(member)
    new_table(slug="next", start=False, visibility=visibility)
    new_table(slug="now", visibility=visibility).play(1)
    table = solve(new_table(visibility=visibility))
    assert seen(client) == before[0]
    assert [new == old for new, old in zip(seen(member), before[1], strict=True)] == [
        visibility == "unlisted"
    ] * 3
    assert len(texts(visit(table.clients["Ana"], "games"), "#your-games a")) == 3


def test_your_games_has_every_kind_of_place_and_only_the_last_to_end(new_table, monkeypatch):
    monkeypatch.setattr(programme, "MOST_ENDED", 0)
    solve(new_table(slug="done"))
    table = new_table(visibility="unlisted")
    table.account("ghost")
    victims.cast_victim(table.game, UserFactory(username="ghost"), timezone.now())

    def yours(who, route="games"):
        return texts(visit(table.clients[who], route), "#your-games p")

    assert yours("Ben") == ["You are Ben · Day 1 of 7"]
    assert yours("ghost") == ["As the victim · Day 1 of 7"]
    assert yours("narrator") == ["As a narrator · Day 1 of 7"]
    assert yours("Ben", "all-games")[1] == "You were Ben · Won by Ana"
    page = visit(table.clients["Ben"], "games")
    assert texts(page, "#your-games small") == ["Orders close in 3 days, 7 hours"]
    Game.objects.update(paused_at=timezone.now())
    assert texts(visit(table.clients["Ben"], "games"), "#your-games :is(p, small)") == [
        "You are Ben · Paused"
    ]


def test_only_tables_that_the_lobby_lists_as_waiting_are_offered(db, client):
    terms = {"board": "house", "opened_at": timezone.now()}
    waiting = Table.objects.create(**terms)
    Table.objects.create(listed=False, **terms)
    Table.objects.create(stage=Table.Stage.OVER, **terms)
    offered = links(visit(client, "games"), "#parlour")
    assert offered == {waiting.get_absolute_url(), reverse("parlour:lobby")}


def test_the_old_list_of_games_keeps_its_pages(new_table, client, monkeypatch):
    monkeypatch.setattr(archive, "GAMES_A_PAGE", 1)
    new_table(slug="a", start=False)
    abandon(new_table(slug="b").game, timezone.now())
    assert reverse("all-games") in links(visit(client, "games"))
    page = client.get("/?page=2", follow=True)
    assert page.resolver_match.func is games
    assert texts(page, "#all-games a") == ["Murder on the Islet Abandoned"]
    assert client.get("/?page=%0Ax", follow=True).status_code == 200


def test_the_archive_tells_each_ending_as_it_is_made_public(new_table, client, monkeypatch):
    abandon(new_table(slug="dropped").game, timezone.now())
    table = new_table(players=["Ana", "Ben", "Dee"], title="Winter game")
    table.add_teammate("Ana", "mate")
    table.on_link("Ben")
    victims.cast_victim(table.game, UserFactory(username="ghost"), timezone.now())
    assert texts(visit(client, "archive"), ".case") == []
    solve(table)
    vote(table, ana="Vic", dee="Ben")

    page = visit(client, "archive")
    assert texts(page, ".case header p") == ["Murder on the Islet · 1 Feb 2027 to 3 Feb 2027"]
    assert texts(page, ".honours div") == [
        "Champion Ana played by ana and mate",
        "Murderer Cy played by the computer",
    ]
    records = {link for link in links(page) if link.startswith("/players/")}
    assert records == {f"/players/{name}/" for name in ("ana", "mate", "dee", "ghost")}
    assert table.url("cut") not in links(page)

    awards.close_poll(table.game, timezone.now())
    set_cut(table.game, timezone.now(), is_open=True)
    page = visit(client, "archive")
    best_actors = "Best Actor Ben played by ben-on-the-forum Vic played by ghost"
    assert texts(page, ".honours div")[2] == best_actors
    assert table.url("cut") in links(page)
    assert "Unmasked Cy in Winter game" in texts(visit(client, "games"), "#champions li")[0]

    later = new_table(islet(days=2), slug="later")
    later.play(1)
    later.play(2)
    later.settle(2)
    monkeypatch.setattr(views, "ENDINGS_A_PAGE", 1)
    assert texts(visit(client, "archive"), ".honours div") == [
        "Champion and murderer Cy played by cy"
    ]
    assert texts(client.get("/archive/?page=2"), ".case h2") == ["Winter game"]


def test_no_list_makes_more_queries_for_more_games(new_table):
    def add(number):
        spec = islet(title=f"Islet {number}")
        new_table(spec, slug=f"next-{number}", start=False)
        new_table(spec, slug=f"now-{number}")
        Table.objects.create(board="house", opened_at=timezone.now())
        table = solve(new_table(spec, slug=f"done-{number}"))
        vote(table, ana="Ben")
        awards.close_poll(table.game, timezone.now())
        routes = ("games", "all-games", "archive", "own-record")
        return [cost(table.clients["Ana"], route) for route in routes]

    assert add(1) == add(2)
