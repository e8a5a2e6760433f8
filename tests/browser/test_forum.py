from django.urls import reverse
from playwright.sync_api import expect

from narrator.desk.models import Sent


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


def queue(screen, table):
    table.game.characters.filter(name="Ana").update(forum_player="ana_banana")
    table.game.characters.filter(name="Ben").update(forum_player="benji")
    page = screen.open(table, "narrator", "game")
    page.goto(screen.address + reverse("admin:index"))
    page.get_by_role("link", name="Send messages").click()
    return page


def test_copy_and_next_takes_one_press_and_says_whose_message_is_held(screen, table):
    page = queue(screen, table)
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.get_by_label("Forum", exact=True).select_option("Discord")
    with page.expect_navigation():
        page.get_by_role("button", name="Save the forum").click()
    page.reload()
    place = page.get_by_role("button", name="Copy and next").bounding_box()
    for name, start in [("the game’s thread", "## "), ("ana_banana", "## Confidential: Ana")]:
        expect(page.get_by_role("button", name="Copy and next")).to_be_focused()
        page.keyboard.press("Enter")
        expect(page.locator("#last .queue-name")).to_have_text(name)
        assert page.evaluate("navigator.clipboard.readText()").startswith(start)
    expect(page.locator("#next .queue-name")).to_have_text("benji")
    if page.viewport_size["width"] > 1000:
        assert page.get_by_role("button", name="Copy and next").bounding_box() == place
    page.get_by_text("Sent lately").click()
    screen.check()

    page.evaluate(
        "navigator.clipboard.writeText = undefined; document.execCommand = () => false; 0"
    )
    page.get_by_role("button", name="Copy and next").click()
    expect(page.get_by_role("alert")).to_contain_text("nothing is marked")
    assert Sent.objects.count() == 2
    page.get_by_role("button", name="Sent, next").click()
    expect(page.locator("#last h2")).to_have_text("Marked as sent to benji")
