"""The demo's own pages, without its server."""

from copy import deepcopy

import pytest
from django.urls import reverse
from django.utils import timezone

from island.models import Game
from itineraries.abandonment import abandon
from narrator.club.membership import ban, erase
from narrator.demo import game as demo
from narrator.demo.talk import fill_theatre
from narrator.desk.ending import delete_game
from tests.narrator.front.steps import links, texts, visit
from tests.table import words
from theatre.finale.opening import set_cut
from theatre.models import Post

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def as_the_demo(settings, monkeypatch):
    monkeypatch.setattr(demo, "DAYS_PLAYED", 1)
    templates = deepcopy(settings.TEMPLATES)
    templates[0]["OPTIONS"]["context_processors"].append("narrator.demo.views.demo_bar")
    settings.TEMPLATES, settings.ROOT_URLCONF = templates, "narrator.demo.urls"


def press(client, route, *args):
    page = client.post(reverse(route, args=args), follow=True)
    assert page.status_code == 200
    return page


def test_the_welcome_leads_to_a_scene_a_replay_and_the_front_page(client):
    welcome = client.get("/")
    game = demo.current_game()
    scene = game.threads.get(kind="scene")
    assert {scene.get_absolute_url(), reverse("games")} <= links(welcome)
    assert scene.title in words(press(client, "demo-be", "player"))
    page = client.post(scene.get_absolute_url(), {"text": "He will be missed."}, follow=True)
    assert "He will be missed." in texts(page, ".post")[-1]
    assert len(texts(visit(client, "open-set", game.slug), ".threads li")) == 2

    assert not Game.objects.filter(status="over").exists()
    replay = press(client, "demo-replay")
    assert texts(replay, "h1") == ["Day 1: what really happened"]
    assert "Bring on" not in texts(replay, ".demo-bar")[0]
    set_cut(Game.objects.get(status="over"), timezone.now(), is_open=False)
    assert press(client, "demo-replay").redirect_chain == replay.redirect_chain
    assert demo.current_game() == game
    front = visit(client, "games")
    assert all(texts(front, part) for part in ("#sign-ups", "#bulletin", "#champions"))
    assert "Make a prediction" in words(press(client, "demo-be", "redshirt"))


@pytest.mark.parametrize("guest", ["Jack", "Sawyer"])
def test_nobody_speaks_for_the_guest(new_table, guest):
    table = new_table(demo.shipped_scenarios()["craphole-island"], players=[guest])
    fill_theatre(table.game, table.narrator, guest, timezone.now())
    assert set(Post.objects.values_list("voice", flat=True)) == {"stand-in"}
    assert not Post.objects.filter(speaker=guest).exists()


def test_the_demo_outlives_whatever_its_host_does(client):
    first, now = demo.current_game(), timezone.now()
    Game.objects.filter(pk=first.pk).update(visibility="members")
    assert "for members only" in words(press(client, "demo-be", "visitor"))

    erase(demo.account("narrator"), demo.account("narrator"), now)
    host = press(client, "demo-be", "narrator").wsgi_request.user
    assert host.is_superuser
    assert host in first.narrators.all()

    abandon(first, now)
    assert texts(visit(client, "game", first.slug), ".demo-go") == ["New game"]
    delete_game(first)
    assert texts(visit(client, "games"), ".demo-go") == ["New game"]
    assert press(client, "demo-deadline").context["game"].status == "playing"
    for remove in (ban, erase):
        remove(demo.account("player"), host, now)
        assert press(client, "demo-be", "player").context["me"]
