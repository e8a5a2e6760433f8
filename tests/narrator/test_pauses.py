"""Who hears of a pause, what a resume moves, and notices that time overtakes."""

from datetime import timedelta

from django.utils import timezone

from island.calendar import MILESTONES
from itineraries import pacing
from tests.narrator.delivery.post import deliver, inbox
from tests.narrator.steps import act, due, send, to_do
from tests.narrator.test_outgoing import THREAD, by_message, send_all
from tests.table import soup

HOUR = timedelta(hours=1)


def pause(table):
    send(table, "game_running", table.game, do="pause")


def resume(table, after=HOUR):
    table.wait_until(timezone.now() + after)
    return send(table, "game_running", table.game, do="resume")


def extend(table, number, by=HOUR):
    day = table.day(number)
    pacing.extend(day, "orders_due", day.orders_due + by, timezone.now())


def notices(table, who="Ana"):
    return [each.br.next_sibling for each in soup(table.get(who, "game")).select(".alert-warning")]


def test_everyone_hears_of_a_pause_and_of_the_dates_after_it(table):
    table.play(1)
    pause(table)
    deliver()
    assert "paused the game" in inbox(table, "Ana")[0]
    assert "paused the game" in notices(table, None)[0]
    done = resume(table)
    deliver()
    dates = (
        "Answers for day 1 now close at Thu 4 Feb, 12:00 EST. "
        "Accusations for day 1 now close at Thu 4 Feb, 17:00 EST. "
        "Orders for day 2 now close at Fri 5 Feb, 17:00 EST."
    )
    assert dates in done
    assert inbox(table, "Ana")[:1] == notices(table) == [f"The game has resumed. {dates}"]


def test_so_do_forum_players_and_the_thread(table):
    by_message(table, "Ana")
    send_all(table)
    for _ in range(2):
        pause(table)
        got = send_all(table)
        assert {to: text.count("is paused") for to, text in got.items()} == {THREAD: 1, "AnaFan": 1}
        resume(table)
        extend(table, 1)
        got = send_all(table)
        assert list(got) == [THREAD, "AnaFan"]
        for text in got.values():
            assert f"resumed. Orders for day 1 now close at {due(table, 1)}." in text


def test_a_resume_says_the_same_whether_or_not_a_fork_is_open(new_table):
    heard = []
    for slug, route in [("fork", "B1, C1, D1"), ("none", "B1")]:
        table = new_table(slug=slug)
        table.order("Ben", 1, route)
        table.close(1)
        pause(table)
        resume(table)
        heard += notices(table)
    assert heard == ["The game has resumed. Results for day 1 are due Wed 3 Feb, 17:00 EST."] * 2


def test_a_resume_moves_only_what_is_still_to_come(table):
    for who in ("Ana", "Ben", "Cy", "Dee"):
        table.order(who, 1, "B1")
    act(table, 1, "resolve-early")
    dates = [table.game.days.values(*MILESTONES).first()]
    for publish in (False, True):
        if publish:
            act(table, 1, "publish", revision=table.day(1).resolution_id)
        pause(table)
        resume(table)
        dates.append(table.game.days.values(*MILESTONES).first())
    moved = [[name for name in MILESTONES if dates[n + 1][name] > dates[n][name]] for n in (0, 1)]
    assert moved == [list(MILESTONES)[1:], ["answers_due", "closes_at"]]


def test_today_drops_a_deadline_that_has_moved_again_or_passed(table):
    extend(table, 1)
    extend(table, 1)
    assert notices(table) == [f"Orders for day 1 now close at {due(table, 1)}."]
    pause(table)
    assert [text for text in notices(table) if "now close" in text] == []
    resume(table)
    assert notices(table) == [
        f"The game has resumed. Orders for day 1 now close at {due(table, 1)}."
    ]
    extend(table, 1)
    assert all(due(table, 1) in text for text in notices(table))
    table.close(1)
    assert [text for text in notices(table) if "now close" in text] == []


def test_and_is_not_fooled_when_another_deadline_moves_to_the_same_time(table):
    table.play(1)
    extend(table, 2, 24 * HOUR)
    was = due(table, 2)
    pause(table)
    resume(table, 25 * HOUR)
    assert due(table, 1, "closes_at") == was
    assert len(notices(table)) == 1


def test_today_drops_a_voided_order_once_another_is_in(table):
    table.play(1, Dee="A2")
    table.accuse("Dee", 1, "Ana")
    table.tail("Ben", 2, "Dee")
    table.settle(1)
    assert "no longer legal" in notices(table, "Ben")[0]
    table.order("Ben", 2, "B1")
    assert notices(table, "Ben") == []


def test_late_results_say_that_they_are_late(table):
    table.close(1)
    assert "Running late" not in soup(table.get("Ana", "game")).select_one("[role=timer]").text
    table.wait_until(table.day(1).results_due + HOUR)
    assert soup(table.get("Ana", "game")).select_one("[role=timer]").text == "Running late"
    assert "You lose no time" in table.read("Ana", "game")
    assert f"Results were due {due(table, 1, 'results_due')}." in to_do(table)


def test_whoever_waits_at_a_fork_is_told_its_new_deadline_and_nobody_else_is(table):
    table.order("Ana", 1, "B1, C1, D1")
    table.close(1)
    pause(table)
    resume(table)
    act(table, 1, "extend", milestone="forks_due", until="2027-02-03T15:00")
    deliver()
    for time in ("12:00", "15:00"):
        assert any(f"choice is now due Wed 3 Feb, {time}" in each for each in inbox(table, "Ana"))
    assert not any("choice" in each for each in inbox(table, "Ben"))


def test_late_results_give_the_next_orders_deadline(table):
    table.close(1)
    table.wait_until(table.day(1).results_due + 3 * HOUR)
    table.publish(1)
    assert "Orders for day 2 now close at Fri 5 Feb, 17:00 EST." in notices(table)
