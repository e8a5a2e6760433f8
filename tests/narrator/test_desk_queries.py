"""The desk's busiest pages do not ask the database about each character, or each game."""

from unittest.mock import patch

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from island import store
from island.memory import Memory
from island.models import Game
from itineraries import pacing
from narrator.desk.todo import jobs, jobs_of_each
from tests.factories import islet
from tests.itineraries.test_interrogations import OWN_WORDS, TEMPLATES, ask
from tests.narrator.steps import to_do
from tests.table import words
from tests.theatre.steps import finish, start
from theatre.finale import opening
from theatre.finale.models import Finale
from theatre.tasks import sweep

TO_DO_QUERIES = 34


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


@pytest.mark.slow
def test_to_do_makes_no_more_queries_for_more_games_even_in_a_new_process(new_table, monkeypatch):
    def cost():
        """With a memory that is empty, and too small."""
        to_do(table)  # for Django's own caches
        for name in ("_SCRIPTS", "_DEALS", "_REVISIONS"):
            monkeypatch.setattr(store, name, Memory(getattr(store, name)._fetch, spare=0))
        with CaptureQueriesContext(connection) as cold:
            to_do(table)
        with CaptureQueriesContext(connection) as warm:
            to_do(table)
        return len(cold), len(warm)

    costs = []
    for copy in range(2):
        for play, by_message in ((absent, True), (finish, True), (finish, False)):
            table = new_table(slug=f"{play.__name__}-{by_message}-{copy}".lower())
            play(table)
            if by_message:
                table.on_forum("Dee")
        costs.append(cost())
    assert costs[0] == costs[1]
    assert costs[0][0] == costs[0][1] + 3


def test_a_file_that_the_sweep_has_yet_to_check_is_searched_when_asked_for(table):
    finish(table)
    assert not opening.unchecked_games()
    Finale.objects.all().delete()
    with patch.object(opening, "private_words_in", return_value=("A secret",)):
        assert table.get(None, "game-file").status_code == 404
        sweep()
    assert "it is held" in to_do(table)
