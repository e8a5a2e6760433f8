import json
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from island import casting
from narrator.outlets.wire import StoppedError
from narrator.push import tasks
from narrator.push.models import Device
from narrator.push.services import address_of
from tests.factories import UserFactory
from tests.narrator.delivery.post import TO_THE_FORK, deliver, tell
from tests.table import soup, words

PAGE = "/connections/"


def subscribe(table, service, who="Ana", page=PAGE):
    deliver()
    client = table.clients[who]
    key = soup(client.get(page)).select_one("[data-push-key]")["data-push-key"]
    browser = service.subscribe(key)
    form = {"do": "device", "subscription": json.dumps(browser.subscription)}
    table.accepted(client.post(page, form, follow=True))
    return browser


def pushed(browser):
    deliver()
    tasks.sweep()
    new, browser.received = browser.received, []
    return [json.loads(push.payload) for push in new]


def test_a_deadline_a_fork_and_results_are_pushed_with_no_secret(table, service):
    phone, day = subscribe(table, service), table.day(1)
    table.wait_until(day.orders_due - timedelta(hours=1))
    heard = pushed(phone)
    table.order("Ana", 1, TO_THE_FORK)
    table.close(1)
    heard += pushed(phone)
    table.wait_until(day.forks_due + timedelta(minutes=1))
    table.publish(1)
    tell(table, "Ana", "message", "The cave is at B3.")
    assert heard + pushed(phone) == [
        {"title": f"Murder on the Islet: {what}", "path": "/games/islet/"}
        for what in ("a deadline is near", "a decision waits for you", "day 1’s results")
    ]


def test_a_narrator_is_called_to_the_desk(table, service):
    phone = subscribe(table, service, "narrator")
    table.close(1)
    [call] = pushed(phone)
    assert call["path"].startswith("/desk/")


def test_nothing_goes_to_whoever_has_left_the_seat_or_lost_the_link(table, service):
    table.on_link("Ben")
    phones = (
        subscribe(table, service),
        subscribe(table, service, "Ben", table.url("link-connections")),
    )
    table.play(1)
    deliver()
    casting.cast_player(table.character("Ana"), UserFactory(), timezone.now())
    table.on_link("Ben")
    assert [pushed(phone) for phone in phones] == [[], []]


def test_a_service_that_is_down_is_tried_again_and_a_device_that_is_gone_is_forgotten(
    table, service
):
    phone, old = subscribe(table, service), subscribe(table, service)
    old.unsubscribe()
    table.play(1)
    service.fail_next(429, {"Retry-After": "100"})
    assert not pushed(phone)
    table.clock.shift(99)
    assert not pushed(phone)
    table.clock.shift(2)
    assert len(pushed(phone)) == 1
    assert Device.objects.get().endpoint == phone.subscription["endpoint"]


def test_the_test_button_pushes_or_says_why_not(table, service):
    def press():
        return words(table.clients["Ana"].post(PAGE, {"do": "try-devices"}, follow=True))

    assert "not turned notifications on" in press()
    phone = subscribe(table, service)
    assert "on its way" in press()
    assert phone.received[0].ttl > 0
    service.fail_next(403)
    assert "refused it (HTTP 403)" in press()


@pytest.mark.parametrize(
    "host",
    [
        "fcm.googleapis.com",
        "updates.push.services.mozilla.com",
        "web.push.apple.com",
        "wns2-x.notify.windows.com",
    ],
)
def test_the_browsers_own_services_are_known(host):
    assert address_of(f"https://{host}/x").host == host


@pytest.mark.parametrize(
    "endpoint",
    [
        "http://fcm.googleapis.com/x",
        "https://fcm.googleapis.com:8443/x",
        "https://fcm.googleapis.com.example.org/x",
        "https://fcm.googleapis.com@example.org/x",
        "https://example.org/.push.apple.com",
        "https://notpush.apple.com/x",
        "",
    ],
)
def test_no_other_address_is(endpoint):
    with pytest.raises(StoppedError):
        address_of(endpoint)


def test_a_host_that_is_not_allowed_gets_nothing(table, service, settings):
    phone = subscribe(table, service)
    settings.PUSH_HOSTS = []
    table.play(1)
    form = {"do": "device", "subscription": json.dumps(service.subscribe().subscription)}
    assert "NARRATOR_PUSH_HOSTS" in words(table.clients["Ben"].post(PAGE, form))
    assert (pushed(phone), service.requests) == ([], [])


@pytest.mark.parametrize(
    "keys", [{}, {"p256dh": "AAAA", "auth": "AAAA"}, {"p256dh": "é", "auth": ""}]
)
def test_a_subscription_that_could_not_be_used_is_refused(table, service, keys):
    form = {
        "do": "device",
        "subscription": json.dumps(service.subscribe().subscription | {"keys": keys}),
    }
    assert "no subscription that can be used" in words(table.clients["Ana"].post(PAGE, form))


def test_with_no_contact_push_is_not_offered(table):
    assert "data-push-key" not in table.clients["Ana"].get(PAGE).text


def test_the_site_can_be_installed(db):
    client = Client()
    manifest = client.get(soup(client.get("/")).select_one("[rel=manifest]")["href"]).json()
    assert (manifest["display"], manifest["start_url"]) == ("standalone", "/")
    for icon in manifest["icons"]:
        png = client.get(icon["src"]).content
        assert "{0}x{0}".format(int.from_bytes(png[16:20])) == icon["sizes"]
