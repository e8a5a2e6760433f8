"""Which notices reach whom."""

from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from itineraries import corrections, interrogations, recasting, tasks, testimony
from itineraries.models import Interrogation
from narrator.delivery.models import Message
from tests.factories import UserFactory, confirm_address
from tests.narrator.delivery.post import (
    EVERYONE,
    OWN_WORDS,
    PRIVATE,
    TO_THE_FORK,
    inbox,
    tell,
    text,
)
from tests.table import soup


@pytest.mark.parametrize(
    ("who", "kind", "readers"),
    [
        (None, "scene", EVERYONE),
        ("Ana", "message", ["ana"]),
        (None, "desk", ["narrator"]),
        ("Ana", "desk", ["narrator"]),
    ],
)
def test_a_notice_reaches_its_readers_alone(table, post, who, kind, readers):
    tell(table, who, kind, link="/games/islet/cast/")
    boxes = post.collect()
    assert list(boxes) == readers
    assert "https://games.example.org/games/islet/cast/" in text(boxes[readers[0]][0])
    seen = [name for name in table.clients if "Curtain up." in inbox(table, name)]
    assert sorted(map(str.lower, seen)) == readers


def test_teammates_each_get_a_mail_of_their_own(table, post):
    confirm_address(UserFactory(username="mate"))
    table.add_teammate("Ana", "mate")
    tell(table, "Ana")
    assert list(post.collect()) == ["ana", "mate"]


def test_a_circle_hears_of_itself_and_of_each_members_first_proposal(table, post):
    table.tail("Ana", 1, "Ben")
    table.tail("Ben", 1, "Ana")
    table.close(1)
    assert list(post.collect()) == ["ana", "ben"]
    table.post("Ana", "choice", 1, route="B1")
    table.post("Ana", "choice", 1, route="B2")
    assert "Ana proposes a route" in text(post.only("ben"))
    table.wait_until(table.day(1).forks_due - timedelta(hours=1))
    assert "Your circle’s route" in text(post.only("ben"))  # Ana has done her part


def test_a_fork_that_is_answered_before_its_mail_goes_is_not_mailed(table, post):
    table.order("Ana", 1, TO_THE_FORK)
    table.close(1)
    table.post("Ana", "choice", 1, fork="tunnel", choice="carry-on")
    assert post.collect() == {}


def test_questions_and_answers_go_to_the_narrators_and_back(table, post):
    day = table.day(1)
    for name in ("Ana", "Ben", "Cy", "Dee"):
        table.order(name, 1, "A1")
    table.post("Ben", "questions", 1, target="Cy", **OWN_WORDS)
    table.post("Ben", "questions", 1, target="Cy", **OWN_WORDS | {"text3": "Did you do it?"})
    assert "Ben’s questions need your review." in text(post.only("narrator"))
    seen = Interrogation.objects.get().received_at.isoformat()
    interrogations.judge_questions(day, "Ben", seen, "Too direct.")
    mail = post.only("ben")
    assert (mail["Subject"], "Too direct." in text(mail)) == (PRIVATE, True)
    table.close(1)
    post.collect()
    table.wait_until(day.results_due - timedelta(hours=4))
    assert "Your revised questions: by Tue 2 Feb, 17:00" in text(post.only("ben"))

    table.post("Ben", "questions", 1, target="Cy", **OWN_WORDS)
    seen = Interrogation.objects.get().received_at.isoformat()
    interrogations.judge_questions(day, "Ben", seen, None)
    table.wait_until(timezone.now())
    table.publish(1)
    post.collect()
    answers = {"q0-answer1": "no", "q0-answer2": "unknown", "q0-answer3": "Born so."}
    table.accepted(table.post("Cy", "answers", 1, asker="Ben", **answers))
    assert "Cy’s answers need your review." in text(post.only("narrator"))
    seen = Interrogation.objects.get().testimony.received_at.isoformat()
    testimony.send_back(day, "Ben", seen, "Say more.")
    assert "Say more." in text(post.only("cy"))
    table.wait_until(day.answers_due - timedelta(hours=1))
    assert post.collect() == {}  # she now has until the cycle closes
    table.wait_until(day.closes_at - timedelta(hours=4))
    assert "Your answers to Ben: by Wed 3 Feb, 17:00" in text(post.only("cy"))


def test_a_day_on_autopilot_wants_no_review_and_a_quiet_close_is_no_news(mailed, post):
    table = mailed(autopilot=True)
    table.close(1)
    assert post.collect() == {}
    table.wait_until(table.day(1).results_due)
    assert list(post.collect()) == EVERYONE
    table.settle(1)
    assert post.collect() == {}


def test_narrators_hear_once_of_a_failing_job(table, post, monkeypatch):
    monkeypatch.setattr(tasks, "advance", lambda *_: 1 / 0)
    table.close(1)
    table.wait_until(timezone.now() + timedelta(minutes=1))
    assert table.day(1).failures == 2
    assert "Day 1’s job has failed." in text(post.only("narrator"))


def test_a_rollback_cancels_the_results_that_have_not_gone(table, post):
    table.play(1, Ana="B1, C1, investigate")
    post.refusals["ana"] = "451 Later"
    assert "ana" not in post.collect()
    post.refusals.clear()
    corrections.roll_back(table.day(1), timezone.now())
    assert "Day 1’s results are out." not in inbox(table, "Ana")
    table.publish(1)
    table.wait_until(timezone.now() + timedelta(minutes=5))
    assert [text(mail).split("\n\n")[1] for mail in post.collect()["ana"]] == [
        "The narrators have withdrawn day 1’s results. Every order is kept.",
        "Day 1’s corrected results are out.",
    ]


def test_whoever_leaves_a_seat_loses_its_inbox_and_its_unsent_mail(table, post):
    post.refusals["ana"] = "451 Later"
    tell(table, "Ana")
    post.collect()
    post.refusals.clear()
    confirm_address(heir := UserFactory(username="heir"))
    recasting.recast(table.character("Ana"), timezone.now(), team=[heir])
    table.wait_until(timezone.now() + timedelta(minutes=5))
    [(leaver, [farewell]), (newcomer, [welcome])] = post.collect().items()
    assert (leaver, newcomer) == ("ana", "heir")
    assert "You no longer play Ana." in text(farewell)
    assert "The narrators have cast heir as Ana." in text(welcome)
    tell(table)
    assert "ana" not in post.collect()
    assert inbox(table, "Ana") == ["You no longer play Ana."]


def test_a_narrator_who_is_removed_loses_the_desks_messages(table, post):
    assert inbox(table, "narrator")
    table.game.narrators.clear()
    assert inbox(table, "narrator") == []


def test_a_practice_game_sends_nothing(table, post):
    table.clients["Ana"].post(
        reverse("practice"), {"part": "craphole-island/Kate", "item": "camouflage"}
    )
    game = UserFactory(username="ana").practice_games.get()
    table.clock.move_to(game.days.first().orders_due - timedelta(minutes=1), tick=False)
    post.collect()
    assert list(game.notices.values_list("kind", "swept")) == [("start", True)]
    assert not Message.objects.filter(notice__game=game).exists()


def test_the_inbox_counts_what_is_unread_until_it_is_shown(table, post):
    def count():
        badge = soup(table.get("Ana", "game")).select_one(".masthead .badge")
        return badge and badge.get_text()

    for number in range(31):
        tell(table, "Ana", words=f"<i>{number}</i>")
    post.collect()
    assert count() == "32 unread"
    assert inbox(table, "Ana")[0] == "<i>30</i>"
    assert count() == "2 unread"
    table.clients["Ana"].post(reverse("inbox"))
    assert count() is None
