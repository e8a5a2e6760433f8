from django.utils import timezone

from island.models import Game
from itineraries.abandonment import abandon
from tests.narrator.front.steps import visit
from tests.table import words
from theatre import staging


def test_an_abandoned_game_promises_no_scene_replay_or_proof(table):
    assert staging.suggestions(table.game)
    abandon(table.game, timezone.now())
    assert staging.suggestions(Game.objects.get()) == []
    page = table.read(None, "fair-play")
    assert "stay sealed" in page
    assert "Keep a copy" not in page
    desk = visit(table.clients["narrator"], "admin:island_game_finale", table.game.pk)
    assert "has no director’s cut" in words(desk)
