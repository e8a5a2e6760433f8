import json

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from narrator.push.models import Device
from tests.narrator.discord.playing import OnDiscord, standing_in
from tests.narrator.discourse.playing import OnTheForum
from tests.narrator.discourse.standin import Forum
from tests.narrator.push.standin import PushService

# The browser has no push service to ask, and without a window it shows no notification.
SUBSCRIBING = """
Notification.requestPermission = async () => "granted";
PushManager.prototype.getSubscription = async () => null;
PushManager.prototype.subscribe = async ({ applicationServerKey }) =>
  applicationServerKey.length === 65 && SUBSCRIPTION;
"""


@pytest.fixture
def forum(settings):
    with Forum() as forum:
        settings.OUTLET_HOSTS = [forum.host]
        yield forum


def test_a_narrator_sets_up_each_service(screen, table, forum, settings):
    game, page = OnTheForum(table, forum), screen.open(table, "narrator", "game")
    table.on_forum("Ana")
    table.on_forum("Ben")
    forum.add_user("ana-on-the-forum")
    overview = screen.address + reverse("admin:island_game_connections", args=[table.game.pk])
    page.goto(overview)
    screen.check()
    page.get_by_role("link", name="Set up Discourse").click()
    page.get_by_label("The forum’s address").fill(forum.url)
    page.get_by_label("The key’s user").fill("narrator_bot")
    page.get_by_label("API key").fill(game.key)
    screen.check()
    page.get_by_role("button", name="Test it, and connect").click()
    page.get_by_role("button", name="Look them up on the forum").click()
    screen.check()
    page.get_by_role("button", name="Write to those ticked").click()
    expect(page.get_by_text("The first message is on its way")).to_be_visible()

    with standing_in(settings) as discord:
        OnDiscord(table, discord).link("Cy")
        page.goto(overview)
        page.get_by_role("link", name="See who is on Discord").click()
        page.get_by_role("button", name="Get a code").click()
        expect(page.get_by_text("/link code:")).to_be_visible()
        screen.check()

    page.goto(overview)
    page.get_by_role("link", name="Manage tokens").click()
    page.get_by_label("What it is for").fill("Our phpBB bot")
    page.get_by_role("button", name="Make it").click()
    expect(page.get_by_text("Bearer nar_")).to_be_visible()
    screen.check()


def test_a_player_on_a_link_turns_on_notifications_and_makes_a_token(
    screen, table, forum, settings
):
    OnTheForum(table, forum).connect()
    table.on_link("Ana")
    with PushService() as service, standing_in(settings):
        settings.PUSH_CONTACT, settings.PUSH_HOSTS = "host@example.org", [service.host]
        phone, page = service.subscribe(), screen.open(table, "Ana", "your-link")
        page.add_init_script(
            SUBSCRIBING.replace("SUBSCRIPTION", f"({json.dumps(phone.subscription)})")
        )
        page.get_by_role("link", name="Open Connections").click()
        page.get_by_role("button", name="Notify this device").click()
        expect(page.get_by_text("Notifications are on for this device.")).to_be_visible()
        assert (
            page.evaluate("navigator.serviceWorker.ready.then((ready) => ready.scope)")
            == f"{screen.address}/"
        )
        page.get_by_role("button", name="Test it").click()
        assert (Device.objects.count(), len(phone.received)) == (1, 1)
        page.get_by_role("button", name="Get a code").click()
        page.get_by_label("What a new one is for").fill("My bot")
        page.get_by_role("button", name="Make a token").click()
        expect(page.get_by_text("nar_")).to_be_visible()
        screen.check()


def test_the_service_worker_shows_what_is_pushed(live_server, page):
    page.goto(live_server.url)
    with page.context.expect_event("serviceworker") as started:
        page.evaluate("navigator.serviceWorker.register('/worker.js').then(() => null)")
    shown = started.value.evaluate(
        """() => new Promise((shown) => {
          registration.showNotification = async (title, { data }) => shown([title, data]);
          const push = new PushEvent("push", { data: '{"title": "Results", "path": "/games/x/"}' });
          push.waitUntil = () => {};
          dispatchEvent(push);
        })"""
    )
    assert shown == ["Results", "/games/x/"]


def test_the_apis_own_page_works_with_nothing_from_elsewhere(live_server, table, page):
    page.goto(f"{live_server.url}/api/v1/")
    page.get_by_text("/api/v1/games", exact=True).click()
    page.get_by_role("button", name="Try it out").click()
    page.get_by_role("button", name="Execute").click()
    expect(page.get_by_text("Murder on the Islet")).to_be_visible()
