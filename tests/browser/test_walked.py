"""The planner says whether its route is the one that will be walked, as the route changes."""

import pytest
from playwright.sync_api import expect

from itineraries.deciding import GRACE
from tests.browser.steps import follow, press, sees
from tests.browser.test_planner import Planner, one_screen
from tests.factories import islet

WALKED, NOT_WALKED = "This route will be walked", "This route will not be walked"
FALL_BACK = "Use my draft if I submit nothing"


@pytest.fixture
def team(new_table):
    rows = ["b" + "." * 19, "b...s" + "." * 15, *["." * 20] * 20]
    table = new_table(islet(map="\n".join(rows), cliffs=[]))
    table.add_teammate("Ana", "mate")
    return table


def submit(page, button):
    with page.expect_navigation():
        press(page, button)


def test_a_teammates_edit_is_not_walked_until_the_captain_takes_it_up(screen, team):
    team.post("Ana", "draft", 1, route="A2", use_draft="on")
    team.post("mate", "draft", 1, route="B1, C1", draft_version=1)
    planner = Planner(screen, team)
    planner.says("6 steps left", NOT_WALKED, "your draft “A2” is used", "change that mate made")
    screen.check()
    submit(planner.page, "Use this draft instead")
    planner.says("6 steps left", WALKED, "your draft “B1, C1” is used")
    team.play(1)
    assert team.character("Ana").position == "C1"


@one_screen
def test_the_verdict_follows_the_route_and_flags_an_illegal_fallback(screen, table):
    planner = Planner(screen, table)
    planner.tap("B1")
    planner.says(NOT_WALKED, "With no order, you stay at Camp (A1).")
    planner.page.get_by_label(FALL_BACK).check()
    planner.says(WALKED, "your draft “B1” is used")
    planner.box.fill("B1, H3")
    planner.says(NOT_WALKED, "Your draft cannot be used.", "you stay at Camp (A1)")
    expect(planner.page.locator("#route-form")).to_contain_text("Your draft cannot be used.")
    screen.check()

    planner.box.fill("B1, C1")
    planner.says(WALKED, "your draft “B1, C1” is used")
    planner.send()
    planner.says("6 steps left", WALKED)
    planner.tap("C2")
    planner.says(NOT_WALKED, "Your order is “B1, C1”.")
    planner.button("Undo").click()
    planner.says(WALKED)


def test_not_saved_is_in_sight_from_the_map_and_from_the_box(screen, team):
    planner = Planner(screen, team)
    team.post("mate", "draft", 1, route="B2")
    planner.tap("B1")
    warning = planner.page.get_by_text("Not saved.")
    expect(warning).to_be_in_viewport()
    expect(planner.page.get_by_role("button", name="Keep mine")).to_be_in_viewport(ratio=1)
    planner.box.scroll_into_view_if_needed()
    expect(warning).to_be_in_viewport()
    screen.check()
    press(planner.page, "Keep mine")
    sees(planner.page, "Draft saved")
    assert team.day(1).drafts.get().text == "B1"


def test_a_captains_open_page_does_not_submit_over_a_teammates_edit(screen, team):
    team.post("Ana", "draft", 1, route="A2")
    planner = Planner(screen, team)
    planner.says("7 steps left")
    team.post("mate", "draft", 1, route="B1", draft_version=1)
    planner.send()
    expect(planner.page.get_by_role("alert")).to_contain_text("mate has meanwhile saved")
    assert not team.day(1).itinerary_set.exists()
    screen.check()
    submit(planner.page, "Send mine anyway")
    assert team.day(1).itinerary_set.get().reading == "A2"


def test_at_a_fork_no_route_is_dropped_and_the_choice_is_shown_back(screen, table):
    table.order("Ana", 1, "B1, C1, D1, C2, C3")
    table.close(1)
    planner = Planner(screen, table, "choice")
    page = planner.page
    if page.viewport_size["width"] < 992:
        parts = [page.get_by_label("Carry on"), planner.whole, planner.box]
        parts.append(page.get_by_role("button", name="Choose", exact=True))
        tops = [part.bounding_box()["y"] for part in parts]
        assert tops == sorted(tops)

    page.get_by_label("Carry on").check()
    planner.box.fill("H3")
    expect(planner.read_back).to_contain_text(NOT_WALKED)
    submit(page, "Choose")
    expect(page.get_by_role("alert")).to_contain_text("That choice leads nowhere new")
    planner.holds("H3")
    screen.check()

    page.get_by_label("Crawl in").check()
    planner.says("2 steps left", NOT_WALKED, "you carry on: “C2, C3”")
    submit(page, "Choose")
    sees(page, "At D1 you chose “Crawl in”, to G3, and then “H3”.")
    follow(page, "Itinerary")
    sees(page, "Your day should end at Tower (H3)")
    screen.check()
    table.wait_until(table.day(1).forks_due + GRACE)
    table.publish(1)
    assert table.character("Ana").position == "H3"


@one_screen
def test_searching_a_square_again_is_warned_of_unless_it_is_a_lair(screen, new_table):
    lair = {"at": "B1", "name": "Vent", "lair": True}
    table = new_table(islet(places=[*islet().plain()["places"], lair]))
    table.play(1, Ana="B1, search, C1, search")
    planner = Planner(screen, table, day=2)
    planner.box.fill("search, B1, search, search, B2, search, search")
    expect(planner.part("warnings").locator("li")).to_have_text(
        [
            "You have already searched Well (C1), so expect no new clue there.",
            "This route searches B2 more than once. Once is enough.",
        ]
    )


@one_screen
def test_a_square_is_typed_only_when_the_menu_of_places_lacks_it(screen, table):
    stops = dict.fromkeys(("kind1", "kind2", "kind3"), "stop")
    table.post("Ana", "questions", 1, target="Ben", **stops)
    table.play(1)
    page = screen.open(table, "Ben", "answers", 1)
    box = page.get_by_role("textbox", name="If another square")
    expect(box).to_have_count(0)
    page.get_by_label("2. Name a place").select_option("Another square…")
    box.fill("g4")
    screen.check()
    submit(page, "Send my answers")
    assert table.day(1).interrogations.get().testimony.answers == ["A1", "G4", "A1"]
