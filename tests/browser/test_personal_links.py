"""From the desk's page of links to a player's Today."""

import re

from django.urls import reverse
from playwright.sync_api import expect

from tests.narrator.links.steps import code_in


def test_a_link_is_made_copied_opened_and_come_back_to(screen, table, settings):
    settings.SENDS_MAIL = True
    table.on_forum("Ana")
    table.on_forum("Ben")
    page = screen.open(table, "narrator", "game")
    page.goto(screen.address + reverse("admin:island_game_links", args=[table.game.pk]))
    page.get_by_role("button", name="Make 2 links").click()
    expect(page.get_by_role("button", name="Copy ana-on-the-forum’s message")).to_be_visible()
    screen.check()
    anas, bens = (box.input_value() for box in page.locator("textarea").all())
    anas_link, bens_link = (re.search(r"http\S+", message)[0] for message in (anas, bens))

    page.context.clear_cookies()
    sent = []
    page.on("request", lambda request: sent.append((request.url.split("#")[0], request.headers)))
    page.goto(anas_link)
    expect(page.get_by_role("textbox")).to_be_hidden()
    screen.check()
    assert table.character("Ana").forum_player
    page.get_by_role("button", name="Open my part").click()
    expect(page).to_have_url(screen.address + table.url("game"))
    page.get_by_role("link", name="Add a mail address").click()
    screen.check()

    page.goto(anas_link)  # with no button to press this time
    expect(page.get_by_role("link", name="Plan day 1")).to_be_visible()
    assert code_in(anas) not in str(sent)

    page.goto(screen.address + reverse("personal-link"))
    page.goto(bens_link)
    expect(page.get_by_role("textbox")).to_be_hidden()
    page.wait_for_url(screen.address + reverse("personal-link"))
    page.get_by_role("button", name="Open my part").click()
    expect(page.get_by_role("alert")).to_contain_text("This browser already plays Ana")


def test_without_scripts_the_link_is_pasted(chromium, live_server, table):
    link = f"{live_server.url}{reverse('personal-link')}#{table.link_for('Ana')}"
    with chromium.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(link)
        page.get_by_label("Paste the whole link").fill(link)
        page.keyboard.press("Enter")
        page.wait_for_url(live_server.url + table.url("game"))
        assert "You are Ana." in page.content()
