import pytest

from tests.narrator.discourse.playing import OnTheForum
from tests.narrator.discourse.standin import Forum


@pytest.fixture
def forum(settings):
    with Forum() as forum:
        settings.OUTLET_HOSTS = [forum.host]
        settings.SITE_URL = "https://games.example.org"
        yield forum


@pytest.fixture
def game(new_table, forum):
    """The islet, with Ana playing in her thread, and the others on the site."""
    game = OnTheForum(new_table(), forum)
    game.connect()
    game.hand_over("Ana")
    return game
