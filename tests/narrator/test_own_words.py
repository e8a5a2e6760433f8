"""A game of the shipped scenario that is no island, as everybody reads it."""

import re

import pytest
from django.urls import reverse
from django.utils import timezone

from island import casting
from island.files.load import load_scenario
from itineraries.deciding import GRACE
from narrator.paths import SCENARIOS
from tests.factories import confirm_address
from tests.island_words import ISLAND_WORDS
from tests.narrator.delivery.conftest import post  # noqa: F401
from tests.narrator.delivery.post import text
from tests.narrator.steps import send
from tests.secrecy.routes import site
from tests.table import soup
from theatre.models import Thread

SPEC = load_scenario(SCENARIOS / "the-last-resort.yaml").model_copy(update={"murderer": "Crake"})
OF_A_GAME = [*site.GAME, "closed-set", "open-set", "finale", "cut", "fair-play", "ballot"]
DESK = {
    "game": ["start", "dossiers", "scenes", "incoming", "outgoing"],
    "day": ["change", "board", "forum"],
}


def said_on(response):
    page = soup(response)
    labels = [
        tag.get(key, "") for key in ("aria-label", "title", "alt") for tag in page.select("*")
    ]
    return " ".join([page.get_text(" "), *labels]) if response.status_code == 200 else ""


def pages(table, number):
    threads = [("thread", key) for key in Thread.objects.values_list("key", flat=True)]
    addresses = [*zip(OF_A_GAME), *((name, number) for name in [*site.DAY, "cut-day"]), *threads]
    for who in ("Winnow", "Crake"):
        yield from ((each[0], said_on(table.get(who, *each))) for each in addresses)
    for model, row in (
        ("game", table.game),
        ("day", table.game.days.filter(number=number).first()),
    ):
        for name in DESK[model] if row else ():
            url = reverse(f"admin:island_{model}_{name}", args=[row.pk])
            yield url, said_on(table.clients["narrator"].get(url))
    yield "feeds", table.get(None, "deadlines-feed").text + table.get(None, "bulletins-feed").text


@pytest.mark.slow
def test_no_page_or_message_has_the_islands_words(new_table, post):  # noqa: F811
    table = new_table(SPEC, ["Winnow", "Crake"], start=False, title=SPEC.title, autopilot=True)
    table.on_forum("Anatole")
    for who in ("Winnow", "Crake"):
        confirm_address(casting.team_of(table.character(who))[0])
    read = list(pages(table, 1))
    casting.start_game(table.game, timezone.now(), "seed")
    table.post("Crake", "powers", 1, use="roadblock", **{"roadblock-at": "H4"})
    for number in range(1, SPEC.days + 1):
        table.close(number)
        if table.game.champion:
            break
        for milestone in ("forks_due", "results_due"):
            table.wait_until(getattr(table.day(number), milestone) + GRACE)
        assert table.day(number).status == "published"
        read += pages(table, number)
        read += [(m["Subject"], text(m)) for mails in post.collect().values() for m in mails]
    table.settle(number)
    send(table, "day_change", table.day(number), do="hear-now")  # without Anatole's accusation
    assert "is open" in send(table, "game_finale", table.game, do="open-cut")
    for each in range(1, number + 1):
        read += pages(table, each)

    shown = {name for name, said in read if said}
    assert {"notebook", "powers", "results", "finale", "cut-day", "thread"} <= shown
    found = {
        (name, said[max(word.start() - 40, 0) : word.end() + 40])
        for name, said in read
        for word in ISLAND_WORDS.finditer(re.sub("PRODID.*", "", said))
    }
    assert not found, "\n".join(sorted(map(str, found)))


def test_narrators_rule_in_the_scenarios_own_words(new_table):
    table = new_table(SPEC, ["Winnow"])
    menu = soup(table.desk(1)).select_one("[name=kind]").get_text()
    assert "Immunity (the Draught, the Night Porter or Matron)" in menu
    for kind, typed in [("immunity", "night porter"), ("extra-item", "Roller Skates")]:
        table.rule(1, "Winnow", kind, typed)
    table.rule(1, "Winnow", "immunity", "kidnap")
    assert [row.value for row in table.day(1).rulings.all()] == ["smokie", "skates", "kidnap"]
