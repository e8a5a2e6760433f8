import re
from datetime import timedelta

import pytest
from django.utils import timezone

from island import casting
from itineraries.deciding import GRACE
from itineraries.models import Itinerary, Submission
from narrator.discourse.models import Bot, Reply
from tests.narrator.delivery.post import TO_THE_FORK
from tests.narrator.discourse.playing import SECOND, OnTheForum, plain
from tests.short_game import PLAYERS, play, short_table
from tests.table import open_link, words
from theatre.models import Ballot

pytestmark = pytest.mark.slow


def readings(who="Ana"):
    return [order.summary for order in Itinerary.objects.filter(character__name=who)]


def test_the_short_scenario_is_played_to_a_champion_on_the_forum_alone(new_table, forum):
    game = OnTheForum(table := short_table(new_table), forum)
    game.connect()
    game.hand_over(*PLAYERS)
    assert "Choose one item" in game.welcome["Odile"]
    assert "You have the Smokie Repellant" in game.say("Odile", "The repellant, please")
    casting.start_game(table.game, timezone.now(), "seed")
    game.settle()
    assert "you are the murderer" in game.news("Inés")
    assert "SHA-256 commitment" in game.news("Odile")

    play(table, game)

    assert "Your vote for Best Actor is for Inés" in game.say("Odile", "I vote for Inés!")
    assert Ballot.objects.get().names == "Inés"
    assert not forum.limited
    assert all(len(forum.threads_of(f"{who}_x")) == 1 for who in ("odile", "barnaby", "ines"))
    assert not Submission.objects.filter(relayed=True).exists()


def test_the_first_message_has_the_dossier_the_map_and_a_link_that_works(game):
    welcome = game.welcome["Ana"]
    assert "Ana snores." in welcome
    assert "Ben cheats." not in welcome
    [upload] = re.findall(r"upload://\S+\.png", welcome)
    assert game.forum.uploads[upload].startswith(b"\x89PNG")
    [code] = re.findall(r"https://games\.example\.org/play/#(\w+)", welcome)
    page = words(open_link(code))
    assert "You are Ana." in page
    assert "not by message" not in page
    assert "Received" in game.say("Ana", "B1, C1, investigate")


def test_results_come_with_their_map_and_the_day_is_not_held_for_a_narrator(game):
    game.say("Ana", "B1, C1, investigate")
    game.until(game.table.day(1).orders_due + GRACE)
    assert game.table.day(1).status == "review"
    game.table.publish(1)
    game.settle()
    results = game.news("Ana")
    assert "Ana: your day 1" in results
    assert "The nightly bulletin" in results
    assert "Your itinerary for day 2" in results
    assert "![Your day 1](upload://" in results
    assert "was sent the results" in words(game.table.desk(1))


def test_a_reminder_goes_only_to_whoever_still_owes(game):
    game.hand_over("Ben")
    game.say("Ana", "B1, C1, investigate")
    game.until(game.table.day(1).orders_due - timedelta(hours=3))
    assert "A deadline is near" in game.news("Ben")
    assert not game.news("Ana")


def test_a_scene_call_has_its_prompt_and_its_link(game):
    game.hand_over("Ben")
    table = game.table
    table.clients["narrator"].post(
        f"/desk/island/game/{table.game.pk}/scenes/",
        {"do": "stage-e3b0c44298fc", "heading": "Tea", "prompt": "Who pours?", "cast": ["Ana"]},
    )
    game.settle()
    call = game.news("Ana")
    assert "Who pours?" in call
    assert "<https://games.example.org/games/islet/" in call
    assert "Who pours?" not in game.news("Ben")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Status please", "Your itinerary for day 1"),
        ("What is my status?", "Your itinerary for day 1"),
        ("[quote]B1, C1[/quote]\nhelp me, please", "How to play here"),
        ("My notebook please", "Suspects left"),
        ("Show me the map", "upload://"),
        ("results, please", "not out yet"),
        ("When is the deadline?", "Orders close"),
        ("ok, got it!", "Still wanted"),
        ("Thank you!!", "Still wanted"),
        ("Yes, confirm", "Nothing is waiting to be confirmed"),
    ],
)
def test_asking_for_something_is_no_refused_order(game, text, expected):
    assert expected in game.say("Ana", text)
    assert not Submission.objects.exists()


def test_a_refusal_says_how_to_put_it_right_and_what_stands(game):
    game.say("Ana", "B1, C1, investigate")
    answer = game.say("Ana", "B1, H3, investigate")
    assert "That was not entered." in answer
    assert "not next to" in answer
    assert "Your order for day 1: B1, C1, investigate." in answer


DOUBTFUL = "B1, C1, investigate\nor maybe not, if Ben goes there"


def test_a_doubtful_reading_counts_only_once_it_is_confirmed(game):
    asked = game.say("Ana", DOUBTFUL)
    assert "It reads as: B1, C1, investigate" in asked
    assert "yes, confirm" in asked
    assert not readings()
    assert "Received" in game.say("Ana", "Yes, that's right")
    assert readings() == ["B1, C1, investigate"]


@pytest.mark.parametrize(
    "reply",
    ["No, cancel that", "Is that right?", "yes but not C1", "Okay, thanks!", "Right, thank you"],
)
def test_nothing_but_a_yes_confirms(game, reply):
    game.say("Ana", DOUBTFUL)
    assert "Received" not in game.say("Ana", reply)
    assert not readings()


def test_a_yes_confirms_nothing_that_its_sender_has_not_seen(game):
    game.write("Ana", DOUBTFUL)
    game.say("Ana", "Yes, confirm")
    assert not readings()


def test_a_yes_does_not_undo_a_later_order_from_the_site(game):
    game.say("Ana", DOUBTFUL)
    game.run(5)
    game.table.order("Ana", 1, "A2")
    assert "You have sent something since" in game.say("Ana", "Yes, confirm")
    assert readings() == ["A2"]


def test_a_message_is_timed_by_the_forum_and_the_day_waits_until_it_is_read(game):
    game.hand_over("Ben")
    day = game.table.day(1)
    game.sweep(day.orders_due - 2 * SECOND)
    game.table.clock.move_to(day.orders_due - SECOND, tick=False)
    game.write("Ana", "B1, C1, investigate")
    game.table.clock.move_to(day.orders_due + SECOND, tick=False)
    game.write("Ben", "B1, C1, investigate")

    game.table.wait_until(day.orders_due + timedelta(minutes=10))
    assert game.table.day(1).status == "open"
    game.settle()

    assert game.table.day(1).status == "review"
    assert Itinerary.objects.get(character__name="Ana").received_at == day.orders_due - SECOND
    assert "came too late" in game.news("Ben")
    assert not readings("Ben")


def test_a_fork_does_not_lapse_until_the_thread_is_read(game):
    game.say("Ana", TO_THE_FORK)
    game.until(game.table.day(1).orders_due + GRACE)
    assert "Crawl in" in game.news("Ana")
    due = game.table.day(1).prompts.get().due_at
    game.sweep(due - 2 * SECOND)
    game.write("Ana", "Crawl in, please")
    game.table.wait_until(due + timedelta(minutes=5))
    assert game.table.day(1).status == "waiting"
    game.settle()
    assert game.table.day(1).prompts.get().answer["choice"] == "crawl"


def test_an_accusation_is_not_heard_until_the_thread_is_read(game):
    game.say("Ana", "I go to A2")
    game.until(game.table.day(1).orders_due + GRACE)
    game.table.publish(1)
    game.say("Ana", "I accuse Cy")
    closes = game.table.day(1).closes_at
    game.sweep(closes - 2 * SECOND)
    game.write("Ana", "Yes, confirm")
    game.table.wait_until(closes + timedelta(minutes=5))
    assert game.table.day(1).status == "published"
    game.settle()
    assert game.table.game.champion == "Ana"


@pytest.mark.parametrize("after", [20, 600], ids=["leaving no revision", "as a revision"])
def test_an_edit_is_a_new_message_and_the_first_text_is_kept(game, after):
    game.say("Ana", "B1, C1, investigate")
    post = game.thread("Ana").posts[-2]
    game.until(timezone.now() + after * SECOND)
    game.forum.edit(post, "B1, C2, investigate")
    game.settle()
    assert "It replaces: B1, C1, investigate" in game.news("Ana")
    assert [each.text for each in Reply.objects.all()] == readings()
    assert Itinerary.objects.last().received_at == post.updated_at


def test_an_edit_after_the_deadline_changes_nothing(game):
    day = game.table.day(1)
    game.until(day.orders_due - timedelta(minutes=3))
    game.say("Ana", "B1, C1, investigate")
    game.table.clock.move_to(day.orders_due + SECOND, tick=False)
    game.forum.edit(game.thread("Ana").posts[-2], "B1, C2, investigate")
    game.settle()
    assert "came too late" in game.news("Ana")
    assert readings() == ["B1, C1, investigate"]


def test_somebody_elses_edit_is_not_the_players_order(game):
    game.say("Ana", "B1, C1, investigate")
    game.forum.add_user("mod", moderator=True)
    game.forum.edit(game.thread("Ana").posts[-2], "I stay put, thanks", by="mod")
    game.settle()
    assert "mod has edited your reply" in game.news("Ana")
    assert readings() == ["B1, C1, investigate"]


def test_the_forums_own_tidying_does_not_bring_back_an_old_order(game):
    game.say("Ana", "B1, C1, investigate")
    first = game.thread("Ana").posts[-2]
    game.say("Ana", "B1, C2, investigate")
    game.forum.revise(first, "B1, C1, investigate.", game.forum.system)
    game.run(40)
    assert readings()[-1] == "B1, C2, investigate"
    assert not game.news("Ana")


def test_deleting_a_reply_is_answered_and_takes_nothing_back(game):
    game.say("Ana", "B1, C1, investigate")
    game.forum.delete(game.thread("Ana").posts[-2])
    game.settle()
    assert "changes nothing" in game.news("Ana")
    assert readings() == ["B1, C1, investigate"]


def test_a_reply_that_quotes_the_whole_welcome_is_read_and_its_link_is_not_stored(game):
    quoted = game.thread("Ana").posts[0].raw.partition("\n\n")[2]
    assert "/play/#" in quoted
    game.say("Ana", f'[quote="narrator_bot, post:1"]\n{quoted}\n[/quote]\n\nB1, C1, investigate')
    assert readings() == ["B1, C1, investigate"]
    assert not Reply.objects.filter(text__contains="/play/#").exists()


def test_the_sender_is_the_forums_id_whatever_any_name_says(game):
    game.hand_over("Ben")
    game.forum.rename("ana_x", "someone_new")
    game.forum.rename("ben_x", "ana_x")
    game.forum.reply("ana_x", game.forum.threads_of("ana_x")[0], "Ana here! B1, C1, investigate")
    game.forum.reply("someone_new", game.forum.threads_of("someone_new")[0], "I go to A2")
    game.settle()
    assert readings("Ana") == ["A2"]
    assert Submission.objects.get(text__contains="Ana here").character.name == "Ben"


def test_a_players_text_pings_nobody(game):
    game.say("Ana", "@everyone @admin <b>look</b> https://spam.example\nB1, C1, investigate")
    answer = game.thread("Ana").posts[-1]
    assert "everyone" in plain(answer.raw)
    assert not re.search(r"@\w|<b>|https://spam", answer.cooked)


def test_a_long_message_is_split_to_the_forums_limit(new_table, forum):
    game = OnTheForum(table := short_table(new_table), forum)
    game.connect(longest=2000)
    game.hand_over("Inés")
    casting.start_game(table.game, timezone.now(), "seed")
    game.settle()
    posts = game.posts("Inés")
    assert [post.raw[:7] for post in posts] == [f"(Part {n + 1}" for n in range(len(posts))]
    assert max(len(post.raw) for post in posts) <= 2000
    assert "upload://" in posts[-1].raw


def test_an_edit_far_back_in_the_stream_is_read_before_the_day_closes(game):
    forum, day = game.forum, game.table.day(1)
    game.until(day.orders_due - timedelta(hours=1))
    game.say("Ana", "B1, C1, investigate")
    post, busy = (
        game.thread("Ana").posts[-2],
        forum.start_message("system", "narrator_bot", "Hi", "x" * 9 + "yz"),
    )
    for number in range(400):
        forum.reply("system", busy, f"Greeting number {number}")
    game.run(60)
    assert Bot.objects.get().newest >= busy.posts[-1].id
    game.sweep(day.orders_due - 2 * SECOND)
    forum.edit(post, "B1, C2, investigate")
    game.run(120)
    assert game.table.day(1).status == "review"
    assert readings()[-1] == "B1, C2, investigate"


def test_replies_are_taken_in_their_order_after_a_backlog(game):
    forum = game.forum
    busy = forum.start_message("system", "narrator_bot", "Hi", "Hello, hello!")
    game.write("Ana", "B1, C1, investigate")
    for number in range(400):
        forum.reply("system", busy, f"Greeting number {number}")
    game.table.wait_until(timezone.now() + SECOND)
    game.write("Ana", "B1, C2, investigate")
    game.run(60)
    assert readings() == ["B1, C1, investigate", "B1, C2, investigate"]


@pytest.mark.parametrize("yes", ["Yes, go ahead", "Yep, I am sure"])
def test_a_question_outlasts_small_talk(game, yes):
    game.say("Ana", DOUBTFUL)
    assert "is this what you mean?" in game.say("Ana", "Status please")
    assert "Received" in game.say("Ana", yes)
    assert readings() == ["B1, C1, investigate"]


def test_a_question_that_another_decision_ends_is_said_to_lapse(game):
    game.write("Ana", DOUBTFUL)
    assert "not confirmed, and lapses: B1, C1, investigate" in game.say("Ana", "I go to A2")


def test_mending_a_typo_in_an_older_order_does_not_bring_it_back_unasked(game):
    game.say("Ana", "B1, C1, investigate. Thnaks")
    first = game.thread("Ana").posts[-2]
    game.say("Ana", "B1, C2, investigate")
    game.forum.edit(first, "B1, C1, investigate. Thanks")
    game.settle()
    assert "You have edited an earlier message" in game.news("Ana")
    assert readings()[-1] == "B1, C2, investigate"
    game.say("Ana", "Yes, confirm")
    assert readings()[-1] == "B1, C1, investigate"


@pytest.mark.parametrize("minutes", [-3, 10])
def test_a_forum_whose_clock_is_wrong_keeps_orders_in_their_order_and_in_time(game, minutes):
    game.forum.skew, due = timedelta(minutes=minutes), game.table.day(1).orders_due
    game.sweep(due - 40 * SECOND)
    game.table.order("Ana", 1, "A2")
    game.table.clock.move_to(due - 10 * SECOND, tick=False)
    game.write("Ana", "B1, C1, investigate")
    game.table.wait_until(due + GRACE)
    assert game.table.day(1).status == "open"
    game.settle()
    assert game.table.day(1).status == "review"
    assert readings() == ["A2", "B1, C1, investigate"]
