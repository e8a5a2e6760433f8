from datetime import timedelta
from io import BytesIO

import pytest
from django.conf import settings
from django.urls import reverse
from django.utils import timezone

from island.models import Game
from narrator import practice
from tests.factories import islet
from tests.table import words


def test_an_upload_beyond_the_limit_is_told_the_limit(table):
    response = table.post(
        "Ana", "notebook", note="Hm", file=BytesIO(bytes(settings.LARGEST_REQUEST))
    )
    assert response.status_code == 413
    assert "at once is 8 MB" in words(response)
    assert "A file to import can be up to 5 MB." in words(response)
    assert b"Sign in" not in response.content


@pytest.mark.parametrize("address", ["/desk/island/game/?status=%00", "/games/a%00/"])
def test_an_address_with_a_null_character_is_refused(table, address):
    response = table.clients["narrator"].get(address)
    assert response.status_code == 400
    assert "This address has a null character in it." in words(response)


def test_a_null_character_in_a_form_is_marked_and_the_rest_is_kept(table):
    table.post("Ana", "notebook", note="Ask\0Ben")
    assert "Ask\N{REPLACEMENT CHARACTER}Ben" in words(table.get("Ana", "notebook"))


def test_deleting_practice_games_does_not_buy_more_starts(table, monkeypatch):
    monkeypatch.setattr(practice, "shipped_scenarios", lambda: {"islet": islet()})
    client = table.clients["Ana"]

    def start_and_delete():
        page = client.post(reverse("practice"), {"part": "islet/Ben", "item": "antidote"})
        Game.objects.exclude(practice_for=None).delete()
        return page

    assert {start_and_delete().status_code for _ in range(practice.STARTS_AN_HOUR)} == {302}
    assert "You can start 12 practice games an hour." in words(start_and_delete())
    table.clock.move_to(timezone.now() + timedelta(minutes=61), tick=False)
    assert start_and_delete().status_code == 302
