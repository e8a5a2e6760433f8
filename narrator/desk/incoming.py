"""Messages that players have sent to the narrators."""

from collections.abc import Sequence

from island.models import Game
from narrator.desk.job import Jobs
from narrator.desk.task import TaskPage

PAGES: dict[str, TaskPage] = {}


def tabs(game: Game) -> dict[str, str]:
    return {}


def jobs(games: Sequence[Game]) -> Jobs:
    yield from ()
