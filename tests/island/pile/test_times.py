from datetime import datetime

import pytest

from tests.island.pile.piles import NOW, split


def sent(stamp, now=NOW):
    (message,) = split(f"From: Walt\nDate: {stamp}\n\nC2", now)
    assert (message.who, message.text) == ("Walt", "C2")
    assert message.at is None or message.at.tzinfo is NOW.tzinfo
    return message.at and f"{message.at:%Y-%m-%d %H:%M}", message.doubt


@pytest.mark.parametrize(
    ("stamp", "at"),
    [
        ("Today at 12:05 AM", "2027-02-03 00:05"),
        ("Yesterday at 11:53 p.m.", "2027-02-02 23:53"),
        ("Monday at 4.12pm", "2027-02-01 16:12"),
        ("Wednesday at 9:00", "2027-01-27 09:00"),
        ("Jan 28th, 4pm", "2027-01-28 16:00"),
        ("28-Jan-2027 16:12", "2027-01-28 16:12"),
        ("02/01/2027 16:12", "2027-02-01 16:12"),
        ("01/02/2027 16:12", "2027-02-01 16:12"),
        ("2027-02-01T16:12:00Z", "2027-02-01 11:12"),
        ("2027-02-01 16:12 GMT+2", "2027-02-01 09:12"),
        ("Mon, 1 Feb 2027 16:12:09 +0530", "2027-02-01 05:42"),
        ("Feb 1, 2027 4:12 PM PST", "2027-02-01 19:12"),
        ("7:30 AM JST", "2027-02-03 17:30"),
        ("6:01 PM", "2027-02-03 18:00"),
        ("5 minutes ago", "2027-02-03 17:55"),
        ("just now", "2027-02-03 18:00"),
    ],
)
def test_a_clear_time_is_given_in_the_games_zone(stamp, at):
    assert sent(stamp) == (at, "")


@pytest.mark.parametrize(
    ("stamp", "at", "doubt"),
    [
        ("2h", "2027-02-03 16:00", ""),
        ("an hour ago", "2027-02-03 17:00", ""),
        ("3 days ago", "2027-01-31 18:00", "rough"),
        ("Jan 28", "2027-01-28 23:59", "no hour"),
        ("Feb 3", "2027-02-03 18:00", "no hour"),
        ("11:00 PM", "2027-02-02 23:00", "yesterday"),
        ("Today at 11:00 PM", None, "still to come"),
        ("Dec 1, 2026 4:12 PM", "2026-12-01 16:12", "fortnight"),
        ("31/02/2027 16:12", None, "could not be read"),
        ("Today at 25:61", None, "could not be read"),
        ("Today at 4:12 PM IST", None, "could not be read"),
        ("mardi soir", None, "could not be read"),
    ],
)
def test_an_unsure_time_says_why(stamp, at, doubt):
    found = sent(stamp)
    assert found[0] == at
    assert doubt in found[1]


def test_a_date_without_a_year_can_be_last_years():
    new_year = NOW.replace(month=1, day=1)
    assert sent("Dec 31, 4:12 PM", new_year) == ("2026-12-31 16:12", "")


def test_the_hour_that_comes_twice_is_doubted():
    autumn = datetime(2027, 11, 7, 12, tzinfo=NOW.tzinfo)
    assert "clocks changed" in sent("Today at 1:30 AM", autumn)[1]
    assert sent("Today at 1:30 AM EST", autumn)[1] == ""


def test_a_line_between_days_dates_the_clocks_below_it():
    first, second = split("Yesterday\n[16:12] <walt77> C2\nToday\n[9:14] <henry_g> C3")
    assert (first.at.day, first.text, second.at.day) == (2, "C2", 3)


def test_a_time_in_another_language_still_begins_a_message():
    first, second = split("walt77 — heute um 16:12 Uhr\nC2\nhenry_g — heute um 16:13 Uhr\nC3")
    assert (first.who, first.text, second.who, second.text) == ("Walt", "C2", "Ben", "C3")
    assert "could not be read" in second.doubt


@pytest.mark.parametrize(
    "pile",
    [
        "walt77 — 4:12 PM\nC2 (edited)",
        "[4:12 PM]walt77: C2 (edited)",
        "03/02/2027, 16:12 - Walt: C2 <This message was edited>",
        "by walt77 » Today 4:12 pm\nC2\nLast edited by walt77 on Wed Feb 03, 2027 5:00 pm, once.",
    ],
)
def test_an_edit_puts_the_time_in_doubt(pile):
    (message,) = split(pile)
    assert (message.who, message.text) == ("Walt", "C2")
    assert "edited" in message.doubt
