"""The desk offers nothing that is sure to be refused, or that leads nowhere."""

from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from tests.narrator.steps import send
from tests.table import soup, words
from tests.theatre.steps import key_of, start


def buttons(response):
    return {button["value"] for button in soup(response).select("button[name=do]")}


def open_page(table, page, row, **query):
    return table.clients["narrator"].get(reverse(f"admin:island_{page}", args=[row.pk]), query)


def test_resolving_early_waits_for_the_last_days_accusations(table):
    table.play(1)
    for who in ("Ana", "Ben", "Cy", "Dee"):
        table.order(who, 2, "wait")
    assert "resolve-early" not in buttons(table.desk(2))
    assert "Day 1’s accusations must be heard first" in words(table.desk(2))
    table.settle(1)
    assert "resolve-early" in buttons(table.desk(2))


def test_publishing_waits_for_a_pause_to_end(table):
    table.close(1)
    send(table, "game_running", table.game, do="pause")
    assert buttons(table.desk(1)) & {"approve", "publish"} == {"approve"}
    table.wait_until(table.day(1).results_due)
    assert not buttons(table.desk(1)) & {"approve", "publish"}
    table.clients["narrator"].post(*form_of(table.desk(1), "Resume it"))
    assert buttons(table.desk(1)) >= {"approve", "publish"}


def test_a_deadline_too_long_past_is_not_offered_for_extending(table):
    send(table, "game_running", table.game, do="pause")
    assert "extend" in buttons(table.desk(1))
    table.wait_until(table.day(1).orders_due + timedelta(days=22))
    assert "extend" not in buttons(table.desk(1))


def test_starting_needs_a_first_deadline_ahead_and_pinning_a_person_needs_one(new_table):
    table = new_table(players=[], start=False)
    page = open_page(table, "game_start", table.game)
    assert "start" in buttons(page)
    assert "not to the computer" not in words(page)
    table.on_forum("Ana")
    assert "not to the computer" in words(open_page(table, "game_start", table.game))
    table.clock.move_to(timezone.now() + timedelta(days=7))
    page = open_page(table, "game_start", table.game)
    assert "start" not in buttons(page)
    assert "The first deadline has passed" in words(page)


def test_only_decisions_that_a_character_can_make_are_offered(table):
    def offered(number, who):
        return buttons(open_page(table, "day_enter", table.day(number), who=who))

    table.play(1, Ana="A2", Ben="B1, C1, C2, C3", Cy="A2", Dee="A2")
    table.accuse("Dee", 1, "Ana")
    assert [who for who in ("Ana", "Ben", "Cy", "Dee") if "accuse" in offered(1, who)] == ["Ana"]
    table.settle(1)
    assert offered(2, "Dee") == set()
    assert offered(2, "Ana") == {"order", "questions"}


def form_of(response, label):
    """Where the button with this label posts to, and what."""
    button = soup(response).find("button", string=label)
    form = button.find_parent("form")
    data = {field["name"]: field["value"] for field in (*form.select("[type=hidden]"), button)}
    return button.get("formaction") or form["action"], data


@pytest.fixture
def looking(table):
    start(table, "Cy", "private", "A word", "Between us.")
    send(table, "game_look", table.game, **{"as": "Ana"})
    return table


def test_to_dos_links_stop_viewing_as_a_player(looking):
    narrator = looking.clients["narrator"]
    button = form_of(narrator.get(reverse("admin:index")), "Read it")
    assert "Between us." in words(narrator.post(*button, follow=True))


def test_a_page_that_the_player_cannot_open_says_so_and_offers_a_way_in(looking):
    page = looking.get("narrator", "thread", key_of("A word"))
    assert page.status_code == 404
    assert "Ana cannot open this page" in words(page)
    button = form_of(page, "Open it as yourself")
    assert "Between us." in words(looking.clients["narrator"].post(*button, follow=True))


def test_no_way_in_is_offered_to_a_page_that_is_for_players(looking):
    page = words(looking.get("narrator", "results", 2))
    assert "Ana cannot open this page" in page
    assert "as yourself" not in page


def test_stopping_leads_only_to_this_site(looking):
    url = reverse("admin:island_game_look", args=[looking.game.pk])
    response = looking.clients["narrator"].post(url, {"stop": "1", "next": "//example.org/"})
    assert response.url == reverse("admin:island_game_running", args=[looking.game.pk])


def test_once_results_are_out_the_only_ruling_left_is_a_verdict(table):
    def kinds():
        return [each["value"] for each in soup(table.desk(1)).select("#rule_kind option")]

    assert {"fate", "verdict"} < set(kinds())
    table.play(1)
    assert kinds() == ["verdict"]
