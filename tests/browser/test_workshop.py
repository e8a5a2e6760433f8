"""A narrator writes a mystery in a browser, and starts a game on it."""

import pytest
from django.conf import settings
from playwright.sync_api import expect

from island import store
from island.models import Game
from island.rules.squares import coordinates
from narrator.workshop import editing, painting
from narrator.workshop.bench import address
from narrator.workshop.models import Manuscript
from tests.browser.steps import follow, press, sees
from tests.factories import UserFactory, islet
from tests.island.checking.isle import changed
from tests.island.checking.orbit import ORBIT
from tests.narrator.lab.steps import play_waiting_runs
from tests.table import BEFORE_THE_GAME, client_for

CAST = "Our cast\r\n\r\nNAME;Tagline\r\nZoë;Baker\r\nRené;Diver\r\nAna;Mayor\r\nBen;Poet\r\n"
LINES_OF_ITS_NAME = """tool => {
  const name = new Range();
  name.selectNode(tool.lastChild);
  return name.getClientRects().length;
}"""
on_a_desktop = pytest.mark.parametrize("screen", ["desktop"], indirect=True)


class Painter:
    """Drags with a finger on a phone, and with the mouse on a desktop."""

    def __init__(self, page):
        self.page, self.fingers = page, None
        if page.viewport_size["width"] < 600:
            self.fingers = page.context.new_cdp_session(page)
            self.fingers.send("Emulation.setTouchEmulationEnabled", {"enabled": True})

    def choose(self, *tools):
        for tool in tools:
            self.page.get_by_role("radio", name=tool, exact=True).check()

    def drag(self, *squares, nudge=0.5):
        """Through the squares' middles, or with no nudge their top left corners."""
        sheet = self.page.locator(".map-sheet")
        sheet.evaluate("sheet => sheet.scrollIntoView({block: 'center'})")
        self.page.wait_for_load_state()  # the map is drawn before its script has come
        box = sheet.bounding_box()
        scale = box["width"] / float(sheet.get_attribute("width"))
        points = [
            {
                "x": box["x"] + (30 + 40 * (column + nudge)) * scale,
                "y": box["y"] + (30 + 40 * (row + nudge)) * scale,
            }
            for row, column in map(coordinates, squares)
        ]
        (self._touch if self.fingers else self._mouse)(points)

    def _mouse(self, points):
        self.page.mouse.move(**points[0])
        self.page.mouse.down()
        for point in points[1:]:
            self.page.mouse.move(**point)
        self.page.mouse.up()

    def _touch(self, points):
        self.touch([point] for point in points)

    def touch(self, frames):
        touches = [("touchMove" if n else "touchStart", held) for n, held in enumerate(frames)]
        for kind, held in [*touches, ("touchEnd", [])]:
            self.fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": held})
            self.page.evaluate("new Promise(requestAnimationFrame)")  # or moves are merged

    def says(self, text):
        expect(self.page.locator("#painter-said")).to_contain_text(text)

    def mark(self, square, name):
        self.drag(square)
        self.page.get_by_role("dialog").get_by_label("Name").fill(name)
        press(self.page, "Mark it")
        self.says(f"Marked {name} at {square}.")


@pytest.fixture
def narrator(screen, time_machine):
    time_machine.move_to(BEFORE_THE_GAME)
    user = UserFactory(is_staff=True)
    cookie = client_for(user).cookies[settings.SESSION_COOKIE_NAME]
    screen.page.context.add_cookies(
        [{"name": cookie.key, "value": cookie.value, "url": screen.address}]
    )
    return user


@pytest.fixture
def opened(screen, narrator):
    manuscript = editing.create(narrator, islet().plain())

    def visit(*page):
        screen.page.goto(screen.address + address(manuscript, *page))
        return screen.page

    return visit


def draft():
    return Manuscript.objects.get().content


def paint_an_island(painter):
    page = painter.page
    page.locator("summary", has_text="Size").click()
    page.get_by_label("Columns").fill("8")
    page.get_by_label("Rows").fill("6")
    press(page, "Resize")
    painter.says("Made the map 8 by 6.")
    painter.choose("Beach", "Box")
    painter.drag("B2", "G5")
    painter.choose("Jungle", "Brush")
    painter.drag("C3", "F3", "F4")
    painter.choose("Mountain", "Fill")
    painter.drag("A1")
    painter.says("Painted 24 squares as mountain.")
    press(page, "Undo")
    painter.says("Undone")
    painter.choose("Cliff")
    painter.drag("C4", "E4", "E5", nudge=0)
    painter.says("Drew 3 cliffs.")
    painter.choose("Start")
    painter.drag("B2")
    painter.choose("Raft")
    painter.drag("B5")
    painter.choose("Place")
    painter.mark("G2", "The Light")
    painter.mark("D3", "The Well")
    painter.choose("Move")
    painter.drag("D3", "G5")
    painter.says("Moved The Well to G5.")


def test_from_a_blank_map_to_a_game(screen, narrator):
    page = screen.page
    page.goto(f"{screen.address}/desk/")
    follow(page, "Open the workshop")
    screen.check()
    press(page, "Start a blank one")
    paint_an_island(Painter(page))
    screen.check()

    follow(page, "Check")
    sees(page, "There is no cast yet")
    screen.check()
    follow(page, "Cast")
    follow(page, "Import a cast")
    form = page.get_by_role("form", name="Import a cast")
    sheet = {"name": "cast.csv", "mimeType": "text/csv", "buffer": CAST.encode("cp1252")}
    form.get_by_label("File").set_input_files(sheet)
    press(page, "Preview the cast")
    press(page, "Import the cast")
    sees(page, "4 characters")
    follow(page, "Check")
    sees(page, "It is ready to play")

    follow(page, "See how it plays")
    page.get_by_label("Games").fill("5")
    press(page, "Simulate")
    sees(page, "Waiting for its turn.")
    play_waiting_runs()
    expect(page.get_by_role("heading", name="Wins by character")).to_be_visible()
    sees(page, "René")

    follow(page, "Check")
    follow(page, "Create a game on it")
    page.locator("#id_slug").fill("first")
    page.locator("#id_first_date").fill("2027-02-01")
    press(page, "Create the game")
    press(page, "Save and go on")
    press(page, "Deal and start")
    expect(page.locator(".messagelist")).to_contain_text("day 1 is taking orders")
    setting = store.scenario_of(Game.objects.get()).setting
    assert " ".join(setting.board.rows) == "oooooooo obbbbbbo ob....bo obbbb.bo obbbbbbo oooooooo"
    assert setting.board.cliffs == (("C3", "C4"), ("D3", "D4"), ("D4", "E4"))
    assert [setting.describe(place.at) for place in setting.places] == [
        "The Light (G2)",
        "The Well (G5)",
    ]
    assert (setting.raft, setting.suspects) == ("B5", ("Zoë", "René", "Ana", "Ben"))


def test_the_pages_of_a_world_of_its_own(screen, narrator):
    manuscript = editing.create(narrator, changed(ORBIT, {"dangers.0.odds": 40}))
    forms = ("terrains", "dangers", "items", "powers", "evidence", "scenes")
    pages = [["world"], ["evidence"], ["scenes"], *([f"{key}_entry", 1] for key in forms)]
    for page in (*pages, ["change"]):
        screen.page.goto(screen.address + address(manuscript, *page))
        screen.check()
    corridor = screen.page.locator(".painter-tool", has_text="Corridor")
    assert corridor.evaluate(LINES_OF_ITS_NAME) == 1
    follow(screen.page, "Rules")
    screen.check()
    sees(screen.page, "add up to 90")
    follow(screen.page, "Nothing")
    screen.page.get_by_label("Odds").fill("50")
    press(screen.page, "Save")
    sees(screen.page, "50 in 100")
    assert draft()["dangers"] == ORBIT["dangers"]


@on_a_desktop
def test_painting_by_keyboard(opened, settings):
    settings.CSRF_COOKIE_NAME = "demo_csrftoken"
    page = opened("change")
    page.get_by_role("application").focus()
    keys = "5 Shift+ArrowRight c Shift+ArrowDown ArrowDown 4 x Enter ArrowRight ArrowDown Enter"
    for key in f"{keys} f 6 Space Control+z p Enter".split():
        page.keyboard.press(key)
    page.get_by_role("dialog").get_by_label("Name").fill("Wood")
    page.keyboard.press("Enter")
    Painter(page).says("Marked Wood at C3.")
    page.keyboard.press("ArrowUp")
    expect(page.locator("#painter-where")).to_have_text("C2: rocky shore")
    assert draft()["map"].split()[:3] == ["oo....m.", "brr.s.m.", "brr....."]
    assert draft()["cliffs"] == ["F1|G1", "B1|B2"]


@pytest.mark.parametrize("screen", ["phone"], indirect=True)
def test_two_fingers_pan_and_paint_nothing(screen, opened):
    editing.edit(Manuscript.objects.get(), lambda draft: painting.resize(draft, 20, 20, (0, 0)))
    before, painter = draft(), Painter(opened("change"))
    screen.page.get_by_label("Enlarge the map").check()
    window = screen.page.get_by_role("application")
    window.evaluate("window => window.scrollIntoView({block: 'center'})")
    painter.touch([{"x": x, "y": 300}, {"x": x, "y": 400}] for x in range(300, 99, -40))
    assert window.evaluate("window => window.scrollLeft") > 50
    painter.choose("Raft")
    painter.touch([[{"x": 180, "y": 370}]])
    painter.says("Put the raft")
    assert draft() | {"raft": "A2"} == before


@on_a_desktop
def test_a_stroke_waits_out_a_lost_connection_and_another_tab(opened):
    page = opened("change")
    painter = Painter(page)
    page.context.set_offline(True)
    painter.drag("A1")
    painter.says("Not saved: the site did not answer.")
    painter.drag("A2")
    page.context.set_offline(False)
    editing.edit(Manuscript.objects.get(), lambda draft: draft.update(raft="A3") or "Elsewhere.")
    press(page, "Send my change again")
    painter.says("The map has changed in another tab.")
    assert draft()["map"] == islet().map
    press(page, "Send my change again")
    painter.says("Painted A2")
    assert ([row[0] for row in draft()["map"].split()], draft()["raft"]) == (list("..bo"), "A3")


@on_a_desktop
def test_a_form_picks_squares_from_the_map_and_outlives_its_session(screen, opened):
    page = opened("secrets")
    follow(page, "Add a fork")
    page.get_by_label("Title").fill("A rope")
    for square in ("B2", "B3", "C2", "B3"):
        Painter(page).drag(square)
    page.get_by_label("Leads to").focus()
    Painter(page).drag("H1")
    screen.check()
    url, cookies = page.url, page.context.cookies()
    page.context.clear_cookies(name=settings.SESSION_COOKIE_NAME)
    press(page, "Save")
    page.wait_for_url("**/accounts/login/**")
    page.context.add_cookies(cookies)
    page.goto(url)
    press(page, "Put it back")
    press(page, "Save")
    sees(page, "B2 or C2")
    assert draft()["secrets"][2]["options"] == [{"id": "option", "to": "H1"}]
    follow(page, "Add a fork")
    page.wait_for_load_state()
    expect(page.get_by_role("button", name="Put it back")).to_have_count(0)
