"""Every page that draws or prints a route says whether it is the one that will be walked."""

import json

import pytest

from island.models import Day
from island.posts.private import results_post
from island.viewing import view_of
from itineraries.deciding import GRACE
from tests.factories import islet
from tests.narrator.steps import enter
from tests.replay import assert_replays
from tests.table import soup, steps_received, words

WALKED, NOT_WALKED = "This route will be walked", "This route will not be walked"
LAIR = {"at": "B1", "name": "Vent", "lair": True}


def pages(table, who="Ana", number=1):
    return [table.get(who, "game"), table.get(who, "itinerary", number)]


def says(table, *texts, who="Ana", number=1):
    for page in pages(table, who, number):
        for text in texts:
            assert text in words(page)


def drawn(page):
    return [line["d"] for line in soup(page).select(".map-sheet .map-trail .map-line")]


def fall_back_on(table, route):
    return table.post("Ana", "draft", 1, route=route, use_draft="on", course="1").json()["course"]


def choose(table, choice, route="", fork="tunnel"):
    return table.post("Ana", "choice", 1, fork=fork, choice=choice, route=route)


def finish(table):
    table.wait_until(table.day(1).forks_due + GRACE)
    table.publish(1)
    return table.character("Ana").position


def test_an_order_is_walked_and_a_later_draft_is_not(table):
    table.order("Ana", 1, "b1, c1")
    says(table, WALKED, "B1, C1")
    table.post("Ana", "draft", 1, route="A2")
    today, planner = pages(table)
    assert drawn(today) != drawn(planner)
    assert WALKED in words(today)
    assert f"{NOT_WALKED} unless it is sent. Your order is “B1, C1”." in words(planner)
    table.close(1)
    says(table, WALKED)
    assert "Your order is “B1, C1”." in table.read("Ana", "game")
    assert drawn(table.get("Ana", "itinerary", 1)) == drawn(today)


def test_a_draft_that_reads_as_the_order_is_walked(table):
    table.order("Ana", 1, "B1, C1")
    table.post("Ana", "draft", 1, route="b1 then the well")
    assert WALKED in table.read("Ana", "itinerary", 1)


def test_a_refused_route_is_not_walked(table):
    table.order("Ana", 1, "B1")
    assert NOT_WALKED in words(table.post("Ana", "itinerary", 1, route="B1, H3"))


def test_a_draft_is_not_walked_by_one_who_tails(table):
    table.post("Ana", "draft", 1, route="A2", use_draft="on")
    table.tail("Ana", 1, "Ben")
    assert f"{NOT_WALKED} unless it is sent. You tail Ben" in table.read("Ana", "itinerary", 1)
    table.close(1)
    assert "You tail Ben" in table.read("Ana", "game")
    assert not any(map(drawn, pages(table)))


def test_with_nothing_sent_you_are_told_that_you_stay(table):
    table.post("Ana", "draft", 1, route="A2")
    says(table, "With no order, you stay at Camp (A1).")
    assert NOT_WALKED in table.read("Ana", "itinerary", 1)
    table.close(1)
    says(table, "With no order, you stay at Camp (A1).")


def test_a_fallback_is_walked_before_the_deadline_at_it_and_after(table):
    assert fall_back_on(table, "b1, c1")["route"] == "B1, C1"
    says(table, WALKED, "your draft “B1, C1” is used")
    for late_by in (0 * GRACE, GRACE):
        table.wait_until(table.day(1).orders_due + late_by)
        says(table, WALKED, "your draft “B1, C1” is used")
        assert all(map(drawn, pages(table)))


@pytest.mark.parametrize("who", ["Ana", "mate"])
@pytest.mark.parametrize("edit", ["B1", ""])
def test_a_teammates_edit_is_told_apart_from_the_fallback(table, who, edit):
    table.add_teammate("Ana", "mate")
    fall_back_on(table, "A2")
    table.post("mate", "draft", 1, route=edit, draft_version=1)
    says(table, "your draft “A2” is used", "The change that mate made", who=who)
    planner = table.read(who, "itinerary", 1)
    assert (NOT_WALKED if edit else WALKED) in planner  # with nothing typed, the fallback is drawn
    assert ("Use this draft instead" in planner) == (who == "Ana" and bool(edit))


def test_a_teammates_draft_is_not_walked_because_an_empty_one_was_ticked(table):
    table.add_teammate("Ana", "mate")
    fall_back_on(table, "")
    table.post("mate", "draft", 1, route="B1", draft_version=1)
    says(table, "you stay at Camp (A1)", "The change that mate made")
    assert "Use this draft instead" in table.read("Ana", "itinerary", 1)


@pytest.mark.parametrize(
    ("draft", "reason"),
    [("B1, H3", "that square is not next to B1"), ("B2\n\nEDIT: B1, C1", "likeliest reading")],
)
def test_an_illegal_fallback_is_flagged_from_its_saving_to_the_results(table, draft, reason):
    assert reason in fall_back_on(table, draft)["fault"]
    says(table, "Your draft cannot be used", reason, "you stay at Camp (A1)")
    assert NOT_WALKED in table.read("Ana", "itinerary", 1)
    table.close(1)
    says(table, "Your draft could not be used", "you stay at Camp (A1)")
    assert reason in table.read("Ana", "game")
    table.publish(1)

    view = view_of(table.game, table.character("Ana"))
    post = str(list(results_post(view.knowledge, 1, view.latest.events, ())))
    for results in (table.read("Ana", "results", 1), post):
        assert reason in results
        assert "No legal order came from you" in results
    assert "draft" not in table.read("Ben", "results", 1)
    assert_replays(table.game)


def test_an_illegal_fallback_is_not_told_of_in_a_day_that_had_an_order_after_all(table):
    fall_back_on(table, "H3")
    table.close(1)
    enter(table, 1, "Ana", route="A2", excused="on")
    table.publish(1)
    assert "draft" not in table.read("Ana", "results", 1)


def test_a_day_that_opens_again_forgets_a_fallback_that_is_then_withdrawn(table):
    fall_back_on(table, "H3")
    table.order("Ben", 1, "B1")
    table.close(1)
    table.rule(1, "Ben", "wake-at", "H3")
    table.post("Ana", "draft", 1, route="H3", draft_version=1)
    table.play(1)
    assert "No order came from you" in table.read("Ana", "results", 1)


def test_a_fallback_that_becomes_legal_too_late_is_not_said_to_be_walked(table):
    fall_back_on(table, "B2, C2")
    table.rule(1, "Ana", "wake-at", "H3")
    says(table, "Your draft cannot be used")
    table.close(1)
    table.rule(1, "Ana", "wake-at", "A1")
    says(table, "Your draft could not be used")
    assert finish(table) == "A1"


def test_a_voided_order_is_not_walked(table):
    table.order("Ana", 1, "A2")
    table.order("Ana", 1, "B1, C1")
    table.rule(1, "Ana", "wake-at", "A3")
    says(table, "Version 2 of your order, “B1, C1”, is no longer legal", WALKED)
    table.rule(1, "Ana", "wake-at", "H3")
    table.close(1)
    says(table, "is no longer legal", "With no order, you stay at Tower (H3).")
    assert "You sent none" not in table.read("Ana", "itinerary", 1)


def test_a_receipt_allows_for_a_known_roadblock(new_table):
    table = new_table(islet(secrets=[{"id": "bog", "at": "B1", "delay": 5, "title": "A bog"}]))
    table.play(1, Ana="B1, A1")
    table.order("Ana", 2, "B1, C1, C2, C3")
    says(table, "Delays will end your day at C2, cutting off: C3.", number=2)
    receipt = table.get("Ana", "itinerary", 2)
    assert "Your day should end at C2" in words(receipt)
    assert [step.text for step in soup(receipt).select(".receipt .legs b")] == [
        f"Step {number}" for number in (1, 7, 8)
    ]
    table.play(2)
    assert "Your day ends at C2" in table.read("Ana", "results", 2)


@pytest.fixture
def at_fork(table):
    table.order("Ana", 1, "B1, C1, D1, C2, C3")
    table.tail("Ben", 1, "Ana")
    table.close(1)
    return table


def test_an_open_fork_says_what_is_walked_if_nothing_is_chosen(at_fork):
    unless = "Unless you choose otherwise at D1, you carry on: “C2, C3”."
    says(at_fork, unless)
    assert unless in at_fork.read("Ana", "choice", 1)


def test_a_forks_choice_is_shown_back_in_place_of_the_abandoned_route(at_fork):
    before = drawn(at_fork.get("Ana", "game"))
    chosen = "At D1 you chose “Crawl in”, to G3, and then “H3, investigate”."
    assert chosen in words(choose(at_fork, "crawl", "h3, search"))
    says(at_fork, chosen, WALKED)
    today, itinerary = pages(at_fork)
    assert drawn(today) == drawn(itinerary) != before
    assert steps_received(itinerary)[2:] == ["D1", "take crawl to G3", "Tower (H3)", "investigate"]
    assert "Your day should end at Tower (H3)" in words(itinerary)
    assert "C2, C3" not in words(today) + words(itinerary)
    assert chosen in at_fork.read("Ana", "choice", 1)
    assert chosen in words(choose(at_fork, "carry-on"))
    assert finish(at_fork) == "H3"


def test_carrying_on_is_shown_back_and_so_is_silence(new_table):
    for slug, told in (("chose", "At D1 you chose to carry on."), ("silent", "No choice came")):
        table = new_table(slug=slug)
        table.order("Ana", 1, "B1, C1, D1, C2")
        table.close(1)
        if slug == "chose":
            choose(table, "carry-on")
        table.wait_until(table.day(1).forks_due + GRACE)
        says(table, told, WALKED)


def test_two_forks_are_followed_in_turn(new_table):
    chest = {"id": "chest", "at": "H3", "options": [{"id": "open", "label": "Open it"}]}
    table = new_table(islet(secrets=[islet().plain()["secrets"][0], chest]))
    table.order("Ana", 1, "B1, C1, D1, C2")
    table.close(1)
    choose(table, "crawl", "H3, H4")
    table.wait_until(table.day(1).orders_due)
    choose(table, "open", fork="chest")
    says(table, "At D1 you chose “Crawl in”", "At Tower (H3) you chose “Open it”, and go on")
    assert "Your day should end at H4" in table.read("Ana", "itinerary", 1)
    assert finish(table) == "H4"


def test_a_choice_at_a_fork_that_a_later_order_avoids_is_not_shown(at_fork):
    choose(at_fork, "crawl", "H3")
    enter(at_fork, 1, "Ana", route="A2", excused="on")
    assert not any("Crawl in" in words(page) for page in pages(at_fork))
    assert finish(at_fork) == "A2"


def test_a_choice_tells_nobody_else_anything_nor_its_maker_how_the_day_stands(table):
    def seen_by(*viewers):
        asked = [(who, *page) for who in viewers for page in (["game"], ["choice", 1])]
        asked += [(who, "itinerary", 1) for who in viewers]
        return [(words(page), drawn(page)) for page in (table.get(*each) for each in asked)]

    table.order("Ana", 1, "B1, C1, D1")
    table.order("Dee", 1, "B1, C1, D1")
    table.tail("Ben", 1, "Ana")
    table.close(1)
    others = seen_by("Ben", "Cy", "Dee")
    choose(table, "crawl", "H3")
    assert seen_by("Ben", "Cy", "Dee") == others
    own = seen_by("Ana")
    for status in Day.RESOLVING:
        table.game.days.filter(number=1).update(status=status)
        assert seen_by("Ana") == own


@pytest.fixture
def in_circle(table):
    table.tail("Ana", 1, "Ben")
    table.tail("Ben", 1, "Ana")
    table.tail("Cy", 1, "Ana")
    table.close(1)
    return table


def test_a_circles_route_is_walked_only_once_all_back_it(in_circle):
    page = words(in_circle.post("Ana", "choice", 1, route="B1, C1"))
    assert "Not agreed yet" in page
    assert "Your choice is in" not in page
    assert "It ends at Well (C1), which is safe" in in_circle.read("Ben", "choice", 1)
    says(in_circle, "You back “B1, C1”.")
    says(in_circle, "Unless your circle agrees on a route, you stay at Camp (A1).")
    in_circle.post("Ben", "choice", 1, lead="Ana", agreed_route="B1, C1")
    for who in ("Ana", "Ben"):
        says(in_circle, "Your circle agreed on “B1, C1”, from Ana’s square.", WALKED, who=who)
    assert not any("circle" in words(page) for page in pages(in_circle, "Cy"))


def test_a_circle_that_fails_is_told_that_it_stays(in_circle):
    in_circle.post("Ana", "choice", 1, route="B1")
    in_circle.post("Ben", "choice", 1, refuse="1")
    says(in_circle, "Your circle agreed on no route, so you stay at Camp (A1).")


def test_only_a_circles_leader_is_shown_its_choice_at_a_fork(in_circle):
    in_circle.post("Ana", "choice", 1, route="B1, C1, D1, C2")
    in_circle.post("Ben", "choice", 1, lead="Ana", agreed_route="B1, C1, D1, C2")
    before = [(words(page), drawn(page)) for page in pages(in_circle, "Ben")]
    in_circle.wait_until(in_circle.day(1).orders_due)
    choose(in_circle, "crawl", "H3")
    says(in_circle, "At D1 you chose “Crawl in”")
    assert [(words(page), drawn(page)) for page in pages(in_circle, "Ben")] == before
    says(in_circle, "Ana leads, and chooses at any fork.", who="Ben")
    says(in_circle, f"{WALKED}, unless Ana turns off at a fork.", who="Ben")


def test_a_route_is_unsure_until_its_fork_is_answered_and_the_receipt_says_it_changed(at_fork):
    says(at_fork, f"{WALKED}, unless you choose otherwise.")
    choose(at_fork, "crawl", "H3")
    says(at_fork, f"{WALKED}.")
    assert "has since changed it to" in at_fork.read("Ana", "itinerary", 1)


def test_a_second_search_of_a_square_is_warned_of_but_not_of_a_lair(new_table):
    table = new_table(islet(places=[*islet().plain()["places"], LAIR]))
    table.play(1, Ana="B1, search, C1, search", Ben="B2, search")
    route = "search, B1, search, search, B2, search, C2, search, search"
    table.rule(2, "Ana", "extra-steps", "1")
    for button in ({"save_draft": "1"}, {}):
        page = words(table.post("Ana", "itinerary", 2, route=route, **button))
        assert "You have already searched Well (C1)" in page
        assert "This route searches C2 more than once" in page
        assert (page.count("already searched"), page.count("more than once")) == (1, 1)


def test_a_lair_searched_on_the_way_to_a_fork_does_not_count_as_searched(new_table):
    table = new_table(islet(places=[*islet().plain()["places"], LAIR]))
    table.order("Ana", 1, "B1, search, C1, search, D1")
    table.close(1)
    data = json.loads(soup(table.get("Ana", "choice", 1)).select_one("#planner-data").text)
    assert data["searches"] == {"C1": True}
