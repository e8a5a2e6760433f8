import pytest
from playwright.sync_api import expect

from island.audit.saved import saved_in

COPY = "() => { getSelection().selectAllChildren(document.body); return `${getSelection()}`; }"
WIDTH = "(sheet) => sheet.getBoundingClientRect().width"
SCROLLED = "(pane) => pane.scrollLeft"


def test_the_map_zooms_and_shows_whoever_is_picked(screen, table):
    table.play(1, Ana="B1 C1", Ben="B2 C3", Cy="B2 C3")
    page = screen.open(table, None, "bulletin", 1)
    sheet, pane, track = (page.locator(s) for s in (".map-sheet", ".map-window", ".track:visible"))
    expect(page.get_by_label("Zoom out")).to_be_disabled()
    whole = sheet.evaluate(WIDTH)
    (kept,) = saved_in(page.evaluate(COPY), "copy")
    assert (kept.day, kept.value) == (1, table.day(1).resolution.digest)
    assert {"Ana Well (C1)", "Ben Grove (C3)"} <= set(kept.sleepers)
    page.evaluate("getSelection().empty()")

    ben = page.locator(".map-counter [data-cast='1']")
    ben.hover()
    expect(page.locator(".map-tag")).to_have_text("Ben: Grove (C3)")
    ben.click()
    expect(track).to_contain_text("Ben as reported")
    expect(page.locator(".map-stops:visible [data-square]")).to_have_count(2)
    screen.check()
    ana = page.locator(".roster").get_by_text("Ana")
    ana.focus()
    expect(page.locator(".map-tag")).to_have_text("Ana: C1")
    ana.press("Enter")
    page.reload()
    expect(track).to_contain_text("Well (C1)")

    page.get_by_label("Zoom in").click()
    assert sheet.evaluate(WIDTH) > 1.4 * whole
    before = pane.evaluate(SCROLLED)
    pane.hover(position={"x": 150, "y": 100})
    box = pane.bounding_box()
    page.mouse.down()
    page.mouse.move(box["x"] + 190, box["y"] + 100, steps=2)
    page.mouse.up()
    assert pane.evaluate(SCROLLED) == pytest.approx(before - 40, abs=2)
    expect(track).to_have_count(1)  # a drag is not a tap on open ground
    pane.press("ArrowRight")
    assert pane.evaluate(SCROLLED) > before

    top = page.evaluate("scrollY")
    page.mouse.wheel(0, -60 if top else 60)
    page.wait_for_function("(top) => scrollY !== top", arg=top)
    pane.press("0")
    assert sheet.evaluate(WIDTH) == whole
    pane.press("Escape")
    expect(track).to_have_count(0)


def test_results_play_the_day_with_the_map_in_sight(screen, table):
    table.play(1, Ana="B1, investigate, C1, investigate, B2, C3, investigate")
    screen.page.clock.install()
    page = screen.open(table, "Ana", "results", 1)
    counter, lit = page.locator(".map-counter"), page.locator(".beat[aria-current]")
    page.emulate_media(reduced_motion="reduce")
    page.get_by_label("On a beat").click()
    expect(counter).to_have_attribute("data-square", "A1")
    expect(page.locator(".map-sheet .map-mark:visible")).to_have_count(0)
    expect(counter).to_have_css("transition-duration", "0s")
    page.get_by_label("On a beat").click(click_count=2)
    expect(lit).to_contain_text("You investigate B1.")
    expect(page.locator(".map-sheet .map-mark:visible")).to_have_count(1)
    screen.check()

    page.get_by_role("button", name="Play", exact=True).click()
    page.get_by_role("button", name="Pause").click()
    paused = lit.text_content()
    page.clock.run_for(60_000)
    expect(lit).to_have_text(paused)
    page.get_by_role("button", name="Play", exact=True).click()
    page.clock.run_for(120_000)
    expect(lit).to_contain_text("You sleep in safety.")
    expect(counter).to_have_attribute("data-square", "C3")
    for shown in (counter, lit):
        expect(shown).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name="Whole day").click()
    expect(lit).to_have_count(0)
