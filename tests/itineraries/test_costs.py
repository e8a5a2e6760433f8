"""What one player stores is bounded, is read once, and costs nobody else anything."""

from dataclasses import replace
from datetime import timedelta
from itertools import cycle, islice
from uuid import uuid4

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from island.locking import RefusedError
from island.models import Notice
from island.rules import messages
from island.rules.decisions import Agree, Choose, Propose, Travel
from island.rules.reader import reading
from itineraries import deciding, orders, voiding
from itineraries.announcing import MOST_CALLS_TO_REVIEW
from itineraries.deciding import MOST_VERSIONS, Sender
from itineraries.interrogations import withdraw
from itineraries.models import Draft, Itinerary, Submission
from itineraries.results import Accepted, Code
from itineraries.services import decide, decide_message, read_ahead
from itineraries.withdrawals import entered_on
from tests.counting import calls, rows_read
from tests.itineraries.test_interrogations import OWN_WORDS, ask
from tests.itineraries.test_prompts import in_circle  # noqa: F401
from tests.narrator.steps import enter, to_do
from tests.table import soup, words

ORDERS = Itinerary._meta.db_table


def stored(table, who, routes):
    """As an earlier release, which had no limit, could have left them."""
    sender, day = table.captain(who), table.day(1)
    terms = {"character": sender.character, "entered_by": sender.user, "received_at": sender.at}
    Itinerary.objects.bulk_create(
        Itinerary(day=day, sequence=place, text=route, reading=route, **terms)
        for place, route in enumerate(routes, day.itinerary_set.count() + 1)
    )


def many(count):
    return list(islice(cycle(["B1", "B2"]), count))


def unseen(text):
    """No earlier test can have left it in the readers' memory."""
    return f"Hello {uuid4().hex.translate(str.maketrans('0123456789', 'ghjkmnpqrs'))}!\n{text}"


def as_narrator(table, who):
    return Sender(table.character(who), table.narrator, timezone.now(), by_narrator=True)


def test_a_player_at_the_limit_keeps_their_order_and_their_text(table):
    stored(table, "Ana", many(MOST_VERSIONS - 1))
    table.order("Ana", 1, "A2")
    table.wait_until(timezone.now() + timedelta(minutes=1))
    page = table.post("Ana", "itinerary", 1, route="b1 c1")
    assert f"You have sent {MOST_VERSIONS} orders for day 1, which is the most." in words(page)
    assert f"Version {MOST_VERSIONS} still stands." in words(page)
    assert soup(page).select_one("#id_route").text.strip() == "b1 c1"
    assert "which is the most" in words(table.post("Ana", "itinerary", 1, tail="Ben"))
    table.order("Ana", 1, "A2")  # a double click
    table.order("Ben", 1, "A2")
    assert "Ana sent an order that was refused" in to_do(table)


def test_versions_past_the_limit_still_play_and_a_narrator_can_add_one(table):
    stored(table, "Ana", many(330))
    assert "Version 330," in table.read("Ana", "itinerary", 1)
    assert "Entered for Ana" in enter(table, 1, "Ana", route="A2")
    table.play(1)
    assert table.character("Ana").position == "A2"


def test_a_narrator_has_a_limit_too(table, monkeypatch):
    monkeypatch.setattr(deciding, "MOST_VERSIONS", 1)
    orders.submit_order(table.day(1), as_narrator(table, "Ana"), "B1")
    with pytest.raises(RefusedError, match="Withdraw one first"):
        orders.submit_order(table.day(1), as_narrator(table, "Ana"), "B2")


def test_pages_and_writes_read_no_more_for_more_versions(table):
    def cost():
        with CaptureQueriesContext(connection) as queries, rows_read(ORDERS) as rows:
            table.get("Ana", "game")
            table.get("Ana", "itinerary", 1)
            entered_on(table.day(1))
            to_do(table)
            voiding.troubles(table.game)
            table.order("Ben", 1, next(routes))
        return len(queries), len(rows)

    routes = cycle(["B1", "B2"])
    stored(table, "Ana", many(12))
    cost()
    few = cost()
    stored(table, "Ana", many(200))
    assert few[1]
    assert cost() == few


def test_an_order_that_goes_ahead_of_many_moves_them_together(table):
    def cost(minutes):
        early = replace(as_narrator(table, "Ben"), at=timezone.now() - timedelta(minutes=minutes))
        with CaptureQueriesContext(connection) as queries:
            assert orders.submit_order(table.day(1), early, next(routes)).sequence == 1
        return len(queries)

    routes = iter(["B1", "B2"])
    stored(table, "Ana", many(2))
    few = cost(1)
    stored(table, "Ana", many(40))
    assert cost(2) == few
    queue = table.day(1).itinerary_set.values_list("sequence", "reading")
    assert list(queue) == list(enumerate(["B2", "B1", *many(42)], 1))


def test_the_last_legal_version_stands_however_many_were_voided(table):
    stored(table, "Ana", ["A2", *["H3"] * 20])
    assert "Version 1," in table.read("Ana", "itinerary", 1)
    assert "Version 21 of your order" in table.read("Ana", "game")


def test_votes_in_a_circle_are_limited_and_only_the_last_is_read(in_circle, monkeypatch):  # noqa: F811
    table, day = in_circle, in_circle.day(1)
    monkeypatch.setattr(deciding, "MOST_VERSIONS", 4)
    for route in many(4):
        assert isinstance(decide(table.captain("Ana"), day, Propose(route)), Accepted)
    assert decide(table.captain("Ana"), day, Propose("A2")).code == Code.TOO_MANY
    with rows_read("itineraries_jointvote") as rows:
        assert "B2" in table.read("Ben", "choice", 1)
    assert {row[-1] for row in rows} == {"B2"}
    assert isinstance(decide(table.captain("Ben"), day, Propose("A2")), Accepted)
    assert isinstance(decide(as_narrator(table, "Ana"), day, Agree("Ben", "A2")), Accepted)
    assert day.prompts.get().answer["route"] == "A2"


def test_to_do_reads_one_refusal_for_each_character(table):
    for square in ("H1", "H2", "H3"):
        decide(table.captain("Ana"), table.day(1), Travel(square))
    with rows_read("itineraries_submission") as rows:
        assert "Ana sent an order that was refused" in to_do(table)
    assert len(rows) == 1


@pytest.mark.parametrize("route", ["B1, C1", "H3", "B2, C2\n\nEDIT: B1, C1"])
def test_a_route_is_read_once_and_before_the_lock(table, route):
    with calls(reading, "read_sentences") as locked:
        table.post("Ana", "itinerary", 1, route=unseen(route))
        table.get("Ana", "game")
    assert locked == [False]


@pytest.mark.parametrize("choice", ["crawl", "carry-on"])
def test_so_is_a_route_that_is_refused_at_a_fork(table, choice):
    table.order("Ana", 1, "B1, C1, D1, investigate")
    table.close(1)
    with calls(reading, "read_sentences") as locked:
        assert decide(
            table.captain("Ana"), table.day(1), Choose("tunnel", choice, unseen("A1"))
        ).code
    assert locked == [False]


def test_so_is_a_message_even_for_a_caller_that_holds_the_lock(table):
    sender, own, relayed = as_narrator(table, "Ana"), unseen("B1"), unseen("B2")
    with calls(messages, "read_message") as locked:
        decide_message(table.captain("Ana"), own)
        read_ahead(sender, relayed)
        assert locked == [False, False]
        decide_message(sender, relayed)
    assert len(locked) == 2


def test_a_message_of_too_many_lines_is_kept_but_not_read(table):
    longest = "B1" + "\n" * 999 + "C1"
    assert decide_message(table.captain("Ana"), longest).reading == "B1, C1"
    with calls(messages, "read_message") as read:
        refused = decide_message(table.captain("Ana"), f"Hi!\n{longest}")
    assert (refused.message, read) == ("That is 1,001 lines, and a message can have 1,000.", [])
    assert Submission.objects.filter(text=f"Hi!\n{longest}").exists()


@pytest.mark.parametrize(("route", "ends"), [("b1 c1", "C1"), ("h3", "A1"), ("b1 or b2?", "A1")])
def test_a_draft_that_stands_in_is_read_only_as_it_is_saved(table, route, ends):
    with calls(reading, "read_sentences") as locked:
        table.post("Ana", "draft", 1, route=f"Hi!\n{route}", use_draft="on")
        table.get("Ana", "game")
        table.play(1)
    assert locked == [False]
    assert table.character("Ana").position == ends


def test_a_draft_from_an_earlier_release_still_stands_in(table):
    table.post("Ana", "draft", 1, route="b1 c1", use_draft="on")
    Draft.objects.update(fallback_as_read={})
    table.play(1)
    assert table.character("Ana").position == "C1"


def test_asking_and_withdrawing_cannot_flood_the_narrators(table):
    for _ in range(MOST_CALLS_TO_REVIEW + 1):
        withdraw(table.day(1), table.captain("Ana"))
        ask(table, OWN_WORDS)
    assert Notice.objects.filter(kind=Notice.Kind.DESK).count() == MOST_CALLS_TO_REVIEW
    assert "Ana’s questions need your review" in to_do(table)


def test_a_narrators_changes_are_bounded_and_all_can_be_undone(table, monkeypatch):
    monkeypatch.setattr(deciding, "MOST_VERSIONS", 2)
    ask(table, OWN_WORDS)
    row = table.day(1).interrogations.get()
    for change in (
        {"feedback": "No"},
        {"review": "returned", "feedback": "Nor"},
        {"feedback": "?"},
    ):
        deciding.amend(row, by_narrator=True, **change)
    assert len(row.earlier) == 2
    while row.earlier:
        deciding.restore(row)
    assert (row.review, row.feedback) == ("waiting", "")


def test_a_ruling_looks_for_troubles_only_before_and_after(table):
    table.order("Ana", 1, "B1")
    table.rule(1, "Ana", "wake-at", "H3")
    with calls(voiding, "troubles") as locked:
        table.rule(1, "Ana", "wake-at", "A1")
    assert locked.count(True) == 2
    assert "stands after all" in table.read("Ana", "game")
