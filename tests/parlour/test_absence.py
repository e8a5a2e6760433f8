"""What a table shows of players who have gone quiet, and of what its timers did for them."""

import pytest

from tests.parlour.hands import QUIBBLE, THRUPPLE, WAFFLE, placed

QUESTION = {"to": WAFFLE, "suspect": WAFFLE, "weapon": "Red Tape"}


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
