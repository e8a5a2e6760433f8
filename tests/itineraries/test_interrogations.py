import pytest

from itineraries.interrogations import as_orders
from tests.replay import assert_replays
from tests.table import soup, words

TEMPLATES = {"kind1": "been", "at1": "A1", "kind2": "clue", "at2": "C3", "kind3": "stop"}
OWN_WORDS = TEMPLATES | {"kind3": "free", "text3": "Do you <b>like</b> coconuts?"}


def ask(table, questions, target="Ben"):
    return table.post("Ana", "questions", 1, target=target, **questions)


def answer(table, *answers, lie=""):
    data = {f"q0-answer{number}": text for number, text in enumerate(answers, 1)}
    return table.post("Ben", "answers", 1, asker="Ana", **data, **{"q0-lie": lie})


def judge(table, verdict, feedback="", **said):
    seen = soup(table.desk(1)).select_one("[name=seen]")["value"]
    return table.desk(1, judge=verdict, asker="Ana", seen=seen, feedback=feedback, **said)


def has_sticks(table):
    return table.character("Ana").stuff.filter(item="sticks").exists()


@pytest.fixture
def asked(table):
    table.accepted(ask(table, TEMPLATES))
    table.play(1, Ben="B1, C1, investigate, B2")
    return table


def test_set_questions_need_no_review_and_a_silent_target_tells_the_truth(asked):
    assert "Ana is interrogating you" in asked.read("Ben", "game")
    assert "Ana interrogates" not in asked.read(None, "bulletin", 1)
    asked.settle(1)
    assert (
        "Ana interrogates Ben Have you been to Camp (A1)?Yes."
        "Was there a clue at Grove (C3)?Yes.Name a place where you plan to stop today.B2."
    ) in asked.read(None, "bulletin", 1)
    assert not has_sticks(asked)
    assert_replays(asked.game)


def test_one_lie_is_allowed_and_two_are_not(asked):
    assert "Answers 1 and 3 are untrue" in words(answer(asked, "no", "yes", "H3"))
    asked.accepted(answer(asked, "yes", "no", "C1"))
    asked.settle(1)
    assert "Grove (C3)?No." in asked.read(None, "bulletin", 1)
    assert "Ben lied to Ana" in words(asked.desk(1))


def places_on_offer(page):
    return [option["value"] for option in soup(page).select("[name=q0-answer3] option")]


def name_a_square(table, choice, square):
    said = {"q0-answer1": "yes", "q0-answer2": "yes", "q0-answer3": choice, "q0-square3": square}
    return table.post("Ben", "answers", 1, asker="Ana", **said)


def test_a_place_is_named_from_a_short_menu_or_by_typing_its_square(asked):
    marked = ["A1", "C3", "E2", "A2", "H3"]
    offered = places_on_offer(asked.get("Ben", "answers", 1))
    assert offered == ["B2", "C1", *marked, "nowhere", "other"]
    page = asked.accepted(name_a_square(asked, "other", " g4"))
    assert soup(page).select_one("[name=q0-answer3] [selected]")["value"] == "G4"
    asked.accepted(answer(asked, "yes", "yes", "F2"))
    asked.settle(1)
    assert "plan to stop today.F2." in asked.read(None, "bulletin", 1)


@pytest.mark.parametrize(
    ("choice", "square", "reason"),
    [
        ("other", "", "Type a square from A1 to H4"),
        ("other", "Z99", "Type a square from A1 to H4"),
        ("B2", "G4", "Choose “Another square”"),
        ("Z99", "", "Select a valid choice"),
    ],
)
def test_a_typed_square_is_on_the_map_and_is_never_dropped(asked, choice, square, reason):
    assert reason in words(name_a_square(asked, choice, square))
    assert not hasattr(asked.day(1).interrogations.get(), "testimony")


def test_answers_close_at_noon_on_the_third_day(asked):
    asked.wait_until(asked.day(1).answers_due)
    assert "answers closed at Wed 3 Feb, 12:00 EST" in words(answer(asked, "yes", "no", "C1"))


def test_questions_keep_the_askers_order_and_its_place(table):
    table.order("Ana", 1, "A2")
    ask(table, TEMPLATES)
    table.play(1)
    assert table.character("Ana").position == "A2"


def test_own_words_are_sent_back_revised_approved_and_answered(table):
    ask(table, OWN_WORDS | {"text3": "Did you do it?"})
    table.close(1)
    assert "a reason" in words(judge(table, "return-questions"))
    judge(table, "return-questions", "Too direct.")
    assert "The narrators say: Too direct." in table.read("Ana", "game")
    assert "not being taken" in words(ask(table, OWN_WORDS, target="Cy"))
    table.accepted(ask(table, OWN_WORDS))
    judge(table, "approve-questions")
    table.publish(1)

    assert "Answers 1 and 3 are untrue" in words(answer(table, "no", "yes", "Never.", lie="3"))
    assert "With the narrators" in words(answer(table, "yes", "yes", "Never.", lie="3"))
    said = {"q0-answer1": "yes", "q0-answer2": "yes", "q0-answer3": "Never.", "q0-lie": "3"}
    judge(table, "approve-answers", **said)
    table.settle(1)
    assert "Do you <b>like</b> coconuts?Never." in table.read(None, "bulletin", 1)
    assert_replays(table.game)


def test_written_answers_that_nobody_approved_stay_unpublished(table):
    ask(table, OWN_WORDS)
    judge(table, "approve-questions")
    table.play(1)
    answer(table, "yes", "no", "Cy did it!")
    table.settle(1)
    assert "Grove (C3)?No.Do you <b>like</b> coconuts?(No answer.)" in table.read(
        None, "bulletin", 1
    )


def test_a_narrator_approves_only_the_questions_that_they_read(table):
    ask(table, OWN_WORDS)
    seen = soup(table.desk(1)).select_one("[name=seen]")["value"]
    table.clock.shift(5)
    ask(table, OWN_WORDS | {"text3": "Did you do it?"})
    page = table.desk(1, judge="approve-questions", asker="Ana", seen=seen)
    assert "changed since you looked" in words(page)


def test_questions_not_approved_in_time_lapse(table):
    ask(table, OWN_WORDS)
    table.play(1)
    assert "lapsed. You keep your Sticks" in table.read("Ana", "results", 1)
    assert "Ana" not in table.read("Ben", "results", 1)
    assert has_sticks(table)


def test_withdrawing_after_the_deadline_saves_the_sticks(table):
    ask(table, TEMPLATES)
    table.close(1)
    table.accepted(table.post("Ana", "questions", 1, withdraw="1"))
    table.wait_until(table.day(1).forks_due)
    table.publish(1)
    assert has_sticks(table)


@pytest.mark.parametrize(
    ("questions", "target", "reason"),
    [
        (OWN_WORDS, "Dee", "takes only the set questions"),
        (TEMPLATES, "Vic", "Vic is the victim"),
        (TEMPLATES | {"at1": ""}, "Ben", "Choose the place to ask about"),
        (OWN_WORDS | {"text3": "x" * 100_000}, "Ben", "the most is 300"),
    ],
)
def test_bad_questions_are_refused_with_the_reason(new_table, questions, target, reason):
    table = new_table(players=["Ana", "Ben"])
    assert reason in words(ask(table, questions, target))
    assert not table.day(1).interrogations.exists()


def test_a_question_may_be_put_twice_and_only_one_answer_to_it_can_be_a_lie(table):
    table.accepted(ask(table, TEMPLATES | {"kind1": "clue", "at1": "C3"}))
    table.play(1)
    assert "Answers 1 and 2 are untrue" in words(answer(table, "no", "no", "A1"))
    table.accepted(answer(table, "no", "yes", "A1"))


def test_the_desk_folds_away_questions_that_need_no_review(table):
    ask(table, TEMPLATES)
    table.post("Cy", "questions", 1, target="Dee", **OWN_WORDS)
    page = soup(table.desk(1))
    [waiting] = page.select("form:has([name=asker])")
    assert "coconuts" in waiting.text
    folded = page.find("summary", string="Interrogations that need nothing from you (1)").parent
    assert "Have you been to Camp (A1)?" in folded.text
    assert "coconuts" not in folded.text


@pytest.mark.parametrize("askers", [["Ana"], ["Ana", "Cy", "Dee"]])
def test_a_days_questions_are_gathered_in_fixed_queries(table, askers, django_assert_num_queries):
    for who in askers:
        table.order(who, 1, "B1")
        table.accepted(table.post(who, "questions", 1, target="Ben", **TEMPLATES))
    day = table.day(1)
    with django_assert_num_queries(4):
        assert [(each.who, each.route) for each in as_orders(day)] == [(w, "B1") for w in askers]
