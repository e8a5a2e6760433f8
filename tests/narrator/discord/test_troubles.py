import json
from argparse import Namespace
from datetime import timedelta

import pytest
from django.db import OperationalError
from django.urls import reverse
from django.utils import timezone

from itineraries.abandonment import abandon
from itineraries.models import Itinerary
from narrator.commands import register_discord
from narrator.delivery.models import Parcel
from narrator.discord import dispatch
from tests.narrator.delivery.post import inbox, tell
from tests.narrator.discord.playing import OnDiscord, standing_in, to_the_site
from tests.table import words

PING = b'{"type": 1}'


def test_with_no_application_there_is_no_endpoint(db):
    assert to_the_site(PING, {})[0] == 404


def test_only_a_fresh_signature_of_these_bytes_is_taken(db, discord):
    now = int(timezone.now().timestamp())
    assert to_the_site(PING, discord.signed(PING)) == (200, b'{"type": 1}')
    wrong = [
        {},
        discord.signed(b'{"type":1}'),
        discord.signed(PING, now - 400),
        discord.signed(PING, "soon"),
        discord.signed(PING) | {"X-Signature-Timestamp": str(now + 1)},
        discord.signed(PING) | {"X-Signature-Ed25519": "zz"},
    ]
    assert {to_the_site(PING, headers)[0] for headers in wrong} == {401}


@pytest.mark.parametrize("body", [b"{", b"[]", b'{"type": 2}', b'{"type": 99}'])
def test_a_signed_body_that_makes_no_sense_is_refused(db, discord, body):
    assert to_the_site(body, discord.signed(body))[0] == 400


def test_a_second_delivery_does_not_bring_back_an_old_order(game):
    first = game.run("Ana", "order", route="B1")
    game.run("Ana", "order", route="A2")
    sent = len(game.discord.requests)
    assert game.discord.replay(first).status == 200
    game.sweep()
    game.table.clock.shift(timedelta(minutes=6))
    assert game.discord.replay(first).status == 401
    assert [order.reading for order in Itinerary.objects.all()] == ["B1", "A2"]
    assert len(game.discord.requests) == sent


def test_an_order_stands_while_discord_is_down_and_its_receipt_follows(game):
    game.discord.down = True
    order = game.run("Ana", "order", route="B1")
    assert (order.text, Itinerary.objects.count()) == ("", 1)
    game.discord.down = False
    game.table.clock.shift(5)
    assert "Received" in game.answered(order).words


def test_a_receipt_that_can_no_longer_be_sent_is_dropped(game):
    game.discord.down = True
    game.run("Ana", "order", route="B1")
    game.discord.down = False
    game.table.clock.shift(timedelta(minutes=16))
    assert "Your itinerary is in: B1" in game.run("Ana", "status").words
    assert not Parcel.objects.filter(status="waiting").exists()


def test_a_429_is_waited_out(game):
    game.discord.rate_limit_next(20)
    order = game.run("Ana", "order", route="B1")
    game.table.clock.shift(19)
    assert not game.answered(order).text
    game.table.clock.shift(2)
    assert "Received" in game.answered(order).words


def test_a_long_answer_goes_on_from_the_part_that_failed(game):
    game.table.game.notices.create(text="word " * 900, made_at=timezone.now())
    game.sweep()
    game.discord.script += [None, (503, "", {})]
    status = game.run("Ana", "status")
    game.table.clock.shift(5)
    numbers = [message.content[:7] for message in game.answered(status).messages]
    assert numbers == [f"(Part {number}" for number in range(1, len(numbers) + 1)]
    assert "Orders close" in status.messages[-1].content


def test_a_busy_database_is_owned_up_to(game, monkeypatch):
    def locked(*_):
        raise OperationalError("database is locked")

    monkeypatch.setattr(dispatch, "allows", locked)
    game.order("Ana", "B1")
    assert "this has not been saved" in game.discord.requests[-1][-1]["content"]


def test_closed_direct_messages_lose_nothing(game):
    game.user("Ana").dms_open = False
    game.table.play(1, Ana="B1")
    game.sweep()
    assert not Parcel.objects.filter(status="waiting").exists()
    assert "Ana: your day 1" in game.run("Ana", "results").words
    assert "Day 1’s results are out." in inbox(game.table, "Ana")
    assert "refuses our direct messages" in words(game.table.clients["Ana"].get("/connections/"))


def test_a_message_whose_answer_is_lost_comes_once(game):
    game.discord.script += [None, "hang up"]
    tell(game.table, "Ana")
    game.sweep()
    game.table.clock.shift(5)
    game.sweep()
    assert len(game.unopened("Ana")) == 1
    assert not Parcel.objects.filter(status="waiting").exists()


def test_a_reset_token_stops_only_direct_messages_and_only_until_it_is_replaced(game, settings):
    game.discord.reset_token()
    tell(game.table, "Ana")
    assert "Received" in game.order("Ana", "B1")
    assert "does not take NARRATOR_DISCORD_TOKEN" in examined(game)
    settings.DISCORD = settings.DISCORD | {"TOKEN": game.discord.token}
    game.table.clock.shift(5)
    game.sweep()
    assert len(game.unopened("Ana")) == 1


def test_an_idle_site_asks_nothing_of_discord(game):
    asked = len(game.discord.requests)
    for _ in range(3):
        game.until(timezone.now() + timedelta(minutes=1))
    assert len(game.discord.requests) == asked


def examined(game):
    url = reverse("admin:island_game_discord", args=[game.table.game.pk])
    return words(game.table.clients["narrator"].post(url, {"do": "test"}, follow=True))


def test_one_command_registers_the_site(table, settings, capsys):
    assert "are not set" in examined(OnDiscord(table, None))
    with standing_in(settings, registered=False) as discord:
        game = OnDiscord(table, discord)
        assert "does not send its interactions" in examined(game)
        assert "lacks this site’s commands" in examined(game)
        assert register_discord.run(Namespace()) == 0
        assert f"client_id={discord.application_id}" in capsys.readouterr().out
        assert "Discord has this site’s address and commands" in examined(game)
        assert "accuse" in json.dumps(discord.commands)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"ID": "1"}, "NARRATOR_DISCORD_ID is not"),
        ({"KEY": "0" * 64}, "NARRATOR_DISCORD_KEY is not"),
        ({"TOKEN": "old"}, "does not take NARRATOR_DISCORD_TOKEN"),
    ],
)
def test_a_wrong_setting_is_named(db, discord, settings, capsys, change, cause):
    settings.DISCORD = settings.DISCORD | change
    assert register_discord.run(Namespace()) == 1
    assert cause in capsys.readouterr().err


def test_an_abandoned_game_answers_every_command_and_takes_nothing(game):
    abandon(game.table.game, timezone.now())
    for command in ("status", "results", "map", "notebook", "dossier", "help"):
        assert "in trouble" not in game.run("Ana", command).text
    assert "not taking decisions" in game.run("Ana", "order", route="B1").text
