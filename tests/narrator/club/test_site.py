"""The site's name, welcome and logo, and its health."""

from datetime import timedelta
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from django.utils import timezone
from PIL import Image

from itineraries.models import Heartbeat
from narrator.club.health import health
from narrator.club.models import Club
from narrator.delivery.models import Mail
from tests.table import soup, words

SCRIPT = b"<script>alert(1)</script>"


def picture(kind="PNG", size=(40, 20), mode="RGB", **options):
    Image.new(mode, size).save(file := BytesIO(), kind, **options)
    return file.getvalue()


def save(host, content=None, **data):
    logo = {"logo": SimpleUploadedFile("logo.png", content, "image/png")} if content else {}
    return host.post(reverse("host"), {"do": "welcome", **logo, **data})


def states():
    return {each.name: each.state for each in health(timezone.now())}


@pytest.mark.parametrize("page", ["host", "host-people", "host-invitations"])
def test_the_hosts_pages_are_shut_to_narrators_and_visitors(table, page):
    assert table.clients["narrator"].post(reverse(page), {"do": "welcome"}).status_code == 403
    assert table.clients[None].get(reverse(page)).url.startswith(reverse("account_login"))


def test_the_name_and_welcome_are_shown_as_text(host, client, settings):
    settings.SITE_NAME = "Tom & <Jerry>"
    save(host, welcome=f"**Hello** {SCRIPT.decode()}")
    page = soup(client.get("/"))
    assert page.title.text.endswith("Tom & <Jerry>")
    assert page.select_one(".welcome strong").text == "Hello"
    assert SCRIPT.decode() in page.select_one(".welcome").text
    assert client.get(reverse("manifest")).json()["name"] == "Tom & <Jerry>"


@pytest.mark.parametrize(
    ("kind", "mode"), [("PNG", "P"), ("JPEG", "CMYK"), ("WEBP", "RGBA"), ("GIF", "L"), ("PNG", "1")]
)
def test_a_logo_is_served_as_a_small_png_with_nothing_that_came_with_it(host, client, kind, mode):
    assert save(host, picture(kind, (1024, 256), mode, comment=SCRIPT) + SCRIPT).status_code == 302
    served = client.get(reverse("logo"))
    assert (served["Content-Type"], served["X-Content-Type-Options"]) == ("image/png", "nosniff")
    assert Image.open(BytesIO(served.content)).size == (512, 128)
    assert SCRIPT not in served.content
    assert client.get(reverse("logo"), headers={"If-None-Match": served["ETag"]}).status_code == 304


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'<svg xmlns="http://www.w3.org/2000/svg">' + SCRIPT + b"</svg>", "not a whole PNG"),
        (picture(size=(400, 400))[:100], "not a whole PNG"),
        (picture("TIFF"), "not a whole PNG"),
        (picture() + bytes(5_000_000), "5 MB at most"),
        (picture(size=(4097, 1)), "4,096 pixels a side"),
    ],
    ids=["svg", "cut short", "tiff", "heavy", "wide"],
)
def test_a_bad_logo_is_refused_and_the_typed_welcome_is_kept(host, content, cause):
    page = save(host, content, welcome="Hello there")
    assert cause in words(page)
    assert soup(page).textarea.text.strip() == "Hello there"
    assert not Club.objects.exists()


def test_a_logo_of_sixteen_bits_keeps_its_greys(host, client):
    Image.new("I;16", (4, 4), 0x8000).save(file := BytesIO(), "PNG")
    save(host, file.getvalue())
    served = Image.open(BytesIO(client.get(reverse("logo")).content))
    assert served.getpixel((0, 0)) == (128, 128, 128, 255)


def test_a_logo_outlasts_a_new_welcome_until_it_is_removed(host, client):
    save(host, picture())
    save(host, welcome="Hello")
    assert client.get(reverse("logo"))["Content-Type"] == "image/png"
    save(host, no_logo="on")
    assert client.get(reverse("logo"))["Content-Type"] == "image/svg+xml"


def test_health_follows_the_jobs_and_quotes_no_games_error(host, table):
    assert states() == {"Jobs": "failing", "Mail": "off", "Backups": "off"}
    Heartbeat.objects.update_or_create(pk=1, defaults={"at": timezone.now()})
    assert states()["Jobs"] == "working"
    table.game.days.update(failures=1, last_error="KeyError: Cy is guilty")
    page = words(host.get(reverse("host")))
    assert "A game’s job is failing" in page
    assert "Cy" not in page


def test_health_follows_the_mail(host, settings):
    settings.SENDS_MAIL = True
    Mail.objects.create(address="ana@example.org", not_before=timezone.now())
    assert states()["Mail"] == "working"
    Mail.objects.update(not_before=timezone.now() - timedelta(hours=1))
    assert states()["Mail"] == "failing"
    Mail.objects.update(is_hosts_fault=True, last_error="The server said: 535 Bad password")
    assert "535 Bad password" in words(host.get(reverse("host")))
