import errno
import re
import select
import socket
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import Screen
from tests.processes.client import Client
from tests.processes.running import PATIENCE

expect.set_options(timeout=PATIENCE * 1000)

ITINERARY = "/games/demo-1/days/3/itinerary/"


def press(page, name, role="button"):
    with page.expect_navigation():
        page.get_by_role(role, name=name).first.click()


def heading(page):
    return page.locator("main h1, #content > h1")


def carry_on_past_any_forks(page):
    """The demo deals a new game each time, so an investigation may or may not find a fork."""
    while page.get_by_role("link", name="Make your choice").count():
        press(page, "Make your choice", "link")
        page.get_by_label("Carry on as planned").check()
        press(page, "Choose")
        press(page, "Bring on the results")


def test_a_guest_plays_a_day_then_reads_the_bulletin_then_publishes_the_next(host, page):
    screen = Screen(page, host.start("demo", "--port", "0").address)
    page.goto(screen.address)
    screen.check()
    press(page, "Be a player")
    screen.check()
    press(page, re.compile("^Itinerary$"), "link")
    page.get_by_label("Your route").fill("investigate, wait")
    press(page, "Submit my itinerary")
    expect(page.locator(".receipt")).to_contain_text(re.compile(r"Version 1, received .*:\d\d:"))
    # Not by step number: after a bad night, the guest's day starts late.
    expect(page.locator(".receipt li")).to_contain_text(["investigate", "wait"])

    press(page, "Bring on the deadline")
    carry_on_past_any_forks(page)
    expect(heading(page)).to_have_text("Your day 3")
    expect(page.locator(".story")).to_contain_text(re.compile("investigate", re.IGNORECASE))

    press(page, "visitor")
    expect(page.get_by_role("link", name="Dossier")).to_have_count(0)
    press(page, re.compile("^Bulletin$"), "link")
    expect(page.locator(".gazette-dateline")).to_contain_text("Day 3 of 7")
    expect(page.locator(".sleepers tbody tr")).to_have_count(15)
    sheet = page.get_by_role("group", name="Map").locator(".map-sheet")
    expect(sheet).to_be_visible()
    terrain_width = sheet.locator("image").evaluate(
        """async (terrain) => {
          const picture = Object.assign(new Image(), {src: terrain.href.baseVal});
          await picture.decode();
          return picture.naturalWidth;
        }"""
    )
    assert terrain_width == int(sheet.get_attribute("viewBox").split()[2])

    press(page, "narrator")
    press(page, "Bring on the deadline")
    expect(page.locator(".desk-task")).to_contain_text("In review.")
    expect(page.locator(".desk-result")).to_have_count(15)
    bulletin = f"{page.evaluate('location.origin')}/games/demo-1/days/4/bulletin/"
    assert page.request.get(bulletin).status == 404
    press(page, "Publish now")
    expect(page.get_by_role("listitem").get_by_text("Published.")).to_be_visible()
    page.goto(bulletin)
    expect(page.locator(".gazette-dateline")).to_contain_text("Day 4 of 7")

    press(page, re.compile("^Demo$"), "link")
    press(page, "Watch a replay")
    expect(heading(page)).to_have_text("Day 1: what really happened")


def test_the_demo_keeps_its_game_across_a_restart(host):
    demo = host.start("demo", "--port", "0")
    before = Client(demo.address)
    before.get("/")
    before.post("/demo/be/player/", csrfmiddlewaretoken=before.cookies["demo_csrftoken"].value)
    assert before.submit(ITINERARY, route="wait, wait").status == 302
    assert demo.stop() == 0

    after = Client(host.start("demo", "--port", "0").address)
    after.cookies = before.cookies
    assert after.get("/games/demo-1/").texts(".reading") == ["wait, wait"]
    assert after.get("/games/demo-2/").status == 404


def test_the_demo_stays_on_loopback_and_away_from_a_real_sites_data_and_servers(host):
    with socket.create_server(("127.0.0.1", 0)) as real_server:
        port = real_server.getsockname()[1]
        host.env["DATABASE_URL"] = f"postgres://real@127.0.0.1:{port}/real"
        host.env["REDIS_URL"] = f"redis://127.0.0.1:{port}/0"
        host.env["NARRATOR_DAILY_BACKUPS"] = "1"
        host.env["NARRATOR_BACKUP_FOLDER"] = str(host.data / "backups")
        address = host.start("demo", "--port", "0").address
        assert Client(address).get("/games/demo-1/").texts("h1") == ["Day 3 of 7"]
        connected, _, _ = select.select([real_server], [], [], 0)

    assert not connected
    assert [path.name for path in host.data.iterdir()] == ["demo"]
    assert (host.data / "demo" / "narrator.sqlite3").exists()
    assert not listens_on_every_address(urlsplit(address).port)


def listens_on_every_address(port):
    try:
        socket.create_server(("127.0.0.2", port)).close()
    except OSError as error:
        return error.errno == errno.EADDRINUSE
    return False


@pytest.mark.parametrize("option", ["--host=0.0.0.0", "--port=http", "--port=65536"])
def test_the_demo_refuses_a_host_or_an_impossible_port(host, option):
    assert option.split("=")[1] in host.run("demo", option, status=2).stderr
