import re
from dataclasses import replace
from datetime import timedelta

import pytest
from django.conf import settings
from django.db.models import F
from playwright.sync_api import expect

from narrator.accounts.models import User
from parlour import playing
from parlour.models import Seat, Table
from parlour.rules.state import Timers
from parlour.tasks import sweep
from tests.browser.conftest import Screen
from tests.conftest import THROW_ON_CSP_VIOLATION
from tests.parlour.club import Club
from tests.parlour.hands import ENVELOPE, HANDS, QUIBBLE, THRUPPLE, WAFFLE, placed

PASSWORD = "a stale scone in the crypt"
PHONES = {"upright": {"width": 375, "height": 667}, "on its side": {"width": 740, "height": 360}}
# Headless Chromium has no voices and no speaker, so this notes what they are given.
LISTEN = """
window.heard = {words: [], tones: 0};
speechSynthesis.getVoices = () => [{lang: "en-GB", localService: true}];
window.SpeechSynthesisUtterance = function (text) { this.text = String(text); };
speechSynthesis.speak = ({text}) => heard.words.push(text);
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) { heard.tones++; start.call(this, at); };
"""


@pytest.fixture
def club(transactional_db):
    return Club()


@pytest.fixture
def second_browser(chromium):
    errors = []
    with chromium.new_context(viewport={"width": 375, "height": 740}) as context:
        context.add_init_script(THROW_ON_CSP_VIOLATION)
        context.on("weberror", lambda event: errors.append(event.error.message))
        yield context.new_page()
    assert not errors


@pytest.fixture
def roll(monkeypatch):
    """Loads the dice."""
    return lambda face: monkeypatch.setattr(playing.play, "FACES", [face])


def visit(page, live_server, club, who, path):
    cookie = club.client(who).cookies[settings.SESSION_COOKIE_NAME]
    page.context.add_cookies([{"name": cookie.key, "value": cookie.value, "url": live_server.url}])
    page.add_init_script(LISTEN)
    expect.set_options(timeout=30_000)
    page.goto(live_server.url + path)
    return page


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def ask(page, to, suspect, weapon):
    form = page.get_by_role("form", name="Question")
    for menu, choice in {"Who to ask": to, "Suspect": suspect, "Weapon": weapon}.items():
        form.get_by_label(menu).select_option(choice)
    press(page, "ASK")
    expect(form).to_have_count(0)


def let_the_computer_play(club, *others):
    """Until it is Ana's go. Whoever it asks replies in their own browser."""
    pages = dict(zip((QUIBBLE, WAFFLE), others, strict=True))
    while (turn := club.game.turn).waiting_on == THRUPPLE or turn.who == THRUPPLE:
        if page := pages.get(turn.waiting_on):
            press(page, "REPLY")
            expect(page.get_by_role("form", name="Reply")).to_have_count(0)
        others[0].wait_for_timeout(100)
        sweep()


def test_two_people_and_a_computer_play_to_a_win(live_server, page, second_browser, club, roll):
    ana = visit(page, live_server, club, "ana", "/parlour/")
    Screen(ana, live_server.url).check()
    ana.get_by_label("Relaxed timers").check()
    press(ana, "Open the table")
    link = ana.get_by_label("Invite others").input_value()
    club.code = link.split("/")[-2]
    ben = visit(second_browser, live_server, club, "ben", link.removeprefix(live_server.url))
    press(ben, f"Play as {WAFFLE}")
    expect(ana.locator(".cast")).to_contain_text("ben")
    Screen(ben, live_server.url).check()
    press(ana, f"A strong computer as {THRUPPLE}")
    expect(ana.locator(".cast")).to_contain_text("strong computer")
    press(ana, "Deal the cards")
    expect(ben.locator(".hand li")).to_have_count(6)
    # From here the deal is a known one, and the players go from their own starting squares.
    game = replace(club.game, hands=HANDS, envelope=ENVELOPE, timers=Timers(*[600] * 4))
    club.rig(replace(game, turn=replace(game.turn, who=QUIBBLE)))
    Table.objects.update(due_at=None)

    roll(6)
    press(ana, "Shake the dice")
    expect(ana.locator(".go .mine")).to_have_text(f"Your go: {QUIBBLE}")
    expect(ben.locator(".go .theirs")).to_have_text(QUIBBLE)
    ana.locator("[data-press=to-5-3]").click()
    expect(ana.locator(".prompt")).to_contain_text("3 of 6 to go")
    ana.locator("[data-press=to-commons]").click()
    ask(ana, WAFFLE, "Dr Filibust", "Mace")
    expect(ben.get_by_label("Your reply").locator("option")).to_have_text(["Dr Filibust", "Mace"])
    Screen(ben, live_server.url).check()
    ben.get_by_label("Your reply").select_option("Mace")
    press(ben, "REPLY")
    expect(ana.locator(".information")).to_contain_text(f"{WAFFLE} showed you the Mace.")
    expect(ana.locator("[data-card=Mace]")).to_have_class("cleared")
    press(ana, "End turn")

    press(ben, "Shake the dice")
    press(ben, "Enter the Press Gallery")
    ask(ben, THRUPPLE, "Ms Spinwell", "Stale Scone")
    let_the_computer_play(club, ana, ben)
    expect(ben.locator(".prompt")).to_contain_text(f"{THRUPPLE} could not help you.")
    press(ben, "End turn")
    expect(ben.locator(".go .theirs")).to_have_text(THRUPPLE)
    let_the_computer_play(club, ana, ben)

    expect(ana.locator(".go .mine")).to_be_visible()
    press(ana, "End turn")
    ben.locator(".passage.usable g").click()
    ask(ben, QUIBBLE, "Ms Spinwell", "Stale Scone")
    expect(ana.get_by_label("Your reply")).to_have_text("I cannot help")
    press(ana, "REPLY")
    expect(ben.locator(".guilty button")).to_contain_text(["Ms Spinwell", "Stale Scone"])
    press(ben, "ACCUSE")
    accusation = ben.get_by_role("form", name="Accusation")
    accusation.get_by_label("Suspect").select_option("Ms Spinwell")
    accusation.get_by_label("Weapon").select_option("Stale Scone")
    expect(ben.locator(".prompt")).to_contain_text("Make your accusation")
    press(ben, "MAKE ACCUSATION")
    expect(ana.locator(".verdict")).to_contain_text(re.compile(f"{WAFFLE} solved it in .* place 1"))
    Screen(ana, live_server.url).check()
    ben.get_by_role("link", name="League tables").click()
    expect(ben.locator("section")).to_contain_text("3 players, with computers, relaxed timers")
    expect(ben.locator(".league tbody tr")).to_contain_text([f"ben as {WAFFLE}"])
    Screen(ben, live_server.url).check()


def test_the_dashboard_keeps_what_is_being_filled_in(screen, live_server, club):
    club.begin(relaxed="on", odds="on")
    page = visit(screen.page, live_server, club, "ana", club.url("table"))
    expect(page.locator(".information")).to_be_hidden()
    weapon = page.get_by_role("form", name="Question").get_by_label("Weapon")
    weapon.select_option("Mace")
    weapon.focus()
    page.context.set_offline(True)
    expect(page.get_by_role("alert")).to_contain_text("connection is lost")
    club.move("cy", "leave")
    page.context.set_offline(False)
    expect(page.locator(".information")).to_contain_text(f"{THRUPPLE} left the table.")
    expect(page.locator("#trouble")).to_be_empty()
    expect(weapon).to_be_focused()
    page.reload()
    expect(weapon).to_have_value("Mace")

    press(page, "ACCUSE")
    expect(page.get_by_role("form", name="Accusation")).to_contain_text("you are eliminated")
    press(page, "Commons")
    expect(page.locator("#why")).to_contain_text("Commons")
    screen.check()
    page.keyboard.press("Escape")
    press(page, "CANCEL")
    expect(page.get_by_role("form", name="Accusation")).to_be_hidden()


def test_a_walk_by_keyboard_is_counted_aloud_as_the_setting_says(live_server, page, club, roll):
    club.begin(relaxed="on").rig(placed(club.game, {QUIBBLE: (12, 5), WAFFLE: (6, 12)}))
    visit(page, live_server, club, "ana", club.url("table"))
    press(page, "CHANGE")
    expect(page.locator("#sound")).to_have_text("sound off")
    roll(3)
    page.get_by_role("button", name="Shake the dice").dblclick()
    expect(page.locator(".prompt")).to_contain_text("3 of 3")
    Screen(page, live_server.url).check()
    assert page.evaluate("heard.tones") == 0
    press(page, "CHANGE")
    expect(page.locator("#sound")).to_have_text("just mine")
    for key, then in [("Left", "2 of 3"), ("Left", "1 of 3"), ("Down", f"{WAFFLE} to move")]:
        page.keyboard.press(f"Arrow{key}")
        expect(page.locator(".prompt")).to_contain_text(then)
    assert club.game.player(QUIBBLE).place == (10, 6)
    club.move("ben", "shake")
    club.move("ben", "walk", to="8-12")
    expect(page.locator(".footprint")).to_have_count(3)
    page.wait_for_timeout(1500)
    assert page.evaluate("heard.words") == ["1", "2", "3"]
    press(page, "CHANGE")
    club.move("ben", "walk", to="9-12")
    page.wait_for_function("() => heard.words.length > 3")
    assert page.evaluate("heard.words") == ["1", "2", "3", "3"]
    assert page.evaluate("heard.tones") > 0


@pytest.fixture(params=PHONES)
def phone(request, page):
    page.set_viewport_size(PHONES[request.param])
    page.emulate_media(reduced_motion="reduce")  # or the board is seen as it glides away


def test_the_deal_brings_the_whole_board_onto_a_phones_screen(live_server, page, club, phone):
    club.open(relaxed="on")
    club.seat("ben", "sit", WAFFLE)
    visit(page, live_server, club, "ana", club.url("table"))
    with page.expect_navigation():
        press(page, "Deal the cards")
    expect(page.locator(".board")).to_be_in_viewport(ratio=0.99)
    expect(page.locator(".prompt")).to_be_in_viewport(ratio=0.99)


def test_a_turn_brings_back_the_board_from_the_notepad(live_server, page, club, roll, phone):
    club.begin(relaxed="on").rig(placed(club.game, {WAFFLE: (12, 5)}))
    visit(page, live_server, club, "ben", club.url("table"))
    page.locator("#leave").scroll_into_view_if_needed()
    club.move("ana", "ask", to=WAFFLE, suspect=WAFFLE, weapon="Mace")
    expect(page.locator("#reply")).to_be_in_viewport(ratio=0.99)
    press(page, "REPLY")
    expect(page.locator("#reply")).to_have_count(0)
    page.locator("#leave").scroll_into_view_if_needed()
    club.move("ana", "end-turn")
    for part in ("#shake", ".board"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    roll(6)
    press(page, "Shake the dice")
    for part in (".die", ".board"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    status, board = (page.locator(part).bounding_box() for part in (".status", ".board"))
    assert status["x"] > board["x"] + board["width"] or status["y"] + status["height"] < board["y"]


def test_a_phone_on_its_side_keeps_the_board_beside_the_dashboard(live_server, page, club):
    page.set_viewport_size(PHONES["on its side"])
    visit(page, live_server, club.begin(relaxed="on"), "ana", club.url("table"))
    assert page.evaluate("document.documentElement.scrollHeight / innerHeight") < 1.5
    for part in ("#ask", "[data-card=Crypt]", ".hand", "#leave"):
        page.locator(part).scroll_into_view_if_needed()
        expect(page.locator(".board")).to_be_in_viewport(ratio=0.99)
    Screen(page, live_server.url).check()


@pytest.mark.parametrize("found_by", ["news", "a move", "waiting"])
def test_a_player_whose_session_ends_is_led_back_to_their_seat(live_server, page, club, found_by):
    User.objects.create_user("ana", password=PASSWORD)
    page.clock.install()
    with page.expect_response("**/here/"):
        visit(page, live_server, club.begin(relaxed="on"), "ana", club.url("table"))
    notice = page.get_by_role("alert").filter(has_text="You have been signed out")
    expect(notice).to_be_hidden()
    club.client("ana").logout()
    if found_by == "news":
        club.move("cy", "leave")
    elif found_by == "a move":
        press(page, "End turn")
    else:
        page.clock.fast_forward(20_000)
    expect(notice).to_be_in_viewport()
    Screen(page, live_server.url).check()
    notice.get_by_role("link", name="Sign in").click()
    page.get_by_label("Username").fill("ana")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_label("Password").press("Enter")
    expect(page.locator(".hand")).to_contain_text("Your cards")
    expect(notice).to_be_hidden()


def test_a_closed_page_shows_as_away_until_it_is_opened(live_server, page, second_browser, club):
    club.begin(relaxed="on")
    with second_browser.expect_response("**/here/"):
        ben = visit(second_browser, live_server, club, "ben", club.url("table"))
    players = visit(page, live_server, club, "ana", club.url("table")).locator(".players")
    ben.goto("about:blank")
    Seat.objects.filter(character=WAFFLE).update(here_until=F("here_until") - timedelta(minutes=1))
    sweep()
    expect(players).to_contain_text("ben · away")
    Screen(page, live_server.url).check()
    ben.go_back()
    expect(players).not_to_contain_text("away")
