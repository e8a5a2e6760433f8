from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from island import casting
from itineraries.deciding import GRACE
from itineraries.models import Itinerary
from narrator.desk import refusals
from narrator.tokens.models import Token
from tests.factories import UserFactory
from tests.narrator.api.calling import Caller, outcome, token_on
from tests.narrator.delivery.post import TO_THE_FORK


@pytest.fixture
def relay(table):
    table.on_forum("Ana")
    return Caller.narrating(table)


def enter(relay, text, at=None, **more):
    sent_at = (at or timezone.now()).isoformat()
    return relay.post("messages", **{"character": "Ana", "text": text, "sent_at": sent_at} | more)


def carry(relay):
    """Send the whole queue, and give what went to Ana."""
    carried = []
    while queue := relay.get("queue").json()["items"]:
        part = queue[0]
        carried += [part["text"]] * (part["forum_player"] == "ana-on-the-forum")
        sent = {"character": part["character"], "token": part["token"]}
        assert relay.post("queue/sent", **sent).status_code == 200
        assert outcome(relay.post("queue/sent", **sent)) == (422, "overtaken")
    return "\n".join(carried)


def test_a_bot_carries_a_whole_day_with_a_fork(table, relay):
    assert "Ana snores." in carry(relay)
    assert "Ana" in [debt["character"] for debt in relay.get("owed").json()["items"]]
    assert enter(relay, f"Hi! {TO_THE_FORK}").json()["outcome"] == "accepted"
    assert "Ana" not in [debt["character"] for debt in relay.get("owed").json()["items"]]

    table.close(1)
    due = table.day(1).orders_due
    early = relay.post("read", to=(due - timedelta(seconds=1)).isoformat())
    assert early.json()["waits_for_messages_to"]
    for _ in range(2):
        assert not relay.post("read", to=due.isoformat()).json()["waits_for_messages_to"]
    assert "Crawl in" in carry(relay)
    assert "Crawl in" in enter(relay, "I crawl in").json()["reply"][0]
    assert relay.get("").json()["wants_review"]

    table.publish(1)
    assert "Ana: your day 1" in carry(relay)
    table.wait_until(table.day(1).closes_at + GRACE)
    relay.post("read", to=timezone.now().isoformat())
    assert table.day(1).status == "settled"
    assert table.game.log.filter(what__contains="Entered for Ana").count() == 2


def test_a_message_is_timed_by_the_forum_and_a_repeat_changes_nothing(table, relay):
    first = timezone.now()
    table.close(1)
    enter(relay, "B1, C1", first)
    enter(relay, "B1, C2", first + timedelta(hours=1))
    enter(relay, "B1, C1", first)
    assert enter(relay, "B1, B2").json()["code"] == "late"
    standing = Itinerary.objects.filter(character__name="Ana", dropped=False).last()
    assert standing.reading == "B1, C2"
    assert "not come yet" in enter(relay, "B1", timezone.now() + timedelta(hours=1)).text


def test_a_refusal_is_the_bots_to_carry_back_and_not_the_narrators(table, relay):
    refused = enter(relay, "H3, investigate").json()
    assert (refused["outcome"], refused["code"]) == ("refused", "not-adjacent")
    assert refused["reply"][0].startswith("[b]That was not entered.[/b]")
    assert not refusals.replies(table.game)
    asked = enter(relay, text := "B1, C1, investigate\nor maybe not, if Ben goes there").json()
    assert asked["outcome"] == "unconfirmed"
    assert enter(relay, text, confirm=asked["reading"]).json()["outcome"] == "accepted"
    assert outcome(enter(relay, "B1", character="Zed")) == (422, "no-part")


def test_each_kind_of_token_opens_only_its_own_side(table, relay):
    assert outcome(relay.get("/me")) == (403, "wrong-token")
    assert outcome(Caller.of(table, "Ben").get("/narrator/queue")) == (403, "wrong-token")


def test_a_token_is_made_and_revoked_on_the_desk(table):
    client, url = (
        table.clients["narrator"],
        reverse("admin:island_game_tokens", args=[table.game.pk]),
    )
    relay = Caller(token_on(client.post(url, {"do": "token", "label": "Ours"})), "/narrator")
    assert relay.get("").json()["game"]["slug"] == "islet"
    assert relay.token not in client.get(url).text + table.game.log.first().what
    client.post(url, {"do": f"revoke-{Token.objects.get().key}"})
    assert relay.get("").status_code == 401


def test_a_token_ends_when_its_narrator_leaves(table, relay):
    casting.add_narrator(table.game, UserFactory(is_staff=True))
    casting.remove_narrator(table.game, table.narrator)
    assert relay.get("").status_code == 401
