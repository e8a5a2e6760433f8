from datetime import timedelta

import pytest

from tests.table import soup, steps_received, words

pytestmark = pytest.mark.forms


@pytest.fixture
def team(table):
    table.add_teammate("Ana", "mate")
    return table


def autosave(table, who, text, version=0, **more):
    return table.post(who, "draft", 1, route=text, draft_version=version, **more)


def test_a_draft_is_shared_with_the_team_and_is_no_order(team):
    assert autosave(team, "mate", "B1, Cl").json() == {"version": 1}
    page = team.get("Ana", "itinerary", 1)
    assert soup(page).textarea.text.strip() == "B1, Cl"
    assert "Draft, not submitted" in words(page)
    assert soup(team.get("Ben", "itinerary", 1)).textarea.text.strip() == ""
    team.play(1)
    assert team.character("Ana").position == "A1"


@pytest.mark.parametrize(
    ("who", "draft", "order", "ends"),
    [
        ("Ana", "A2", None, "A2"),
        ("Ana", "H3", None, "A1"),
        ("Ana", "A2", "Ben", "A1"),
        ("mate", "A2", None, "A1"),
    ],
)
def test_a_legal_draft_stands_in_for_silence_if_the_captain_asked(team, who, draft, order, ends):
    autosave(team, who, draft, use_draft="on")
    if order:
        team.tail("Ana", 1, order)
    team.play(1)
    assert team.character("Ana").position == ends


def test_two_teammates_at_once_lose_nothing(team):
    autosave(team, "Ana", "B1")
    clash = autosave(team, "mate", "A2")
    assert (clash.status_code, clash.json()["theirs"]) == (409, "B1")

    page = team.post("mate", "itinerary", 1, route="A2", save_draft="1", draft_version=0)
    assert "ana has meanwhile saved this draft: “B1”" in words(page)
    assert soup(page).textarea.text.strip() == "A2"
    seen = soup(page).select_one("[name=draft_version]")["value"]
    team.accepted(team.post("mate", "itinerary", 1, route="A2", save_draft="1", draft_version=seen))


def test_submitting_leaves_a_teammates_newer_draft_alone(team):
    autosave(team, "mate", "B1")
    page = team.order("Ana", 1, "A2")
    assert "Your day should end at Raft" in words(page)
    assert soup(page).textarea.text.strip() == "B1"


def test_only_the_captain_submits(team):
    page = team.post("mate", "itinerary", 1, route="A2")
    assert "Only your captain, ana, can decide this" in words(page)
    assert not team.day(1).itinerary_set.exists()


def test_a_draft_cannot_change_after_the_deadline(table):
    autosave(table, "Ana", "A2", use_draft="on")
    table.wait_until(table.day(1).orders_due + timedelta(seconds=1))
    assert "too late" in autosave(table, "Ana", "B1", 1, use_draft="on").json()["problem"]
    assert "at most 5000" in autosave(table, "Ana", "B1 " * 35_000, 1).json()["problem"]


def test_a_pasted_message_is_read_back_before_it_counts(table):
    message = "Hi narrators!\r\n1. B1\r\n2. search\r\nThanks, Ana"
    page = table.post("Ana", "itinerary", 1, route=message)
    assert "This reads as “B1, investigate”" in words(page)
    assert "Passed over: “Hi narrators!”" in words(page)
    assert not table.day(1).itinerary_set.exists()
    reading = soup(page).select_one("[name=read_back]")["value"]
    table.accepted(table.post("Ana", "itinerary", 1, route=message, read_back=reading))


def test_in_the_last_moments_a_pasted_message_counts_at_once(table):
    table.wait_until(table.day(1).orders_due - timedelta(seconds=20))
    receipt = table.order("Ana", 1, "Hi!\nB1")
    assert steps_received(receipt) == ["B1"]
    assert table.day(1).itinerary_set.get().reading == "B1"


def test_a_teammate_cannot_change_the_draft_that_the_captain_asked_to_have_used(team):
    autosave(team, "Ana", "A2", use_draft="on")
    autosave(team, "mate", "B1", 1)
    assert "your draft “A2” is used" in team.read("Ana", "game")
    team.play(1)
    assert team.character("Ana").position == "A2"


@pytest.mark.parametrize("page", ["draft", "itinerary"])
def test_a_version_of_a_draft_that_does_not_exist_is_no_conflict(table, page):
    saved = table.post("Ana", page, 1, route="B1", draft_version=1, save_draft="1")
    assert saved.status_code == 200
    assert table.day(1).drafts.get().text == "B1"


@pytest.mark.parametrize("route", ["A2", "H3", "Hi!\nA2"])
@pytest.mark.parametrize("seen", ["", "1"])
def test_a_captain_is_shown_a_teammates_edit_before_submitting_over_it(team, seen, route):
    if seen:
        autosave(team, "Ana", "A2")
    autosave(team, "mate", "B1", seen)
    page = team.post("Ana", "itinerary", 1, route=route, draft_version=seen)
    assert "Not sent yet. mate has meanwhile saved this draft: “B1”" in words(page)
    assert soup(page).textarea.text.strip() == route
    assert not team.day(1).itinerary_set.exists()
    assert team.day(1).drafts.get().text == "B1"

    seen = soup(page).select_one("[name=draft_version]")["value"]
    receipt = team.post("Ana", "itinerary", 1, route="A2", draft_version=seen)
    assert steps_received(receipt) == ["Raft (A2)"]


def test_a_captain_is_not_stopped_by_their_own_edit_or_by_the_same_route(team):
    autosave(team, "Ana", "B2")
    team.accepted(team.post("Ana", "itinerary", 1, route="A2", draft_version=""))
    autosave(team, "mate", "B1", 2)
    team.accepted(team.post("Ana", "itinerary", 1, route="B1", draft_version=2))


def test_in_the_last_moments_a_teammates_edit_stops_no_order_and_is_not_lost(team):
    autosave(team, "mate", "B1")
    team.wait_until(team.day(1).orders_due - timedelta(seconds=20))
    refused = team.post("Ana", "itinerary", 1, route="H3", draft_version="")
    assert not soup(refused).select_one("[name=draft_version]")["value"]
    page = team.post("Ana", "itinerary", 1, route="A2", draft_version="")
    assert steps_received(page) == ["Raft (A2)"]
    assert soup(page).textarea.text.strip() == "B1"
    assert "This route will not be walked" in words(page)
