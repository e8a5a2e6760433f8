import re

import pytest

from island.rules.events import Kind
from island.rules.scenario import Occasion, PreparedScene
from tests import outpost
from tests.table import words
from tests.theatre.steps import desk_url, key_of, on_offer, say, stage
from theatre import cues
from theatre.markup import as_html, as_words, as_written
from theatre.models import Thread
from theatre.tasks import sweep

SCENARIO, DAYS = outpost.played()
SETTING, SCENES = SCENARIO.setting, SCENARIO.scenes
TEA = "Tea at the Galley"


def titles():
    return list(Thread.objects.order_by("pk").values_list("title", flat=True))


def test_the_murder_stages_itself_once_and_names_no_murderer(new_table):
    table = new_table(outpost.outpost())
    sweep()
    assert "Vic drifts by. Not {murderer}!" in table.read(None, "thread", key_of("Lights out"))
    assert "Ana played by ana" in say(table, "Ana", "Lights out", "Oh no.")
    desk = words(table.clients["narrator"].get(desk_url(table)))
    assert "Lights out When the game starts · Staged" in desk
    assert "Dee did it If Dee is unmasked Never." in desk
    table.post("narrator", "moderate-thread", key_of("Lights out"), do="hide")
    sweep()
    assert titles() == ["Lights out"]


def test_autopilot_plays_a_meeting_once_for_those_in_the_bulletin(new_table):
    table = new_table(outpost.outpost(), autopilot=True)
    table.tail("Cy", 1, "Ana")
    for who, route in {"Ana": "B1, C1", "Ben": "B2, C1", "Dee": "B1, C1, C2"}.items():
        table.order(who, 1, route)
    table.close(1)
    assert titles() == ["Lights out"]
    table.wait_until(table.day(1).results_due)
    page = table.read(None, "thread", key_of(TEA))
    assert "Ana and Ben share a bulb. The cast: Ana, Ben." in page
    table.close(2)
    table.wait_until(table.day(2).results_due)
    assert titles() == ["Lights out", TEA]


def test_narrators_choose_meetings_and_verdicts_take_the_scenarios_words(new_table):
    table = new_table(outpost.outpost(strong_case=0))
    table.play(1, Ana="B1, C1, B1, A2", Ben="B2, C1, B2, A2", Dee="A2")
    assert titles() == ["Lights out"]
    table.accuse("Ben", 1, "Ana")
    table.accuse("Dee", 1, "Ana")
    table.play(2, Ana="B1, C1, B1, A2", Cy="B2, C1")
    stage(table, f"Day 2: {TEA} (Ana and Cy)")
    assert not any(TEA in offer for offer in on_offer(table))
    table.accuse("Ana", 2, "Cy")
    table.settle(2)
    assert titles() == ["Lights out", "Farewell, Dee", "Ben folds", TEA, "Caught"]
    assert Thread.objects.get(title="Caught").words == "Ana points at Cy."


def test_a_false_camp_gets_the_scene_that_a_true_one_would():
    def truly(days):
        del days[2]["powers"]
        days[2]["orders"][1]["route"] = "B1, C1"

    false, true = (
        list(cues.of_a_bulletin(SETTING, 3, days[2].events, SCENES))
        for days in (DAYS, outpost.played(truly)[1])
    )
    assert false == true
    assert [cue.cast for cue in false] == [("Ben", "Cy")]


def test_narrators_are_warned_of_a_meeting_that_could_give_a_false_camp_away():
    def met(days):
        days[2]["orders"].append({"who": "Dee", "route": "A2"})

    found = cues.of_a_day(SETTING, 3, outpost.played(met)[1][2], SCENES)
    assert [cue.cast for cue in found if "Cy’s false camp at C1" in cue.aside] == [("Cy", "Dee")]


def test_a_thin_case_has_no_scene_and_the_usual_prompts_use_the_worlds_words():
    events = DAYS[3].events
    assert any(event.kind is Kind.VERDICT for event in events)
    assert [cue.prompt for cue in cues.of_verdicts(events, SETTING, SCENES)] == ["Cy waves."]
    [escape] = cues.of_verdicts(events, SETTING)
    assert escape.prompt.startswith("The shuttle leaves, and nobody has made a case against Cy.")


def test_a_long_title_is_cut_to_fit():
    scene = PreparedScene(Occasion.MURDER, "Z" * 300, "Go.")
    assert len(cues.opening(SETTING, [scene]).title) == cues.LONGEST_TITLE


@pytest.mark.parametrize(
    "line",
    ["- a", "+ a", "1. a", "12) a", "---", "> *a* <b>", "[a](b) https://a.org a@b.org", "a\\"],
)
def test_a_scenarios_words_stay_text(line):
    prompt = as_written(f"{line}\n\n{line}")
    assert as_words(prompt) == f"{line}\n{line}"
    assert set(re.findall(r"<(\w+)", as_html(prompt))) == {"p"}
