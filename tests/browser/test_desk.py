"""A whole game, run by a narrator in a browser for players who never sign in."""

import re

from django.conf import settings
from playwright.sync_api import expect

from island import casting, store
from island.models import Game
from itineraries.deciding import GRACE
from tests.browser.steps import follow, press, sees
from tests.factories import UserFactory


def sign_in(screen, table):
    cookie = table.clients["narrator"].cookies[settings.SESSION_COOKIE_NAME]
    screen.page.context.add_cookies(
        [{"name": cookie.key, "value": cookie.value, "url": screen.address}]
    )
    screen.page.goto(f"{screen.address}/desk/")
    return screen.page


def send(page, title, button, **fields):
    """Unfold one of a page's forms, fill it in by its labels, and send it."""
    panel = page.locator("details", has=page.locator("summary", has_text=title))
    if panel.get_attribute("open") is None:
        panel.locator("summary").click()
    for label, value in fields.items():
        field = panel.get_by_label(re.compile(f"^{label.replace('_', ' ')}")).first
        if field.evaluate("field => field.tagName") == "SELECT":
            field.select_option(value)
        else:
            field.fill(value)
    panel.get_by_role("button", name=button).click()


def act(page, title, button, **fields):
    send(page, title, button, **fields)
    expect(page.locator(".messagelist .success")).to_be_visible()


def test_a_game_from_creation_to_champion_through_the_desk_alone(screen, new_table, monkeypatch):
    monkeypatch.setattr(casting, "new_seed", lambda: "spring")
    table = new_table(start=False, slug="another")
    page = sign_in(screen, table)

    def to_do(link):
        page.goto(f"{screen.address}/desk/")
        page.locator("section", has_text="Spring").get_by_text(link, exact=True).click()

    follow(page, "Create a game")
    page.get_by_label("Title").fill("Spring")
    page.get_by_label("First deadline").fill("2027-02-01")
    screen.check()
    press(page, "Create the game")
    page.get_by_label("Hurley’s forum-only player").fill("DudeFan")
    screen.check()
    press(page, "Save and go on")
    page.get_by_text("Pin part of the solution").click()
    page.get_by_label("The murderer").select_option("Sawyer")
    screen.check()
    press(page, "Deal and start")
    screen.check()
    table.game = Game.objects.get(slug="spring")
    setting = store.setting_of(table.game)

    table.close(1)
    to_do("Enter Hurley’s order")
    message = "Sorry this is late!\n[list=1][*]H-16[*]H-17[*]investigate[/list]\nThanks, Hurley"
    screen.check()
    act(page, "Their order", "Enter the order", Their_message=message, Received="2027-02-01T16:58")
    sees(page, "H16, H17, investigate")
    page.goto(f"{screen.address}/desk/")
    screen.check()
    to_do("All messages are in")
    table.wait_until(table.day(1).forks_due + GRACE)
    page.reload()

    def overrule(kind, value):
        act(
            page,
            "Overrule",
            "Make this ruling",
            Character="Hurley",
            Ruling=kind,
            Value=value,
            Reason="Drama.",
        )

    overrule("fate", "kidnap")
    overrule("landing", "C8")
    sees(page, "Now: The Others carry you off. You wake at The Cable (C8).")
    screen.check()
    press(page, "Publish now")

    act(page, "Roll this day back", "Roll it back", Reason="The wrong square.")
    overrule("landing", setting.raft)
    press(page, "Publish now")
    follow(page, "For the forum")
    expect(page.locator("textarea").first).to_have_value(re.compile("kidnapped to Raft Launch"))

    follow(page, "Spring")
    follow(page, "Players and pauses")
    screen.check()
    follow(page, "Change who plays Hurley")
    act(
        page, "Replace", "Change who plays", Or_a_forum="NewFan", Reason="DudeFan has gone fishing."
    )
    screen.check()

    table.settle(1)
    to_do("All are entered")
    to_do("Enter Hurley’s order")
    act(page, "Their order", "Enter the order", Their_message="stay put")
    to_do("Resolve now")
    press(page, "Publish now")
    follow(page, "Enter a decision")
    follow(page, "Hurley (NewFan)")
    send(page, "Their accusation", "Seal the accusation", They_name="Sawyer")
    sees(page, "Confirm this reading")
    act(page, "Their accusation", "Confirm this reading")
    follow(page, "Review")
    sees(page, "Hurley names Sawyer: right")
    act(page, "Hear the accusations now", "Close the cycle", Reason="Everyone is waiting.")

    follow(page, "Spring")
    follow(page, "Log")
    for line in ("Rolled back", "DudeFan has gone fishing.", "Pinned: The murderer"):
        sees(page, line)
    screen.check()
    page.goto(f"{screen.address}/desk/")
    sees(page, "Hurley is Champion Investigator")


def test_an_ordinary_day_takes_two_clicks_and_can_be_seen_as_a_player(screen, table):
    table.order("Ana", 1, "B2, C3, investigate")
    table.close(1)
    page = sign_in(screen, table)
    follow(page, "Review day 1")
    press(page, "Approve, to go out on time")
    sees(page, "Approved")
    table.wait_until(table.day(1).results_due)

    follow(page, "Murder on the Islet")
    follow(page, "Players and pauses")
    press(page, "View as Ana")
    follow(page, "Results")
    sees(page, "Ben is innocent")
    follow(page, "Itinerary")
    expect(page.get_by_role("button", name="Submit my itinerary")).to_be_disabled()
    screen.check()
    press(page, "Back to the desk")
    sees(page, "View as a visitor")


def test_a_co_narrator_is_added_and_removed(screen, table):
    UserFactory(username="deputy", is_staff=True)
    page = sign_in(screen, table)
    follow(page, "Murder on the Islet")
    follow(page, "Narrators")
    follow(page, "Add a co-narrator")
    page.get_by_label("Add a co-narrator").fill("deputy")
    press(page, "Save")
    follow(page, "Narrators")
    screen.check()
    page.get_by_role("combobox", name="Narrator").select_option("deputy")
    page.get_by_label("Reason").fill("Gone to sea.")
    press(page, "Remove them")
    sees(page, "deputy was removed")
