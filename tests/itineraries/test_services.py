"""The one road for decisions, with no request in sight."""

from dataclasses import replace
from datetime import timedelta
from importlib import import_module

import pytest
from django.apps import apps

from island.rules.decisions import Accuse, Agree, Ask, Choose, Tail, Travel
from island.rules.inputs import Asking, Question
from itineraries import submissions
from itineraries.models import Review, Submission
from itineraries.results import Accepted, NeedsConfirming
from itineraries.services import decide, decide_message
from tests.factories import UserFactory
from tests.narrator.steps import enter, to_do
from tests.replay import assert_replays
from tests.table import soup, steps_received, words

REVISED = "B2, C2\n\nEDIT: B1, C1, search"
STICKS = "Sticks on {}:\n1. Have you been to the Well?\n2. Was there a clue at C3?\n3. {}"
STOP = "Name a place where you plan to stop today."


def ana(table, decision, number=1, **terms):
    return decide(table.captain("Ana"), table.day(number), decision, **terms)


def says(table, who, text, **terms):
    return decide_message(table.captain(who), text, **terms)


def test_a_sure_route_is_accepted_with_what_was_passed_over(table):
    assert ana(table, Travel("Hi!\nb1, c1")) == Accepted("B1, C1", (Travel("B1, C1"),), ("Hi!",))
    assert "Passed over: “Hi!”" in table.read("Ana", "itinerary", 1)
    table.close(1)
    assert "Passed over: “Hi!”" in words(table.desk(1))


def test_a_doubtful_route_is_stored_only_once_its_reading_is_confirmed(table):
    for confirmed in ("", "B2, C2"):
        asked = ana(table, Travel(REVISED), confirmed=confirmed)
        assert isinstance(asked, NeedsConfirming)
        assert not table.day(1).itinerary_set.exists()
    assert "Ana sent an order that was refused" in to_do(table)
    assert ana(table, Travel(REVISED), confirmed=asked.reading).reading == "B1, C1, investigate"
    assert not Submission.objects.exclude(code="").exists()
    table.play(1)
    assert table.character("Ana").position == "C1"
    assert_replays(table.game)


def test_a_doubt_needs_confirming_even_in_the_last_moments(table):
    table.wait_until(table.day(1).orders_due - timedelta(seconds=20))
    button = soup(table.post("Ana", "itinerary", 1, route=REVISED)).select_one(
        "button[name=confirmed]"
    )
    assert not table.day(1).itinerary_set.exists()
    receipt = table.post("Ana", "itinerary", 1, route=REVISED, confirmed=button["value"])
    assert steps_received(receipt) == ["B1", "Well (C1)", "investigate"]


def test_the_desk_confirms_a_doubtful_reading_before_it_stores_it(table):
    page = enter(table, 1, "Ben", route=REVISED)
    assert "This reads as “B1, C1, investigate”" in page
    assert not table.day(1).itinerary_set.exists()
    assert not table.game.log.exists()
    enter(table, 1, "Ben", route=REVISED, confirmed="B1, C1, investigate")
    assert table.day(1).itinerary_set.get().reading == "B1, C1, investigate"


def test_a_message_entered_on_a_past_days_page_does_not_go_to_the_next_day(table):
    table.play(1)
    assert "Day 1 is not taking orders" in enter(table, 1, "Ben", route="B1", excused="on")
    assert not table.day(2).itinerary_set.exists()


@pytest.mark.parametrize(
    ("decision", "code"),
    [
        (Travel("B1, Cl"), "unreadable"),
        (Travel("H3"), "not-adjacent"),
        (Tail("Ana"), "self"),
        (Ask("Ben", (Question(Asking.STOP),)), "not-three"),
        (Ask("Ben", ()), "not-three"),
        (Ask("Ben", (Question(Asking.FREE, text="Why? " * 61),) * 3), "wordy"),
        (Choose("tunnel", "crawl"), "overtaken"),
        (Agree("Ben", "B1"), "overtaken"),
        (Accuse("Cy"), "closed"),
    ],
)
def test_a_refusal_has_a_code_and_is_kept(table, decision, code):
    refused = ana(table, decision)
    kept = Submission.objects.get()
    assert (refused.code, kept.code, kept.reason) == (code, code, refused.message)


def test_nobody_is_asked_to_confirm_what_would_then_be_refused(table):
    table.add_teammate("Ana", "mate")
    mate = replace(table.captain("Ana"), user=UserFactory(username="mate"))
    assert decide(mate, table.day(1), Travel(REVISED)).code == "not-captain"
    table.close(1)
    assert ana(table, Travel(REVISED)).code == "late"


def test_a_refused_order_is_evidence_in_the_games_zone_until_another_comes(table):
    table.order("Ana", 1, "A2")
    table.clock.shift(60)
    table.post("Ana", "itinerary", 1, route="B1, <D1>")
    assert "Ana sent an order that was refused. An earlier one stands." in to_do(table)
    assert "Fri 29 Jan, 10:01:00 EST, sent by ana B1, <D1> Refused." in words(table.desk(1))
    table.clock.shift(60)
    table.order("Ana", 1, "B1")
    assert "refused" not in to_do(table)
    assert "B1, <D1>" in words(table.desk(1))


def test_one_player_cannot_pile_up_evidence(table, monkeypatch):
    monkeypatch.setattr(submissions, "MOST_A_DAY", 2)
    decide(table.captain("Ben"), table.day(1), Travel("H3"))
    for square in ("H1", "H2", "H4"):
        ana(table, Travel(square))
    assert [row.text for row in Submission.objects.all()] == ["H3", "H2", "H4"]


def test_an_order_stands_by_its_stored_reading_whatever_its_text_now_reads_as(table):
    table.order("Ana", 1, "B1, C1")
    says(table, "Ana", STICKS.format("Ben", STOP))
    table.day(1).itinerary_set.update(text="[quote]B1, C1[/quote] Please cancel this.")
    assert steps_received(table.get("Ana", "itinerary", 1)) == ["B1", "Well (C1)"]
    assert "Ana has not submitted" not in to_do(table)
    table.play(1)
    assert table.character("Ana").position == "C1"
    assert "Ana is interrogating you" in table.read("Ben", "game")


def test_a_route_from_a_fork_that_was_stored_as_typed_is_upgraded_to_its_reading(table):
    table.order("Ana", 1, "B1, C1, D1")
    table.close(1)
    ana(table, Choose("tunnel", "crawl", "Hello\nh3"))
    table.wait_until(table.day(1).forks_due)
    prompt = table.day(1).prompts.get()
    assert prompt.answer["route"] == "H3"
    typed = "> H3\nCancel that."
    table.day(1).prompts.update(answer=prompt.answer | {"route": typed})
    import_module("itineraries.migrations.0004_fork_routes_as_read").keep_readings(apps, None)
    table.rule(1, "Ben", "extra-item", "tail")  # which resolves the day again
    table.publish(1)
    assert table.character("Ana").position == "H3"
    assert Submission.objects.filter(text=typed, reading="H3").exists()


def test_refused_questions_leave_the_route_and_a_refused_route_takes_its_questions(table):
    result = says(table, "Ana", f"B1, C1\n\n{STICKS.format('Ana', STOP)}")
    assert (result.reading, [part.code for part in result.refused]) == ("B1, C1", ["self"])
    assert says(table, "Ben", f"B1, D1\n\n{STICKS.format('Ana', STOP)}").code == "not-adjacent"
    assert not table.day(1).interrogations.exists()


def test_questions_in_a_pasted_message_still_wait_for_review(table):
    enter(table, 1, "Ana", route=f"B1\n\n{STICKS.format('Ben', 'Did you do it?')}")
    assert table.day(1).interrogations.get().review == Review.WAITING


def test_one_message_can_accuse_for_one_day_and_order_for_the_next(table):
    table.play(1, Ana="A2")
    text = "I accuse Cy.\n\nB2, C2"
    asked = says(table, "Ana", text)
    assert isinstance(asked, NeedsConfirming)
    assert not table.day(1).accusation_set.exists()
    says(table, "Ana", text, confirmed=asked.reading)
    assert table.day(1).accusation_set.get().names == "Cy"
    assert table.day(2).itinerary_set.get().reading == "B2, C2"


@pytest.mark.parametrize("afterthought", ["wait", "search pls", "B2"])
def test_a_fragment_does_not_replace_an_order_unconfirmed(table, afterthought):
    says(table, "Ana", "B1, C1")
    assert isinstance(says(table, "Ana", afterthought), NeedsConfirming)
    assert isinstance(says(table, "Ben", afterthought), Accepted)
    assert says(table, "Ana", "B2, C2").replaces == "B1, C1"


def test_an_accusation_always_needs_confirming(table):
    table.play(1, Ana="A2")
    assert "This reads as “Accuse Cy”" in enter(table, 1, "Ana", "accuse", names="Cy")
    assert isinstance(ana(table, Accuse("Cy"), confirmed="Accuse Ben"), NeedsConfirming)
    assert not table.day(1).accusation_set.exists()


def test_a_message_can_choose_at_a_fork_and_answer_questions(table):
    says(table, "Ana", f"B1, C1, D1\n\n{STICKS.format('Ben', STOP)}")
    table.close(1)
    assert says(table, "Ana", "Crawl in, then H3").decisions == (Choose("tunnel", "crawl", "H3"),)
    table.wait_until(table.day(1).forks_due)
    table.publish(1)
    assert says(table, "Ben", "1. Yes\n2. No\n3. Camp").code == "too-many-lies"
    says(table, "Ben", "1. No\n2. No\n3. Camp")
    assert table.day(1).interrogations.get().testimony.answers == ["no", "no", "A1"]
