"""The bulletin's page and picture, the public trails, and the day that results play."""

import json
import struct
from urllib.parse import urlsplit

import pytest

from island import bulletins
from island.maps.emblems import emblems_of
from island.models import Game
from island.viewing import view_of
from tests.factories import islet
from tests.table import soup
from tests.theatre.steps import key_of, start
from theatre.models import Post


def said(element):
    return " ".join(element.get_text(" ").split())


def trails(page):
    """Each character's nights in words, and the squares that their trail marks."""
    return {
        track.b.text: (
            [said(night) for night in track.select("li")],
            [
                stop["data-square"]
                for stop in page.select(f".map-stops[data-track='{track['data-track']}'] > g")
            ],
        )
        for track in page.select(".track")
    }


def tags(page):
    return {
        tag.get("property") or tag["name"]: tag["content"] for tag in page.select("meta[content]")
    }


def test_the_front_page_is_the_same_news_for_everybody(table):
    table.tail("Ben", 1, "Ana")
    table.play(1, Ana="B1 C1", Cy="B2 C3", Dee="A2")
    pages = [soup(table.get(who, "bulletin", 1)) for who in (None, "Ben", "Cy")]
    for page in pages:
        assert page.h1.text == "Ben unaccounted for"
        assert [said(row) for row in page.select(".gazette-reach > div")] == [
            "Ana can reach Dee.",
            "Cy can reach Ana and Dee.",
            "Dee can reach Ana.",
        ]
        assert len(page.select(".map-strides > path")) == 3 * 3  # an edge, a line and a head each
        assert (tags(page), trails(page)) == (tags(pages[0]), trails(pages[0]))


def test_a_trail_has_only_what_the_bulletins_said(new_table):
    table = new_table(islet(days=4, powers=[{"id": "false-camp"}]))
    table.accepted(table.post("Cy", "powers", 1, use="false-camp", **{"false-camp-at": "D2"}))
    table.tail("Ben", 1, "Ana")
    table.play(1, Ana="B1 C1", Cy="B2 C3", Dee="A2")
    table.accuse("Dee", 1, "Ana")
    table.play(2, Ana="B2 C3", Ben="B1 A1", Cy="B2 C1")
    expected = {
        "Ana": (["Night 1 Well (C1)", "Night 2 Grove (C3)"], ["A1", "C1", "C3"]),
        "Ben": (["Night 1 whereabouts unknown", "Night 2 Camp (A1)"], ["A1"]),
        "Cy": (["Night 1 D2", "Night 2 Well (C1)"], ["A1", "D2", "C1"]),
        "Dee": (["Night 1 Raft (A2)", "Then written out."], ["A1", "A2"]),
    }
    for reader in ((None, "game"), ("Cy", "notebook"), ("Ben", "bulletin", 2)):
        assert trails(soup(table.get(*reader))) == expected
    first = soup(table.clients[None].get(table.url("bulletin", 1), {"trail": "Ana"}))
    assert trails(first)["Ana"] == (["Night 1 Well (C1)"], ["A1", "C1"])
    assert [track.b.text for track in first.select(".track:not([hidden])")] == ["Ana"]
    assert "Dee" not in said(first.select_one(".gazette-reach"))


@pytest.mark.parametrize("site", ["", "https://club.example"])
def test_a_shared_link_has_a_picture_that_is_drawn_once(table, settings, site):
    settings.SITE_URL = site
    assert table.get(None, "bulletin-picture", 1).status_code == 404
    table.tail("Ben", 1, "Ana")
    table.play(1, Ana="B1 C1", Dee="A2")
    shared = tags(soup(table.get(None, "bulletin", 1)))
    origin = site or "http://testserver"
    assert shared["og:url"] == origin + table.url("bulletin", 1)
    assert shared["twitter:image"].startswith(origin + table.url("bulletin-picture", 1))

    bulletins._preview.cache_clear()
    path = urlsplit(shared["og:image"]).path
    (png,) = {table.clients[who].get(path, {"v": str(who)}).content for who in (None, "Ben", "Cy")}
    assert struct.unpack(">II", png[16:24]) == (1200, 630)
    assert bulletins._preview.cache_info().misses == 1

    table.accuse("Dee", 1, "Cy")
    table.settle(1)
    assert tags(soup(table.get(None, "bulletin", 1)))["og:image"] != shared["og:image"]
    assert table.clients[None].get(path).content != png


def test_a_members_picture_is_not_found_by_strangers_or_kept_by_caches(new_table):
    table = new_table(visibility=Game.Visibility.MEMBERS, title="<b>&\x07" + "W" * 90)
    table.play(1)
    assert table.get(None, "bulletin-picture", 1).status_code == 404
    picture = table.get("Ana", "bulletin-picture", 1)
    assert picture["Content-Type"] == "image/png"
    assert {"private", "no-store"} <= set(picture["Cache-Control"].split(", "))


def test_results_have_a_frame_for_each_beat_of_the_readers_own_day(table):
    table.rule(1, "Ana", "fate", "kidnap")
    table.rule(1, "Ana", "landing", "F2")
    table.play(1, Ana="B1, investigate, C1", Ben="B2 C3")
    page = soup(table.get("Ana", "results", 1))
    frames = json.loads(page.select_one("#playback-frames").text)
    assert [
        (beat["class"][1], frame["at"], frame["moves"], frame["marks"], frame["taken"])
        for beat, frame in zip(page.select(".beat"), frames, strict=True)
    ] == [
        ("beat-set-out", "A1", 0, False, False),
        ("beat-moved", "B1", 1, False, False),
        ("beat-searched", "B1", 1, True, False),
        ("beat-moved", "C1", 2, False, False),
        ("beat-ended", "C1", 2, False, False),
        ("beat-night", "F2", 2, False, True),
    ]
    assert len(page.select("[data-moves]")) == 3


def test_a_character_has_one_emblem_everywhere_and_a_namesake_has_none(table):
    start(table, "Ana", "open-set", "Weather")
    start(table, "narrator", "open-set", "Gossip")
    Post.objects.filter(thread__title="Gossip").update(voice=Post.Voice.REDSHIRT, speaker="Ana")
    icon = emblems_of(view_of(table.game, None).setting)["Ana"].icon
    for page in (("cast",), ("notebook",), ("thread", key_of("Weather"))):
        assert icon in table.get("Ben", *page).text
    assert not soup(table.get("Ben", "thread", key_of("Gossip"))).select(".post .emblem")
