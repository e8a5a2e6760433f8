import re
from datetime import timedelta

import pytest
from django.utils import timezone

from island import casting, links
from itineraries.deciding import GRACE
from itineraries.models import Accusation, Itinerary, Prompt, Submission
from narrator.discord.models import Link
from tests.factories import UserFactory
from tests.narrator.delivery.post import TO_THE_FORK, tell
from tests.narrator.discord.playing import OnDiscord
from tests.short_game import PLAYERS, play, short_table
from tests.table import words

DOUBTFUL = "B1, C1, investigate or maybe not, if Ben goes there"


def readings():
    return [order.summary for order in Itinerary.objects.filter(entered_by__isnull=False)]


@pytest.mark.slow
def test_the_short_scenario_is_played_to_a_champion_on_discord_alone(new_table, discord):
    game = OnDiscord(table := short_table(new_table), discord)
    game.link("narrator")
    for who in PLAYERS:
        game.run("narrator", "cast", who=who, player=game.user(who))
        [offer] = game.unopened(who)
        welcome = game.press(who, offer, "Accept it")
        assert links.find(re.search(r"/play/#(\w+)", welcome.text)[1]).character.name == who
        if who == "Odile":
            game.press(who, welcome.messages[-1], "Smokie Repellant")
    casting.start_game(table.game, timezone.now(), "seed")
    game.sweep()
    assert "you are the murderer" in game.news("Inés")

    play(table, game)

    results = game.run("Odile", "results", day=1)
    assert len(results.messages) > 1
    assert results.messages[-1].files["day-1.png"].startswith(b"\x89PNG")
    assert "Your vote for Best Actor is for Inés" in game.run("Odile", "vote", who="inés").words
    assert not Submission.objects.filter(relayed=True).exists()
    assert {status for _, _, _, status, _ in discord.requests} == {200}


@pytest.mark.parametrize("in_dm", [False, True])
def test_every_page_is_answered_privately(game, in_dm):
    pages = {"status": "Orders close", "notebook": "Suspects left", "dossier": "Ana snores."}
    for command, expected in (pages | {"results": "not out yet", "help": "/order"}).items():
        assert expected in game.run("Ana", command, in_dm=in_dm).words
    assert list(game.run("Ana", "map", in_dm=in_dm).original.files) == ["map.png"]


def test_a_direct_message_says_only_that_something_waits(game):
    game.run("Ana", "order", route=TO_THE_FORK)
    game.until(game.table.day(1).orders_due + GRACE)
    [told] = game.unopened("Ana")
    assert told.content == "Murder on the Islet: a decision waits for you"
    fork = game.press("Ana", told, "Show me").messages[-1]
    assert fork.buttons[:2] == ["Carry on", "Crawl in"]
    assert "Received" in game.press("Ana", fork, "Carry on").words
    assert "no longer on offer" in game.fill_in("Ana", fork, "Crawl in", "").words
    assert Prompt.objects.get().answer.get("choice", "carry-on") == "carry-on"


def test_a_fork_is_chosen_by_command_too(game):
    game.run("Ana", "order", route=TO_THE_FORK)
    game.until(game.table.day(1).orders_due + GRACE)
    game.run("Ana", "choose", option="crawl in", route="H3")
    assert Prompt.objects.get().answer.items() >= {"choice": "crawl", "route": "H3"}.items()


def test_a_circle_agrees_by_button(game):
    game.link("Ben")
    game.run("Ana", "tail", who="ben")
    game.run("Ben", "tail", who="Ana")
    game.until(game.table.day(1).orders_due + GRACE)
    game.fill_in("Ana", game.run("Ana", "status").messages[-1], "Reply", "B1\nC1")
    game.press("Ben", game.run("Ben", "status").messages[-1], "Agree to Ana’s route: B1, C1")
    assert Prompt.objects.get().answer["route"] == "B1, C1"


def test_an_old_confirm_button_does_not_undo_a_later_order(game):
    asked = game.run("Ana", "order", route=DOUBTFUL).original
    assert not readings()
    game.table.clock.shift(1)
    game.press("Ana", asked, "Yes, enter it")
    game.table.clock.shift(1)
    game.run("Ana", "order", route="B1, A2")
    assert "confirmed that already" in game.press("Ana", asked, "Yes, enter it").words
    assert readings() == ["B1, C1, investigate", "B1, A2"]


def test_a_button_does_nothing_for_anybody_else(game):
    game.link("Ben")
    game.table.play(1, Ana="A2", Ben="A2")
    asked = game.run("Ana", "accuse", who="Cy").original
    asked.ephemeral = False
    assert "too old to confirm" in game.press("Ben", asked, "Yes, enter it").words
    assert "You have no part" in game.press("Zed", asked, "Yes, enter it").words
    assert not Accusation.objects.exists()


def test_a_players_text_pings_nobody(game):
    answer = game.run("Ana", "reply", text="Hello @everyone <@123456> [x](https://spam.example)")
    assert "@everyone" not in answer.text
    assert all(
        body["allowed_mentions"] == {"parse": []}
        for _, how, path, _, body in game.discord.requests
        if "webhooks" in path
    )


def test_a_stranger_and_a_player_who_has_left_learn_nothing(game):
    assert "You have no part" in game.run("Zed", "dossier").words
    tell(game.table, "Ana", "message", "The cave is at B3.")
    game.sweep()
    [told] = game.unopened("Ana")
    waiting = game.discord.command(game.user("Ana"), "dossier")
    casting.cast_player(game.table.character("Ana"), UserFactory(), timezone.now())
    assert game.answered(waiting).words == "You no longer play that part."
    assert "You have no part" in game.press("Ana", told, "Show me").words
    assert "You have no part" in game.order("Ana", "B1")
    assert not readings()


def test_a_code_works_once_and_not_for_long(game):
    code = game.code_for("Ben")
    assert "You are linked" in game.run("Ben", "link", code=f" {code.lower()} ").words
    assert "wrong, used or too old" in game.run("Zed", "link", code=code).words
    code = game.code_for("Cy")
    game.table.clock.shift(timedelta(minutes=16))
    assert "wrong, used or too old" in game.run("Cy", "link", code=code).words
    assert "codes an hour" in [game.run("Zed", "link", code="GUESS").words for _ in range(10)][-1]


@pytest.mark.parametrize("other", ["Ben", "narrator"])
def test_one_discord_user_has_one_place_in_a_game(game, other):
    assert "may have only one" in game.run("Ana", "link", code=game.code_for(other)).words


def test_an_offer_opens_nothing_until_its_own_player_accepts(new_table, discord):
    game = OnDiscord(table := new_table(players=["Ben"]), discord)
    game.link("narrator")
    game.link("Ben")

    def cast(by, who, player):
        return game.run(by, "cast", who=who, player=game.user(player)).words

    assert "That is for narrators" in cast("Ben", "Ana", "Ben")
    assert "Ben has a player" in cast("narrator", "Ben", "Zed")
    assert "may have only one" in cast("narrator", "Ana", "Ben")
    assert table.character("Ana").computer
    assert "is offered" in cast("narrator", "Ana", "Zed")
    assert "is offered" in cast("narrator", "Ana", "Ana")
    assert "You have no part" in game.run("Ana", "dossier").words
    assert "Ana’s player has not used /join" in words(table.clients["narrator"].get("/desk/"))
    assert "No part is waiting" in game.run("Zed", "join").words
    assert "Ana snores." in game.run("Ana", "join").words
    assert "Received" in game.order("Ana", "B1")


def test_a_link_that_was_made_by_a_personal_link_ends_with_it(game):
    game.table.on_link("Ben")
    game.link("Ben", game.table.url("link-connections"))
    game.table.on_link("Ben")
    assert "You have no part" in game.run("Ben", "dossier").words


def test_a_player_in_two_games_must_say_which(game, new_table):
    new_table(slug="second", title="Second", players=["Ana"])
    assert "several games" in game.order("Ana", "B1")
    offered = game.discord.autocomplete(game.user("Ana"), "order", "game", game="sec")
    assert offered == [{"name": "Second", "value": "second"}]
    game.run("Ana", "order", route="B1", game="second")
    assert Itinerary.objects.get().day.game.slug == "second"


def test_names_are_suggested_only_to_those_in_the_game(game):
    assert len(game.discord.autocomplete(game.user("Ana"), "tail", "who", who="e")) == 2
    assert not game.discord.autocomplete(game.user("Zed"), "tail", "who")


def test_a_narrator_sees_what_is_owed_and_is_called_to_the_desk(game):
    game.link("narrator")
    game.order("Ana", "B1")
    owed = game.run("narrator", "owed").words
    assert "Ben: itinerary for day 1" in owed
    assert "Ana" not in owed
    assert "That is for narrators" in game.run("Ana", "owed").words
    game.until(game.table.day(1).orders_due + GRACE)
    [call] = game.unopened("narrator")
    assert call.rows[0]["components"][0]["url"].startswith("https://games.example.org/desk/")
    assert "waits for your review" in game.press("narrator", call, "What is owed").words


def test_a_player_can_turn_messages_off_or_unlink(game):
    game.run("Ana", "messages", on=False)
    tell(game.table, "Ana")
    assert "Received" in game.order("Ana", "B1")
    assert not game.unopened("Ana")
    game.run("Ana", "unlink")
    assert not Link.objects.exists()


def test_a_reading_can_be_confirmed_in_words(game):
    asked = game.run("Ana", "order", route=DOUBTFUL).original
    game.fill_in("Ana", asked, "Reply", "yes, confirm")
    assert readings() == ["B1, C1, investigate"]


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("choose", {"option": "tunnel", "route": "B1, C1"}),
        ("item", {"item": "antidote"}),
        ("vote", {"who": "Cy"}),
    ],
)
def test_a_command_out_of_its_time_is_never_read_as_an_order(game, command, options):
    assert "Nothing was done" in game.run("Ana", command, **options).words
    assert not Submission.objects.exists()
