"""Taking back what narrators have entered, and what a leaving player has decided."""

from datetime import timedelta
from importlib import import_module

import pytest
from django.apps import apps
from django.urls import reverse
from django.utils import timezone

from island.models import Day
from itineraries.deciding import GRACE
from tests.itineraries.test_interrogations import OWN_WORDS, answer, ask, judge
from tests.narrator.delivery.post import deliver, inbox
from tests.narrator.steps import act, enter, recast, withdraw, withdrawal_page
from tests.replay import assert_replays
from tests.table import soup, words
from theatre.finale.export import game_file

IN_TIME = "2027-02-01T16:00"


def preview(table, number, title):
    return words(table.clients["narrator"].get(withdrawal_page(table, number, title)))


def test_the_preview_shows_the_effect_and_changes_nothing(table):
    table.close(1)
    table.rule(1, "Ana", "know-clue", "Dee")
    table.rule(1, "Ben", "position", "C3")
    resolution = table.day(1).resolution_id
    assert "Ana Was: Holds the clue that clears Dee." in preview(table, 1, "Ruling on Ana")
    page = preview(table, 1, "Ruling on Ben")
    assert "Was: Your day ends at Grove (C3).Now: Your day ends at Camp (A1)." in page
    assert "No player would see any change now." in page
    assert (table.day(1).resolution_id, table.day(1).rulings.count()) == (resolution, 2)


def test_a_withdrawal_is_logged_and_a_second_click_withdraws_nothing_more(table):
    table.close(1)
    table.rule(1, "Ana", "position", "H3")
    table.rule(1, "Ana", "position", "C3")
    url = withdrawal_page(table, 1, "Ruling on Ana: position C3")
    client, data = table.clients["narrator"], {"do": "withdraw", "reason": "A slip."}
    client.post(url, data)
    assert "withdrawn already" in words(client.post(url, data, follow=True))
    line = table.game.log.first()
    assert (line.what, line.why) == ("Day 1: Withdrawn. Ruling on Ana: position C3", "A slip.")
    table.publish(1)
    assert table.character("Ana").position == "H3"


def test_a_published_ruling_is_withdrawn_after_a_rollback_and_the_file_keeps_what_was_seen(table):
    table.close(1)
    table.rule(1, "Ben", "position", "C1")
    withdraw(table, 1, "Ruling on Ben")
    table.rule(1, "Ana", "position", "H3")
    url = withdrawal_page(table, 1, "Ruling on Ana")
    table.publish(1)
    assert "Roll it back" in words(table.clients["narrator"].get(url, follow=True))
    act(table, 1, "roll-back")
    withdraw(table, 1, "Ruling on Ana")
    table.publish(1)
    table.settle(1)
    [replaced] = game_file(table.game)["published"]["days"][0]["replaced"]
    assert [ruling["who"] for ruling in replaced["rulings"]] == ["Ana"]
    assert table.character("Ana").position == "A1"
    assert_replays(table.game)


def test_the_upgrade_keeps_every_run_of_a_published_day_in_the_file(table):
    table.close(1)
    table.rule(1, "Ana", "position", "H3")
    table.publish(1)
    table.settle(1)
    table.day(1).issued.clear()
    import_module("island.migrations.0009_withdrawals").keep_every_run(apps, None)
    assert game_file(table.game)["published"]["days"][0]["replaced"] == [{}]


def test_narration_is_withdrawn_before_or_after_it_goes_out(table):
    table.close(1)
    act(table, 1, "narrate", who="Ana", text="Meant for Cy.")
    act(table, 1, "narrate", text="Rain all night.")
    withdraw(table, 1, "Narration for everyone")
    table.publish(1)
    assert "It shows at once to Ana." in preview(table, 1, "Narration for Ana")
    withdraw(table, 1, "Narration for Ana")
    assert "Meant for" not in table.read("Ana", "results", 1)
    assert "Rain" not in table.read(None, "bulletin", 1)


def test_a_correction_is_withdrawn_with_its_fix_and_its_reader_is_told(table):
    table.play(1)
    act(table, 1, "correct", who="Ana", text="You found a diary.", kind="know-clue", value="Dee")
    assert "Ana is told: The narrators have withdrawn a correction" in preview(table, 1, "Correc")
    withdraw(table, 1, "Correction for Ana")
    pages = [table.read("Ana", "game"), table.read("Ana", "notebook")]
    assert "diary" not in " ".join([*pages, table.read("Ana", "results", 1)])
    assert "withdrawn a correction to day 1" in pages[0]
    assert "correction" not in table.read("Ben", "game")


def test_a_fix_that_has_been_played_outlives_its_correction(table):
    table.play(1)
    act(table, 1, "correct", who="Ana", text="You found a diary.", kind="know-clue", value="Dee")
    table.play(2)
    withdraw(table, 1, "Correction for Ana")
    assert "Dee's diary." in table.read("Ana", "notebook")
    table.settle(2)
    assert_replays(table.game)


def test_a_rollback_takes_the_days_corrections_and_their_fixes_with_it(table):
    table.play(1)
    act(table, 1, "correct", text="Ana slept at the Tower.")
    act(table, 1, "correct", who="Ana", text="You slept there.", kind="wake-at", value="H3")
    assert "Withdrew the correction for everyone, “Ana slept" in act(table, 1, "roll-back")
    table.rule(1, "Ana", "position", "C3")
    table.publish(1)
    assert "Correction" not in table.read(None, "bulletin", 1) + table.read("Ana", "results", 1)
    table.play(2)
    assert table.character("Ana").position == "C3"


def test_only_what_narrators_entered_is_listed(table):
    table.play(1, Ana="A2")
    table.accuse("Ana", 1, "Ben")
    table.order("Ben", 2, "B1")
    assert not any(soup(table.desk(number)).select("#entered") for number in (1, 2))


def test_an_entered_order_gives_way_to_whatever_it_replaced(table):
    table.order("Ana", 1, "A2")
    table.post("Ben", "draft", 1, route="B1, C1", use_draft="on")
    table.post("Cy", "draft", 1, route="H3", use_draft="on")
    table.close(1)
    told = list(table.game.notices.all())
    for who in ("Ana", "Ben"):
        enter(table, 1, who, route="B2, C3", received=IN_TIME)
        withdraw(table, 1, f"{who}’s order: B2, C3")
    assert list(table.game.notices.all()) == told
    table.publish(1)
    assert [table.character(who).position for who in ("Ana", "Ben")] == ["A2", "C1"]


def test_entered_questions_and_answers_give_way_to_the_players_own(table):
    ask(table, OWN_WORDS)
    enter(table, 1, "Ana", "questions", target="Dee", **OWN_WORDS)
    withdraw(table, 1, "Ana’s questions: Interrogate Dee")
    judge(table, "approve-questions")
    withdraw(table, 1, "Ana’s questions: Interrogate Ben")
    assert "With the narrators" in words(table.desk(1))
    judge(table, "approve-questions")
    table.play(1)

    answer(table, "yes", "yes", "Never.")
    seen = soup(table.desk(1)).select_one("[name=seen]")["value"]
    said = {"q0-answer1": "yes", "q0-answer2": "yes", "q0-answer3": "Always."}
    table.desk(1, judge="approve-answers", asker="Ana", seen=seen, **said)
    withdraw(table, 1, "Ben’s answers")
    testimony = table.day(1).interrogations.get().testimony
    assert (testimony.answers[2], testimony.review) == ("Never.", "waiting")


def test_an_entered_choice_at_a_fork_is_asked_for_again(table):
    table.order("Ana", 1, "B1, C1, D1")
    table.close(1)
    key = table.day(1).prompts.get().key
    enter(table, 1, "Ana", "choice", key=key, choice="crawl", route="H3")
    withdraw(table, 1, "Ana’s choice: Choose “Crawl in”, then H3")
    assert table.day(1).status == Day.Status.WAITING
    assert "A fork in the road" in table.read("Ana", "game")


@pytest.mark.parametrize("choice", ["Ana\tA2", "refuse"])
def test_an_entered_choice_in_a_circle_is_asked_for_again(table, choice):
    table.tail("Ana", 1, "Dee")
    table.tail("Dee", 1, "Ana")
    table.close(1)
    table.post("Ana", "choice", 1, route="A2")
    enter(table, 1, "Dee", "choice", key=table.day(1).prompts.get().key, choice=choice)
    assert table.day(1).status == Day.Status.REVIEW
    withdraw(table, 1, "Dee’s choice")
    table.accepted(table.post("Dee", "choice", 1, lead="Ana", agreed_route="A2"))
    table.wait_until(timezone.now())
    table.publish(1)
    assert table.character("Dee").position == "A2"


def test_an_entered_accusation_can_be_changed_and_takes_its_verdict_with_it(by_forum):
    table = by_forum()
    table.order("Ana", 1, "A2")
    enter(table, 1, "Dee", route="A2")
    table.close(1)
    act(table, 1, "release")
    table.publish(1)
    enter(table, 1, "Dee", "accuse", names="Ben", confirmed="Accuse Ben")
    table.wait_until(timezone.now() + timedelta(minutes=1))
    table.accuse("Ana", 1, "Ben")
    table.rule(1, "Dee", "verdict", "too-late")
    withdraw(table, 1, "Dee’s accusation: Accuse Ben")
    enter(table, 1, "Dee", "accuse", names="Cy", confirmed="Accuse Cy")
    act(table, 1, "hear-now")
    table.game.refresh_from_db()
    assert table.game.champion == "Dee"


def test_a_message_whose_entry_was_withdrawn_can_be_pasted_again(by_forum):
    table = by_forum()
    table.close(1)
    enter(table, 1, "Dee", route="B1", received=IN_TIME)
    url = reverse("admin:island_game_incoming", args=[table.game.pk])
    paste = {"do": "read", "pasted": "DeeFan: B1", "undated": IN_TIME}
    assert "entered already" in words(table.clients["narrator"].post(url, paste))
    withdraw(table, 1, "Dee’s order")
    assert "entered already" not in words(table.clients["narrator"].post(url, paste))


@pytest.fixture
def accused(table):
    table.play(1, Ana="A2")
    table.accuse("Ana", 1, "Cy")
    return table


@pytest.mark.parametrize(
    ("sent", "champion"),
    [
        ({"one_by_one": "True", "keep_order": "True", "keep_accusation": "False"}, ""),
        ({"one_by_one": "True", "keep_order": "False", "keep_accusation": "True"}, "Ana"),
        ({"keep_order": "on"}, "Ana"),
        ({}, ""),
    ],
)
def test_whoever_removes_a_player_decides_on_their_accusation(accused, sent, champion):
    recast(accused, "Ana", **sent)
    accused.settle(1)
    assert accused.game.champion == champion


def test_the_page_asks_about_each_decision_even_one_made_since_it_was_opened(accused):
    page = recast(accused, "Ana", one_by_one="True", keep_order="True")
    assert "Say whether to keep or drop their accusation" in page
    assert "Accuse Cy" in page
    assert accused.get("Ana", "dossier").status_code == 200


def test_a_successor_makes_afresh_the_decisions_that_were_dropped(table):
    ask(table, OWN_WORDS)
    judge(table, "approve-questions")
    table.order("Ben", 1, "B1, C1, D1")
    table.close(1)
    table.post("Ben", "choice", 1, fork="tunnel", choice="crawl", route="H3")
    table.account("heir")
    recast(table, "Ben", team="heir", keep_order="True", keep_choice="False")
    assert "A fork in the road" in table.read("heir", "game")
    table.wait_until(table.day(1).forks_due + GRACE)
    table.publish(1)

    said = {"q0-answer1": "yes", "q0-answer2": "yes", "q0-answer3": "Bah."}
    table.accepted(table.post("heir", "answers", 1, asker="Ana", **said))
    recast(table, "Ben", forum_player="BenFan", keep_order="True", keep_answers="False")
    assert "No answers yet" in words(table.desk(1))


def test_during_a_rollback_each_days_order_is_decided_by_itself(table):
    table.play(1, Ana="A2")
    table.order("Ana", 2, "B2")
    act(table, 1, "roll-back")
    sent = {"forum_player": "AnaFan", "one_by_one": "True", "keep_order": "False"}
    assert "keep or drop their order for day 1" in recast(table, "Ana", **sent)
    recast(table, "Ana", keep_order_1="True", **sent)
    standing = [table.day(n).itinerary_set.filter(dropped=False).count() for n in (1, 2)]
    assert standing == [1, 0]


def test_what_is_withdrawn_leaves_its_readers_inbox(table):
    ask(table, OWN_WORDS)
    judge(table, "return-questions", "Too rude.")
    withdraw(table, 1, "Ana’s questions")
    table.play(1)
    table.order("Ana", 2, "A2")
    act(table, 1, "correct", who="Ana", text="You slept there.", kind="wake-at", value="H3")
    act(table, 1, "roll-back")
    deliver()
    left = " ".join(inbox(table, "Ana"))
    assert "stands after all" in left
    assert not any(gone in left for gone in ("Too rude", "no longer legal", "H3"))
