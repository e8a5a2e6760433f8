"""One day for fifteen players from a forum, with a tail, an interrogation and a fork."""

from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone
from playwright.sync_api import expect

from island import casting
from island.models import Day
from itineraries.deciding import GRACE
from narrator.desk.outbox import queue_of
from tests.browser.steps import follow, press, sees
from tests.factories import islet
from tests.narrator.steps import send
from tests.replay import assert_replays

MESSAGES = {
    "Ana": "Hi!\nB1, C1, D1\nThanks,\nAna",
    "Ben": "I'd like to tail Eve today, please.",
    "Cy": "1. B2\n2. C2\n\nUsing my Sticks on Dee:\n1. Have you been to the Well?\n"
    "2. Was there a clue at the Grove?\n3. Name a place where you plan to stop.",
    "Dee": "[b]Route:[/b] B2 -> C2",
    "Eve": "b1 c1 search",
    "Fay": "> Send your route by Monday.\n\nB2, then C2",
    "Gus": "Gus shoulders his pack.\n\n[spoiler=Orders]B2, C2[/spoiler]",
    "Hal": "B-2, C-2\n\nSent from my phone",
    "Ivy": "Day 1\n- B2\n- C2",
    "Jo": "Move to B2 and C2",
    "Kit": "||B2 → C2||",
    "Lou": "Step 1: B2\nStep 2: C2",
    "Max": "B2, ~~B3~~ C2",
    "Ned": "2B; 2C",
    "Oz": "stay put",
}
ENDS = dict.fromkeys(MESSAGES, "C2") | {"Ana": "H3", "Ben": "C1", "Eve": "C1", "Oz": "A1"}

pytestmark = pytest.mark.parametrize("screen", ["desktop"], indirect=True)


@pytest.fixture
def table(new_table):
    extras = [{"name": name, "item": "camouflage", "clue": "H4"} for name in list(MESSAGES)[4:]]
    table = new_table(islet(cast=islet().plain()["cast"] + extras), players=[], start=False)
    for name in MESSAGES:
        table.on_forum(name)
    casting.start_game(table.game, timezone.now(), "seed")
    table.game.refresh_from_db()
    return table


class Desk:
    """The narrator's browser. It counts every click that a person makes in it."""

    def __init__(self, screen, table):
        self.screen, self.table, self.page, self.clicks = screen, table, screen.page, []
        self.page.context.grant_permissions(["clipboard-read", "clipboard-write"])

    def arrive(self):
        """Sit down at the to-do page."""
        self.screen.open(self.table, "narrator", "game")
        self.page.goto(self.screen.address + reverse("admin:index"))

    def click(self, name):
        self.clicks.append(name)
        page = self.page
        target = page.get_by_role("button", name=name, exact=True)
        with page.expect_navigation():
            target.or_(page.get_by_role("link", name=name, exact=True)).click()

    def paste(self, clock, **messages):
        pile = (
            f"{who.lower()}-on-the-forum — Today at {clock}\n{t}" for who, t in messages.items()
        )
        self.click("Paste messages")
        self.page.evaluate("text => navigator.clipboard.writeText(text)", "\n".join(pile))
        expect(self.page.get_by_label("Their messages")).to_be_focused()
        with self.page.expect_navigation():
            self.page.keyboard.press("Control+V")
        expect(self.page.locator(".pile-state")).to_have_text(["Sure"] * len(messages))
        self.screen.check()
        self.click("Accept those ticked")

    def send_all(self):
        """What was put on the clipboard, by whom it was for."""
        sent = {}
        while self.page.locator("[data-queue]").count():
            self.click("Copy and next")
            to = self.page.locator("#last .queue-name").inner_text()
            sent[to] = sent.get(to, "") + self.page.evaluate("navigator.clipboard.readText()")
            if (picture := self.page.get_by_role("link", name="Download the map")).count():
                self.clicks.append("Download the map")
                with self.page.expect_download():
                    picture.click()
        return sent


def assert_played(table):
    assert dict(table.game.characters.values_list("name", "position")) == ENDS
    assert table.day(1).status == Day.Status.SETTLED
    assert "Cy interrogates Dee" in table.read(None, "bulletin", 1)
    assert table.character("Ben").clues_held.get().clears.name == "Ana"
    assert_replays(table.game)


def test_on_personal_links_the_narrator_only_approves(screen, table):
    page, desk = screen.page, Desk(screen, table)
    codes = {name: table.link_for(name) for name in MESSAGES}

    def come(name):
        page.context.clear_cookies()
        page.goto(f"{screen.address}{reverse('personal-link')}#{codes[name]}")
        press(page, "Open my part")
        sees(page, "Day")

    for name, message in MESSAGES.items():
        come(name)
        follow(page, "Itinerary")
        if name == "Ben":
            page.get_by_label("Whom to tail").select_option("Eve")
            press(page, "Tail them instead")
        else:
            page.get_by_role("textbox", name="Your route").fill(message.partition("\n\nUsing")[0])
            expect(page.locator("[name=read_back]")).not_to_have_value("")
            expect(page.locator(".planner-read-back")).to_have_attribute("aria-busy", "false")
            press(page, "Submit my itinerary")
        sees(page, "Your receipt")
        if name == "Cy":
            follow(page, "Interrogate someone")
            page.get_by_label("Whom to interrogate").select_option("Dee")
            for group, place in zip(
                page.get_by_role("group", name="Question").all(),
                ("Well (C1)", "Grove (C3)", "Tower (H3)"),
                strict=True,
            ):
                group.get_by_label("Which place").select_option(place)
            page.locator("main .btn-primary").click()
            sees(page, "Approved")

    table.close(1)
    come("Ana")
    page.locator("main a[href$='/choice/']").first.click()
    page.get_by_label("Crawl in").check()
    page.get_by_role("textbox", name="Your route").fill("H3")
    press(page, "Choose")
    sees(page, "Your choice is in")
    table.wait_until(table.day(1).forks_due)

    desk.arrive()
    desk.click("Review day 1")
    desk.click("Approve, to go out on time")
    table.wait_until(table.day(1).results_due)

    come("Dee")
    page.locator("main a[href$='/answers/']").first.click()
    page.locator("main .btn-primary").click()
    expect(page.locator("main .stamp")).to_be_visible()
    table.settle(1)
    assert_played(table)
    assert table.day(1).interrogations.get().testimony
    done = table.game.log.filter(who=table.narrator)
    assert [line.what for line in done] == ["Day 1: Approved, to go out on time."]
    assert not [slip for slip in queue_of(table.game, timezone.now()) if slip.character]


def test_by_pasted_messages_it_takes_at_most_35_clicks(screen, table):
    desk, day = Desk(screen, table), table.day(1)
    send(table, "game_outgoing", table.game, do="forum", kind="vbulletin")
    desk.arrive()
    desk.click("Send messages")
    desk.click("Copy and next")  # the opening post and the dossiers come once, before any day
    desk.send_all()
    desk.clicks.clear()

    table.wait_until(day.orders_due + timedelta(hours=1))
    desk.arrive()
    desk.paste("4:12 PM", **MESSAGES)
    desk.click("All messages are in")
    desk.click("Send messages")
    assert "Crawl in" in desk.send_all().pop("ana-on-the-forum")

    table.wait_until(day.orders_due + timedelta(hours=3))
    desk.arrive()
    desk.paste("7:30 PM", Ana="Crawl in, then H3")
    desk.click("Review day 1")
    desk.click("Publish now")
    desk.click("Send messages")
    sent = desk.send_all()
    assert len(sent) == len(MESSAGES) + 1
    assert [to for to, text in sent.items() if "earplugs" in text] == [
        "ben-on-the-forum",
        "eve-on-the-forum",
    ]
    assert "Cy is interrogating you" in sent["dee-on-the-forum"]

    table.wait_until(day.closes_at + GRACE)
    desk.arrive()
    desk.paste("9:00 AM", Dee="1. Yes\n2. I don't know\n3. C2")
    desk.click("All are entered")
    desk.click("Send messages")
    assert "Have you been to" in desk.send_all()["the game’s thread"]
    assert_played(table)
    assert len(desk.clicks) <= 35, desk.clicks
