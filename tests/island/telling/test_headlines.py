"""The front page says what the public events show, and no more."""

from dataclasses import replace

import pytest

from island.rules.events import Event, Kind
from island.rules.ruleset import Ruleset, Words
from island.rules.scenario import Place, Profile, Setting
from island.telling.camps import Reach, camps_by_day, within_reach
from island.telling.headlines import tell_splash
from tests.island.maps.charts import patchwork
from tests.island_words import ISLAND_WORDS

NAMES = ("Ana", "Ben", "Cy", "Dee", "Eve")
PLACES = (Place("C3", "Grove", sanctuary=True), Place("H8", "Pit", lair=True), Place("E1", "Well"))
SETTING = Setting(patchwork(12, 12), "A1", PLACES, tuple(map(Profile, NAMES)))
APART = {"Ana": "B6", "Ben": "F6", "Cy": "J6", "Dee": "B11", "Eve": "J11"}


def public(kind, who, **fields):
    return Event(kind, who, public=True, **fields)


def night(*events, **camps):
    """A pair of squares is a camp, and where its sleeper was taken."""
    pairs = {
        who: at if isinstance(at, tuple) else (at, None) for who, at in (APART | camps).items()
    }
    return [*(public(Kind.SLEPT, who, at=at, to=to) for who, (at, to) in pairs.items()), *events]


def answer(text):
    return public(Kind.ANSWERED, "Ben", about="Ana", title="Well?", text=text)


DAYS = [
    (night(), "Night falls on the island", "In all, five camps are reported."),
    (
        night(Ana=("B6", "E1")),
        "Ana kidnapped in the night",
        "Ana lay down at B6, was kidnapped, and wakes at Well (E1).",
    ),
    (
        night(Ana=("B6", "E1"), Cy=("J6", "J7")),
        "Ana and Cy kidnapped in the night",
        "Kidnapped in the night, Ana wakes at Well (E1) and Cy at J7.",
    ),
    (night(Ana=None), "Ana unaccounted for", "The whereabouts of Ana are unknown."),
    (
        night(**dict.fromkeys(NAMES, "E1")),
        "Reports put five castaways at Well",
        "Reports put Ana, Ben, Cy and two others together at Well (E1).",
    ),
    (night(Cy="H8"), "Cy reported at Pit", "Reports put Cy at Pit (H8)."),
    (
        night(*(public(Kind.ANSWERED, who, about="Ana", text="No") for who in NAMES[1:])),
        "Questions for four castaways",
        "There were four interrogations. Among them, Ana questioned Ben, Ana questioned Cy and "
        "Ana questioned Dee.",
    ),
    (
        night(Cy="A1"),
        "Cy reported at the raft",
        "Cy is reported at the raft, where accusations are made.",
    ),
    (
        night(answer("yes"), answer("")),
        "Ben faces Ana’s questions",
        "Ana put two questions to Ben.",
    ),
    (night(answer("")), "No answer from Ben", "Ana put one question to Ben, and got no answer."),
    (
        night(public(Kind.WRITTEN_OUT, "Dee"), Ana=None),
        "False accusation is the end of Dee",
        "Dee made a false accusation, and is written out of the story.",
    ),
    (
        night(public(Kind.CHAMPION, "Ana", about="Cy")),
        "It was Cy!",
        "Ana unmasks Cy as the murderer, and is Champion Investigator.",
    ),
]


@pytest.mark.parametrize(("events", "headline", "line"), DAYS)
def test_the_most_newsworthy_fact_leads(events, headline, line):
    splash = tell_splash(SETTING, [events])
    assert (splash.headline, splash.lines[0]) == (headline, line)


def test_a_move_is_measured_from_where_the_last_bulletin_left_them():
    days = [night(Ana=("B6", "L1"), Ben=None), night(Ana="E1", Ben="A12")]
    assert tell_splash(SETTING, days).lines[:3] == (
        "The longest reported move is Ana’s: seven squares from L1 to Well (E1).",
        "Ben, unaccounted for the night before, is reported again, at A12.",
        "Cy, Dee and Eve are reported in the same place as before.",
    )
    assert (
        tell_splash(SETTING, [night(Ana="B2")], APART).headline == "Ana reported four squares away"
    )


def test_the_same_news_two_days_running_does_not_lead_twice():
    day = night(Ana=("B6", "B7"), Ben=None)
    assert [tell_splash(SETTING, [day] * number).who for number in (1, 2)] == [("Ana",), ("Ben",)]


def test_private_events_change_nothing():
    private = [
        Event(Kind.SLEPT, "Ana", at="A1"),
        Event(Kind.WRITTEN_OUT, "Ben"),
        Event(Kind.ANSWERED, "Ben", ("Ana",), about="Ana", text="yes"),
    ]
    assert tell_splash(SETTING, [night(*private)]) == tell_splash(SETTING, [night()])
    assert camps_by_day([night(*private)]) == camps_by_day([night()])


def test_another_world_has_its_own_words():
    words = Words("the hotel", "guests", "the lift", "the lift goes", "wall", "the lodge", "moved")
    hotel = replace(SETTING, rules=Ruleset(words=words))
    for events, *_ in DAYS:
        for number in (1, 2):
            assert not ISLAND_WORDS.search(repr(tell_splash(hotel, [events] * number)))


def test_reach_goes_by_where_they_wake_and_leaves_out_sanctuaries_and_the_absent():
    out = public(Kind.WRITTEN_OUT, "Dee")
    (camps,) = camps_by_day([night(out, Ana=("L12", "E5"), Ben="E5", Cy="C3", Dee="E4", Eve=None)])
    assert within_reach(SETTING, camps) == [
        Reach("E5", ("Ana", "Ben"), each_other=True, targets=()),
        Reach("C3", ("Cy",), each_other=False, targets=("Ana", "Ben")),
    ]
    assert within_reach(replace(SETTING, rules=Ruleset(reach=1)), camps)[1:] == []
