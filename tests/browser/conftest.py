from pathlib import Path

import pytest
from django.conf import settings
from playwright.sync_api import expect

AXE = (Path(__file__).parent / "vendor" / "axe-core" / "axe.min.js").read_text(encoding="utf-8")
VIOLATIONS = """async (options) => {
  const found = await axe.run({preload: false, resultTypes: ["violations"], ...options});
  return found.violations;
}"""
# Only colours change with the scheme, so one pass has every rule, and the other those of colour.
SCHEMES = {"dark": {"runOnly": ["color-contrast", "link-in-text-block"]}, "light": {}}
SCREENS = {"phone": {"width": 375, "height": 740}, "desktop": {"width": 1280, "height": 800}}


class Screen:
    """One browser page on the live site."""

    def __init__(self, page, address):
        self.page, self.address = page, address

    def open(self, table, who, name, *args):
        """Show one of the game's pages as one of the table's people."""
        self.page.context.clear_cookies()
        if cookie := table.clients[who].cookies.get(settings.SESSION_COOKIE_NAME):
            session = {"name": cookie.key, "value": cookie.value, "url": self.address}
            self.page.context.add_cookies([session])
        self.page.goto(self.address + table.url(name, *args))
        return self.page

    def check(self):
        """The page fits the screen, and axe-core finds nothing serious on it, dark or light."""
        page = self.page
        page.wait_for_load_state()  # a click returns before the next page has its stylesheets
        assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE)
        serious = []
        for scheme, options in SCHEMES.items():
            page.emulate_media(color_scheme=scheme)
            serious += [
                (scheme, violation["id"], [node["html"][:150] for node in violation["nodes"][:3]])
                for violation in page.evaluate(VIOLATIONS, options)
                if violation["impact"] in ("serious", "critical")
            ]
        assert not serious


@pytest.fixture(params=SCREENS)
def screen(request, live_server, page):
    page.set_viewport_size(SCREENS[request.param])
    page.set_default_timeout(20_000)
    expect.set_options(timeout=20_000)
    return Screen(page, live_server.url)
