import re

import pytest
from playwright.sync_api import expect

from island.rules.squares import coordinates
from tests.browser.steps import follow
from tests.factories import islet

CENTRE = """(sheet, [row, column]) => {
  const [cell, margin] = [+sheet.dataset.cell, +sheet.dataset.margin];
  const scale = sheet.getBoundingClientRect().width / sheet.viewBox.baseVal.width;
  const [x, y] = [column, row].map((index) => (margin + (index + 0.5) * cell) * scale);
  const pane = sheet.parentElement;
  pane.scrollIntoView({block: "center", behavior: "instant"});
  pane.scrollTo({left: x - pane.clientWidth / 2, top: y - pane.clientHeight / 2});
  const {left, top} = sheet.getBoundingClientRect();
  return [left + x, top + y];
}"""
LISTEN = """() => {
  window.heard = [];
  document.addEventListener("input", (event) => heard.push(["input", event.target.value]));
  document.addEventListener("route-read", (event) => heard.push(["read", event.detail.route]));
}"""
LAST_READ = "heard.findLast(([kind]) => kind === 'read')[1]"
ONE_SPOT = re.compile("^M[^M]+$")
one_screen = pytest.mark.parametrize("screen", ["phone"], indirect=True)


class Planner:
    def __init__(self, screen, table, name="itinerary", day=1):
        screen.page.emulate_media(reduced_motion="reduce")
        self.page = page = screen.open(table, "Ana", name, day)
        self.box = page.locator("#route-form textarea[name=route]")
        self.read_back = page.locator("textarea[name=route] + [aria-live]")
        self.whole = page.get_by_role("region", name="Route planner")
        expect(self.part("dock")).to_be_visible()

    def part(self, name):
        return self.page.locator(f".planner-{name}")

    def button(self, name):
        return self.whole.get_by_role("button", name=name)

    def centre(self, square):
        return self.page.locator(".planner .map-sheet").evaluate(CENTRE, coordinates(square))

    def tap(self, *squares):
        for square in squares:
            self.page.mouse.click(*self.centre(square))

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def holds(self, text):
        expect(self.box).to_have_value(text)

    def says(self, *texts):
        for text in texts:
            expect(self.whole).to_contain_text(text)

    def send(self):
        with self.page.expect_navigation():
            self.button("Send this route").click()


@pytest.fixture(autouse=True)
def patience():
    expect.set_options(timeout=20_000)


def test_tapping_builds_a_route_that_can_be_undone_and_sent(screen, table):
    planner = Planner(screen, table)
    planner.says("8 steps left", "Camp (A1). Not searched yet.", "Safe.", "1 step away")
    expect(planner.button("Undo")).to_be_disabled()
    planner.page.evaluate(LISTEN)
    planner.tap("A2")
    planner.says("You end on it")
    assert sorted(planner.page.evaluate("heard")) == [["input", "A2"], ["read", "A2"]]

    planner.tap("B2")
    planner.button("Investigate").click()
    planner.button("Wait").click()
    planner.holds("A2, B2, investigate, wait")
    planner.says("4 steps left", "you risk the Sickness and Smokie", "crosses the raft")
    expect(planner.part("step")).to_have_text(["1", "2–4"])
    screen.check()

    planner.button("Clear").click()
    planner.holds("")
    planner.button("Undo").click()
    planner.button("Undo").click()
    planner.holds("A2, B2, investigate")
    planner.send()
    planner.page.goto(screen.address + table.url("game"))
    expect(planner.page.locator("main")).to_contain_text("A2, B2, investigate")


def test_a_far_tap_takes_the_cheapest_way_as_far_as_the_day_allows(screen, table):
    planner = Planner(screen, table)
    planner.page.mouse.move(*planner.centre("E2"))
    expect(planner.part("tag")).to_have_text("Hatch (E2): 4 steps")
    planner.tap("F1")
    planner.holds("B1, C1, D1, E1, F1")

    planner.tap("G1")
    planner.holds("B1, C1, D1, E1, F1, F2, G1")
    planner.says("A cliff blocks the direct way", "No steps left")
    expect(planner.part("spots")).to_have_attribute("d", ONE_SPOT)
    expect(planner.button("Investigate")).to_be_disabled()
    expect(planner.button("Wait")).to_be_disabled()

    planner.button("Undo").click()
    planner.tap("A1")
    planner.holds("B1, C1, D1, E1, F1, E1, D1, C1")
    planner.says("Camp (A1) is 5 steps away, out of reach today. You get as far as C1.")


def test_known_passages_and_roadblocks_count(screen, table):
    table.order("Ana", 1, "B1, C1, D1")
    table.close(1)
    table.post("Ana", "choice", 1, fork="tunnel", choice="crawl", route="F4, G4")
    table.wait_until(table.day(1).orders_due)
    table.publish(1)
    table.play(2, Ana="E3, D2, C1, investigate")
    planner = Planner(screen, table, day=3)
    planner.says("Already searched: you found a clue")
    expect(planner.button("Crawl in")).to_have_count(0)
    planner.tap("D1")
    planner.button("Crawl in: to G3, 2 steps").click()
    planner.tap("G4", "E4")
    planner.holds("D1, take crawl, G4, F3, E4")

    planner.button("Undo").click()
    planner.tap("F4")
    planner.says("Vines (F4) will delay you by 2 steps.", "1 step left")
    planner.box.fill("D1, take crawl, G4, F4, E4, E3")
    planner.says("The day will end at E4, cutting off: E3.")
    expect(planner.page.locator(".planner-step[data-at=E4]")).to_have_text("8")
    expect(planner.button("Send this route")).to_be_enabled()
    screen.check()


def test_a_doubtful_route_is_confirmed_by_one_button(screen, table):
    page = screen.open(table, "Ana", "itinerary", 1)
    page.get_by_role("textbox", name="Your route").fill("B2, C2\n\nEDIT: B1, C1")
    expect(page.locator(".planner-read-back")).to_contain_text("It may mean")
    page.get_by_role("button", name="Send this route").click()
    expect(page.get_by_role("button", name="Yes, send that")).to_be_in_viewport()
    assert not table.day(1).itinerary_set.exists()
    screen.check()
    page.get_by_role("button", name="Yes, send that").click()
    expect(page.locator(".receipt")).to_contain_text("Well (C1)")


def test_pasted_text_is_read_back_and_a_typo_is_never_lost(screen, table):
    planner = Planner(screen, table)
    planner.page.evaluate(LISTEN)
    post = "Hi <b>all</b> you lot!\n1. b1\n2. c2\n3. d2\n4. e2"
    planner.box.fill(post)
    expect(planner.read_back.locator("li")).to_have_text(
        ["Step 1 B1", "Step 2 C2", "Step 3 D2", "Step 4 Hatch (E2)"]
    )
    expect(planner.read_back).to_contain_text("Passed over: “Hi")
    planner.says("Safe only if empty.")
    planner.holds(post)
    expect(planner.page.locator("[name=read_back]")).to_have_value("B1, C2, D2, E2")
    assert planner.page.evaluate(LAST_READ) == "B1, C2, D2, E2"

    planner.box.fill("b1, c22, d2")
    expect(planner.read_back).to_contain_text("Step 2 (C22): that square is not on the map")
    assert planner.page.evaluate(LAST_READ) == ""
    expect(planner.page.locator("[name=read_back]")).to_have_value("")
    expect(planner.button("Send this route")).to_be_disabled()
    screen.check()
    planner.tap("C1")
    planner.holds("B1, C1")
    planner.button("Undo").click()
    planner.holds("b1, c22, d2")


def test_the_keyboard_alone_is_enough(screen, table):
    planner = Planner(screen, table)
    planner.page.get_by_role("application").focus()
    planner.keys("ArrowUp", "ArrowRight", "ArrowRight")
    expect(planner.part("voice")).to_have_text("Well (C1), jungle, safe at night: 2 steps.")
    planner.keys("Enter", "i", "w", "u", "ArrowDown", "Enter")
    planner.holds("B1, C1, investigate, C2")
    expect(planner.part("voice")).to_contain_text("To C2: 1 step. 4 steps left. Night: Exposed")
    planner.keys("r", "Enter")
    planner.holds("B1, C1, investigate, C2, B2, A2")
    planner.button("Clear").focus()
    planner.keys("Enter")
    planner.holds("")
    expect(planner.page.get_by_role("application")).to_be_focused()


def test_at_a_fork_the_plan_starts_where_the_passage_comes_out(screen, table):
    table.order("Ana", 1, "B1, C1, D1, C1")
    table.close(1)
    planner = Planner(screen, table, "choice")
    expect(planner.button("Investigate")).to_be_hidden()
    planner.tap("E1")
    planner.holds("")

    planner.page.get_by_label("Crawl in").check()
    planner.says("3 steps left")
    planner.tap("H3")
    planner.button("Investigate").click()
    planner.holds("H3, investigate")
    expect(planner.part("step")).to_have_text(["6–7"])
    expect(planner.page.locator(".map-sheet .map-trail")).to_have_count(1)
    screen.check()

    planner.page.get_by_label("Carry on").check()
    expect(planner.part("step")).to_have_count(0)
    planner.page.get_by_label("Crawl in").check()
    planner.says("1 step left")
    planner.send()
    table.wait_until(table.day(1).orders_due)
    table.publish(1)
    assert table.character("Ana").position == "H3"


def test_a_circle_plans_its_joint_route(screen, table):
    table.tail("Ana", 1, "Ben")
    table.tail("Ben", 1, "Ana")
    table.close(1)
    planner = Planner(screen, table, "choice")
    planner.tap("C3")
    planner.holds("B2, C3")
    screen.check()
    planner.send()
    assert "B2, C3" in table.read("Ben", "choice", 1)


@one_screen
def test_a_standing_order_is_taken_over(screen, table):
    table.order("Ana", 1, "b1, investigate")
    planner = Planner(screen, table)
    planner.says("6 steps left")
    planner.holds("B1, investigate")
    expect(planner.whole.locator(".map-trail, .map-searched")).to_have_count(0)
    expect(planner.page.locator("[data-read-back]")).to_be_hidden()
    expect(planner.part("warnings")).to_be_empty()
    planner.button("Undo").click()
    planner.holds("B1")
    planner.says("gives up your place in the queue")


@one_screen
def test_a_late_answer_and_a_lost_connection_do_no_harm(screen, table):
    planner = Planner(screen, table)
    page, held = planner.page, []
    page.route("**/reading/", lambda route: held.append(route), times=1)
    with page.expect_request("**/reading/"):
        planner.box.fill("B1")
    planner.box.fill("B2, C2")
    planner.says("6 steps left")
    with page.expect_request_finished():
        held[0].continue_()
    planner.button("Wait").click()
    planner.holds("B2, C2, wait")

    page.route("**/reading/", lambda route: route.abort(), times=1)
    planner.box.fill("a2")
    expect(planner.read_back).to_contain_text("Your text is still here")
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(planner.read_back).to_contain_text("Raft (A2)")
    planner.holds("a2")


@one_screen
def test_a_large_map_starts_close_up_and_halves_count(screen, new_table):
    rows = ["br" + "." * 18, "b...s" + "." * 15, *["." * 20] * 20]
    planner = Planner(screen, new_table(islet(map="\n".join(rows), days=1)))
    sheet = planner.whole.locator(".map-sheet")
    assert sheet.bounding_box()["width"] > 20 * 40
    planner.tap("B1")
    planner.says("6½ steps left", "This is the last day.", "which you would have to run")
    planner.button("Whole map").click()
    assert sheet.bounding_box()["width"] < 375
    planner.tap("T1")
    planner.says("out of reach today", "½ step left")
    screen.check()


@pytest.mark.parametrize("screen", ["desktop"], indirect=True)
def test_the_end_of_the_route_stays_in_sight_when_the_window_narrows(screen, new_table):
    rows = ["b" + "." * 19, "b...s" + "." * 15, *["." * 20] * 20]
    planner = Planner(screen, new_table(islet(map="\n".join(rows), cliffs=[])))
    planner.box.fill("B1, C1, D1, E1, F1, G1, H1, I1")
    planner.says("I1")
    pane = planner.whole.locator(".map-window")
    expect(pane).to_have_js_property("scrollLeft", 0)
    planner.page.set_viewport_size({"width": 375, "height": 700})
    expect(pane).not_to_have_js_property("scrollLeft", 0)


@one_screen
def test_the_map_the_steps_and_the_button_are_on_one_screen_of_a_phone(screen, new_table):
    rows = ["br" + "." * 18, "b...s" + "." * 15, *["." * 20] * 20]
    planner = Planner(screen, new_table(islet(map="\n".join(rows))))
    planner.box.fill("A2, B2, investigate, investigate, C2")
    planner.says("crosses the raft", "more than once")
    expect(planner.part("legs").locator("li")).to_have_text(
        ["From Camp (A1)", "Raft (A2)", "B2", "investigate", "investigate", "C2"]
    )
    pane, send = planner.whole.locator(".map-window"), planner.button("Send this route")
    for height in (740, 667):
        planner.page.set_viewport_size({"width": 375, "height": height})
        planner.page.evaluate("scrollTo(0, 0)")
        for part in (pane, planner.part("left"), planner.part("legs").locator("li").last, send):
            expect(part).to_be_in_viewport(ratio=0.99)
        assert pane.bounding_box()["height"] >= 250
        undo = planner.button("Undo").bounding_box()
        assert undo["y"] + undo["height"] <= planner.part("foot").bounding_box()["y"]

    planner.send()
    follow(planner.page, "Today")
    follow(planner.page, "Change it")
    for part in (pane, send):
        expect(part).to_be_in_viewport(ratio=0.99)
    planner.button("Undo").click()
    planner.send()
    expect(planner.page.get_by_text("Version 2, received")).to_be_in_viewport()
