"""A pile of messages, pasted on the desk."""

from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from island import casting
from island.rules import messages
from itineraries import corrections
from itineraries.models import Submission
from narrator.desk.incoming import MOST_MESSAGES
from tests.counting import calls
from tests.itineraries.test_costs import unseen
from tests.narrator.steps import act, enter, recast, to_do
from tests.table import soup, words

FANS = {"Ana": "anafan", "Ben": "benfan", "Cy": "cyfan", "Dee": "deefan"}


@pytest.fixture
def table(new_table):
    table = new_table(players=[], start=False)
    for name, fan in FANS.items():
        table.game.characters.filter(name=name).update(forum_player=fan)
    casting.start_game(table.game, timezone.now(), "seed")
    table.game.refresh_from_db()
    table.wait_until(table.day(1).orders_due - timedelta(hours=1))
    return table


def chat(*messages):
    return "\n".join(f"{name} — Today at {clock}\n{text}" for name, clock, text in messages)


def post(table, **data):
    url = reverse("admin:island_game_incoming", args=[table.game.pk])
    return table.clients["narrator"].post(url, data, follow=True)


def paste(table, text, **data):
    return post(table, do="read", pasted=text, **data)


def states(page):
    return [each.text for each in soup(page).select(".pile-state")]


def accept(table, page, do="accept", **changes):
    """Send the table as a browser would. `take0="on"` ticks its first row."""
    data = {}
    for field in soup(page).select("[aria-label=Messages] :is(input, select, textarea)"):
        if field.name == "select":
            data[field["name"]] = field.select_one("[selected]")["value"]
        elif field.name == "textarea":
            data[field["name"]] = field.text
        elif field["type"] != "checkbox" or field.has_attr("checked"):
            data[field["name"]] = field.get("value", "on" * (field["type"] == "checkbox"))
    named = {
        f"form-{key[-1]}-{key[:-1]}" if key[-1].isdigit() else key: to
        for key, to in changes.items()
    }
    return post(table, **data | named | {"do": do})


def orders(table, number=1):
    rows = table.day(number).itinerary_set.filter(dropped=False)
    return [(row.character.name, row.summary) for row in rows]


def test_a_pile_is_entered_at_once_and_queued_by_each_messages_own_time(table):
    page = paste(
        table,
        chat(
            ("benfan", "3:10 PM", "Hi!\nB1, C1"),
            ("narrator", "3:11 PM", "Got it: B1, C1"),
            ("anafan", "9:05 AM", "Tail Ben"),
        ),
    )
    assert states(page) == ["Sure", "Sure"]
    assert not orders(table)
    assert not Submission.objects.exists()
    assert "Entered 2 messages" in words(accept(table, page))
    assert orders(table) == [("Ana", "Tail Ben"), ("Ben", "B1, C1")]
    assert "Entered for Ben, received Mon 1 Feb, 15:10 EST: B1, C1." in table.game.log.first().what


def test_a_refusal_has_a_reply_to_copy_and_is_on_the_to_do_page(table):
    accept(table, paste(table, chat(("benfan", "9:00 AM", "A2"))))
    page = paste(table, chat(("benfan", "3:10 PM", "B1, D1"), ("cyfan", "3:20 PM", "B1, [b]Cl")))
    assert states(page) == ["Refused", "Refused"]
    ben, cy = (box.text for box in soup(accept(table, page)).select(".forum-box textarea"))
    assert "Mon 1 Feb, 15:10 EST has not been entered" in ben
    assert "not next to B1" in ben
    assert "Your earlier order stands: A2." in ben
    assert "You have no order in for day 1." in cy
    assert "Cy sent an order that was refused." in to_do(table)
    accept(table, paste(table, chat(("cyfan", "3:50 PM", "B1, C1"))))
    page = post(table)
    assert "Reply to cyfan" not in words(page)
    assert "Reply to benfan" in words(page)
    assert "B1, [b]Cl" in words(page)


def test_a_doubtful_reading_needs_a_tick_and_without_one_gets_a_reply(table):
    revised = "B2, C2\n\nEDIT: B1, C1"
    page = paste(table, chat(("anafan", "9:00 AM", revised), ("benfan", "9:30 AM", revised)))
    assert states(page) == ["Doubtful", "Doubtful"]
    page = accept(table, page, take0="on")
    assert orders(table) == [("Ana", "B1, C1")]
    assert "This reads as “B1, C1”" in soup(page).select_one(".forum-box textarea").text


def test_a_strangers_message_waits_until_it_has_been_placed_and_seen(table):
    page = paste(table, chat(("anafan", "9:00 AM", "B1"), ("somebody", "9:30 AM", "A2")))
    assert states(page) == ["Sure", "Left out"]
    page = accept(table, page, who1="Dee")
    assert orders(table) == [("Ana", "B1")]
    assert states(page) == ["Doubtful"]
    accept(table, page, take0="on")
    assert orders(table) == [("Ana", "B1"), ("Dee", "A2")]


def test_messages_can_be_pasted_a_few_at_a_time(table):
    page = accept(table, paste(table, "anafan: B1"), do="read", pasted="benfan: A2")
    assert states(page) == ["Sure", "Sure"]
    page = accept(table, page, pasted="cyfan: B2")
    assert (orders(table), states(page)) == ([("Ana", "B1"), ("Ben", "A2")], ["Sure"])


def test_an_edited_row_is_not_entered_unseen(table):
    page = accept(table, paste(table, chat(("anafan", "9:00 AM", "B1"))), text0="A2")
    assert not orders(table)
    accept(table, page)
    assert orders(table) == [("Ana", "A2")]


def test_a_row_with_a_bad_time_keeps_its_words(table):
    page = accept(table, paste(table, chat(("anafan", "9:00 AM", "B1"))), received0="soon")
    assert "Enter a valid date/time" in words(page)
    assert soup(page).select_one("[name=form-0-text]").text.strip() == "B1"
    assert not orders(table)


def test_pasting_a_conversation_again_changes_nothing(table):
    first = ("anafan", "9:00 AM", "B1")
    accept(table, paste(table, chat(first, ("anafan", "11:00 AM", "A2"))))
    page = paste(table, chat(first))
    assert (states(page), "It has been entered already" in words(page)) == ([], True)
    assert states(paste(table, "anafan: B1")) == ["Doubtful"]


def test_yesterdays_order_is_not_taken_for_todays(table):
    table.close(1)
    act(table, 1, "release")
    table.publish(1)
    page = paste(table, "anafan — Yesterday at 4:00 PM\nB1")
    assert (states(page), "sent before day 1’s results" in words(page)) == ([], True)


def test_tomorrows_order_waits_while_a_day_is_rolled_back(table):
    table.close(1)
    act(table, 1, "release")
    table.publish(1)
    corrections.roll_back(table.day(1), timezone.now())
    page = accept(table, paste(table, "anafan: B1"))
    assert (states(page), "Day 1 is rolled back" in words(page)) == (["Left out"], True)
    table.publish(1)
    accept(table, accept(table, page, do="read"))
    assert orders(table, 2) == [("Ana", "B1")]


def test_a_word_sent_after_a_route_does_not_wipe_it(table):
    page = paste(table, chat(("anafan", "9:15 AM", "B1, C1"), ("anafan", "9:16 AM", "wait")))
    assert (states(page), "Replaces: B1, C1" in words(page)) == (["Sure", "Doubtful"], True)
    accept(table, page)
    assert orders(table) == [("Ana", "B1, C1")]


def test_a_reply_goes_once_and_only_to_whoever_wrote(table):
    pile = chat(("anafan", "9:00 AM", "B1, D1"), ("benfan", "9:30 AM", "B1, D1"))
    accept(table, paste(table, pile))
    assert "Reply to anafan" not in words(post(table, replied="Ana"))
    accept(table, paste(table, pile))
    assert words(post(table)).count("Reply to ") == 1
    recast(table, "Ben", forum_player="newbie")
    assert "Reply to " not in words(post(table))


def test_a_late_message_needs_a_tick_and_a_reason(table):
    table.wait_until(table.day(1).orders_due + timedelta(hours=1))
    page = paste(table, chat(("anafan", "4:59 PM", "B1"), ("benfan", "5:01 PM", "A2")))
    assert states(page) == ["Sure", "Late"]
    page = accept(table, page, take1="on")
    assert "Give a reason" in words(page)
    assert not orders(table)
    accept(table, page, reason="Our forum was down.")
    assert orders(table) == [("Ana", "B1"), ("Ben", "A2")]
    assert table.game.log.first().why == "Our forum was down."


def test_messages_with_no_time_take_the_one_that_is_given(table):
    table.close(1)
    assert states(paste(table, "anafan: B1")) == ["Late"]
    assert states(paste(table, "anafan: B1", undated="2027-02-01T16:00")) == ["Sure"]
    twice = "anafan: B1\nbenfan: B1\nanafan: A2"
    page = paste(table, twice, undated="2027-02-01T16:00")
    assert states(page) == ["Doubtful", "Sure", "Doubtful"]


def test_a_final_choice_is_not_ticked_if_its_player_wrote_again(table):
    accept(table, paste(table, "anafan: B1, C1, D1"))
    table.wait_until(table.day(1).orders_due + timedelta(hours=3))
    post(table, do="release")
    page = paste(table, chat(("anafan", "6:00 PM", "Crawl in"), ("anafan", "7:00 PM", "Carry on")))
    assert states(page) == ["Doubtful", "Sure"]
    accept(table, page)
    table.publish(1)
    assert "Your day ends at D1" in words(table.desk(1))


def test_a_forum_name_that_is_another_characters_is_not_guessed_at(table):
    table.game.characters.filter(name="Ana").update(forum_player="Ben")
    assert "could be Ana or Ben" in words(paste(table, chat(("Ben", "9:00 AM", "B1"))))


def test_too_many_messages_are_refused_and_kept_in_the_box(table):
    text = chat(*[(fan, "9:00 AM", "B1") for fan in FANS.values()] * 16)
    page = paste(table, text)
    assert f"That is 64 messages, and the most at once is {MOST_MESSAGES}" in words(page)
    assert soup(page).select_one("[name=pasted]").text.strip() == text


@pytest.mark.parametrize("hours", [0, 1.5])
def test_each_message_is_read_once_and_before_the_lock(table, hours):
    table.wait_until(timezone.now() + timedelta(hours=hours))
    now = timezone.now().astimezone(table.game.calendar.zone)
    pile = chat(*((fan, f"{now:%I:%M %p}", unseen("B1, C1")) for fan in ("anafan", "benfan")))
    with calls(messages, "read_message") as locked:
        page = accept(table, paste(table, pile), take0="on", take1="on", reason="Excused.")
    assert "Entered 2 messages" in words(page)
    assert locked == [False, False]


def test_so_is_one_that_is_entered_by_itself(table):
    with calls(messages, "read_message") as locked:
        assert "Not done" not in enter(table, 1, "Ana", route=unseen("B1, C1"))
    assert locked == [False]


def test_a_row_that_was_never_filled_in_is_nobodys(table):
    page = accept(table, paste(table, chat(("anafan", "9:00 AM", "B1"))), **{"form-TOTAL_FORMS": 2})
    assert "Choose whose it is." in words(page)
