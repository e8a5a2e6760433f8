import re
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from island import casting, links
from island.models import Notice
from itineraries.abandonment import abandon
from itineraries.deciding import GRACE
from itineraries.models import Itinerary
from narrator.discourse import setup
from narrator.discourse.models import Bot, Thread
from tests.factories import GameFactory, UserFactory
from tests.narrator.delivery.post import tell
from tests.narrator.discourse.playing import NARROW, SECOND, OnTheForum
from tests.table import soup, words

pytestmark = pytest.mark.slow

HOUR = timedelta(hours=1)


def to_do(game):
    return words(game.table.clients["narrator"].get(reverse("admin:index")))


def link_in(text):
    return re.findall(r"/play/#(\w+)", text)[0]


def invite(forum, topic):
    forum.add_user("nosy")
    forum.invite(topic, "nosy", by="ana_x")


def invite_a_group(forum, topic):
    forum.invite_group(topic, "staff", by="ana_x")


def slip_in(forum, topic):
    topic.users.append(forum.add_user("nosy"))


def publish(forum, topic):
    forum.make_public(topic)


@pytest.mark.parametrize("spoil", [invite, invite_a_group, slip_in, publish])
def test_secrets_stop_when_a_thread_is_no_longer_private(game, spoil):
    spoil(game.forum, game.thread("Ana"))
    tell(game.table, "Ana", "message", "The cave is at B3.")
    game.settle()
    tell(game.table, "Ana", "message", "The cave is at B3, I said.")
    game.settle()

    news = game.news("Ana")
    assert "no longer private" in news
    assert "cave" not in news
    assert "gets no more secrets" in Notice.objects.get(kind="desk").text
    assert "The bot cannot write to Ana." in to_do(game)
    assert not links.find(link_in(game.welcome["Ana"]))


def test_narrators_hear_of_a_newcomer_though_there_is_nothing_to_send(game):
    invite(game.forum, game.thread("Ana"))
    game.settle()
    assert "nosy joined it." in Notice.objects.get(kind="desk").text


def test_a_spoilt_thread_still_takes_its_players_order_and_nobody_elses(game):
    invite(game.forum, topic := game.thread("Ana"))
    game.forum.reply("nosy", topic, "I go to A2")
    answer = game.say("Ana", "B1, C1, investigate")
    assert "I have read that" in answer
    assert "C1" not in answer
    assert [order.reading for order in Itinerary.objects.all()] == ["B1, C1, investigate"]
    assert "Suspects" not in game.say("Ana", "My notebook please")


def test_only_the_narrators_learn_whether_an_order_in_a_spoilt_thread_was_legal(game):
    invite(game.forum, game.thread("Ana"))
    game.settle()
    assert game.say("Ana", "B1, C1, investigate") == game.say("Ana", "B1, F9, investigate")
    game.say("Ana", "My notebook please")
    _, legal, illegal = Notice.objects.filter(kind="desk").order_by("pk")
    assert "Ana wrote in a thread that is not private" in legal.text
    assert "Received" in legal.text
    assert "That was not entered." in illegal.text


def test_an_answer_that_waits_is_not_carried_into_a_spoilt_thread(game):
    Bot.objects.update(next_post=timezone.now() + 40 * SECOND)
    game.write("Ana", "B1, C1, investigate")
    game.run(20)
    invite(game.forum, game.thread("Ana"))
    game.run(60)
    assert "C1" not in game.news("Ana")


def test_a_new_thread_has_a_new_link(game):
    invite(game.forum, game.thread("Ana"))
    game.settle()
    game.news("Ana")
    game.desk(do=soup(game.desk()).select_one("[value^=restart]")["value"])
    game.settle()
    assert len(game.forum.threads_of("ana_x")) == 2
    assert links.find(link_in(game.news("Ana")))
    assert "Received" in game.say("Ana", "B1, C1, investigate")
    assert "cannot write" not in to_do(game)


def test_whoever_has_left_the_seat_gets_nothing_more_and_enters_nothing(game):
    tell(game.table, "Ana", "message", "The cave is at B3.")
    Bot.objects.update(next_post=timezone.now() + 10 * SECOND)
    game.sweep()
    casting.cast_player(game.table.character("Ana"), UserFactory(), timezone.now())
    answer = game.say("Ana", "B1, C1, investigate")
    assert "plays no part" in answer
    assert "cave" not in answer
    assert not Itinerary.objects.exists()


def test_a_stranger_is_told_where_to_write_but_not_without_end(game):
    game.forum.add_user("zed_x")
    game.forum.start_message("zed_x", "narrator_bot", "Ana’s order", "I am Ana: B1, C1")
    for number in range(6):
        game.settle()
        game.write("Zed", f"Hello there, {number}")
    assert game.news("Zed").count("plays no part") == 3
    assert not Itinerary.objects.exists()


def test_a_forum_outage_holds_the_day_and_gives_the_time_back(game):
    due = game.table.day(1).orders_due
    game.until(due - HOUR)
    game.forum.down = True
    game.run(20)
    game.sweep(due + HOUR)
    assert game.table.day(1).status == "open"
    assert "The forum cannot be read" in to_do(game)

    game.forum.down = False
    game.run(60)
    day = game.table.day(1)
    assert (day.status, day.orders_due) == (
        "open",
        game.table.game.calendar.warned_from(due + HOUR + 15 * SECOND),
    )
    assert "The forum was out of reach for a while." in game.news("Ana")
    assert "Received" in game.say("Ana", "B1, C1, investigate")


def test_a_blip_moves_no_deadline(game):
    due = game.table.day(1).orders_due
    game.until(due - HOUR)
    game.forum.down = True
    game.run(50)
    game.forum.down = False
    game.run(30)
    assert game.table.day(1).orders_due == due


def test_a_revoked_key_loses_no_order(game):
    game.hand_over("Ben")
    due = game.table.day(1).orders_due
    game.until(due - HOUR)
    game.forum.revoke(game.key)
    game.run(20)
    game.write("Ana", "B1, C1, investigate")
    game.sweep(due + HOUR)
    game.write("Ben", "B1, C2, investigate")
    assert "key is invalid" in to_do(game)
    assert "does not take this key" in words(game.desk(do="test"))

    game.connect(key=game.forum.add_key("narrator_bot", NARROW))
    game.settle()
    assert Itinerary.objects.count() == 2
    assert game.table.day(1).status == "open"


def test_disconnecting_lets_a_day_go_on_and_forgets_the_key(game):
    game.forum.down = True
    game.sweep(game.table.day(1).orders_due + GRACE)
    game.desk(do="disconnect")
    game.sweep()
    assert game.table.day(1).status == "review"
    assert Bot.objects.get().key == ""


def test_connecting_again_goes_on_in_the_same_threads(game):
    game.desk(do="disconnect")
    game.write("Ana", "B1, C1, investigate")
    game.connect()
    game.settle()
    assert "Received" in game.news("Ana")


def test_a_thread_stays_shut_after_its_link_is_replaced_until_the_narrators_say(game):
    game.table.on_link("Ana")
    tell(game.table, "Ana", "message", "The cave is at B3.")
    answer = game.say("Ana", "B1, C1, investigate")
    assert "plays no part" in answer
    assert "cave" not in answer
    game.write_to("Ana")
    assert "Received" in game.say("Ana", "B1, C2, investigate")
    assert len(game.forum.threads_of("ana_x")) == 1


def test_endless_429s_are_an_outage_and_keep_a_day_from_being_resolved_early(game):
    for who in ("Ana", "Ben", "Cy", "Dee"):
        game.table.order(who, 1, "A2")
    for _ in range(3):
        game.forum.fail_next(429, "GET", {"Retry-After": "600"})
    game.run(700)
    assert "The forum cannot be read" in to_do(game)
    assert "have not all been read" in words(game.table.desk(1, do="resolve-early"))


@pytest.mark.parametrize("method", ["GET", "POST"])
def test_a_429_is_waited_out(game, method):
    game.forum.fail_next(429, method, {"Retry-After": "40"})
    game.write("Ana", "B1, C1, investigate")
    game.run(90)
    times = [(at, status) for at, how, _, status in game.forum.requests if how == method]
    [refused] = [at for at, status in times if status == 429]
    assert not [at for at, _ in times if refused < at < refused + 40 * SECOND]
    assert game.news("Ana").count("Received") == 1


def test_a_post_whose_answer_is_lost_is_not_made_twice(game):
    game.forum.lose_next_answer()
    game.write("Ana", "B1, C1, investigate")
    game.run(15)
    game.until(timezone.now() + HOUR)
    assert game.news("Ana").count("Received") == 1


def test_a_thread_whose_answer_is_lost_is_found_again(game):
    game.forum.lose_next_answer()
    game.hand_over("Cy")
    game.until(timezone.now() + HOUR)
    assert len(game.forum.threads_of("cy_x")) == 1
    assert "Received" in game.say("Cy", "B1, C1, investigate")


def test_the_days_limit_on_new_threads_holds_up_no_answer(game):
    game.forum.spent[game.bot, "messages"] += [int(timezone.now().timestamp())] * 20
    game.hand_over("Cy")
    assert "Received" in game.say("Ana", "B1, C1, investigate")
    assert "The bot cannot write to Cy." in to_do(game)
    game.until(timezone.now() + 25 * HOUR)
    assert "Cy sings." in game.news("Cy")


def test_a_post_goes_without_a_map_that_is_refused(game):
    game.forum.keys[game.key][1].remove("uploads:create")
    assert "The island, for Ana" in game.say("Ana", "The map, please")


def test_a_name_that_has_changed_hands_gets_no_secret(game):
    Bot.objects.update(next_post=timezone.now() + 300 * SECOND)
    game.forum.add_user("cy_x")
    game.table.on_forum("Cy")
    game.table.game.characters.filter(name="Cy").update(forum_player="cy_x")
    game.write_to("Cy")
    game.forum.rename("cy_x", "cy_old")
    game.forum.add_user("cy_x")
    game.until(timezone.now() + HOUR)
    assert not game.forum.threads_of("cy_x")
    assert "has changed their name" in words(game.desk())


@pytest.mark.parametrize("bots", [1, 100])
def test_idle_bots_for_a_hundred_games_stay_within_the_forums_rate_limit(new_table, forum, bots):
    game = OnTheForum(new_table(), forum)
    accounts = [forum.add_user(f"bot{number}", trust_level=2) for number in range(bots)]
    keyed = [
        Bot.objects.create(
            forum=forum.url,
            account=each.id,
            username=each.username,
            key=forum.add_key(each.username, NARROW),
            longest=32_000,
            next_read=timezone.now() + number * 3 * SECOND,  # as narrators set them up
        )
        for number, each in enumerate(accounts)
    ]
    for number in range(100):
        other = GameFactory.build(slug=f"game-{number}", script=game.table.game.script)
        other.save()
        setup.connect(other, keyed[number % bots])
    start = timezone.now()
    for seconds in range(0, 600 if bots > 1 else 120, 15):
        game.sweep(start + seconds * SECOND)
    minutes = (timezone.now() - start) / (60 * SECOND)
    assert not forum.limited
    assert 3 <= len(forum.requests) / minutes <= 24
    assert not Bot.objects.filter(read_at__lt=start).exists()
    assert not Thread.objects.exists()


def test_an_abandoned_games_players_are_told_and_its_bot_stops_reading(game):
    abandon(game.table.game, timezone.now())
    game.settle()
    assert "abandoned the game" in game.news("Ana")
    last_read = Bot.objects.get().read_at
    game.until(timezone.now() + HOUR)
    assert Bot.objects.get().read_at == last_read
