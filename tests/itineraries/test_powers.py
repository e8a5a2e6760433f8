"""The murderer's powers, on every road that takes orders."""

import pytest

from island.rules.decisions import Scheme, Travel
from island.rules.inputs import Ploy
from itineraries.results import Accepted, NeedsConfirming, Refused
from itineraries.services import decide, decide_message
from tests.narrator.api.calling import Caller, outcome
from tests.narrator.discord.playing import OnDiscord, standing_in
from tests.narrator.steps import act, enter
from tests.outpost import outpost
from tests.replay import assert_replays
from tests.table import soup, words

JAM = {"use": "roadblock", "roadblock-at": "B2"}


@pytest.fixture
def table(new_table):
    return new_table(outpost())


def is_jammed(table):
    table.play(1, Ana="B2")
    assert_replays(table.game)
    return "The murderer used Jammed Door on day 1" in table.read("Ana", "notebook")


def test_a_power_goes_with_the_days_order_and_works_once(table):
    assert "Jammed Door" in table.read("Cy", "dossier")
    assert "Received" in words(table.accepted(table.post("Cy", "powers", 1, **JAM)))
    table.order("Cy", 1, "B1")
    assert "With this order: Use Jammed Door" in table.read("Cy", "itinerary", 1)
    assert is_jammed(table)
    assert "Jammed Door (used)" in table.read("Cy", "dossier")
    assert "already used Jammed Door" in words(table.post("Cy", "powers", 2, **JAM))


def test_only_the_last_use_stands_and_it_can_be_taken_back(table):
    table.post("Cy", "powers", 1, use="second-lie")
    table.post("Cy", "powers", 1, **JAM)
    assert "Received" not in words(table.post("Cy", "powers", 1, withdraw="1"))
    assert not is_jammed(table)
    assert "(used)" not in table.read("Cy", "dossier")


def test_a_refused_use_keeps_what_was_typed_and_the_use_before_it(table):
    table.post("Cy", "powers", 1, **JAM)
    refused = table.post("Cy", "powers", 1, use="false-camp", **{"false-camp-at": "h3"})
    assert "H3 is 7 squares away, and must be within 4" in words(refused)
    assert soup(refused).select_one("[name=false-camp-at]")["value"] == "h3"
    assert is_jammed(table)


def test_the_innocent_can_read_about_the_powers_but_use_none(table):
    page = table.get("Ana", "powers", 1)
    assert "Jammed Door" in words(page)
    assert not soup(page).select("[name=use]")
    assert "Only the murderer has powers" in words(table.post("Ana", "powers", 1, **JAM))
    assert "Jammed Door" not in table.read("Ana", "dossier")
    assert not is_jammed(table)


def test_a_game_without_powers_has_no_page_for_them(new_table):
    table = new_table()
    assert table.get("Cy", "powers", 1).status_code == 404
    assert "power" not in table.read("Cy", "itinerary", 1)


def test_a_use_that_comes_after_the_deadline_is_refused(table):
    table.close(1)
    refused = decide(table.captain("Cy"), table.day(1), Scheme(Ploy.SECOND_LIE))
    assert isinstance(refused, Refused)
    assert not table.day(1).poweruse_set.exists()


def test_a_message_holds_a_route_and_a_power(table):
    taken = decide_message(table.captain("Cy"), "B1, C1\nUse Jammed Door on B2")
    assert isinstance(taken, Accepted)
    assert taken.decisions == (Travel("B1, C1"), Scheme(Ploy.ROADBLOCK, "B2"))
    assert is_jammed(table)


def test_a_refused_route_takes_its_power_with_it(table):
    assert isinstance(decide_message(table.captain("Cy"), "H3\nUse Jammed Door on B2"), Refused)
    assert not is_jammed(table)


def test_a_correction_that_voids_a_use_tells_the_murderer(table):
    table.play(1)
    table.post("Cy", "powers", 2, **JAM)
    act(table, 1, "correct", who="Cy", kind="wake-at", value="H3", text="Oops.")
    assert "Your power for day 2 cannot be used" in table.read("Cy", "game")


def test_narrators_enter_a_power_for_the_murderer_alone(table):
    enter(table, 1, "Ana", "power", use="roadblock", at="C2")
    assert not table.day(1).poweruse_set.exists()
    assert "Jammed Door" in enter(table, 1, "Cy", "power", use="roadblock", at="b2")
    assert is_jammed(table)


def test_a_program_uses_a_power(table):
    jam = {"kind": "power", "use": "roadblock", "at": "B2"}
    assert outcome(Caller.of(table, "Ana").decide(1, **jam)) == (422, "no-power")
    assert Caller.of(table, "Cy").decide(1, **jam).status_code == 200
    assert is_jammed(table)
    assert "Jammed Door" in Caller.of(table, "Ana").get("knowledge").text


def test_discord_uses_a_power_and_never_reads_one_as_a_route(table, settings):
    with standing_in(settings) as discord:
        game = OnDiscord(table, discord)
        game.link("Cy")
        assert "Choose one of the powers" in game.run("Cy", "power", power="Walk", at="B2").words
        assert not table.day(1).itinerary_set.exists()
        assert "Jammed Door" in game.run("Cy", "power", power="roadblock", at="B2").words
    assert is_jammed(table)


def test_the_computer_uses_the_murderers_powers(new_table):
    table = new_table(outpost(evidence=[{"id": "log", "at": "C3", "among": 2}]), players=["Ana"])
    table.play(1)
    [use] = table.day(1).poweruse_set.all()
    assert (use.character.name, use.ploy, use.at) == ("Cy", "move-clue", "C3")
    assert_replays(table.game)


def test_second_thoughts_in_a_message_are_asked_about_and_then_take_the_power_back(table):
    table.post("Cy", "powers", 1, **JAM)
    text = "B1, C1\nI'm not using Jammed Door after all"
    asked = decide_message(table.captain("Cy"), text)
    assert isinstance(asked, NeedsConfirming)
    assert isinstance(decide_message(table.captain("Cy"), text, confirmed=asked.reading), Accepted)
    assert not is_jammed(table)


def test_a_power_in_the_route_box_is_pointed_to_its_own_page(table):
    page = table.post("Cy", "itinerary", 1, route="B1, C1\nUse Jammed Door on B2")
    assert "To use a power, first choose it on its own page" in words(page)


def test_the_murderer_is_reminded_of_a_false_camp_which_may_be_a_place(table):
    table.accepted(table.post("Cy", "powers", 1, use="false-camp", **{"false-camp-at": "galley"}))
    table.play(1)
    assert "Everyone thinks that you slept at Galley (C1)" in table.read("Cy", "itinerary", 2)
    assert "and from your false camp at C1" in table.read("Cy", "powers", 2)
    assert "Everyone thinks" not in table.read("Ana", "itinerary", 2)


def test_an_item_for_one_use_is_not_spent_without_warning(table):
    table.play(1, Ana="B2, B3, A2")
    warning = "Your Jet Pack gives 1 step of today’s, and is used up if you need any."
    assert warning in table.read("Ana", "itinerary", 2)
