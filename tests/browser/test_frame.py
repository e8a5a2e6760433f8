"""What every page has: the header, and the reader's colour scheme."""

import io

import pytest
from django.urls import reverse
from PIL import Image, ImageStat
from playwright.sync_api import expect

from tests.browser.conftest import SCREENS, Screen
from tests.narrator.delivery.post import deliver
from tests.narrator.steps import send
from tests.theatre.steps import finish

on_a_phone = pytest.mark.parametrize("screen", ["phone"], indirect=True)


def is_low_with_its_tab_in_sight(page, tab):
    assert page.locator("main").bounding_box()["y"] <= 92
    current = page.locator(".game-nav [aria-current]")
    expect(current).to_have_text(tab)
    expect(current).to_be_in_viewport(ratio=0.99)


@on_a_phone
def test_the_header_is_low_and_works_by_keyboard_with_no_scripts(
    screen, chromium, new_table, settings
):
    settings.SITE_NAME = "The Thursday Night Society for the Detection of Foul Murders"
    table = new_table(title="The Long and Lamentable History of a Murder on the Islet")
    table.add_teammate("Ana", "mate")
    table.on_link("Dee")
    with chromium.new_context(java_script_enabled=False, viewport=SCREENS["phone"]) as context:
        plain = Screen(context.new_page(), screen.address)
        for who in ("Ana", "Dee", "narrator", None):
            is_low_with_its_tab_in_sight(plain.open(table, who, "cast"), "Cast")

        finish(table)
        send(table, "game_finale", table.game, do="open-cut")
        deliver()
        page = plain.open(table, "Ana", "finale")
        is_low_with_its_tab_in_sight(page, "Finale")
        expect(page.locator(".masthead .badge")).to_be_in_viewport(ratio=1)
        page.set_viewport_size({"width": 280, "height": 600})
        is_low_with_its_tab_in_sight(plain.open(table, "Ana", "team"), "Team")

        rules = page.get_by_role("link", name="Rules", exact=True)
        expect(rules).to_be_hidden()
        page.get_by_role("button", name="Menu").press("Enter")
        page.keyboard.press("Tab")
        expect(rules).to_be_focused()
        page.keyboard.press("Escape")
        expect(rules).to_be_hidden()

    page = screen.open(table, "narrator", "cast")
    page.get_by_role("button", name="Menu").click()
    screen.check()
    page.goto(screen.address + reverse("account"))
    assert page.locator("main").bounding_box()["y"] <= 92


def brightness(page):
    picture = Image.open(io.BytesIO(page.screenshot())).convert("L")
    return ImageStat.Stat(picture).mean[0] / 255


@on_a_phone
def test_the_site_and_the_desk_are_dark_when_the_reader_is(screen, table):
    page = screen.open(table, "narrator", "open-set")
    for url in (table.url("open-set"), reverse("admin:island_game_add")):
        page.goto(screen.address + url)
        page.emulate_media(color_scheme="light")
        assert brightness(page) > 0.7
        page.emulate_media(color_scheme="dark")
        assert brightness(page) < 0.25


@on_a_phone
def test_the_check_notices_words_that_are_lost_only_in_the_dark(screen, table):
    page = screen.open(table, None, "open-set")
    page.locator("h1").evaluate("heading => heading.style.color = '#333'")
    with pytest.raises(AssertionError, match="'dark', 'color-contrast'"):
        screen.check()
