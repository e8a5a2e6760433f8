from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from island import casting
from island.models import Notice
from tests.factories import UserFactory
from tests.narrator.delivery.post import deliver, inbox
from tests.table import soup, words
from tests.theatre.steps import key_of, say, start
from theatre.models import Post, Thread
from theatre.speaking import POSTS_A_MINUTE, THREADS_A_DAY


def moderate(table, who, title, do, number=None):
    where = (
        ["moderate-post", key_of(title), number] if number else ["moderate-thread", key_of(title)]
    )
    return words(table.post(who, *where, do=do))


def to_do(table):
    return words(table.clients["narrator"].get(reverse("admin:index")))


def readers_of(table, title):
    table.account("red")
    return {
        who for who in table.clients if table.get(who, "thread", key_of(title)).status_code == 200
    }


def replace_player(table, name):
    casting.cast_player(table.character(name), UserFactory(username="new"), timezone.now())


def test_characters_and_redshirts_share_the_open_set_even_before_the_game(new_table):
    table = new_table(start=False)
    table.account("red")
    start(table, "red", "open-set", "Stirring the pot")
    page = say(table, "Ana", "Stirring the pot", "Go away.")
    assert "red redshirt" in page
    assert "Ana played by ana" in page
    signed_out = table.post(None, "thread", key_of("Stirring the pot"), text="My words")
    assert signed_out.status_code == 403
    assert "My words" in words(signed_out)


def test_a_preview_posts_nothing_and_a_double_click_posts_once(table):
    preview = start(table, "Ana", "open-set", "Hi", "So **bold**", preview="1")
    assert soup(preview).select_one(".preview strong").text == "bold"
    assert not Thread.objects.exists()
    for _ in range(2):
        start(table, "Ana", "open-set", "Hi")
        say(table, "Ben", "Hi", "Hi yourself.")
    assert Post.objects.count() == 2


def test_long_threads_are_paged_and_a_reader_is_sent_to_their_first_unread_post(table):
    start(table, "Ana", "open-set", "Long")
    assert "Long New" in table.read("Ben", "open-set")
    for number in range(2, 29):
        say(table, "narrator", "Long", f"Line {number}.")
    first_page = table.read("Ben", "thread", key_of("Long"))
    assert "Line 25." in first_page
    assert "Line 26." not in first_page
    listed = table.get("Ben", "open-set")
    assert "Long 3 unread" in words(listed)
    link = soup(listed).select_one(".threads a")["href"]
    assert link.endswith("?page=2#post-26")
    assert "Unread from here" in words(table.clients["Ben"].get(link))
    table.get("Ben", "thread", key_of("Long"))
    assert "unread" not in table.read("Ben", "open-set")


def test_limits_are_named_and_the_text_is_kept(table):
    start(table, "Ana", "open-set", "Hi")
    assert "the most is 10000" in say(table, "Ana", "Hi", "x" * 10_001)
    pages = [say(table, "Ben", "Hi", f"Word {number}") for number in range(POSTS_A_MINUTE + 1)]
    assert "posts a minute" not in pages[-2]
    assert "posts a minute" in pages[-1]
    assert f"Word {POSTS_A_MINUTE}" in pages[-1]
    for number in range(THREADS_A_DAY + 1):
        table.wait_until(timezone.now() + timedelta(minutes=1))
        page = words(start(table, "Cy", "open-set", f"Thread {number}"))
    assert "which is the most" in page
    assert Thread.objects.count() == THREADS_A_DAY + 1


def test_narrators_moderate_on_the_record_and_nobody_else_can(table):
    start(table, "Ana", "open-set", "Hi", "Something rude.")
    for do, number in [("remove", 1), ("withdraw", 1), ("silence", 1), ("hide", None)]:
        assert "Only the narrators" in moderate(table, "Ben", "Hi", do, number)

    moderate(table, "narrator", "Hi", "remove", 1)
    assert "Something rude." not in table.read("Ben", "thread", key_of("Hi"))
    assert "Removed by the narrators." in moderate(table, "Ana", "Hi", "withdraw", 1)
    moderate(table, "narrator", "Hi", "silence", 1)
    assert "stopped you from posting" in say(table, "Ana", "Hi", "Again!")
    assert start(table, "Ana", "private", "Sorry").redirect_chain
    moderate(table, "narrator", "Hi", "unsilence", 1)
    moderate(table, "narrator", "Hi", "close")
    assert "This thread is closed." in say(table, "Ana", "Hi", "Again!")
    moderate(table, "narrator", "Hi", "reopen")
    say(table, "Ana", "Hi", "Again!")
    assert Post.objects.filter(text="Again!").count() == 1
    moderate(table, "narrator", "Hi", "hide")
    assert readers_of(table, "Hi") == {"narrator"}
    assert table.game.log.last().what == "Removed Ana’s post 1 in “Hi”."
    assert table.game.log.count() == 6


@pytest.mark.parametrize(
    ("who", "text", "source"),
    [
        ("Cy", "Suppose that cy used a COCONUT?", "your dossier"),
        ("Ana", "I found Ben’s marked cards!", "a clue that you hold"),
        ("narrator", "Ben's marked cards", "Ben’s dossier"),
        ("Ana", "You investigate Grove (C3).", "your results for day 1"),
        ("narrator", "You investigate Grove (C3).", "a player’s results"),
        ("Ana", "Suppose that Cy used a coconut?", None),
        ("Dee", "I found Ben's marked cards!", None),
        ("Ana", "Somebody has done for Vic.", None),
    ],
)
def test_authors_are_warned_of_the_secrets_that_they_know_and_no_others(table, who, text, source):
    table.play(1, Ana="B2, C3, investigate")
    page = words(start(table, who, "open-set", "Hm", text))
    assert (f"comes from {source}." in page) is bool(source)
    assert Thread.objects.exists() is not bool(source)


def test_a_post_sent_despite_the_warning_goes_to_the_desk(table):
    start(table, "Cy", "open-set", "Cy used a coconut", sure="on")
    assert "warning" not in table.read("Ana", "thread", key_of("Cy used a coconut"))
    assert "Cy was warned of quoting a secret" in to_do(table)
    moderate(table, "Cy", "Cy used a coconut", "withdraw", 1)
    assert "Its author withdrew it" in moderate(
        table, "narrator", "Cy used a coconut", "restore", 1
    )
    moderate(table, "narrator", "Cy used a coconut", "seen", 1)
    assert "Withdrawn by its author" in table.read("Ana", "thread", key_of("Cy used a coconut"))
    assert "was warned" not in to_do(table)


@pytest.mark.forms
def test_a_former_player_is_warned_of_the_dossier_but_cannot_test_later_finds(table):
    replace_player(table, "Cy")
    table.account("new")
    table.play(1, new="B2, C3, investigate")
    assert "from Cy’s dossier" in words(start(table, "Cy", "open-set", "A", "Cy used a coconut"))
    assert start(table, "Cy", "open-set", "B", "Ben's marked cards").redirect_chain


def test_a_thread_with_the_narrators_belongs_to_the_character(table):
    table.add_teammate("Ana", "mate")
    start(table, "Ana", "private", "A question", cast=["Ben"])
    assert readers_of(table, "A question") == {"Ana", "mate", "narrator"}
    say(table, "narrator", "A question", "An answer.")
    assert "A question1 unread" in table.read("Ana", "game")
    assert "Private 1 unread" in table.read("Ana", "closed-set")
    notices = table.game.notices.exclude(kind=Notice.Kind.START)
    told = notices.order_by("pk").values_list("kind", "character__name")
    assert list(told) == [(Notice.Kind.DESK, None), (Notice.Kind.MESSAGE, "Ana")]
    replace_player(table, "Ana")
    table.account("new")
    assert readers_of(table, "A question") == {"new", "narrator"}


def test_characters_write_to_one_another_only_where_narrators_open_a_thread(table):
    table.account("red")
    assert "for the game’s characters" in words(
        start(table, "red", "private", "Psst", cast=["Ana"])
    )
    start(table, "narrator", "private", "You two", cast=["Ana", "Ben"])
    say(table, "Ana", "You two", "Meet me behind the old well at noon.")
    assert "A private thread has something new" in to_do(table)
    assert readers_of(table, "You two") == {"Ana", "Ben", "narrator"}
    assert "something new" not in to_do(table)
    warned = start(table, "Ben", "open-set", "Hm", "She said: behind the old well at noon")
    assert "from the private thread “You two”" in words(warned)


def test_a_circle_of_tails_can_talk_until_it_has_decided(table):
    table.tail("Ana", 1, "Ben")
    table.tail("Ben", 1, "Ana")
    table.tail("Cy", 1, "Ana")
    table.close(1)
    title = "A circle of tails on day 1"
    assert key_of(title) in table.get("Ana", "choice", 1).text
    assert readers_of(table, title) == {"Ana", "Ben", "narrator"}
    assert "Ana played by ana" in say(table, "Ana", title, "The well?")
    table.post("Ben", "choice", 1, refuse="1")
    assert "This thread is closed." in say(table, "Ana", title, "And another thing.")


@pytest.mark.parametrize("who", ["Ana", "red"])
def test_a_report_is_between_one_account_and_the_narrators(table, who):
    table.account("red")
    table.add_teammate("Ana", "mate")
    start(table, "Ben", "open-set", "Hi")
    link = soup(table.get(who, "thread", key_of("Hi"))).select_one(".post-tools a")["href"]
    assert "#post-1" in soup(table.clients[who].get(link)).textarea.text
    start(table, who, "report", "Whispers")
    assert "A report has something new: “Whispers”" in to_do(table)
    assert readers_of(table, "Whispers") == {who, "narrator"}
    say(table, "narrator", "Whispers", "We will look into it.")
    deliver()
    told = {each for each in (who, "mate", "Ben") if "Whispers" in " ".join(inbox(table, each))}
    assert told == {who}


def test_a_narrator_looking_on_sees_only_that_characters_threads_and_reads_none_for_them(table):
    start(table, "narrator", "private", "For Ana", cast=["Ana"])
    start(table, "narrator", "private", "For Ben", cast=["Ben"])
    look = reverse("admin:island_game_look", args=[table.game.pk])
    table.clients["narrator"].post(look, {"as": "Ana"})
    page = table.read("narrator", "private")
    assert "For Ana" in page
    assert "For Ben" not in page
    table.get("narrator", "thread", key_of("For Ana"))
    assert "For Ana New" in table.read("Ana", "private")


def test_narrators_are_warned_of_their_own_private_words(table):
    text = "Since you are the murderer you should keep well away."
    start(table, "narrator", "private", "A word", text, cast=["Cy"])
    assert "from the private thread" in words(start(table, "narrator", "open-set", "Oops", text))


def test_a_second_message_is_announced_only_once_the_first_has_been_read(table):
    told = table.game.notices.filter(kind=Notice.Kind.MESSAGE)
    start(table, "narrator", "private", "A word", cast=["Cy"])
    say(table, "narrator", "A word", "And another.")
    assert told.count() == 1
    table.get("Cy", "thread", key_of("A word"))
    say(table, "narrator", "A word", "A correction.")
    assert told.count() == 2


def test_a_page_opened_in_character_does_not_post_under_a_former_players_own_name(table):
    start(table, "Ben", "open-set", "Hi")
    replace_player(table, "Ana")
    assert "You no longer play Ana" in say(table, "Ana", "Hi", "Me again.", speaker="Ana")
    assert "Write something first" in say(table, "Ben", "Hi", "\u200b")
    assert Post.objects.count() == 1
