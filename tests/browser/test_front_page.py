from django.utils import timezone
from playwright.sync_api import expect

from tests.narrator.front.steps import solve, vote
from theatre import awards


def test_a_redshirt_finds_a_game_predicts_it_and_hides_the_record(screen, new_table):
    new_table(slug="next", title="W" * 100, start=False)
    table = new_table(title="Winter game")
    table.add_teammate("Ana", "w" * 150)
    table.account("reader")
    table.play(1)
    page = screen.open(table, "reader", "game")
    page.goto(screen.address)
    screen.check()

    page.locator("#in-play").get_by_role("link", name="Winter game").click()
    page.get_by_role("link", name="Make a prediction").click()
    page.get_by_role("radio", name="Cy").check()
    page.get_by_role("button", name="Seal my prediction").click()
    expect(page.locator(".receipt")).to_contain_text("It scores 6 points")
    screen.check()

    vote(solve(table, 2), ben="Ana")
    awards.close_poll(table.game, timezone.now())
    page.goto(screen.address)
    screen.check()
    page.get_by_role("link", name="Every finished game").click()
    page.get_by_text("The whole cast").click()
    screen.check()
    page.get_by_role("link", name="w" * 150).first.click()
    expect(page.locator("#parts")).to_contain_text("Best Actor")
    screen.check()

    page.goto(screen.address + table.url("game"))
    page.locator("#predictions").get_by_role("link", name="reader").click()
    page.get_by_role("button", name="Hide my record").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("reader Hidden")
    screen.check()
