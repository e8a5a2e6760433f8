"""What a table shows of players who have gone quiet, and of what its timers did for them."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from parlour.tasks import sweep
from tests.parlour.hands import ENVELOPE, QUIBBLE, THRUPPLE, WAFFLE, placed

QUESTION = {"to": WAFFLE, "suspect": WAFFLE, "weapon": "Red Tape"}


def writes(action):
    with CaptureQueriesContext(connection) as queries:
        action()
    return [query["sql"] for query in queries if query["sql"].startswith(("UPDATE", "INSERT"))]


def test_everyone_is_told_that_the_timer_replied(club):
    club.begin().move("ana", "ask", **QUESTION)
    club.wait(30)
    told = {who: club.regions(who)["information"] for who in ("ana", "ben", None)}
    assert f"You showed {QUIBBLE} the {WAFFLE} card. The timer replied for you." in told["ben"]
    assert f"{WAFFLE} showed you the {WAFFLE} card. The timer replied for them." in told["ana"]
    assert f"{WAFFLE} showed {QUIBBLE} a card. The timer replied for them." in told[None]


def test_the_timers_reply_stays_in_its_players_prompt_until_they_act(club):
    club.begin().move("ana", "ask", **QUESTION | {"suspect": QUIBBLE})
    club.wait(40)
    notice = f"You could not help {QUIBBLE}. The timer replied for you."
    assert notice in club.regions("ben")["prompt"]
    assert "timer" not in club.regions("cy")["prompt"]
    assert "timer" not in club.move("ben", "shake")["regions"]["prompt"]


@pytest.mark.parametrize(("do", "fields"), [("reply", {"card": WAFFLE}), ("leave", {})])
def test_no_other_reply_is_put_down_to_the_timer(club, do, fields):
    club.begin().move("ana", "ask", **QUESTION)
    told = club.move("ben", do, **fields)["regions"]["information"]
    assert "You showed" in told
    assert "timer" not in told


def test_missed_turns_are_counted_and_the_third_is_not_told_as_a_choice_to_leave(club):
    club.begin().move("cy", "leave")
    club.rig(placed(club.game, {WAFFLE: "Lords"}))
    for missed in ("1 turn", "2 turns"):
        club.wait(90)
        assert f"missed {missed}" in club.regions("ben")["players"]
        assert f"You have missed {missed}" in club.regions("ana")["prompt"]
        club.move("ben", "end-turn")
    club.wait(90)
    told = club.regions("ben")["information"]
    assert f"{QUIBBLE} missed 3 turns in a row, which counts as leaving." in told
    assert f"{THRUPPLE} left the table." in told
    assert "You missed 3 turns in a row" in club.regions("ana")["prompt"]


def test_a_player_whose_page_falls_silent_is_away_until_it_is_back(club):
    club.begin(relaxed="on").here("ana")
    for _ in range(3):
        assert "away" not in club.regions("ben")["players"]
        club.here("ben")
        club.wait(15)
    assert "ana · away" in club.regions("ben")["players"]
    assert "ben · away" not in club.regions(None)["players"]
    assert f"{QUIBBLE} seems to be away." in club.regions("ben")["prompt"]
    version = club.table.version
    club.here("ana")
    news = club.client("ben").get(club.url("poll"), {"version": version}).json()["regions"]
    assert "away" not in news["players"] + news["prompt"]


def test_being_away_changes_nothing_in_the_game_and_makes_no_move_stale(club):
    club.begin().here("ben")
    before = club.table
    club.wait(60)
    assert club.table.version == before.version + 1
    assert (club.table.state, club.table.due_at) == (before.state, before.due_at)
    assert club.send("ana", "shake", version=before.version).status_code == 200


def test_whoever_has_left_is_not_also_away(club):
    club.begin().here("ben")
    club.move("ben", "leave")
    club.wait(60)
    assert "away" not in club.regions("ana")["players"]


def test_a_host_who_has_gone_before_the_deal_is_away_and_the_table_waits(club):
    club.open()
    club.here("ana")
    club.seat("ben", "sit", WAFFLE)
    club.wait(60)
    assert club.table.stage == "gathering"
    assert club.regions("ben")["seats"].count("away") == 1
    club.seat("ana", "start")
    assert "ana · away" in club.regions("ben")["players"]


def test_saying_here_is_one_small_write_and_is_news_to_nobody(club):
    version = club.begin().table.version
    club.regions("dee")  # an account's first request is noted on the account
    (write,) = writes(lambda: club.here("ben"))
    assert "parlour_seat" in write
    assert club.table.version == version
    assert not writes(lambda: club.here("dee"))
    assert club.here(None).status_code == 403


def test_nobody_comes_or_goes_once_the_game_is_over(club):
    club.begin().here("ben")
    club.wait(60)
    club.here("cy")
    club.move("ana", "accuse", suspect=ENVELOPE[0], weapon=ENVELOPE[1])
    club.clock.shift(60)
    assert not writes(sweep) + writes(lambda: club.here("ben"))
    assert "away" not in club.regions("ana")["players"]
