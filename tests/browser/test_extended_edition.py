"""The extended edition, from both sides."""

import pytest
from playwright.sync_api import expect

from island.files.load import load_scenario
from island.files.scenario_schema import ScenarioSpec
from narrator.paths import SCENARIOS
from tests.browser.steps import follow, press, sees

# Jack wears boots, and so do Bernard, Sayid, Kate and Locke. It all lies near the start.
CLUES = {"Bernard": "J14", "Sayid": "J14", "Kate": "K18", "Locke": "K18"}


@pytest.fixture
def pinned():
    spec = load_scenario(SCENARIOS / "craphole-island-extended.yaml").plain()
    for role in spec["cast"]:
        role |= {"clue": CLUES[role["name"]]} if role["name"] in CLUES else {}
    spec["evidence"][0]["at"] = ["J14"]
    return ScenarioSpec.model_validate(spec | {"murderer": "Jack", "secrets": []})


def send(page, route):
    page.get_by_role("textbox", name="Your route").fill(route)
    press(page, "Submit my itinerary")


def test_the_murderer_practises_and_moves_the_evidence(screen, table):
    page = screen.open(table, "Ana", "game")
    follow(page, "Narrator")
    follow(page, "Practise against the computer")
    page.get_by_role("link", name="Extended Edition").click()
    page.get_by_label("Who will you be?").select_option("Sayid")
    page.get_by_label("Make me the murderer").check()
    screen.check()
    press(page, "Start practising")
    follow(page, "Dossier")
    sees(page, "The evidence against you")
    screen.check()

    follow(page, "Use a power on day 1")
    evidence = page.get_by_label("From").locator("option", has_text="with evidence").first
    page.get_by_label("From").select_option(evidence.get_attribute("value"))
    page.get_by_role("combobox", name="To").select_option("R19")
    screen.check()
    press(page, "Use Light Fingers")
    sees(page, "It goes with whichever order stands")
    screen.check()
    follow(page, "Back to my itinerary")
    send(page, "investigate")
    sees(page, "Light Fingers")
    follow(page, "Dossier")
    sees(page, "Light Fingers (used)")
    expect(page.locator(".truth li", has_text="The Hydra (R19)").first).to_be_visible()


def test_an_investigator_deduces_the_answer_and_is_heard(screen, new_table, pinned):
    table = new_table(pinned, autopilot=False)
    page = screen.open(table, "Sun", "itinerary", 1)
    send(page, "I16, I15, I14, J14, investigate")
    table.play(1)
    sees(screen.open(table, "Sun", "results", 1), "The murderer is in boots")
    screen.check()
    follow(page, "Notebook")
    sees(page, "Still under suspicion: 3")
    sees(page, "Your case is thin")
    screen.check()

    table.rule(2, "Sun", "fate", "nothing")
    follow(page, "Itinerary")
    send(page, "K15, K16, K17, K18, investigate")
    table.play(2)
    sees(screen.open(table, "Sun", "notebook"), "Your case is strong")
    [suspect] = page.locator(".chips").first.locator("li").all_inner_texts()

    follow(page, "Itinerary")
    send(page, "L18, M18, N18, O17, P18")
    table.play(3)
    screen.open(table, "Sun", "game")
    follow(page, "Name the murderer")
    page.get_by_label("The murderer is").select_option(suspect)
    page.get_by_label("I understand").check()
    screen.check()
    press(page, "Seal my accusation")
    table.settle(3)
    sees(screen.open(table, "Sun", "game"), "Sun is Champion Investigator")
    screen.open(table, "Sun", "finale")
    screen.check()
