"""Whatever narrators rule in review, and withdraw, no player can tell (X6)."""

from contextlib import contextmanager, suppress
from random import Random

import pytest
from django.db import transaction
from django.utils import timezone

from island import store
from island.files.day_schema import RulingSpec
from island.locking import RefusedError
from island.models import Day
from island.rules.inputs import Power
from island.rules.rulings import lawful_values
from itineraries import withdrawals
from itineraries.deciding import GRACE
from itineraries.rulings import make_ruling
from tests.secrecy.crawl import fetch
from tests.secrecy.in_play import QUESTIONS, scenario
from tests.secrecy.world import undone_afterwards
from theatre.finale.export import game_file

PEOPLE = ["Ana", "Ben", "Cy"]  # and the computer plays four more
ROUTES = ["wait", "A2, B3", "B2, C3, investigate", "B1, C1, D1, C1", "B2, C2, D2, E2", "B1, C1"]
PAGES = ["game", "dossier", "notebook", "cast"]
OF_A_DAY = ["itinerary", "choice", "questions", "results", "bulletin"]
QUICK = 2


@pytest.fixture(autouse=True)
def scenes_keyed_by_title(db):
    with undone_afterwards():
        yield


@contextmanager
def undone(table):
    now = timezone.now()
    with transaction.atomic():
        yield
        transaction.set_rollback(True)
    table.clock.move_to(now, tick=False)


def pages(table, day):
    urls = [*map(table.url, PAGES), *(table.url(page, day.number) for page in OF_A_DAY)]
    return {(who, url): fetch(table.clients[who], url, None) for who in PEOPLE for url in urls}


def finish(table, day):
    table.publish(day.number)
    table.settle(day.number)
    return game_file(table.game)


def rule(table, day, dice, kind):
    """Says whether it was made. One that puts a decision to a person again is taken back."""
    scenario, asked = store.scenario_of(table.game), set(day.prompts.filter(asked__computer=False))
    who, value = dice.choice(scenario.setting.suspects), dice.choice(lawful_values(scenario, kind))
    spec = RulingSpec(who=who, kind=kind, value=value, reason="Why not?")
    with suppress(RefusedError), transaction.atomic():
        make_ruling(day, spec, table.narrator, timezone.now())
        day.refresh_from_db()
        same = asked == set(day.prompts.filter(asked__computer=False))
        if day.status == Day.Status.REVIEW and same:
            return True
        transaction.set_rollback(True)
    return False


def withdraw_all_since(day, earlier, dice):
    entered = [each for each in withdrawals.entered_on(day) if each not in earlier]
    for each in dice.sample(entered, len(entered)):
        withdrawals.withdraw(day, each, timezone.now())


def in_review(new_table, dice):
    """Day 1 or 2, with forks, tails and questions, and rulings that players have seen."""
    table = new_table(scenario(first=True), players=PEOPLE, seed=str(dice.random()))
    number = dice.choice([1, 2])
    if number == 2:
        table.close(1)
        table.wait_until(table.day(1).forks_due + GRACE)
        finish(table, table.day(1))
    day = table.day(number)
    table.rule(number, dice.choice(PEOPLE), "extra-steps", "1")
    table.order("Ana", number, dice.choice(ROUTES))
    table.order("Ben", number, dice.choice(ROUTES))
    table.post("Cy", "itinerary", number, tail=dice.choice(["Ana", "Dee"]))
    table.post("Ben", "questions", number, target="Ana", **QUESTIONS)
    table.close(number)
    while table.day(number).status != Day.Status.REVIEW:
        table.wait_until(max(day.prompts.values_list("due_at", flat=True)) + GRACE)
    for who in PEOPLE:
        table.clients[who].cookies.pop("messages", None)
    return table, table.day(number)


@pytest.mark.parametrize(
    "seed", [n if n == QUICK else pytest.param(n, marks=pytest.mark.slow) for n in range(5)]
)
def test_a_ruling_made_and_withdrawn_in_review_leaves_no_trace(new_table, seed):
    dice = Random(seed)
    table, day = in_review(new_table, dice)
    earlier, before = withdrawals.entered_on(day), pages(table, day)
    with undone(table):
        file, after = finish(table, day), pages(table, day)

    kinds = dice.sample([*Power, Power.WAKE_AT, Power.WAKE_AT], len(Power) + 2)
    for kind in kinds if seed != QUICK else ():  # each by itself
        with undone(table):
            if rule(table, day, dice, kind):
                withdraw_all_since(day, earlier, dice)
                assert finish(table, day) == file, kind

    assert sum(rule(table, day, dice, kind) for kind in kinds) >= 12
    assert pages(table, day) == before
    with undone(table):
        assert finish(table, day) != file
    withdraw_all_since(day, earlier, dice)
    assert pages(table, day) == before
    assert finish(table, day) == file
    assert pages(table, day) == after
