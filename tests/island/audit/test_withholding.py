import pytest

from island.audit.withholding import WITHHELD, for_the_record, private_words
from island.files.day_build import build_inputs
from island.files.day_schema import DaySpec
from island.files.document import read_document
from island.files.load import GameFile, build_game
from island.files.results import game_json
from island.files.scenario_build import build_scenario
from island.rules.day import Pending, resolve
from island.rules.game import play
from island.rules.world import first_dawn
from tests.factories import islet
from tests.test_cases import CASES

SCENARIO = build_scenario(islet())
LETTER = "Hi narrators!\nb1 -> the Well, search\nThanks, Kate (kate@example.org)"
QUESTIONS = [{"kind": "free", "text": "Did you do it?"}, {"kind": "stop"}, {"kind": "stop"}]


def stage(**day):
    spec, dawn = DaySpec.model_validate(day), first_dawn(SCENARIO)
    return SCENARIO, dawn, resolve(SCENARIO, "s", dawn, build_inputs(SCENARIO, spec)).world, spec


def results(file):
    """Refusals and warnings may quote what was typed."""
    played = game_json(play(build_game(file)))
    for day in played["days"]:
        day["warnings"] = [each for each in day.get("warnings", []) if "Passed over" not in each]
        day["refused"] = [(each["who"], each["part"]) for each in day.get("refused", [])]
    return played


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_every_case_plays_the_same_from_the_record(path):
    file = GameFile.model_validate(read_document(path).value)
    game = build_game(file)
    world, days = first_dawn(game.scenario), []
    for spec, inputs, played in zip(file.days, game.days, play(game), strict=False):
        resolved = resolve(game.scenario, game.seed, world, inputs)
        after = world if isinstance(resolved, Pending) else resolved.world
        days.append(for_the_record(game.scenario, world, after, spec))
        assert not list(private_words(game.scenario, world, after, days[-1]))
        world = getattr(played, "world", world)
    assert results(file.model_copy(update={"days": tuple(days)})) == results(file)


def test_letters_reasons_and_lapsed_questions_are_left_out():
    played = stage(
        orders=[
            {"who": "Ana", "route": LETTER},
            {"who": "Ben", "route": "b1 c1 d1", "interrogate": "Cy", "questions": QUESTIONS},
            {"who": "Dee", "route": "Ring me on 555 0100 B1 B1"},
        ],
        forks=[{"who": "Ben", "fork": "tunnel", "choice": "crawl", "route": "Hello\nthe Tower"}],
        rulings=[{"who": "Cy", "kind": "heal", "reason": "Sam is in hospital."}],
    )
    record = for_the_record(*played)
    assert [o.route for o in record.orders] == ["B1, C1, investigate", "B1, C1, D1", WITHHELD]
    assert record.forks[0].route == "H3"
    assert record.orders[1].questions[0].text == record.rulings[0].reason == WITHHELD
    assert list(private_words(*played)) == [
        f"Ana’s order: {LETTER}",
        "Ben’s question: Did you do it?",
        "Dee’s order: Ring me on 555 0100 B1 B1",
        "Ben’s route from a fork: Hello\nthe Tower",
        "The reason for a ruling on Cy: Sam is in hospital.",
    ]


def test_a_question_that_was_put_is_public_already():
    questions = [each | {"approved": True} for each in QUESTIONS]
    played = stage(orders=[{"who": "Ben", "interrogate": "Cy", "questions": questions}])
    assert for_the_record(*played).orders[0].questions[0].text == "Did you do it?"


def test_a_message_goes_on_the_record_as_the_order_that_it_gave():
    asking = "Dear Sam,\nTail Ana. Sticks on Cy: Did you do it? Have you been to C1? Why?"
    played = stage(orders=[{"who": "Ben", "message": asking}, {"who": "Dee", "message": "Ring me"}])
    free = {"kind": "free", "text": WITHHELD}
    questions = [free, {"kind": "been", "at": "C1"}, free]
    assert for_the_record(*played).plain()["orders"] == [
        {"who": "Ben", "tail": "Ana", "interrogate": "Cy", "questions": questions},
        {"who": "Dee", "route": WITHHELD},
    ]
    assert list(private_words(*played)) == [f"Ben’s order: {asking}", "Dee’s order: Ring me"]
