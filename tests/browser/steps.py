from playwright.sync_api import expect


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).click()
    page.wait_for_load_state()


def sees(page, text):
    expect(page.locator("main")).to_contain_text(text)


def from_the_menu(page, name):
    """One of the header's links, which a narrow screen keeps behind a button."""
    button = page.get_by_role("button", name="Menu", exact=True)
    if button.is_visible():
        button.click()
    page.locator("#menu").get_by_text(name, exact=True).click()
