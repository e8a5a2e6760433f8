import pytest

from tests.narrator.discord.playing import OnDiscord, standing_in


@pytest.fixture
def discord(settings):
    with standing_in(settings) as discord:
        yield discord


@pytest.fixture
def game(table, discord):
    """The islet, with Ana's account linked to Discord."""
    game = OnDiscord(table, discord)
    game.link("Ana")
    return game
