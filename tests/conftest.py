import gc
import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

CHROMIUM_NAMES = (
    "chromium-headless-shell",  # the quickest, since it builds no window around each test's tab
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)
# A blocked script, style or picture raises nothing, so this turns it into a page error.
THROW_ON_CSP_VIOLATION = """
addEventListener("securitypolicyviolation", (event) => {
  throw new Error(`CSP ${event.effectiveDirective} blocked ${event.blockedURI} at ${location}`);
});
"""


def pytest_addoption(parser):
    parser.addoption("--forbid-skips", action="store_true", help="fail if any test is skipped")


def pytest_configure(config):
    # Under xdist the controller sees every worker's reports, and it alone sets the exit status.
    if config.getoption("--forbid-skips") and not hasattr(config, "workerinput"):
        config.pluginmanager.register(ForbidSkips())


def pytest_collection_finish():
    gc.freeze()  # or every full collection goes through all that has been imported


class ForbidSkips:
    def __init__(self):
        self.skipped = set()

    def pytest_runtest_logreport(self, report):
        if report.skipped and not hasattr(report, "wasxfail"):
            self.skipped.add(report.nodeid)

    pytest_collectreport = pytest_runtest_logreport

    def pytest_sessionfinish(self, session):
        if self.skipped and session.exitstatus == pytest.ExitCode.OK:
            session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def pytest_terminal_summary(self, terminalreporter):
        if self.skipped:
            terminalreporter.section(f"--forbid-skips: {len(self.skipped)} skipped", red=True)


@pytest.fixture(scope="session")
def chromium():
    names = [os.environ["CHROMIUM"]] if os.environ.get("CHROMIUM") else CHROMIUM_NAMES
    program = next(filter(None, map(shutil.which, names)), None)
    if program is None:
        pytest.skip("Chromium is missing: install it, or set CHROMIUM to its path")
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        # Playwright keeps an event loop running in this thread, which Django takes for async code.
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "true")
        browser = playwright.chromium.launch(
            executable_path=program,
            args=[
                "--disable-background-networking",
                "--disable-gpu",
                "--no-proxy-server",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
            ],
        )
        yield browser
        browser.close()


@pytest.fixture
def page(chromium):
    """A fresh tab. Any JavaScript error or CSP violation in it fails the test."""
    errors = []
    with chromium.new_context() as context:
        context.set_default_timeout(60_000)
        context.add_init_script(THROW_ON_CSP_VIOLATION)
        context.on("weberror", lambda event: errors.append(event.error.message))
        page = context.new_page()
        yield page
        if not page.is_closed():
            page.evaluate("new Promise((done) => setTimeout(done))")  # collects queued errors
    assert not errors, "\n".join(errors)
