"""The desk when things do not go to plan."""

import re
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from island.models import Day
from island.rules.inputs import Asking, Question
from itineraries.breaches import likely_breach
from itineraries.deciding import GRACE
from tests.factories import islet
from tests.itineraries.test_interrogations import OWN_WORDS, answer, ask, judge
from tests.narrator.steps import act, due, enter, recast, send, to_do
from tests.replay import assert_replays
from tests.table import soup, words

HOUR = timedelta(hours=1)
PRIZE = [{"id": "pack", "at": "B1", "first_only": True, "item": "tail"}]


def test_the_to_do_page_follows_the_day(table):
    table.order("Ana", 1, "B1, C1, D1")
    ask(table, OWN_WORDS)
    assert "Ben has not submitted. Enter Ben’s order" in to_do(table)
    assert "Ana has not submitted" not in to_do(table)
    assert "Ana’s questions need your review" in to_do(table)
    judge(table, "approve-questions")
    table.close(1)
    assert "The fork “tunnel” waits for Ana until Tue 2 Feb, 12:00 EST" in to_do(table)
    table.wait_until(table.day(1).forks_due + GRACE)
    assert "Day 1 is ready to publish" in to_do(table)
    table.publish(1)
    assert "Ben owes Ana answers" in to_do(table)
    table.play(2, Ben="wait")
    flagged = re.findall(r"(\w+) has missed two days", to_do(table))
    assert flagged == ["Cy", "Dee"]


def test_a_dry_run_shows_the_day_and_stores_nothing(new_table):
    table = new_table(players=["Ana"])
    table.order("Ana", 1, "B2, C3, investigate, D2, D1")
    assert "A clue: Ben is innocent" in words(table.desk(1))
    day = table.day(1)
    assert (day.status, day.itinerary_set.count()) == (Day.Status.OPEN, 1)
    assert not day.revisions.exists()
    assert not day.prompts.exists()


def test_resolving_again_shows_whose_day_changed(table):
    table.order("Ana", 1, "B2")
    table.order("Ben", 1, "B1")
    table.close(1)
    page = words(table.rule(1, "Ana", "position", "C3"))
    changed = page[page.index("What changed") : page.index("Everyone else’s day is as it was")]
    assert "Was: Your day ends at B2." in changed
    assert "Now: Your day ends at Grove (C3)." in changed
    assert "Ben" not in changed


def test_a_double_click_rules_once(table):
    for _ in range(2):
        table.rule(1, "Ana", "extra-item", "tail")
    assert "Tail × 2" in table.read("Ana", "dossier")


def test_narration_reaches_only_its_reader_and_needs_a_fresh_look(table):
    table.close(1)
    looked_at = str(table.day(1).resolution_id)
    act(table, 1, "narrate", who="Ana", text="You dream of <coconuts>.")
    act(table, 1, "narrate", text="Rain all night.")
    assert "changed since you looked" in act(table, 1, "publish", revision=looked_at)
    table.publish(1)
    assert "You dream of <coconuts>." in table.read("Ana", "results", 1)
    assert "dream" not in table.read("Ben", "results", 1) + table.read("Ana", "bulletin", 1)
    assert "Rain all night." in table.read(None, "bulletin", 1)


def test_a_players_withdrawal_does_not_undo_the_narrators_approval(table):
    ask(table, OWN_WORDS)
    table.close(1)
    act(table, 1, "approve", revision=str(table.day(1).resolution_id))
    table.post("Ana", "questions", 1, withdraw="1")
    table.wait_until(table.day(1).results_due)
    assert table.day(1).status == Day.Status.PUBLISHED


def test_a_pasted_order_takes_its_place_by_the_time_received(new_table):
    table = new_table(islet(secrets=PRIZE))
    table.order("Ana", 1, "B1")
    table.close(1)
    page = enter(table, 1, "Ben", route="Hi!\n[b]b-1[/b]", received="2027-01-29T09:59")
    assert "received Fri 29 Jan, 09:59 EST: B1. Passed over: Hi!" in page
    table.publish(1)
    assert table.character("Ben").stuff.get(item="tail").count == 2
    assert_replays(table.game)


def test_an_order_received_late_needs_excusing(table):
    table.close(1)
    assert "came too late" in enter(table, 1, "Ben", route="A2")
    assert "Give a reason" in enter(table, 1, "Ben", route="A2", excused="on", reason="")
    assert "has not come yet" in enter(table, 1, "Ben", route="A2", received="2027-03-01T09:00")
    assert "not next to A1" in enter(table, 1, "Ben", route="H3", excused="on")
    enter(table, 1, "Ben", route="A2", excused="on")
    table.publish(1)
    assert table.character("Ben").position == "A2"


def test_forks_are_held_until_all_forum_messages_are_in(by_forum):
    table = by_forum()
    table.order("Ana", 1, "B1, C1, D1")
    table.close(1)
    assert "being resolved" in table.read("Ana", "game")
    enter(table, 1, "Dee", route="B1, C1, D1", received="2027-02-01T16:00")
    assert "Nothing to choose" in table.read("Ana", "choice", 1)
    act(table, 1, "release")
    assert "A fork in the road" in table.read("Ana", "game")

    key = table.character("Dee").prompts.get().key
    entered = enter(table, 1, "Dee", "choice", key=key, choice="crawl", route="H3")
    assert "Choose “Crawl in”, then H3" in entered
    table.wait_until(table.day(1).forks_due + GRACE)
    table.publish(1)
    assert table.character("Dee").position == "H3"


def test_autopilot_does_not_wait_for_ever_for_forum_messages(by_forum):
    table = by_forum(autopilot=True)
    table.close(1)
    assert table.day(1).status == Day.Status.HELD
    table.wait_until(table.day(1).results_due)
    assert table.day(1).status == Day.Status.PUBLISHED


def test_a_forum_players_circle_questions_and_accusation_can_be_entered(by_forum):
    table = by_forum()
    table.tail("Ana", 1, "Dee")
    enter(table, 1, "Dee", tail="Ana")
    enter(table, 1, "Dee", "questions", target="Ben", **OWN_WORDS)
    table.close(1)
    act(table, 1, "release")
    table.post("Ana", "choice", 1, route="A2")
    enter(table, 1, "Dee", "choice", key=table.day(1).prompts.get().key, choice="Ana\tA2")
    table.publish(1)
    assert "Dee is interrogating you" in table.read("Ben", "game")
    table.accuse("Ana", 1, "Cy")
    enter(table, 1, "Dee", "accuse", names="Ben", confirmed="Accuse Ben")
    assert "Ana names Cy: rightDee names Ben: unheard" in words(table.desk(1))
    act(table, 1, "hear-now")
    assert "Ana unmasks Cy" in table.read(None, "game")


def test_a_fork_is_asked_again_if_the_day_changes_under_its_answer(table):
    table.order("Ana", 1, "B1, C1, D1")
    table.close(1)
    table.post("Ana", "choice", 1, fork="tunnel", choice="crawl", route="H3, wait, wait")
    enter(table, 1, "Ana", route="B1, C1, wait, D1", excused="on")
    assert "You have 4 steps left" in table.read("Ana", "choice", 1)


def test_extending_a_deadline(table):
    assert "later than both" in act(
        table, 1, "extend", milestone="orders_due", until="2027-02-01T12:00"
    )
    act(table, 1, "extend", milestone="orders_due", until="2027-02-01T21:00")
    assert "Orders for day 1 now close at Mon 1 Feb, 21:00 EST" in table.read(None, "game")
    assert due(table, 1, "results_due") == "Tue 2 Feb, 17:00 EST"
    act(table, 1, "extend", milestone="orders_due", until="2027-02-02T17:00")
    assert due(table, 1, "results_due") == "Wed 3 Feb, 17:00 EST"


def test_no_deadline_passes_during_a_pause(table):
    send(table, "game_running", table.game, do="pause")
    table.wait_until(table.day(1).orders_due + HOUR)
    assert "The game is paused" in table.read("Ana", "game")
    table.order("Ana", 1, "A2")
    send(table, "game_running", table.game, do="resume")
    assert [due(table, 1), due(table, 2)] == ["Wed 3 Feb, 17:00 EST", "Mon 8 Feb, 17:00 EST"]
    table.play(1)
    assert table.character("Ana").position == "A2"


def test_resolving_early_needs_every_order_and_moves_no_deadline(new_table):
    table = new_table(players=["Ana", "Ben"])
    table.order("Ana", 1, "A2")
    assert "no order yet from Ben" in act(table, 1, "resolve-early")
    table.order("Ben", 1, "stay put")
    act(table, 1, "resolve-early")
    assert table.day(1).status == Day.Status.REVIEW
    assert due(table, 1, "results_due") == "Tue 2 Feb, 17:00 EST"


@pytest.mark.parametrize(("keep", "ends"), [("on", "A2"), ("", "A1")])
def test_a_replaced_player_loses_all_access_and_the_character_keeps_its_notes(table, keep, ends):
    table.order("Ana", 1, "A2")
    table.post("Ana", "notebook", note="Watch Cy")
    table.account("new")
    recast(table, "Ana", team="new", keep_order=keep)
    assert table.get("Ana", "dossier").status_code == 403
    assert "Watch Cy" in table.read("new", "notebook")
    assert "already been cast as Ana" in recast(table, "Ben", team="ana")
    table.play(1)
    assert table.character("Ana").position == ends


def test_a_disqualified_players_character_goes_to_the_computer_or_stands_still(table):
    recast(table, "Ana", computer="on")
    recast(table, "Ben")
    table.play(1)
    assert list(table.day(1).itinerary_set.values_list("character__name", flat=True)) == ["Ana"]
    assert "BenCamp (A1)" in table.read(None, "bulletin", 1)


def test_a_sign_in_link_gives_one_character_once_and_no_existing_account(table):
    page = send(table, "character_change", table.character("Ana"), do="link")
    link, guest = re.search(r"http://\S+/link/\S+/", page)[0], Client()
    assert link not in " ".join(table.game.log.values_list("what", flat=True))
    assert "Play Ana" in words(Client().get(link))
    assert "already been cast as Ben" in words(table.clients["Ben"].post(link))
    assert "narrates this game" in words(table.clients["narrator"].post(link))

    arrived = guest.post(link, follow=True)
    assert arrived.wsgi_request.user.username.startswith("ana-")
    assert "Your receipt" in words(
        guest.post(table.url("itinerary", 1), {"route": "B1"}, follow=True)
    )
    assert Client().post(link).status_code == 404


def test_a_rollback_keeps_every_order_and_shows_who_had_read(new_table):
    table = new_table(autopilot=True)
    table.order("Ana", 1, "A2")
    table.close(1)
    table.wait_until(table.day(1).results_due)
    table.get("Ana", "results", 1)
    table.accuse("Ana", 1, "Ben")
    table.order("Ana", 2, "A3")
    table.order("Ben", 2, "B1")

    assert "Ana had accused Ben" in act(table, 1, "roll-back")
    table.wait_until(timezone.now() + HOUR)
    assert table.get("Ana", "results", 1).status_code == 404
    assert "withdrawn day 1’s results" in table.read(None, "game")
    assert re.search(r"ana \(Ana\) read the results.*the withdrawn version", words(table.desk(1)))
    table.rule(1, "Ana", "position", "C1")
    table.publish(1)

    assert "Your order for day 2 is no longer legal" in table.read("Ana", "game")
    assert due(table, 2) == "Fri 5 Feb, 17:00 EST"
    table.play(2)
    assert table.character("Ben").position == "B1"
    assert "only until its accusations are heard" in act(table, 1, "roll-back")
    assert_replays(table.game)


def test_a_rollback_takes_a_corrections_notice_off_the_front_page(table):
    table.play(1)
    act(table, 1, "correct", who="Ana", text="You found a diary.")
    assert "You found a diary." in table.read("Ana", "game")
    act(table, 1, "roll-back")
    page = table.read("Ana", "game")
    assert "have withdrawn day 1’s results" in page
    assert "diary" not in page


def test_a_correction_tells_its_reader_and_fixes_the_next_dawn(table):
    table.play(1)
    act(table, 1, "correct", who="Ana", text="You found a diary.", kind="know-clue", value="dee")
    act(table, 1, "correct", who="Ana", text="You slept elsewhere.", kind="wake-at", value="H3")
    assert "Correction: You found a diary." in table.read("Ana", "game")
    assert "Dee cleared by the narratorsDee's diary." in table.read("Ana", "notebook")
    assert "diary" not in table.read("Ben", "game")
    table.play(2, Ana="H2")
    table.settle(2)
    assert_replays(table.game)


def test_viewing_as_a_character_is_read_only_logged_and_unrecorded(table):
    table.play(1)
    send(table, "game_look", table.game, **{"as": "Cy"})
    assert "you are the murderer" in table.read("narrator", "dossier")
    table.get("narrator", "results", 1)
    assert table.post("narrator", "itinerary", 2, route="B1").status_code == 403
    assert table.game.log.first().what == "Viewed the site as Cy."
    assert "No player has opened" in words(table.desk(1))
    send(table, "game_look", table.game, **{"as": ""})
    assert table.get("narrator", "dossier").status_code == 403


def test_every_action_is_logged_with_who_and_why_and_a_refused_one_is_not(table):
    table.rule(1, "Ana", "fate", "eaten")
    table.rule(1, "Ana", "heal")
    [line] = table.game.log.all()
    assert (str(line.who), line.what, line.why) == (
        "narrator",
        "Day 1: Ruled on Ana: heal.",
        "Because.",
    )


def test_answers_are_judged_beside_the_true_history_and_never_from_a_stale_page(table):
    ask(table, OWN_WORDS)
    judge(table, "approve-questions")
    table.play(1, Ben="B1")
    answer(table, "yes", "yes", "Never.")
    page = table.desk(1)
    assert "Innocent. Their clue is at C3.Day 1 (after the questions): " in words(page)
    table.wait_until(table.day(1).answers_due + HOUR)
    judge(table, "return-answers", "Be civil.")
    table.accepted(answer(table, "yes", "yes", "Sometimes."))
    seen = soup(page).select_one("[name=seen]")["value"]
    said = {"q0-answer1": "yes", "q0-answer2": "yes", "q0-answer3": "Never."}
    stale = table.desk(1, judge="approve-answers", asker="Ana", seen=seen, **said)
    assert "changed since you looked" in words(stale)


def test_a_computer_player_whose_accusation_was_overruled_holds_nothing_up(new_table):
    cast = [{"name": "Ana", "clue": "C1"}, {"name": "Cy"}, {"name": "Vic"}]
    table = new_table(islet(cast=cast), players=["Cy"])
    table.rule(1, "Ana", "verdict", "too-late")
    table.play(1)
    table.play(2)
    table.settle(2)
    assert table.day(1).accusation_set.exists()
    assert table.day(2).status == Day.Status.SETTLED


@pytest.mark.parametrize(
    ("text", "flag"),
    [
        ("Did you kill Arzt?", "whether they did it"),
        ("Where were you at moonrise?", "an alibi"),
        ("What did you find in the Caves?", "what they learnt"),
        ("Have you been north of the river?", None),
    ],
)
def test_likely_breaches_are_flagged(text, flag):
    found = likely_breach(Question(Asking.FREE, text=text))
    assert flag in found if flag else found is None
