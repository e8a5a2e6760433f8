"""What a ruling shows and when, which are refused or flagged, and what the computer does."""

import pytest

from island import store
from island.models import Day
from island.rules.events import Kind
from island.rules.rulings import AT_DAWN as AT_DAWN_KINDS
from island.rules.rulings import lawful_values
from itineraries.deciding import GRACE
from tests.narrator.delivery.post import deliver, inbox
from tests.narrator.steps import act, enter, recast, withdraw
from tests.narrator.test_outgoing import by_message, send_all
from tests.replay import assert_replays
from tests.table import soup, words

PAGES = ("game", "dossier", "notebook", "cast")
AT_DAWN = [
    ("know-clue", "Dee", "notebook", "Dee's diary."),
    ("extra-item", "cure", "dossier", "An extra item: Cure"),
    ("extra-steps", "3", "dossier", "3 extra steps"),
    ("immunity", "smokie", "dossier", "Immunity from Smokie"),
    ("ignore-terrain", "rock", "dossier", "To ignore the rock rule"),
]


def seen(table, *readers):
    return [table.read(who, page) for who in readers for page in PAGES]


@pytest.mark.parametrize(("kind", "value", "page", "sign"), AT_DAWN)
def test_a_dawn_ruling_made_in_review_shows_only_with_the_results(table, kind, value, page, sign):
    table.close(1)
    before = seen(table, "Ana")
    assert "Players have seen none of this" in words(table.rule(1, "Ana", kind, value))
    assert seen(table, "Ana") == before
    table.publish(1)
    assert sign in table.read("Ana", page)
    act(table, 1, "roll-back")
    assert sign not in table.read("Ana", page)


def test_a_player_by_message_hears_of_a_ruling_on_an_open_day_and_of_its_withdrawal(table):
    by_message(table, "Dee")
    send_all(table)
    table.rule(1, "Dee", "wake-at", "H3")
    table.rule(1, "Dee", "know-clue", "Ben")
    table.rule(1, "Dee", "fate", "kidnap")
    [message] = send_all(table).values()
    assert "You wake at Tower (H3)." in message
    assert "You know that Ben is innocent." in message
    assert "kidnap" not in message
    withdraw(table, 1, "Ruling on Dee: wake-at")
    [message] = send_all(table).values()
    assert "withdrawn a ruling" in message
    assert "Camp (A1)" in message


@pytest.mark.parametrize("kind", AT_DAWN_KINDS)
def test_every_kind_of_dawn_ruling_on_an_open_day_is_told_to_its_player_alone(table, kind):
    value = lawful_values(store.scenario_of(table.game), kind)[-1]
    table.rule(1, "Ana", kind, value)
    assert "A ruling on your day 1." in table.read("Ana", "game")
    assert "A ruling" not in table.read("Ben", "game")


def test_withdrawing_in_review_what_a_player_has_seen_also_waits_for_the_results(table):
    table.rule(1, "Ana", "extra-item", "cure")
    table.close(1)
    before = seen(table, "Ana")
    withdraw(table, 1, "Ruling on Ana")
    assert seen(table, "Ana") == before
    assert not soup(table.desk(1)).select("#entered")
    table.publish(1)
    assert "Cure" not in table.read("Ana", "dossier")
    assert not table.day(1).rulings.exists()


def test_a_reopened_day_shows_where_people_wake_and_no_other_ruling(table):
    table.order("Ana", 1, "A2")
    table.close(1)
    table.rule(1, "Ana", "know-clue", "Dee")
    table.rule(1, "Ben", "extra-steps", "3")
    assert "Ana has been told" in words(table.rule(1, "Ana", "wake-at", "H3"))
    assert "no longer legal" in table.read("Ana", "game")
    assert "Tower (H3)" in table.read("Ben", "cast") + table.read("Ben", "game")
    assert "diary" not in table.read("Ana", "notebook")
    assert "extra steps" not in table.read("Ben", "dossier")


def test_a_reopened_day_shows_what_has_been_taken_away(table):
    table.rule(1, "Ben", "extra-steps", "3")
    table.order("Ana", 1, "A2")
    table.close(1)
    table.rule(1, "Ben", "end-exemptions")
    assert "extra steps" in table.read("Ben", "dossier")
    table.rule(1, "Ana", "wake-at", "H3")
    assert "extra steps" not in table.read("Ben", "dossier")


def test_withdrawing_the_ruling_that_voided_an_order_lets_it_stand_and_says_so(table):
    table.order("Ana", 1, "A2")
    table.close(1)
    table.rule(1, "Ana", "wake-at", "H3")
    withdraw(table, 1, "Ruling on Ana")
    today = table.read("Ana", "game")
    assert "stands after all" in today
    assert "no longer legal" not in today
    table.play(1)
    assert table.character("Ana").position == "A2"


def test_a_player_who_relies_on_a_draft_is_told_when_a_ruling_voids_it(table):
    table.post("Ana", "draft", 1, route="A2", use_draft="on")
    assert "Ana has been told" in words(table.rule(1, "Ana", "wake-at", "H3"))
    assert "Your draft for day 1 is no longer legal" in table.read("Ana", "game")


def past_a_fork(table):
    table.order("Ana", 1, "A2")
    table.order("Ben", 1, "B1, C1, D1")
    table.close(1)
    table.wait_until(table.day(1).forks_due + GRACE)


def test_an_order_that_is_voided_too_late_to_reopen_is_left_to_the_narrators(table):
    past_a_fork(table)
    before = seen(table, "Ana", "Cy")
    assert "Ana has not been told this" in words(table.rule(1, "Ana", "wake-at", "H3"))
    assert seen(table, "Ana", "Cy") == before

    enter(table, 1, "Ana", route="H2", excused="on")
    assert "has not been told" not in words(table.desk(1))
    own = table.read("Ana", "itinerary", 1)
    assert "H2" in own
    assert "not next to A1" not in own
    assert seen(table, "Cy") == before[len(PAGES) :]
    table.publish(1)
    table.settle(1)
    assert_replays(table.game)


def test_whoever_is_asked_at_a_fork_plans_with_the_steps_that_will_be_played(by_forum):
    table = by_forum()
    table.order("Ana", 1, "B1, C1, D1")
    table.close(1)
    table.rule(1, "Ana", "extra-steps", "2")
    table.rule(1, "Ana", "know-clue", "Dee")
    assert "extra steps" not in table.read("Ana", "dossier")
    act(table, 1, "release")
    assert "You have 7 steps left" in table.read("Ana", "choice", 1)
    assert "diary" not in table.read("Ana", "notebook")


@pytest.mark.parametrize("kind", ["position", "wake-at"])
def test_a_square_that_is_ruled_and_ruled_again_was_never_visited(table, kind):
    table.close(1)
    table.rule(1, "Ana", kind, "H3")
    table.rule(1, "Ana", kind, "C3")
    table.publish(1)
    assert store.published_world(table.game).cast["Ana"].visited == ("A1", "C3")


def test_a_ruling_that_replaces_another_is_not_the_one_to_be_flagged(table):
    table.close(1)
    table.rule(1, "Ana", "position", "H3")
    page = words(table.rule(1, "Ana", "position", "A1"))
    assert "“Ana: position H3” changes nothing, since a later one replaces it" in page
    assert page.count("changes nothing") == 1


@pytest.mark.parametrize(
    ("first", "second", "value"),
    [
        ("know-clue", "take-clue", "Dee"),
        ("give-clue", "take-clue", "Dee"),
        ("give-item", "take-item", "cure"),
        ("take-item", "give-item", "tail"),
        ("take-clue", "know-clue", "Dee"),
        ("extra-item", "take-item", "cure"),
        ("take-item", "extra-item", "tail"),
    ],
)
def test_a_ruling_is_withdrawn_and_not_countered(table, first, second, value):
    table.close(1)
    table.rule(1, "Ana", first, value)
    assert "Withdraw that ruling instead" in words(table.rule(1, "Ana", second, value))
    assert table.day(1).rulings.count() == 1


def test_a_verdict_cannot_lie_in_wait(table):
    refusal = "Ana has made no accusation on day 1 to rule on"
    assert refusal in words(table.rule(1, "Ana", "verdict", "wrong"))
    table.play(1, Ana="A2")
    assert refusal in words(table.rule(1, "Ana", "verdict", "wrong"))
    table.accuse("Ana", 1, "Cy")
    table.settle(1)
    assert table.game.champion == "Ana"


def test_a_verdict_set_for_the_computer_is_flagged_and_spares_whoever_takes_over(new_table):
    table = new_table(players=["Cy"])
    assert "Ana has not accused" in words(table.rule(1, "Ana", "verdict", "wrong"))
    recast(table, "Ana", forum_player="AnaFan")
    assert not table.day(1).rulings.exists()


def test_nobody_who_is_written_out_can_be_ruled_on(table):
    table.play(1, Ana="A2")
    table.accuse("Ana", 1, "Ben")
    table.settle(1)
    assert "Ana has been written out" in words(table.rule(2, "Ana", "give-clue", "Dee"))


@pytest.mark.parametrize(
    ("kind", "value", "why"),
    [
        ("landing", "E3", "Ana is not kidnapped"),
        ("heal", "", "Ana is not sick"),
        ("take-clue", "Dee", "Ana does not hold that clue"),
        ("take-item", "cure", "Ana does not have that item"),
        ("give-clue", "Ana", "Ana knows that clue already"),
        ("position", "A1", "Ana ends the day there anyway"),
        ("end-exemptions", "", "Ana has no exemptions"),
    ],
)
def test_a_ruling_with_nothing_to_act_on_is_flagged(table, kind, value, why):
    table.close(1)
    assert f"changes nothing. {why}." in words(table.rule(1, "Ana", kind, value))


def test_the_flag_is_up_before_the_deadline_and_goes_once_the_ruling_acts(table):
    assert "is not kidnapped" in words(table.rule(1, "Ana", "landing", "E3"))
    assert "changes nothing" not in words(table.rule(1, "Ana", "fate", "kidnap"))


def test_a_corrections_fix_is_flagged_and_held_back_like_any_ruling(table):
    table.play(1)
    table.close(2)
    assert "Ana is not sick" in act(table, 1, "correct", who="Ana", text="Well.", kind="heal")
    act(table, 1, "correct", who="Ana", text="One more.", kind="know-clue", value="Dee")
    assert "diary" not in table.read("Ana", "notebook")


def test_a_ruling_can_be_previewed_with_what_it_would_tell_players(table):
    table.order("Ana", 1, "A2")
    table.close(1)
    before = table.day(1).resolution_id, table.game.notices.count()
    terms = {"who": "Ana", "kind": "wake-at", "value": "H3", "reason": "Because."}
    page = soup(table.desk(1, preview="rule", **terms))
    preview = " ".join(page.select_one("#preview").get_text().split())
    assert "Ana is told: Your order for day 1 is no longer legal" in preview
    assert "Everyone is told: Orders for day 1 now close at" in preview
    assert "Now: The day starts at Tower (H3)." in preview
    assert page.select_one("#rule_value")["value"] == "H3"
    assert not page.select(".messagelist")
    assert (table.day(1).resolution_id, table.game.notices.count()) == before
    assert not table.day(1).rulings.exists()
    assert not table.game.log.exists()


@pytest.mark.parametrize("held", [False, True])
def test_a_computer_player_who_is_moved_at_dawn_plans_again(new_table, held):
    table = new_table(players=["Cy"], autopilot=True)
    if held:
        table.on_forum("Cy")
    table.close(1)
    table.rule(1, "Ana", "wake-at", "H3")
    table.wait_until(table.day(1).results_due)
    events = store.outcome_of(table.day(1).resolution_id).events
    own = [event.kind for event in events if event.who == "Ana"]
    assert Kind.MOVED in own or Kind.SEARCHED in own
    assert Kind.REFUSED not in own
    table.wait_until(table.day(2).orders_due)
    table.wait_until(table.day(2).orders_due + GRACE)
    assert_replays(table.game)


def test_an_order_that_came_in_time_for_the_dawn_that_was_shown_reopens_the_day(by_forum):
    table = by_forum()
    table.close(1)
    table.rule(1, "Dee", "wake-at", "H3")
    assert "not next to A1" in enter(table, 1, "Dee", route="E3", received="2027-02-01T16:00")
    assert "Entered for Dee" in enter(table, 1, "Dee", route="A2", received="2027-02-01T16:00")
    assert table.day(1).status == Day.Status.OPEN
    assert "no longer legal" in table.game.notices.get(character__name="Dee").text


def test_a_tail_that_is_entered_on_someone_moved_in_review_stands_on_its_players_page(table):
    table.play(1, Ben="B2, C2, D2, E2")
    table.rule(2, "Ben", "wake-at", "E2")  # whatever the night did
    table.close(2)
    before = seen(table, "Cy")
    table.rule(2, "Ben", "wake-at", "B1")
    enter(table, 2, "Ana", route="Tail Ben", excused="on")
    assert "You tail Ben" in table.read("Ana", "game")
    assert seen(table, "Cy") == before


def test_a_fork_that_has_been_seen_and_has_gone_still_keeps_the_day_closed(table):
    table.order("Ana", 1, "B1, C1, investigate, D1")
    table.order("Ben", 1, "A2")
    table.close(1)
    table.rule(1, "Ana", "wake-at", "H3")
    table.rule(1, "Ben", "wake-at", "H3")
    assert table.day(1).status == Day.Status.REVIEW
    deliver()
    assert not any("fork" in line for line in inbox(table, "Ana"))


def test_an_answer_that_a_ruling_outdated_stands_again_when_it_is_withdrawn(table):
    table.rule(1, "Ana", "extra-steps", "2")
    table.order("Ana", 1, "B1, C1, D1")
    table.close(1)
    onward = "H3, investigate, wait, wait, wait"
    table.accepted(table.post("Ana", "choice", 1, fork="tunnel", choice="crawl", route=onward))
    table.rule(1, "Ana", "end-exemptions")
    assert table.day(1).status == Day.Status.WAITING
    withdraw(table, 1, "Ruling on Ana: end")
    table.publish(1)
    assert table.character("Ana").position == "H3"


def test_a_verdict_that_will_not_be_heard_is_flagged(table):
    table.play(1, Ana="A2", Ben="B1, A2")
    table.accuse("Ana", 1, "Cy")
    table.accuse("Ben", 1, "Dee")
    assert "ends before they are heard" in words(table.rule(1, "Ben", "verdict", "right"))


def test_the_preview_of_a_ruling_on_a_later_day_says_that_it_waits(table):
    terms = {"who": "Ana", "kind": "know-clue", "value": "Dee", "reason": "Because."}
    assert "Now: A ruling that waits for day 2" in words(table.desk(2, preview="rule", **terms))


def test_questions_that_a_held_back_ruling_puts_out_of_range_are_not_refused_with_it(by_forum):
    table = by_forum()
    table.close(1)
    table.rule(1, "Ana", "wake-at", "H3")
    asked = [f"{n}. Have you been to {at}?" for n, at in enumerate(["C1", "H3", "C3"], 1)]
    message = "\n".join(["B1, B2", "Interrogate Ana:", *asked])
    assert "Interrogate Ana" in enter(table, 1, "Dee", route=message, received="2027-02-01T16:00")
    assert not table.day(1).submissions.exclude(code="").exists()
    assert table.day(1).status == Day.Status.OPEN
