"""Stopping a game for good. It gets no ending, so all that was secret stays so."""

from datetime import datetime

from island.locking import RefusedError, locked_game
from island.models import Day, Game, SignInLink
from itineraries.models import Outage, Prompt


def abandon(game: Game, now: datetime) -> None:
    """Published results stay. Accusations and answers that are waiting are never heard."""
    with locked_game(game) as game:
        if game.status != Game.Status.PLAYING:
            raise RefusedError("Only a game that is under way can be abandoned.")
        still = {"held_until": None, "failures": 0, "last_error": ""}
        game.days.exclude(status__in=Day.OUT).update(status=Day.Status.UNPLAYED, **still)
        game.days.filter(status=Day.Status.PUBLISHED).update(status=Day.Status.SETTLED, **still)
        Prompt.objects.filter(day__game=game, answered_at=None).delete()
        Outage.objects.filter(game=game).delete()
        SignInLink.objects.filter(character__game=game).delete()
        game.status, game.paused_at = Game.Status.ABANDONED, None
        game.save(update_fields=["status", "paused_at"])
        text = "The narrators have abandoned the game. No more decisions are wanted."
        game.notices.create(text=text, made_at=now)
