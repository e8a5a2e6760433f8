from datetime import timedelta
from urllib.parse import urlsplit

import pytest
from bs4 import BeautifulSoup
from django.urls import reverse

from narrator.accounts.models import User
from parlour.models import Table
from parlour.tasks import sweep
from tests.parlour.club import EVENING
from tests.parlour.hands import QUIBBLE, THRUPPLE, WAFFLE

PASSWORD = "a stale scone in the crypt"


def seats(club):
    return {seat.character: seat.played_by for seat in club.table.seats.all()}


def lobby(club, who=None):
    return club.client(who).get(reverse("parlour:lobby")).text


def test_players_choose_characters_and_the_host_adds_a_computer(club):
    club.open()
    club.seat("ben", "sit", THRUPPLE)
    club.seat("ben", "sit", WAFFLE)
    club.seat("ana", "weak", THRUPPLE)
    assert seats(club) == {QUIBBLE: "ana", WAFFLE: "ben", THRUPPLE: "weak computer"}
    club.seat("ana", "clear", THRUPPLE)
    club.seat("ana", "start")
    assert list(club.game.hands) == [QUIBBLE, WAFFLE]


@pytest.mark.parametrize(
    ("who", "do", "character", "words"),
    [
        ("ben", "sit", QUIBBLE, "is taken"),
        ("ben", "sit", "Chef Ragout", "this board’s characters"),
        ("ben", "strong", WAFFLE, "Only the host"),
        ("ben", "clear", QUIBBLE, "Only the host"),
        ("ben", "start", "", "Only the host"),
        ("ana", "start", "", "two to six"),
        ("ana", "clear", "\0", "this board’s characters"),
        ("ana", "juggle", "", "cannot be done"),
    ],
)
def test_refusals_change_nothing(club, who, do, character, words):
    club.open()
    assert words in club.seat(who, do, character).json()["refused"]
    assert (seats(club), club.table.version) == ({QUIBBLE: "ana"}, 1)


def test_seats_are_fixed_once_the_cards_are_dealt(club):
    state = club.begin().table.state
    for who, do in [("dee", "sit"), ("ben", "stand"), ("ana", "start"), ("ana", "weak")]:
        assert "already begun" in club.seat(who, do, "Ms Spinwell").json()["refused"]
    assert club.table.state == state


def test_a_visitor_is_asked_to_sign_in(club):
    club.open()
    assert f"next={club.url('table')}" in club.client(None).get(club.url("table")).text
    assert club.seat(None, "sit", WAFFLE).status_code == 403
    assert "/accounts/login/" in club.client(None).post(reverse("parlour:lobby")).url


def test_an_unlisted_table_is_found_only_by_its_link(club):
    club.open(listed="")
    assert club.code in lobby(club, "ana")
    assert club.code not in lobby(club, "ben")
    club.open()
    assert club.code in lobby(club, "ben")


def test_the_table_passes_to_another_player_and_closes_with_the_last(club):
    club.open()
    club.seat("ana", "weak", THRUPPLE)
    club.seat("ben", "sit", WAFFLE)
    club.seat("ana", "stand")
    assert club.table.host.username == "ben"
    club.seat("ben", "stand")
    assert "No such table" in club.client("ana").get(club.url("table")).text
    assert club.client("ana").get(club.url("poll")).status_code == 404


def test_a_double_click_opens_one_table(club):
    assert club.open().url == club.open().url
    play = [club.client("ben").post(reverse("parlour:computers")).url for _ in range(2)]
    assert play[0] == play[1]
    assert Table.objects.count() == 2


def test_an_account_is_at_three_tables_at_most(club):
    playing = club.begin().code
    club.open(odds="on")
    club.open(relaxed="on")
    assert "3 tables at once" in club.open(board="palace").text
    page = club.client("ana").post(reverse("parlour:computers"), follow=True)
    assert "3 tables at once" in page.text
    club.open("dee")
    assert "3 tables at once" in club.seat("ana", "sit", WAFFLE).json()["refused"]
    club.code = playing
    club.move("ana", "leave")
    assert club.open(board="palace").status_code == 302


def test_a_scheduled_table_starts_on_time_in_its_hosts_zone(club):
    club.open(starts_at="2030-03-01T15:01", zone="America/New_York")
    club.seat("ben", "sit", WAFFLE)
    assert club.table.starts_at == EVENING + timedelta(minutes=1)
    club.wait(59)
    assert club.table.stage == "gathering"
    club.wait(1)
    assert club.table.stage == "playing"


@pytest.mark.parametrize(
    ("choices", "words"),
    [
        ({"starts_at": "2030-03-01T19:00"}, "in the next 30 days"),
        ({"starts_at": "9999-12-31T23:59", "zone": "America/New_York"}, "in the next 30 days"),
        ({"starts_at": "2030-03-02T19:00", "zone": "Atlantis"}, "time zone is not known"),
        ({"starts_at": "2030-03-31T01:30", "zone": "Europe/London"}, "may not exist"),
        ({"board": "moon"}, "not one of the available"),
    ],
)
def test_a_bad_schedule_is_explained(club, choices, words):
    assert words in club.open(**choices).text
    assert not Table.objects.exists()


def test_a_table_that_nobody_joins_closes_after_a_day(club):
    club.open(starts_at="2030-03-01T21:00")
    for hours, left in [(1, 1), (23, 1), (1, 0)]:
        club.clock.shift(timedelta(hours=hours))
        sweep()
        assert Table.objects.filter(stage="gathering").count() == left


def sign_in(client, page, door):
    """From the sign-in page that a visitor was sent to."""
    fields = {"username": "dee", "password1": PASSWORD, "password2": PASSWORD}
    if door == "account_login":
        User.objects.create_user("dee", password=PASSWORD)
        fields = {"login": "dee", "password": PASSWORD}
    return client.post(f"{reverse(door)}?{urlsplit(page.url).query}", fields, follow=True)


@pytest.mark.parametrize("door", ["account_login", "account_signup"])
def test_play_the_computer_now_is_done_after_signing_in(club, door):
    client = club.client(None)
    page = sign_in(client, client.post(reverse("parlour:computers")), door)
    assert "Your cards" in page.text
    assert page.request["PATH_INFO"] == Table.objects.get().get_absolute_url()
    assert client.get(reverse("parlour:computers")).url == reverse("parlour:lobby")


def test_a_mere_link_deals_nobody_in(club):
    client = club.client(None)
    sign_in(client, client.get(reverse("parlour:computers")), "account_login")
    assert not Table.objects.exists()


def test_the_choices_for_a_table_are_kept_through_signing_in(club):
    choices = {"board": "palace", "listed": "", "odds": "on", "starts_at": "2030-03-02T19:00"}
    page = sign_in(club.client(None), club.open(None, **choices), "account_login")
    form = BeautifulSoup(page.text, "html.parser")
    ticked = [(box["name"], box["value"]) for box in form.select("input[checked]")]
    assert ticked == [("board", "palace"), ("odds", "on")]
    assert form.select_one("[name=starts_at]")["value"] == choices["starts_at"]
    assert not Table.objects.exists()
