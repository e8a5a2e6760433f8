import pytest
from django.utils import timezone

from island import casting


@pytest.fixture
def by_forum(new_table):
    def make(**settings):
        table = new_table(players=["Ana", "Ben", "Cy"], start=False, **settings)
        table.game.characters.filter(name="Dee").update(forum_player="DeeFan")
        casting.start_game(table.game, timezone.now(), "seed")
        table.game.refresh_from_db()
        return table

    return make
