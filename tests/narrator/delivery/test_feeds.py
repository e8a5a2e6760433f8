from datetime import timedelta

import pytest
from defusedxml import ElementTree
from django.utils import timezone
from icalendar import Calendar

from island.models import Game
from itineraries import corrections, pacing
from tests.narrator.delivery.post import TO_THE_FORK

ATOM = "{http://www.w3.org/2005/Atom}"


@pytest.fixture
def table(new_table):
    return new_table()


def deadlines(table):
    calendar = Calendar.from_ical(table.get(None, "deadlines-feed").content)
    return {str(event["uid"]): event for event in calendar.walk("VEVENT")}


def entries(table, who=None):
    feed = ElementTree.fromstring(table.get(who, "bulletins-feed").content)
    return [
        {field.tag.removeprefix(ATOM): field.text for field in entry}
        for entry in feed.iter(f"{ATOM}entry")
    ]


def test_a_deadline_keeps_its_uid_when_it_moves_and_the_game_is_renamed(table):
    before = deadlines(table)
    assert len(before) == 4 * table.game.days.count()
    uid, first = next(iter(before.items()))
    assert first["summary"] == "Murder on the Islet, day 1: orders close"
    assert (first.start, first["sequence"]) == (table.day(1).orders_due, 0)

    later = first.start + timedelta(hours=2)
    pacing.extend(table.day(1), "orders_due", later, timezone.now())
    Game.objects.update(slug="moved", title="Rum, ham;\nand \\ jam")
    table.game.refresh_from_db()
    after = deadlines(table)
    assert after.keys() == before.keys()
    assert (after[uid].start, after[uid]["sequence"] > 0) == (later, True)
    assert after[uid]["summary"] == "Rum, ham; and \\ jam, day 1: orders close"


def test_the_calendar_says_nothing_of_a_fork(table):
    table.order("Ana", 1, TO_THE_FORK)
    table.close(1)
    before = table.get("Ana", "deadlines-feed").content
    pacing.extend(table.day(1), "forks_due", table.day(1).closes_at, timezone.now())
    assert table.get("Ana", "deadlines-feed").content == before
    assert table.day(1).forks_due not in {event.start for event in deadlines(table).values()}


def test_the_atom_feed_has_each_bulletin_that_is_out_and_nothing_private(table):
    table.order("Ana", 1, "B1, C1, investigate")
    table.close(1)
    assert entries(table) == []
    table.desk(1, do="narrate", text="Rain\x0b <script> & thunder\x08.")
    table.publish(1)
    [entry] = entries(table, "Ana")
    assert "&lt;script&gt; &amp; thunder" in entry["summary"]
    assert "<b>Ana:</b>" in entry["summary"]
    assert "bucket" not in entry["summary"]
    assert "Digest" not in entry["summary"]

    table.clock.shift(60)
    corrections.correct(table.day(1), table.character("Ana"), "Psst.", None, None, timezone.now())
    assert entries(table) == [entry]
    corrections.correct(table.day(1), None, "It was hail.", None, None, timezone.now())
    [corrected] = entries(table)
    assert (corrected["id"], corrected["updated"] > entry["updated"]) == (entry["id"], True)
    corrections.roll_back(table.day(1), timezone.now())
    assert entries(table) == []


@pytest.mark.parametrize("feed", ["deadlines-feed", "bulletins-feed"])
def test_a_game_has_feeds_before_it_starts_and_a_practice_game_none(new_table, feed):
    table = new_table(start=False)
    assert table.get(None, feed).status_code == 200
    Game.objects.update(practice_for=table.narrator)
    assert table.get("narrator", feed).status_code == 404


def test_the_calendar_of_an_unstarted_game_has_a_component_and_no_event(new_table):
    calendar = Calendar.from_ical(new_table(start=False).get(None, "deadlines-feed").content)
    assert [part.name for part in calendar.subcomponents] == ["VTIMEZONE"]
