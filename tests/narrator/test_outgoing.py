"""The queue of messages to send."""

from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from island import casting
from island.models import Game
from island.posts.splitting import length
from itineraries import corrections, cycle, pacing, recasting
from narrator.desk import outbox, outgoing, texts
from narrator.desk.models import Sent
from narrator.outlets.models import Outlet
from narrator.outlets.queueing import catch_up
from tests.factories import UserFactory, islet
from tests.itineraries.test_interrogations import OWN_WORDS, TEMPLATES, answer, ask, judge
from tests.narrator.steps import due, to_do
from tests.table import client_for, soup, words
from tests.theatre.steps import meet_at_the_well, stage

THREAD = "the game’s thread"
FORK = "B1, C1, D1, C1"


def by_message(table, *names):
    """They keep their accounts, with which the tests make their moves."""
    for name in names:
        table.game.characters.filter(name=name).update(forum_player=f"{name}Fan")


def url(table):
    return reverse("admin:island_game_outgoing", args=[table.game.pk])


def look(table, **query):
    return table.clients["narrator"].get(url(table), query)


def press(table, **data):
    return table.clients["narrator"].post(url(table), data, follow=True)


def fields(form):
    return {field["name"]: field.get("value", "") for field in form.select("input[name]")}


def send_one(table, page=None):
    form = soup(page or look(table)).select_one("[data-queue]")
    return press(table, **fields(form) | {"copied": "yes"})


def send_all(table):
    """What each got, in the order that they were written to."""
    got, page = {}, look(table)
    while form := soup(page).select_one("[data-queue]"):
        to = form.select_one(".queue-name").text
        got[to] = f"{got.get(to, '')}{form.textarea.text}\n"
        page = send_one(table, page)
        assert soup(page).select_one("#last .queue-name").text == to
    return got


def waiting(table):
    queue = outbox.queue_of(table.game, timezone.now())
    return [(slip.forum_player or THREAD, slip.subject) for slip in queue]


@pytest.fixture
def game(table):
    """Ana and Ben play by message, and have had their dossiers."""
    by_message(table, "Ana", "Ben")
    press(table, do="forum", kind="text")
    send_all(table)
    return table


def test_a_game_begins_with_the_opening_post_and_each_dossier(table):
    assert waiting(table) == []
    by_message(table, "Ana", "Cy")
    assert "Messages to send: 3." in to_do(table)
    picture = soup(look(table)).select_one("a[download]")["href"]
    assert table.clients["narrator"].get(picture).content.startswith(b"\x89PNG")
    got = send_all(table)
    assert list(got) == [THREAD, "AnaFan", "CyFan"]
    assert [to for to, text in got.items() if "Cy used a coconut." in text] == ["CyFan"]
    assert "“C2, D3, investigate”" in got["AnaFan"]
    assert "“Sticks on Ben:” and three numbered questions" in got["AnaFan"]
    assert "Messages to send" not in to_do(table)


def test_a_day_has_no_filler_and_one_message_for_each(game):
    ask(game, TEMPLATES)
    game.order("Ana", 1, "A2")
    game.order("Ben", 1, "B1, C1, investigate")
    assert waiting(game) == []
    game.close(1)
    release(game)
    assert waiting(game) == []
    game.publish(1)
    got = send_all(game)
    assert list(got) == [THREAD, "AnaFan", "BenFan"]
    assert "“I accuse” and the name" in got["AnaFan"]
    for line in ("Ana is innocent.", "three numbered answers", "“Tail Ana”", "Suspects left (2)"):
        assert [to for to, text in got.items() if line in text] == ["BenFan"]
    game.order("Ben", 2, "B1")
    answer(game, "yes", "yes", "C1")
    assert waiting(game) == []
    settle(game)
    assert waiting(game) == [(THREAD, "day 1’s verdicts")]


def release(table, number=1):
    table.desk(number, do="release")
    table.wait_until(timezone.now())


def resolve(table, number=1):
    table.close(number)
    release(table, number)


def play(table, number=1, **routes):
    for who, route in routes.items():
        table.order(who, number, route)
    resolve(table, number)
    table.publish(number)


def settle(table, number=1):
    table.settle(number)
    table.desk(number, do="hear-now")
    table.wait_until(timezone.now())


def test_a_fork_comes_first_and_leaves_when_it_is_answered(table):
    by_message(table, "Ana", "Ben")
    table.order("Ben", 1, FORK)
    resolve(table)
    assert waiting(table)[0] == ("BenFan", "the dossier and a fork")
    assert [job.urgent for _, job in outgoing.jobs([table.game])] == [True]
    stale = look(table)
    assert "Reply with the option’s name" in words(stale)
    table.post("Ben", "choice", 1, fork="tunnel", choice="crawl", route="H3")
    assert waiting(table)[2] == ("BenFan", "the dossier")
    assert "Do not paste what you copied." in words(send_one(table, stale))
    assert not Sent.objects.exists()


def test_a_moved_deadline_is_told_once_and_brings_nothing_back(game):
    for hours in (1, 2):
        until = game.day(1).orders_due + timedelta(hours=hours)
        pacing.extend(game.day(1), "orders_due", until, timezone.now())
    assert send_all(game) == {THREAD: f"Orders for day 1 now close at {due(game, 1)}.\n"}
    game.order("Ben", 1, FORK)
    resolve(game)
    assert list(send_all(game)) == ["BenFan"]
    pacing.extend(game.day(1), "forks_due", game.day(1).results_due, timezone.now())
    got = send_all(game)
    assert list(got) == ["BenFan"]
    assert got["BenFan"].endswith(f"===\n\nYour choice is now due: {due(game, 1, 'results_due')}\n")


def test_a_circle_hears_of_each_proposal_but_its_own(table):
    by_message(table, "Ana", "Ben")
    send_all(table)
    table.tail("Ana", 1, "Ben")
    table.tail("Ben", 1, "Ana")
    resolve(table)
    assert list(send_all(table)) == ["AnaFan", "BenFan"]
    table.post("Ana", "choice", 1, route="B1")
    got = send_all(table)
    assert list(got) == ["BenFan"]
    assert "B1 (backed by Ana)" in got["BenFan"]


def test_questions_and_answers_that_are_sent_back_are_told_while_they_are_owed(game):
    ask(game, OWN_WORDS)
    judge(game, "return-questions", "Too nosy.")
    assert "Too nosy." in send_all(game)["AnaFan"]
    game.wait_until(timezone.now() + timedelta(minutes=1))
    ask(game, OWN_WORDS | {"text3": "And why?"})
    judge(game, "return-questions", "Too nosy.")
    assert waiting(game) == [("AnaFan", "questions sent back")]
    ask(game, OWN_WORDS)
    assert waiting(game) == []
    judge(game, "approve-questions")
    play(game)
    send_all(game)
    answer(game, "yes", "yes", "Never.")
    judge(game, "return-answers", "Be civil.")
    assert "Be civil." in send_all(game)["BenFan"]


def test_a_voided_order_is_told_until_another_comes(game):
    play(game, Dee="A2")
    game.accuse("Dee", 1, "Ana")
    game.tail("Ben", 2, "Dee")
    send_all(game)
    settle(game)
    assert "Your order for day 2 is no longer legal." in words(look(game, to="Ben"))
    game.order("Ben", 2, "B1")
    assert [to for to, _ in waiting(game)] == [THREAD]


def test_a_rollback_withdraws_and_reposts_what_has_changed(game):
    play(game, Ana="B1")
    send_all(game)
    corrections.roll_back(game.day(1), timezone.now())
    assert waiting(game) == [(THREAD, "day 1’s withdrawal")]
    game.day(1).narrations.create(character=game.character("Ana"), text="A gull stares.")
    assert "gull" not in str(send_all(game))
    game.publish(1)
    got = send_all(game)
    assert list(got) == [THREAD, "AnaFan"]
    assert "This replaces the bulletin" in got[THREAD]
    assert "This replaces the results for day 1" in got["AnaFan"]


def test_after_a_rollback_a_change_to_one_player_is_resent_to_no_other(game):
    play(game, Ana="B1")
    send_all(game)
    corrections.roll_back(game.day(1), timezone.now())
    game.rule(1, "Ana", "position", "C3")
    game.publish(1)
    assert list(send_all(game)) == [THREAD, "AnaFan"]


def test_a_correction_is_told_once_to_its_own_reader(game):
    play(game)
    ana, now = game.character("Ana"), timezone.now()
    corrections.correct(game.day(1), ana, "It was a goat.", None, game.narrator, now)
    assert send_all(game)["AnaFan"].count("It was a goat.") == 1
    corrections.correct(game.day(1), ana, "It was a pig.", None, game.narrator, now)
    corrections.correct(game.day(1), None, "It rained.", None, game.narrator, now)
    got = send_all(game)
    assert {to: (text.count("pig"), text.count("rained")) for to, text in got.items()} == {
        THREAD: (0, 1),
        "AnaFan": (1, 0),
    }


def test_whoever_leaves_gets_nothing_and_a_newcomer_what_they_need(game):
    play(game, Ana="B1, C1, investigate")
    stale = look(game, to="Ana")
    recasting.recast(game.character("Ana"), timezone.now(), forum_player="Newcomer")
    casting.cast_player(game.character("Ben"), UserFactory(), timezone.now())
    assert "has changed" in words(send_one(game, stale))
    got = send_all(game)
    assert list(got) == [THREAD, "Newcomer"]
    for line in ("Ana snores.", "Ana: your day 1", "Your itinerary for day 2", "Searched: C1"):
        assert got["Newcomer"].count(line) == 1


def test_a_day_that_was_not_sent_goes_with_the_next(game):
    play(game)
    settle(game)
    play(game, 2)
    assert waiting(game)[1] == ("AnaFan", "day 1’s results and day 2’s results")


def test_a_scene_reaches_the_bulletin_and_its_cast_but_not_before_the_results(game):
    by_message(game, "Cy")
    send_all(game)
    scene = meet_at_the_well(game)
    release(game)
    stage(game, f"Day 1: {scene}", prompt="Say **hello**, [b]now[/b].")
    assert waiting(game) == []
    game.publish(1)
    got = send_all(game)
    told = [to for to, text in got.items() if "Say hello, ［b］now［/b］." in text]
    assert told == [THREAD, "AnaFan", "BenFan"]
    assert f"You are wanted in a scene: {scene}" in got["AnaFan"]


def test_an_outlet_spares_the_narrator_what_it_posts(game):
    outlet = Outlet.objects.create(game=game.game, service="discord", address="a", longest=2000)
    scene = meet_at_the_well(game)
    release(game)
    stage(game, f"Day 1: {scene}")
    game.approve(1)
    game.clock.move_to(game.day(1).results_due, tick=False)
    cycle.publish_day(game.day(1), timezone.now())
    catch_up(outlet)
    assert f"A scene: {scene}" in outlet.posts.get().text
    assert list(send_all(game)) == ["AnaFan", "BenFan"]
    pacing.extend(game.day(2), "orders_due", game.day(2).forks_due, timezone.now() + timedelta(1))
    assert waiting(game) == [(THREAD, "a notice")]


def test_the_end_brings_verdicts_the_vote_and_the_award(game):
    play(game, Ana="B1, A2", Ben="A2")
    send_all(game)
    game.accuse("Ben", 1, "Dee")
    game.accuse("Ana", 1, "Cy")
    settle(game)
    got = send_all(game)
    assert [to for to, text in got.items() if "You accused Dee." in text] == ["BenFan"]
    assert all("Ana unmasks Cy" in text and "Best Actor" in text for text in got.values())
    stage(game, "Close the vote for Best Actor early", reason="Enough.")
    assert waiting(game) == [(THREAD, "the award for Best Actor")]
    game.clock.move_to(timezone.now() + timedelta(days=15), tick=False)
    assert waiting(game) == []


def test_a_long_message_goes_part_by_part_and_a_part_can_be_put_back(new_table):
    table = new_table(islet(story="Rain fell on the raft. " * 130))
    press(table, do="forum", kind="discord")
    first = look(table)
    assert length(soup(first).textarea.text) <= 2000
    second = send_one(table, first)
    assert soup(second).textarea.text.startswith("(Part 2 of 2)")
    assert "has been sent already" in words(send_one(table, first))
    done = send_one(table, second)
    assert "Download the map" in words(done)
    assert "On your clipboard" not in words(look(table))
    back = press(table, do="put-back", **fields(soup(done).select_one("#last form")))
    assert soup(back).textarea.text == soup(second).textarea.text
    press(table, do="forum", kind="phpbb")
    assert soup(look(table)).textarea.text.startswith("[b][u]")


def test_co_narrators_share_what_was_sent_and_can_put_it_back(game):
    other = UserFactory(username="other", is_staff=True)
    assert client_for(other).get(url(game)).status_code == 404
    casting.add_narrator(game.game, other)
    game.clients["narrator"] = client_for(other)
    assert "AnaFan: the dossierSent by narrator, Fri 29 Jan, 10:00 EST" in words(look(game))
    key = Sent.objects.get(forum_player="AnaFan").key
    press(game, do="put-back", key=key)
    assert waiting(game) == [("AnaFan", "the dossier")]
    assert "not among those sent" in words(press(game, do="put-back", key=key))


def test_emptying_the_queue_passes_over_only_what_was_shown(game):
    def form(page):
        return fields(soup(page).select_one("[aria-label='Empty the queue']"))

    play(game)
    shown = form(look(game))
    by_message(game, "Cy")
    refused = press(game, do="pass-over", **shown)
    assert len(waiting(game)) == 4
    press(game, do="pass-over", **form(refused))
    assert waiting(game) == []


@pytest.mark.parametrize(
    ("terms", "said"),
    [
        ({"kind": "vbulletin"}, "10,000 characters to a post, 5,000 to a private message"),
        ({"kind": "discord", "longest_post": 4000}, "(Markdown, 4,000 characters to a post)"),
        ({"kind": "other", "format": "text"}, "Another forum needs this."),
        ({"kind": "other", "format": "text", "longest_post": 10}, "greater than or equal to 800"),
    ],
)
def test_naming_the_forum(table, terms, said):
    assert said in words(press(table, do="forum", **terms))


def test_the_count_takes_the_same_queries_for_more_games_and_words_nothing(new_table, monkeypatch):
    def queries():
        list(outgoing.jobs(list(Game.objects.all())))  # revisions are read once, and kept
        with CaptureQueriesContext(connection) as captured:
            found = list(outgoing.jobs(list(Game.objects.all())))
        return len(found), len(captured)

    def add(slug, *names):
        table = new_table(slug=slug)
        ask(table, TEMPLATES)
        stage(table, "The murder")
        table.play(1)
        by_message(table, *names)

    monkeypatch.delattr(texts, "message")
    add("one", "Ben")
    _, few = queries()
    add("two", "Ana", "Ben", "Cy", "Dee")
    assert queries() == (2, few)
