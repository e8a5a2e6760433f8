import pytest
from django.utils import timezone

from island import casting, joining
from island.locking import RefusedError
from tests import outpost
from tests.factories import UserFactory
from tests.narrator.delivery.post import deliver, inbox
from tests.narrator.steps import send
from tests.table import words
from tests.theatre.steps import finish, key_of, say, stage, start
from theatre import awards, victims


def cast(table, who):
    return send(table, "game_victim", table.game, do="cast-victim", who=who)


def test_the_victim_plays_in_the_theatre_until_the_part_is_taken_away(table):
    table.account("vera")
    assert "Cast vera as the victim." in cast(table, "vera")
    stage(table, "The murder")
    assert "Played by vera, in the theatre alone" in table.read(None, "cast")
    assert "You are wanted in the theatre The murder" in table.read("vera", "game")
    assert "Vic played by vera" in say(table, "vera", "The murder", "Urk.")
    assert "Vic played by vera" in words(start(table, "vera", "open-set", "Boo"))
    assert "Vic voiced" not in say(table, "narrator", "The murder", "Ow.", voicing="Vic")
    for page in [("dossier",), ("notebook",), ("itinerary", 1)]:
        assert table.get("vera", *page).status_code == 403
    deliver()
    assert "You are cast as Vic" in str(inbox(table, "vera"))
    assert "“The murder”" in str(inbox(table, "vera"))
    table.post("narrator", "moderate-thread", key_of("The murder"), do="hide")
    assert "“The murder”" not in str(inbox(table, "vera"))

    send(table, "game_victim", table.game, do="dismiss-victim")
    assert "You no longer play Vic" in say(table, "vera", "Boo", "Still me.", speaker="Vic")
    assert "vera redshirt" in say(table, "vera", "Boo", "Just me.")
    assert "Beyond playing" in table.read(None, "cast")


def test_the_bars_hold_both_ways(new_table):
    table = new_table(start=False, players=["Ana"], sign_ups="open")
    assert "narrator of this game" in cast(table, "narrator")
    assert "already been cast as Ana" in cast(table, "ana")
    assert "No account is called" in cast(table, "nobody")
    vera, now = UserFactory(username="vera", is_staff=True), timezone.now()
    joining.sign_up(table.game, vera, [])
    cast(table, "vera")
    assert not table.game.entries.exists()
    with pytest.raises(RefusedError, match="plays Vic"):
        casting.cast_player(table.character("Ben"), vera, now)
    with pytest.raises(RefusedError, match="plays Vic"):
        casting.add_narrator(table.game, vera)
    cast(table, UserFactory(username="walt").username)
    assert victims.player_of(table.game).username == "walt"
    casting.cast_player(table.character("Ben"), vera, now)


def test_the_victim_can_be_best_actor_but_not_by_their_own_vote(table):
    table.account("vera")
    cast(table, "vera")
    finish(table)
    assert "your own character" in words(table.post("vera", "ballot", names="Vic"))
    table.post("Ana", "ballot", names="Vic")
    awards.close_poll(table.game, timezone.now())
    assert "Vic is Best Actor." in table.read(None, "ballot")


def test_the_cast_page_shows_public_traits(new_table):
    page = new_table(outpost.outpost(), start=False).read(None, "cast")
    assert "Ben Hand: right-handed" in page
