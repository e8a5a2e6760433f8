from django.urls import reverse
from playwright.sync_api import expect


def test_a_copy_button_copies_its_own_post(screen, table):
    table.play(1, Ben="B1, C1, investigate")
    table.game.characters.filter(name="Ben").update(forum_player="benji")
    page = screen.open(table, "narrator", "game")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(screen.address + reverse("admin:island_day_forum", args=[table.day(1).pk]))
    page.get_by_role("link", name="Markdown").click()
    page.get_by_role("button", name="Copy the bulletin").click()
    page.get_by_role("button", name="Copy Ben’s results").click()
    expect(page.locator("details[open]").get_by_role("status")).to_have_text("Copied.")
    expect(page.get_by_text("Copied.")).to_have_count(1)
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied.startswith("## Ben: your day 1\n")
    assert copied == page.get_by_label("Ben’s results").input_value()
    screen.check()
