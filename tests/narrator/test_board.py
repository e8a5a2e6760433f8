import pytest
from django.urls import reverse

from island.files.scenario_build import build_scenario
from island.replay.journeys import replay_of
from island.replay.notes import notes_of
from island.rules.events import Event, Kind
from tests.factories import islet
from tests.table import Table, soup, words

CHEST = {"id": "chest", "at": "C2", "title": "A chest", "first_only": True, "item": "cure"}


def board(table, number=1, who="narrator"):
    url = reverse("admin:island_day_board", args=[table.day(number).pk])
    return table.clients[who].get(url)


def texts(page, selector):
    return [" ".join(each.get_text().split()) for each in page.select(selector)]


def notes(page, moment):
    return texts(page, f'.board-moment[data-name="{moment}"] li')


def squares(page, kind, moment):
    counters = page.select(f'.board-{kind}[data-first="{moment}"]')
    return {name: each["data-square"] for each in counters for name in each["data-who"].split()}


@pytest.fixture
def table(db, time_machine):
    return Table(time_machine)


@pytest.fixture
def race(db, time_machine):
    return Table(time_machine, islet(secrets=[CHEST]))


def test_a_day_to_come_shows_only_the_secrets(table):
    page = soup(board(table, 3))
    assert texts(page, ".board-secrets li") == [
        "Clue: C1: Clears Ana Well (C1)",
        "Clue: C3: Clears Ben Grove (C3)",
        "Clue: H3: Clears Dee Tower (H3)",
        "Fork: D1: A tunnel On entering. “Crawl in”: passage to G3 in 2 steps.",
        "Roadblock: F4: Vines On entering, costs 2 steps.",
    ]
    assert len(page.select(".board-layers .board-passage")) == 1
    assert not page.select(".board-moment, #board-moment")


def test_a_player_cannot_open_it(table):
    assert board(table, who="Ana").status_code == 302


def test_a_dry_run_says_so(table):
    table.order("Ana", 1, "B1 C1")
    assert "A dry run." in words(board(table))
    assert "Ana A1 → B1 (1) → C1 (2)" in words(board(table))
    table.close(1)
    assert "A dry run." not in words(board(table))


def test_a_tailer_moves_with_the_target_and_meets_nobody(table):
    table.tail("Ben", 1, "Ana")
    table.play(1, Ana="B1 C1", Cy="B2 C1")
    page = soup(board(table))
    assert squares(page, "seen", 1) == {"Ana": "B1", "Cy": "B2", "Dee": "A1"}
    assert squares(page, "tailer", 1) == {"Ben": "B1"}
    assert notes(page, "Dawn") == ["Tail Ben tails Ana."]
    assert notes(page, "Step 1") == ["Nothing of note."]
    assert notes(page, "Step 2") == ["Meeting Ana and Cy are together at Well (C1)."]


def test_a_prize_is_won_by_the_earlier_step_and_then_the_queue(race):
    race.play(1, Ana="B1 C1 C2", Cy="B1 C2", Ben="B2 C2")
    assert notes(soup(board(race)), "Step 2")[0] == (
        "Prize Cy is first to “A chest” at C2. "
        "Ben got there on the same step, but Cy was ahead in the queue. "
        "Ana got there on step 3, so the earlier step won."
    )
    assert "Claimed by Cy on day 1, step 2." in words(board(race, 3))


def test_a_prize_for_investigating_is_not_won_by_passing(db, time_machine):
    table = Table(time_machine, islet(secrets=[CHEST | {"trigger": "investigate"}]))
    table.play(1, Ana="B1 C2", Ben="B2 C2 investigate")
    assert "Ana got there on step 2, but did not investigate." in words(board(table))


def test_a_night_gives_the_roll_and_the_ruling(table):
    table.order("Ana", 1, "B1")
    table.close(1)
    table.rule(1, "Ana", "fate", "kidnap")
    table.rule(1, "Ana", "landing", "H1")
    page = soup(board(table))
    night = notes(page, "Night")
    assert "Ruling Ana: fate kidnap. Because." in night
    assert "Ben sleeps in safety. The place is safe, so no roll applies." in night
    [ana] = [note for note in night if note.startswith("Ana is kidnapped to H1. The roll: ")]
    assert ana.endswith("Overruled: Because. The landing was ruled: Because.")
    assert squares(page, "seen", 8)["Ana"] == "B1"
    assert squares(page, "seen", 9)["Ana"] == "H1"


def test_a_shield_and_a_refusal_are_explained():
    events = [
        Event(Kind.REFUSED, "Ana", about="route", text="Too far."),
        Event(Kind.SET_OUT, "Ana", at="B1"),
        Event(Kind.ENDED, "Ana", at="B1"),
        Event(Kind.ROLLED, "Ana", about="kidnap", why="dice"),
        Event(Kind.NIGHT, "Ana", about="nothing", why="camouflage", others=("kidnap",)),
    ]
    told = notes_of(build_scenario(islet()), replay_of(events))
    assert [(note.moment, note.text, note.reason) for note in told] == [
        (0, "Ana’s route is refused.", "Too far."),
        (9, "Ana comes to no harm.", "The roll: the Others. Stopped by the Others Camouflage."),
    ]


def test_a_title_stays_text(db, time_machine):
    table = Table(time_machine, islet(secrets=[CHEST | {"title": "<i>Loot</i>"}]))
    table.play(1, Ana="B1 C2")
    assert "Ana is first to “<i>Loot</i>”" in words(board(table))
    assert not soup(board(table)).select("#content i")


def test_what_a_day_brings_is_not_counted_before_it_happens(race):
    race.play(1, Ana="B1, C1, investigate, C2, investigate")
    page = soup(board(race))
    assert "Claimed by Ana on day 1" in " ".join(texts(page, ".board-secrets li"))
    race.play(2, Ana="C3, investigate")
    spans = texts(soup(board(race, 2)), 'li[data-who="Ana"]:has(meter)')
    assert ["Ben" in span for span in spans] == [True, False]


def test_names_on_counters_stay_text(db, time_machine):
    plain = islet().plain()
    cast, places = [*plain["cast"], {"name": '<i>"Zed'}], [{"at": "A1", "name": "<i>Camp"}]
    table = Table(time_machine, islet(cast=cast, places=[*places, *plain["places"][1:]]))
    page = soup(board(table))
    assert '<i>"Zed: <i>Camp (A1)' in texts(page, ".board-counter title")
    assert not page.select(".board-layers i")
