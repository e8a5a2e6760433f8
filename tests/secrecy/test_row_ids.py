"""Ids run across the site, so those of a narrator's own rows would count another game's."""

import re
from datetime import timedelta
from unittest.mock import patch

import pytest
from django.contrib import admin
from django.urls import reverse
from django.utils import timezone

from island.models import Clue, LogLine, Ruling, Stuff
from itineraries.models import Accusation, Itinerary
from narrator.desk import keys
from narrator.outlets.models import Outlet
from narrator.outlets.queueing import catch_up
from tests.factories import islet
from tests.secrecy.crawl import fetch
from tests.secrecy.in_play import in_play
from tests.secrecy.twins import at_stages, report
from tests.table import Table
from tests.theatre.steps import start

COUNTED = (Accusation, Itinerary, LogLine, Ruling, Stuff)
KEY = re.compile(r"\bk[0-9a-f]{24}\b")
LINK = re.compile(r'href="(/desk/(?:island|itineraries)/[^"#]*)"')
GUESSES = ("?_popup=1", "?_popup=1&_to_field=id", "?id__lte={}", "?pk__gt={}", "{}/", "{}/change/")


def connect(game):
    game.outlets.create(service="discord", address="https://chat.test/1", longest=2000)


def post_to_outlets():
    for outlet in Outlet.objects.all():
        catch_up(outlet)


def play_next_door(world):
    """The rival's new game gets a row of every kind that the desk shows."""
    now = timezone.now()
    settings = {"slug": "next-door", "first_date": now.date() + timedelta(days=1)}
    table = Table(world.clock, islet(), narrator="rival", **settings)
    world.clock.move_to(now, tick=False)
    connect(table.game)
    table.rule(1, "Ana", "heal")
    start(table, "Ana", "private", "A word")
    table.play(1, Ana="A2", Ben="B1")
    table.accuse("Ana", 1, "Cy")
    post_to_outlets()
    return table


def own_rows(model, narrator):
    return model.objects.filter(**{admin.site.get_model_admin(model).narrators_path: narrator})


def list_of(model):
    return reverse(f"admin:{model._meta.db_table}_changelist")


def whole_desk(client):
    """Every page that links lead to."""
    seen, ahead = {}, ["/desk/"]
    while ahead:
        if (url := ahead.pop(0)) not in seen:
            seen[url] = fetch(client, url, None)
            ahead += LINK.findall(seen[url])
    return seen


def guesses(client, model, near):
    """What each way of naming an id gets, for ids on both sides of `near`."""
    urls = {list_of(model) + guess.format(pk) for guess in GUESSES for pk in near}
    return {url: fetch(client, url, None) for url in sorted(urls)}


def masked(seen):
    """Each key gives way to its place in the order of first sight, so repeats still show."""
    places = {}

    def mask(text):
        return KEY.sub(lambda key: f"(key {places.setdefault(key[0], len(places))})", text)

    return {(mask(url),): mask(page) for url, page in seen.items()}


@pytest.mark.slow
def test_a_narrators_new_rows_do_not_count_another_games(compare):
    firsts = {}  # for each kind, the id of the rival's latest row in the first twin

    def script(world):
        for stage in in_play(world):
            if stage == "casting":
                connect(world.game)
                world.after_each_sweep = post_to_outlets
            yield stage

    def look(world, stage):
        table = play_next_door(world)
        client, seen = table.clients["narrator"], {}
        for model in COUNTED:
            latest = own_rows(model, table.narrator).latest("pk").pk
            assert world.first or latest != firsts[model], f"The twins' {model} ids are alike."
            near = firsts.setdefault(model, latest)
            seen |= guesses(client, model, (near - 1, near))
        desk = whole_desk(client)
        for model in (*COUNTED, Clue):
            assert any(re.match(f"{list_of(model)}.+/history/", url) for url in desk)
        assert any("give-up-" in page for page in desk.values())
        with patch.object(keys, "key_of", lambda model, pk: str(pk)):
            leaks = {("plain ids", m): fetch(client, list_of(m), None) for m in COUNTED}
        return masked(desk | seen) | leaks

    found = compare(at_stages(script, ["day 2 published"], look))
    planted = [found.pop(("day 2 published", "plain ids", model), None) for model in COUNTED]
    assert not found, report(found)
    assert all(planted)


def test_a_key_tells_nothing_to_someone_without_the_sites_secret(settings):
    """No bit follows from the id, from the key before, or from the same id's key elsewhere."""

    def bits(model):
        made = [keys.key_of(model, pk) for pk in range(1, 2001)]
        assert all(map(KEY.fullmatch, made))
        return [int(key[1:], 16) for key in made]

    settings.SECRET_KEY = "this site's"
    ours, of_the_log = bits(Itinerary), bits(LogLine)
    settings.SECRET_KEY = "a guess"
    for known in ([0] * 2000, range(1, 2001), [0, *ours[:-1]], of_the_log, bits(Itinerary)):
        for bit in range(96):
            agree = sum((a ^ b) >> bit & 1 for a, b in zip(ours, known, strict=True))
            assert 900 < agree < 1100


def test_no_address_turns_a_number_into_its_key(table):
    table.order("Ana", 1, "A2")
    pk = Itinerary.objects.get().pk
    for page in ("", "change", "change/", "history/", "no/such/page/"):
        url = f"{list_of(Itinerary)}{pk}/{page}"
        answer = table.clients["narrator"].get(url, follow=True)
        assert not KEY.search(f"{answer.redirect_chain} {answer.text}")
        assert answer.redirect_chain[-1][0] == "/desk/"


@pytest.mark.parametrize(
    ("rows", "query", "status"),
    [
        ("ruling", "id__range=1", 400),
        ("character", "clue__id__lt=9", 400),
        ("character", "clue=1", 400),
        ("game", "threads__id__gt=1", 400),
        ("game", "title__regex=(", 400),
        ("day", "status__exact=open", 200),
        ("stuff", "character__game__id__exact=1", 200),
    ],
)
def test_a_list_is_filtered_by_its_own_columns_and_game_alone(table, rows, query, status):
    assert table.clients["narrator"].get(f"/desk/island/{rows}/?{query}").status_code == status
