"""An invitation-only club, from its first member to a finished game."""

import pytest
from django.urls import reverse
from django.utils import timezone
from playwright.sync_api import expect

from island.models import Game
from itineraries import pacing
from narrator.accounts.models import User
from narrator.cli import main
from narrator.workshop import editing
from tests.browser.steps import press, sees
from tests.narrator.club.steps import PASSWORD
from tests.narrator.club.test_site import picture
from tests.narrator.lab.steps import fair_islet
from tests.narrator.sso.conftest import provider  # noqa: F401
from tests.secrecy.crawl import requests_for, route_names
from tests.table import BEFORE_THE_GAME, Table

TITLE = "The Thursday Affair"


class ClubNight(Table):
    """The clock and the narrator's approvals, for a game that was made in the browser."""

    def __init__(self, clock):
        self.clock, self.game = clock, Game.objects.get()


class Browser:
    def __init__(self, screen):
        self.screen, self.page, self.cookies = screen, screen.page, {}

    def be(self, who, route, *args):
        """Each person has their own cookies."""
        self.page.context.clear_cookies()
        self.page.context.add_cookies(self.cookies.get(who, []))
        self.page.goto(route if "://" in route else self.screen.address + reverse(route, args=args))

    def fill(self, **fields):
        for name, value in fields.items():
            self.page.locator(f"main [name={name}], #content [name={name}]").first.fill(value)

    def send(self, who=None):
        with self.page.expect_navigation():
            self.page.keyboard.press("Enter")
        if who:
            self.cookies[who] = self.page.context.cookies()


@pytest.fixture
def browser(screen, settings, time_machine, provider):  # noqa: F811
    settings.SIGN_UPS, settings.SITE_NAME = "invitation", "The Thursday Club"
    time_machine.move_to(BEFORE_THE_GAME, tick=False)
    User.objects.create_superuser("jacob", password=PASSWORD)
    return Browser(screen)


def found_the_club(browser):
    page, check = browser.page, browser.screen.check
    browser.be("jacob", "host")
    check()
    browser.fill(login="jacob", password=PASSWORD)
    browser.send("jacob")
    browser.fill(welcome="We meet on **Thursdays**.")
    logo = {"name": "logo.png", "mimeType": "image/png", "buffer": picture()}
    page.locator("[name=logo]").set_input_files(logo)
    press(page, "Save")
    expect(page.get_by_alt_text("The logo as it is now")).to_have_js_property("naturalWidth", 40)
    check()
    browser.be("jacob", "host-invitations")
    browser.fill(note="The regulars", uses="3")
    browser.send()
    check()
    return page.get_by_label("Send this link").input_value()


def gather_members(browser, invitation):
    page = browser.page
    for name in ("ana", "dee"):
        browser.be(name, invitation)
        browser.fill(username=name, password1=PASSWORD, password2=PASSWORD)
        browser.send(name)
    browser.be("kate", invitation)
    press(page, "Continue with Our discourse")
    sees(page, "Choose your name")
    browser.screen.check()
    browser.fill(username="kate")
    browser.send("kate")
    sees(page, "We meet on Thursdays.")
    browser.be("stranger", invitation)
    sees(page, "This invitation no longer works")

    browser.be("jacob", "host-people")
    browser.screen.check()
    page.get_by_role("link", name="kate").click()
    press(page, "Make them a narrator")
    sees(page, "kate is now a narrator")


def start_a_game(browser):
    page = browser.page
    scenario = editing.create(User.objects.get(username="kate"), fair_islet().plain())
    browser.be("kate", "admin:island_game_add")
    page.get_by_label("Scenario").select_option(str(scenario.pk))
    page.get_by_label("Who can see it").select_option(label="Members only")
    page.get_by_label("Pace").select_option(index=1)
    browser.fill(first_date="2027-02-04")
    page.get_by_label("Title").press_sequentially(TITLE)  # which fills in the address
    press(page, "Create the game")
    page.get_by_label("Ana’s players").fill("ana")
    page.get_by_label("Dee’s players").fill("dee")
    for name in ("Ben", "Cy"):  # so that no computer wins first
        page.get_by_label(f"{name}’s forum-only player").fill(f"{name}-by-post")
    press(page, "Save and go on")
    page.locator("[name=do][value=start]").click()
    expect(page.locator("body")).to_contain_text("day 1 is taking orders")


def look_as_a_stranger(browser, game):
    browser.be("stranger", "game", game.slug)
    sees(browser.page, "Nothing to be found")
    for route in route_names():
        if not route.startswith(("admin:", "parlour:")):  # those need a narrator, or have no game
            for url, _ in requests_for(route, game):
                answer = browser.page.request.get(browser.screen.address + url, max_redirects=0)
                assert TITLE.encode() not in answer.body(), url
                assert game.slug in url or game.slug.encode() not in answer.body(), url
                assert game.slug not in url or answer.status in (302, 401, 404, 405), url


def test_a_club_plays_a_private_game_and_loses_two_members(browser, time_machine, tmp_path):
    page, check = browser.page, browser.screen.check
    gather_members(browser, found_the_club(browser))
    start_a_game(browser)
    table = ClubNight(time_machine)
    game = table.game

    browser.be("ana", "itinerary", game.slug, 1)
    browser.fill(route="A2")
    page.locator("[name=route]").evaluate("box => box.form.requestSubmit()")
    expect(page.locator(".receipt")).to_be_visible()

    browser.be("jacob", "host-person", User.objects.get(username="dee").pk)
    page.get_by_text("Ban them").click()
    page.get_by_text("Anonymise them").click()
    check()
    press(page, "Ban dee")
    browser.be("dee", "game", game.slug)
    sees(page, "Nothing to be found")

    table.close(1)
    pacing.release(table.day(1), timezone.now())
    table.wait_until(timezone.now())
    table.publish(1)
    look_as_a_stranger(browser, game)
    table.accuse("Ana", 1, "Cy")
    table.settle(1)
    table.wait_until(table.day(1).held_until)
    assert table.game.champion == "Ana"

    browser.be("ana", "own-data")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download my data").click()
    assert '"text": "A2"' in download.value.path().read_text()
    page.get_by_role("link", name="Delete my account…").click()
    check()
    browser.fill(name="ana", password=PASSWORD)
    browser.send()
    sees(page, "Your account is deleted.")
    expect(page.locator("main")).not_to_contain_text(TITLE)

    browser.be("jacob", "cast", game.slug)
    sees(page, "former-member")
    file = tmp_path / "game.json"
    file.write_bytes(page.request.get(browser.screen.address + table.url("game-file")).body())
    assert main(["verify", str(file), "--commitment", game.commitment]) == 0
