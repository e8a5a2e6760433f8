import re
from dataclasses import replace

import pytest
from django.contrib.sessions.models import Session
from django.db import connection
from django.test.utils import CaptureQueriesContext

from parlour import playing
from parlour.models import Table, Win
from parlour.rules.state import Status
from parlour.tasks import sweep
from tests.parlour.club import Club
from tests.parlour.hands import ENVELOPE, QUIBBLE, THRUPPLE, WAFFLE, placed

QUESTION = {"to": WAFFLE, "suspect": "Dr Filibust", "weapon": "Mace"}
RIGHT = {"suspect": ENVELOPE[0], "weapon": ENVELOPE[1]}


def turn(club):
    return club.game.turn.who, club.game.turn.phase


def test_an_idle_poll_is_one_read(club, django_assert_num_queries):
    version = club.begin().table.version
    with django_assert_num_queries(1):
        assert club.client("ben").get(club.url("poll"), {"version": version}).status_code == 204
    club.move("ana", "shake")
    news = club.client("ben").get(club.url("poll"), {"version": version})
    assert news.json()["version"] == version + 1
    assert "no-store" in news["Cache-Control"]


def test_neither_looking_nor_an_idle_sweep_writes(club):
    club.begin().move("ana", "accuse", **RIGHT)
    with CaptureQueriesContext(connection) as queries:
        sweep()
        for page in ("table", "poll", "record"):
            assert club.client("ben").get(club.url(page)).status_code == 200
    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}


def test_each_reader_is_told_of_a_reply_in_their_own_words(club):
    club.begin().move("ana", "ask", **QUESTION)
    menu = re.findall('<option value="(.*?)"', club.regions("ben")["reply"])
    assert menu == ["Dr Filibust", "Mace"]
    club.move("ben", "reply", card="Mace")
    assert f"{WAFFLE} showed you the Mace." in club.regions("ana")["information"]
    assert f"You showed {QUIBBLE} the Mace." in club.regions("ben")["information"]
    assert f"{WAFFLE} showed {QUIBBLE} a card." in club.regions("cy")["information"]
    assert f"{WAFFLE} holds Dr Filibust, Mace or Crypt." in club.regions("cy")["deductions"]
    why = club.client("ana").get(club.url("why"), {"card": "Mace"}).text
    assert f"{WAFFLE} holds Mace." in why


def test_a_suspects_card_is_not_run_together_with_the_askers_name(club):
    club.begin().move("ana", "ask", **QUESTION)
    told = club.move("ben", "reply", card="Dr Filibust")["regions"]["information"]
    assert f"You showed {QUIBBLE} the Dr Filibust card." in told


def test_whoever_is_out_is_told_so_while_others_ask(club):
    club.begin().rig(placed(club.game, {WAFFLE: "Lords"}))
    club.move("ana", "accuse", suspect=WAFFLE, weapon="Mace")
    club.move("ben", "ask", **QUESTION | {"to": THRUPPLE})
    assert "You are eliminated" in club.regions("ana")["prompt"]
    assert "You have left" in club.move("ana", "leave")["regions"]["prompt"]
    assert "You" not in club.regions(None)["prompt"]


@pytest.mark.parametrize("odds", ["on", ""])
def test_odds_are_shown_only_where_allowed(club, odds):
    # Ana can rule out two suspects of six, and the other four are alike.
    assert ("25%" in club.begin(odds=odds).regions("ana")["notepad"]) == bool(odds)


@pytest.mark.parametrize(
    ("who", "do", "fields", "words"),
    [
        ("ben", "shake", {}, "not your go"),
        ("dee", "shake", {}, "only watching"),
        ("ana", "shake", {"version": 1}, "moved on"),
        ("ana", "shake", {"version": "soon"}, "moved on"),
        ("ana", "walk", {"to": "4-15"}, "cannot do that now"),
        ("ana", "ask", {"to": WAFFLE}, "Choose a suspect"),
        ("ana", "accuse", {}, "Choose a suspect"),
        ("ana", "juggle", {}, "not a move"),
    ],
)
def test_a_refused_move_changes_nothing(club, who, do, fields, words):
    before = club.begin().table
    assert words in club.send(who, do, **fields).json()["refused"]
    assert (club.table.state, club.table.version) == (before.state, before.version)


def test_a_double_click_is_played_once_even_where_it_would_be_lawful_twice(club):
    club.begin().move("ben", "leave")
    version = club.move("cy", "leave")["version"]
    clicks = [club.send("ana", "end-turn", version=version).status_code for _ in range(2)]
    assert clicks == [200, 409]


def test_somebody_elses_leaving_does_not_make_a_move_stale(club):
    version = club.begin().table.version
    club.move("cy", "leave")
    assert club.send("ana", "ask", version=version, **QUESTION).status_code == 200


def test_timers_run_with_nobody_polling(club):
    club.begin().move("ana", "ask", **QUESTION)
    club.wait(29)
    assert turn(club) == (QUIBBLE, "asked")
    club.wait(1)
    club.wait(4)
    assert turn(club) == (QUIBBLE, "answered")
    club.wait(1)
    assert turn(club) == (WAFFLE, "start")


def test_a_move_that_is_late_loses_to_a_sweep_that_is_later(club):
    club.begin().wait(89)
    club.clock.shift(2)
    assert club.send("ana", "accuse", **RIGHT).status_code == 409
    assert turn(club) == (WAFFLE, "start")


def test_relaxed_timers(club):
    club.begin(relaxed="on").wait(91)
    assert turn(club) == (QUIBBLE, "start")


@pytest.mark.parametrize("swept_first", [True, False])
@pytest.mark.parametrize("down", [5, 3600])
def test_downtime_times_nobody_out_and_is_left_off_the_clock(club, down, swept_first):
    club.begin().move("ana", "ask", **QUESTION)
    version = club.move("ben", "reply", card="Mace")["version"]
    club.clock.shift(down)
    if swept_first:
        sweep()
    club.move("ana", "accuse", version=version, **RIGHT)
    assert Win.objects.get().seconds == playing.OUTAGE.total_seconds()


@pytest.mark.parametrize("gap", [5, 20])
def test_timers_run_out_and_computers_move_though_every_sweep_is_late(club, gap):
    def sweep_late(times):
        for _ in range(times):
            club.clock.shift(gap)
            sweep()

    club.begin(computer=True).move("ben", "leave")
    club.move("ana", "ask", **QUESTION | {"to": THRUPPLE})
    sweep_late(1)
    assert turn(club) == (QUIBBLE, "answered")
    sweep_late(2)
    assert turn(club) == (QUIBBLE, "answered")
    sweep_late(1)
    assert turn(club) == (THRUPPLE, "start")


def test_a_second_restart_pauses_the_timer(club):
    club.begin()
    for _ in range(2):
        club.wait(30)
        club.clock.shift(3600)
        sweep()
    left = club.client("ana").get(club.url("poll")).json()["left"]
    assert left == 90 - 30 - playing.OUTAGE.total_seconds()


def test_a_move_holds_the_lock_for_one_read_and_one_write(club):
    version = club.begin().move("ana", "ask", **QUESTION)["version"]
    with CaptureQueriesContext(connection) as queries:
        club.client("ben").post(
            club.url("move"), {"do": "reply", "card": "Mace", "version": version}
        )
    ours = [query["sql"].split()[0] for query in queries if "parlour_" in query["sql"]]
    assert ours == ["SELECT", "UPDATE"]


def test_whoever_is_eliminated_can_play_the_computer_afresh(club):
    def table():
        return club.client("ana").post("/parlour/computers/").url

    club.code = table().split("/")[-2]
    assert table() == club.url("table")
    me = club.table.seats.get(computer="").character
    club.rig(club.game.having(replace(club.game.player(me), status=Status.ELIMINATED)))
    assert club.url("table") != table() == table()


def test_a_computer_replies_and_takes_its_turn_with_nobody_polling(club):
    club.begin(computer=True).move("ben", "leave")
    club.move("ana", "ask", **QUESTION | {"to": THRUPPLE, "weapon": "Red Tape"})
    club.wait(2)
    assert "showed you the Red Tape" in club.move("ana", "end-turn")["regions"]["information"]
    club.wait(2)
    assert club.game.player(THRUPPLE).place != club.table.edition.board.starts[THRUPPLE]


def test_computers_play_on_for_the_eliminated_and_are_in_no_league(club):
    club.begin(computer=True).move("ben", "leave")
    club.move("ana", "accuse", suspect=WAFFLE, weapon="Mace")
    assert "You are eliminated" in club.regions("ana")["prompt"]
    for _ in range(100):
        club.wait(30)
        if club.table.stage == "over":
            break
    assert club.game.winner == THRUPPLE
    assert not Win.objects.exists()


def test_the_game_ends_when_the_last_person_leaves(club):
    club.begin(computer=True).move("ben", "leave")
    assert "got away" in club.move("ana", "leave")["regions"]["verdict"]
    assert club.table.due_at is None


def test_one_broken_table_holds_up_no_other(club, caplog):
    broken = Club().begin(odds="on")
    Table.objects.filter(code=broken.code).update(state="{}")
    club.begin().wait(90)
    assert turn(club) == (WAFFLE, "start")
    assert broken.code in caplog.text


def test_a_session_that_is_ended_can_neither_move_nor_watch(club):
    def sees_her_hand():
        return "Your cards" in club.client("ana").get(club.url("poll")).text

    club.begin()
    assert sees_her_hand()
    cookie = club.client("ana").cookies["sessionid"].value
    Session.objects.all().delete()
    assert club.client("ana").post(club.url("move"), {"do": "shake"}).status_code == 403
    club.client("ana").cookies["sessionid"] = cookie
    assert not sees_her_hand()


def test_whoever_is_signed_out_is_offered_the_way_back_to_their_seat(club):
    link = f'href="/accounts/login/?next={club.begin().url("table")}"'
    assert link not in club.regions("an-onlooker")["buttons"]
    Session.objects.all().delete()
    assert link in club.regions("ana")["buttons"]
