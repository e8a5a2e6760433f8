from django.urls import reverse
from playwright.sync_api import expect


def test_the_rules_fit_and_are_accessible_with_every_ruling_open(screen):
    screen.page.goto(screen.address + reverse("rules"))
    screen.page.locator(".ruling").evaluate_all("all => all.forEach(one => one.open = true)")
    screen.check()


def test_a_link_to_a_ruling_unfolds_it(screen):
    page = screen.page
    page.goto(screen.address + reverse("rules") + "#S6")
    expect(page.locator("#S6")).to_be_in_viewport()
    expect(page.locator("#M6")).to_be_hidden()
    page.get_by_role("link", name="House ruling M6").click()
    expect(page.locator("#M6")).to_be_visible()
    expect(page.locator("#M6")).to_be_in_viewport()
