"""The desk's busiest pages do not ask the database about each character, or each game."""

from unittest.mock import patch

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from island.models import Game
from itineraries import pacing
from narrator.desk.todo import jobs, jobs_of_each
from tests.factories import islet
from tests.itineraries.test_interrogations import OWN_WORDS, TEMPLATES, ask
from tests.narrator.steps import to_do
from tests.table import words
from tests.theatre.steps import finish, start

TO_DO_QUERIES = 33


def absent(table):
    table.play(1)
    table.play(2, Ana="A2")


def interrogated(table):
    ask(table, TEMPLATES)
    table.play(1, Ana="A2", Ben="B1")
    table.accuse("Ana", 1, "Cy")


def at_a_fork(table):
    table.order("Ana", 1, "B1, C1, D1, investigate")
    table.close(1)


def taking_orders(table):
    table.order("Ben", 1, "B1")
    ask(table, OWN_WORDS)
    start(table, "Cy", "private", "A word")


# Latest first, since each game's clock starts again and moves any that it overtakes.
STAGES = {
    "Ben has missed two days running.": absent,
    "The game is over.": finish,
    "Ben owes Ana answers.": interrogated,
    "waits for Ana until": at_a_fork,
    "Ana’s questions need your review.": taking_orders,
    "Not started.": None,
}


@pytest.mark.parametrize(("extras", "copies"), [(0, 1), (5, 2)])
def test_the_to_do_page_makes_a_fixed_number_of_queries(new_table, extras, copies):
    cast = islet().plain()["cast"] + [{"name": f"Extra{n}", "clue": "H3"} for n in range(extras)]
    for number, play in enumerate(STAGES.values()):
        for copy in range(copies):
            table = new_table(islet(cast=cast), slug=f"game-{number}-{copy}", start=bool(play))
            if play:
                play(table)
    to_do(table)  # scenarios and revisions are read once, and kept

    with CaptureQueriesContext(connection) as captured:
        page = to_do(table)
    assert len(captured) == TO_DO_QUERIES
    assert {job: page.count(job) for job in STAGES} == dict.fromkeys(STAGES, copies)
    assert jobs_of_each(Game.objects.all()) == {game: jobs(game) for game in Game.objects.all()}


def test_a_days_page_takes_the_roll_call_once(table):
    for who in ("Ana", "Ben", "Cy", "Dee"):
        table.order(who, 1, "B1")
    with patch.object(pacing, "roll_calls", wraps=pacing.roll_calls) as taken:
        assert "Resolve now" in words(table.desk(1))
    assert taken.call_count == 1
