"""The longest names that the forms take, with nowhere to break, push no page off a phone."""

import pytest
from django.urls import reverse
from django.utils import timezone

from island import casting
from narrator.accounts.models import User
from tests.browser.conftest import SCREENS
from tests.factories import islet
from tests.itineraries.test_joining import join, team_code
from tests.narrator.delivery.post import deliver
from tests.narrator.steps import act, send
from tests.theatre.steps import key_of, start

pytestmark = pytest.mark.parametrize("screen", ["phone"], indirect=True)

PART = "Ana" + "w" * 37
THREAD = "H" * 60
# Whatever sticks out, unless it is in a box that is there to be scrolled.
STICKING_OUT = """(width) => [...document.body.querySelectorAll("*")]
  .filter((each) => !each.closest("svg, .visually-hidden, [tabindex='0'] *, .tabular *"))
  .filter((each) => !each.closest(".desk-tabs *, .game-nav *, .planner-legs *"))
  .filter((each) => each.checkVisibility() && each.getBoundingClientRect().right > width + 1)
  .map((each) => each.outerHTML.slice(0, 90))
  .concat(document.documentElement.scrollWidth > width ? ["the page"] : [])
  .slice(0, 4)"""


@pytest.fixture
def lobby(new_table):
    spec = islet({"Ana": {"name": PART}})
    table = new_table(spec, players=["Cy"], start=False, title="T" * 100, slug="s" * 50)
    table.code = team_code(join(table, "skipper", choice1=PART))
    join(table, "mate", table.code, join_team="1")
    table.account("guest")
    for user in User.objects.all():
        User.objects.filter(pk=user.pk).update(username=user.username.ljust(150, "w"))
    for name in ("Ben", "Dee"):
        table.game.characters.filter(name=name).update(forum_player=name.ljust(100, "w"))
    return table


def too_wide(screen, table, who, *urls):
    page, found = screen.open(table, who, "cast"), {}
    for url in urls:
        assert page.goto(screen.address + url).ok, url
        page.evaluate("document.querySelectorAll('details').forEach((each) => each.open = true)")
        if parts := page.evaluate(STICKING_OUT, SCREENS["phone"]["width"]):
            found[url] = parts
    return found


def desk(row, *pages):
    return [reverse(f"admin:island_{row._meta.model_name}_{page}", args=[row.pk]) for page in pages]


def test_before_the_start(screen, lobby):
    found = too_wide(screen, lobby, "guest", f"{lobby.url('join')}?code={lobby.code}")
    found |= too_wide(screen, lobby, "narrator", *desk(lobby.game, "start"))
    cast_them(lobby)
    own = map(lobby.url, ["game", "join", "team", "cast"])
    found |= too_wide(screen, lobby, "skipper", *own, "/", "/inbox/", "/accounts/")
    pages = desk(lobby.game, "change", "start", "outgoing", "links", "narrators")
    assert found | too_wide(screen, lobby, "narrator", "/desk/", *pages) == {}


def cast_them(table):
    team = [entry.user for entry in table.game.entries.all()]
    casting.cast_team(table.character(PART), team, timezone.now())
    deliver()


def test_in_play(screen, lobby):
    table = lobby
    cast_them(table)
    casting.start_game(table.game, timezone.now(), "seed")
    table.on_link("Ben")
    table.link_for("Dee")
    table.order(PART, 1, "A2")
    table.close(1)
    act(table, 1, "release")
    table.publish(1)
    start(table, "skipper", "private", THREAD)
    deliver()
    own = [
        *map(table.url, ["game", "team", "cast", "dossier", "notebook", "private", "fair-play"]),
        *(table.url(page, 1) for page in ("results", "bulletin", "accusation")),
        *(table.url(page, 2) for page in ("itinerary", "questions")),
        table.url("thread", key_of(THREAD)),
    ]
    found = too_wide(screen, table, "skipper", *own, "/inbox/", table.url("open-set"))
    found |= too_wide(screen, table, "Ben", "/", *map(table.url, ["your-link", "link-account"]))
    tabs = ("change", "running", "outgoing", "incoming", "links", "dossiers", "scenes", "log")
    tabs += ("mail", "outlets")
    pages = [
        *desk(table.game, *tabs),
        *desk(table.day(1), "change", "enter", "forum", "board"),
        *desk(table.day(2), "change"),
        *desk(table.character("Ben"), "change"),
        table.url("thread", key_of(THREAD)),
    ]
    found |= too_wide(screen, table, "narrator", "/desk/", *pages)
    send(table, "game_look", table.game, **{"as": PART})
    found |= too_wide(screen, table, "narrator", table.url("game"))
    send(table, "game_look", table.game, stop="1")
    table.accuse(PART, 1, "Cy")
    act(table, 1, "hear-now")
    table.wait_until(timezone.now())
    send(table, "game_finale", table.game, do="open-cut")
    ending = map(table.url, ["game", "ballot", "closed-set", "cut"])
    assert found | too_wide(screen, table, "skipper", "/", *ending) == {}
