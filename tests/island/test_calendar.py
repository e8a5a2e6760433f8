from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from island.calendar import WEEKLY, Calendar

NEW_YORK = ZoneInfo("America/New_York")
STANDARD = Calendar(NEW_YORK, time(17))
MONDAY = date(2027, 2, 1)


def at(text):
    return datetime.strptime(f"2027 {text}", "%Y %a %d %b %H:%M").replace(tzinfo=NEW_YORK)


def shown(moment):
    return f"{moment.astimezone(NEW_YORK):%a %d %b %H:%M}"


def milestones(calendar, first, number):
    return [shown(moment) for moment in calendar.milestones(first, number).values()]


def test_an_island_day_takes_three_working_days():
    assert milestones(STANDARD, MONDAY, 1) == [
        "Mon 01 Feb 17:00",
        "Tue 02 Feb 12:00",
        "Tue 02 Feb 17:00",
        "Wed 03 Feb 12:00",
        "Wed 03 Feb 17:00",
    ]


def test_weekends_are_skipped():
    assert milestones(STANDARD, MONDAY, 2)[2:4] == ["Fri 05 Feb 17:00", "Mon 08 Feb 12:00"]
    assert milestones(STANDARD, MONDAY, 7)[-1] == "Mon 01 Mar 17:00"
    assert milestones(STANDARD, date(2027, 1, 30), 1)[0] == "Mon 01 Feb 17:00"


def test_holidays_are_skipped():
    calendar = Calendar(NEW_YORK, time(17), holidays=frozenset([date(2027, 2, 2)]))
    assert milestones(calendar, MONDAY, 1)[:3] == [
        "Mon 01 Feb 17:00",
        "Wed 03 Feb 12:00",
        "Wed 03 Feb 17:00",
    ]


@pytest.mark.parametrize(
    ("friday", "utc_hours"), [(date(2027, 3, 12), [22, 21]), (date(2027, 11, 5), [21, 22])]
)
def test_the_hour_holds_across_a_daylight_saving_change(friday, utc_hours):
    day = STANDARD.milestones(friday, 1)
    assert [day["orders_due"].hour, day["results_due"].hour] == utc_hours


def test_a_midnight_deadline_never_falls_on_a_saturday():
    calendar = Calendar(NEW_YORK, time(0))
    assert milestones(calendar, date(2027, 2, 5), 1)[2] == "Mon 08 Feb 00:00"


def test_a_fast_game_shrinks_every_period_and_plays_on_a_saturday():
    calendar = Calendar(NEW_YORK, time(19), pace=timedelta(minutes=72))
    assert [text[-5:] for text in milestones(calendar, date(2027, 2, 6), 2)] == [
        "20:12",
        "20:31",
        "20:36",
        "20:55",
        "21:00",
    ]
    assert shown(calendar.warned_from(at("Sat 06 Feb 23:00"))) == "Sat 06 Feb 23:04"


@pytest.mark.parametrize(
    ("asked", "due"),
    [
        ("Tue 02 Feb 11:00", "Tue 02 Feb 15:00"),
        ("Tue 02 Feb 03:00", "Tue 02 Feb 12:00"),
        ("Tue 02 Feb 20:30", "Wed 03 Feb 10:30"),
        ("Fri 05 Feb 23:00", "Mon 08 Feb 12:00"),
    ],
)
def test_a_fair_warning_is_four_waking_hours(asked, due):
    assert shown(STANDARD.warned_from(at(asked))) == due


@pytest.mark.parametrize(
    ("down", "up", "due"),
    [
        ("Mon 01 Feb 09:00", "Mon 01 Feb 11:00", "Mon 01 Feb 17:00"),
        ("Mon 01 Feb 12:00", "Mon 01 Feb 13:30", "Mon 01 Feb 17:30"),
        ("Mon 01 Feb 16:40", "Mon 01 Feb 16:50", "Mon 01 Feb 17:10"),
        ("Mon 01 Feb 16:55", "Tue 02 Feb 02:00", "Tue 02 Feb 12:00"),
        ("Mon 01 Feb 17:01", "Tue 02 Feb 02:00", "Mon 01 Feb 17:00"),
    ],
)
def test_an_outage_gives_back_what_it_took_from_the_last_hours(down, up, due):
    assert shown(STANDARD.after_outage(at("Mon 01 Feb 17:00"), at(down), at(up))) == due


def test_weekends_can_count():
    every_day = Calendar(NEW_YORK, time(17), weekends=True)
    assert milestones(every_day, MONDAY, 2)[2:4] == ["Fri 05 Feb 17:00", "Sat 06 Feb 12:00"]
    assert milestones(every_day, MONDAY, 3)[0] == "Sun 07 Feb 17:00"


@pytest.mark.parametrize(
    ("weekends", "results"),
    [
        (True, "Sun 14"),
        (False, "Mon 15"),
    ],
)
def test_a_weekly_game_keeps_its_weekday_and_hour_as_the_clocks_change(weekends, results):
    weekly = Calendar(NEW_YORK, time(17), WEEKLY, weekends=weekends)
    assert milestones(weekly, date(2027, 2, 5), 6) == [
        "Fri 12 Mar 17:00",
        f"{results} Mar 12:00",
        f"{results} Mar 17:00",
        "Wed 17 Mar 12:00",
        "Wed 17 Mar 17:00",
    ]
    assert milestones(weekly, date(2027, 2, 5), 7)[0] == "Fri 19 Mar 17:00"


@pytest.mark.parametrize(
    ("holidays", "second", "third"),
    [([3], "08", "15"), ([8], "15", "22"), ([2, 3, 4], "15", "22"), ([1], "09", "16")],
)
def test_a_holiday_costs_a_weekly_game_a_week_only_if_it_must(holidays, second, third):
    weekly = Calendar(NEW_YORK, time(17), WEEKLY, frozenset(date(2027, 2, n) for n in holidays))
    assert [milestones(weekly, MONDAY, n)[0].split()[1] for n in (2, 3)] == [second, third]
