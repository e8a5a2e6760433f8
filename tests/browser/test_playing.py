"""Each of a player's decisions, in a browser, at phone and desktop width."""

import re
from datetime import timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from island import casting, joining
from tests.browser.steps import follow, from_the_menu, press, sees
from tests.factories import islet


def test_signing_up_by_invitation_as_a_team_and_choosing_an_item(screen, new_table):
    table = new_table(players=[], start=False, sign_ups="invitation")
    page = screen.page
    page.goto(f"{screen.address}{table.url('join')}?code={table.game.invitation}")
    screen.check()
    from_the_menu(page, "Sign up")
    page.get_by_label("Username").fill("skipper")
    for field in page.locator("[type=password]").all():
        field.fill("a long walk to the raft")
    screen.check()
    press(page, "Sign Up")
    page.get_by_label("First choice").select_option("Ben")
    press(page, "Sign me up")
    team_link = page.get_by_label("Send this link").input_value()
    screen.check()

    table.account("mate")
    screen.open(table, "mate", "cast")
    screen.check()
    page.goto(team_link)
    press(page, "Join skipper’s team")
    sees(page, "You are on skipper’s team")
    joining.cast_from_entries(table.game, timezone.now())

    table.account("skipper")
    screen.open(table, "skipper", "game")
    screen.check()
    follow(page, "Choose my item")
    page.get_by_label("Smokie Repellant").check()
    screen.check()
    press(page, "Take this item")
    press(page, "Make mate captain")
    sees(page, "mate is now your captain")
    casting.start_game(table.game, timezone.now())
    screen.open(table, "mate", "dossier")
    sees(page, "Smokie Repellant")
    screen.check()


def test_the_home_page_counts_down_in_the_readers_own_zone(screen, table):
    page = screen.page
    page.context.new_cdp_session(page).send(
        "Emulation.setTimezoneOverride", {"timezoneId": "Asia/Tokyo"}
    )
    page.clock.install()
    table.wait_until(table.day(1).orders_due - timedelta(minutes=61))
    screen.open(table, "Ana", "game")
    sees(page, "Your itinerary is not in yet")
    expect(page.locator(".deadline")).to_contain_text(
        re.compile("17:00 EST.*Tue,? 2 Feb.*07:00 for you", re.S)
    )
    screen.check()
    page.clock.fast_forward("02:00:00")
    expect(page.get_by_role("timer")).to_have_text("Due now")


def test_a_draft_saves_itself_and_two_teammates_lose_nothing(screen, table):
    table.add_teammate("Ana", "mate")
    page = screen.open(table, "Ana", "itinerary", 1)
    route = page.get_by_role("textbox", name="Your route")
    route.fill("B1")
    sees(page, "Draft saved, not submitted")
    table.post("mate", "draft", 1, route="B2", draft_version=1)
    route.fill("B1, C1")
    sees(page, "mate has meanwhile saved this draft: “B2”")
    screen.check()
    press(page, "Use that one")
    expect(route).to_have_value("B2")
    page.get_by_label("Use my draft if I submit nothing").check()
    sees(page, "it counts at the deadline")
    table.play(1)
    assert table.character("Ana").position == "B2"


def test_a_change_of_route_warns_of_the_queue(screen, table):
    table.order("Ana", 1, "B1")
    page = screen.open(table, "Ana", "itinerary", 1)
    warning = page.get_by_text("gives up your place in the queue")
    expect(warning).to_be_hidden()
    page.get_by_role("textbox", name="Your route").fill("Hello!\nB2\nsearch")
    expect(warning).to_be_visible()
    screen.check()
    press(page, "Replace my order")
    sees(page, "Version 2")
    screen.check()


def test_a_tail_and_an_interrogation_from_questions_to_transcript(screen, table):
    page = screen.open(table, "Ana", "itinerary", 1)
    page.get_by_label("Whom to tail").select_option("Dee")
    press(page, "Tail them instead")
    follow(page, "Interrogate someone")
    page.get_by_label("Whom to interrogate").select_option("Ben")
    first, second, third = page.get_by_role("group", name="Question").all()
    first.get_by_label("Which place").select_option("Well (C1)")
    second.get_by_role("combobox", name="Question").select_option("stop")
    third.get_by_role("combobox", name="Question").select_option("free")
    expect(third.get_by_label("Which place")).to_be_hidden()
    third.get_by_label("Your words").fill("Who hums at night?")
    press(page, "Send my questions")
    sees(page, "With the narrators")
    screen.check()

    seen = table.day(1).interrogations.get().received_at.isoformat()
    table.desk(1, judge="approve-questions", asker="Ana", seen=seen)
    table.play(1, Ben="B1", Dee="A2")
    screen.open(table, "Ben", "game")
    follow(page, "Answer Ana")
    page.get_by_label("Have you been to Well").select_option("yes")
    page.get_by_label("Who hums at night?").fill("Cy does.")
    press(page, "Send my answers")
    sees(page, "With the narrators")
    screen.check()

    said = {"q0-answer1": "yes", "q0-answer2": "B1", "q0-answer3": "Cy does."}
    seen = table.day(1).interrogations.get().testimony.received_at.isoformat()
    table.desk(1, judge="approve-answers", asker="Ana", seen=seen, **said)
    table.settle(1)
    screen.open(table, None, "bulletin", 1)
    sees(page, "Who hums at night?Cy does.")
    sees(page, "Anawhereabouts unknown")
    assert page.locator(".digest").first.is_visible()  # or a pasted copy would prove nothing
    screen.check()


def test_a_fork_then_the_story_and_the_notebook(screen, table):
    table.order("Ana", 1, "B1, C1, D1")
    table.close(1)
    page = screen.open(table, "Ana", "game")
    follow(page, "Make your choice")
    page.get_by_label("Crawl in").check()
    page.get_by_label("Your route from where").fill("H3, investigate")
    screen.check()
    press(page, "Choose")
    sees(page, "Your choice is in")
    table.wait_until(table.day(1).forks_due)
    table.publish(1)
    page.reload()
    follow(page, "Results")
    sees(page, "A clue: Dee is innocent")
    expect(page.locator(".map-sheet .map-trail:visible")).to_be_visible()
    screen.check()
    follow(page, "Notebook")
    page.get_by_label("Add a note").fill("Cy looks shifty")
    press(page, "Add this note")
    sees(page, "Cy looks shifty")
    sees(page, "Dee cleared on day 1, at Tower (H3)")
    screen.check()


def test_a_circle_agrees_on_a_route(screen, table):
    table.tail("Ana", 1, "Ben")
    table.tail("Ben", 1, "Ana")
    table.close(1)
    page = screen.open(table, "Ana", "choice", 1)
    page.get_by_role("textbox", name="Your route").fill("B2, C2")
    press(page, "Propose this route")
    sees(page, "Backed by Ana")
    screen.open(table, "Ben", "choice", 1)
    screen.check()
    press(page, "Agree to Ana’s route")
    sees(page, "being resolved")
    table.wait_until(table.day(1).forks_due)
    table.publish(1)
    assert table.character("Ben").position == "C2"


def test_a_false_accusation_the_run_back_and_a_champion(screen, new_table):
    table = new_table(islet(days=2))

    def accuse(who, names):
        page = screen.open(table, who, "game")
        follow(page, "Name the murderer")
        page.get_by_label("The murderer is").select_option(names)
        page.get_by_label("I understand").check()
        screen.check()
        press(page, "Seal my accusation")
        sees(page, f"You named {names}")

    table.play(1, Ben="A2")
    accuse("Ben", "Dee")
    table.play(2, Ana="B2", Cy="B1, C1")
    sees(screen.open(table, "Ben", "game"), "You have been written out")
    sees(screen.open(table, "Ana", "game"), "running back from 1 step away")
    accuse("Ana", "Cy")
    table.settle(2)
    sees(screen.open(table, "Ana", "game"), "Ana is Champion Investigator")
    screen.check()


def test_a_practice_game_moves_on_at_once(screen, table):
    page = screen.open(table, "Ana", "game")
    follow(page, "Narrator")
    screen.check()
    follow(page, "Practise against the computer")
    page.get_by_label("Who will you be?").select_option("Sayid")
    screen.check()
    press(page, "Start practising")
    follow(page, "Plan day 1")
    page.get_by_role("textbox", name="Your route").fill("investigate")
    press(page, "Submit my itinerary")
    sees(page, "You investigate Beach Camp")
    follow(page, "What next?")
    sees(page, "Day 2 of 7")


@pytest.mark.parametrize("width", [375, 1280])
def test_an_order_by_keyboard_alone_without_javascript(chromium, live_server, table, width):
    with chromium.new_context(
        java_script_enabled=False, viewport={"width": width, "height": 800}
    ) as context:
        cookie = table.clients["Ana"].cookies["sessionid"]
        context.add_cookies([{"name": cookie.key, "value": cookie.value, "url": live_server.url}])
        page = context.new_page()
        page.goto(live_server.url + table.url("itinerary", 1))
        page.get_by_role("textbox", name="Your route").focus()
        page.keyboard.type("B1\nwell")
        for answer in ("This reads as “B1, C1”", "Your receipt"):
            page.get_by_role("textbox", name="Your route").focus()
            page.keyboard.press("Tab")
            page.keyboard.press("Enter")
            sees(page, answer)
