"""Redshirts' predictions of who did it: sealing them during a game, and scoring them after it."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db.models import Count, Exists, OuterRef, Q, QuerySet

from island.casting import Account
from island.locking import RefusedError, locked_game
from island.models import Character, Game, Seat
from narrator.front.endings import murderer_in
from narrator.front.models import Prediction
from narrator.front.players import Player, has_a_public_record
from theatre.models import VictimSeat

_NOT_IN_PLAY: dict[str, str] = {
    Game.Status.CASTING: "Predictions open when the game starts.",
    Game.Status.OVER: "The game is over, so predictions are closed.",
    Game.Status.ABANDONED: "This game was abandoned, so its predictions stay sealed for good.",
}
_NOT_A_REDSHIRT = (
    "Predictions are for redshirts. You have played in this game, narrated it or opened a "
    "player’s link, so you cannot make one, and none that you made before will score."
)


@dataclass(frozen=True, slots=True)
class Offer:
    """What a prediction sealed now would be. It follows from the bulletins alone."""

    day: int = 0
    worth: int = 0
    suspects: tuple[str, ...] = ()  # those who have not been written out, which clears them
    why_closed: str = ""


@dataclass(frozen=True, slots=True)
class Score:
    game_id: int
    player: Player
    names: str
    day: int
    points: int


def offer_of(game: Game) -> Offer:
    if game.is_practice:
        return Offer(why_closed="A practice game takes no predictions.")
    if game.status != Game.Status.PLAYING:
        return Offer(why_closed=_NOT_IN_PLAY[game.status])
    # A day keeps its `published_at` through a rollback, and its bulletin may have been read.
    days, out = game.days.aggregate(days=Count("pk"), out=Count("published_at")).values()
    suspects = tuple(game.characters.filter(written_out=False).values_list("name", flat=True))
    if out == days:
        return Offer(why_closed="Predictions closed when the last bulletin came out.")
    if len(suspects) < 2:
        return Offer(why_closed="Predictions are closed, since only one suspect is left.")
    return Offer(out + 1, days - out, suspects)


def why_not_predict(game: Game, user: Account) -> str:
    """Or "" for a redshirt."""
    is_insider = Game.objects.filter(_is_insider(game.pk, user.pk), pk=game.pk).exists()
    return _NOT_A_REDSHIRT if user.is_guest or is_insider else ""


def seal(game: Game, user: Account, names: str, now: datetime) -> Prediction:
    """It replaces any earlier one. Naming the same suspect again changes nothing."""
    with locked_game(game) as game:
        offer = offer_of(game)
        if refusal := offer.why_closed or why_not_predict(game, user):
            raise RefusedError(refusal)
        if names not in offer.suspects:
            raise RefusedError("Choose a suspect who is still in the story.")
        if same := game.predictions.filter(user=user, names=names).first():
            return same
        terms = {"names": names, "day": offer.day, "worth": offer.worth, "sealed_at": now}
        return game.predictions.update_or_create(user=user, defaults=terms)[0]


def scores_of(predictions: QuerySet[Prediction]) -> list[Score]:
    """Those that count, best first. This is the only way in which one is shown to others."""
    rows = (
        predictions.filter(game__status=Game.Status.OVER, user__is_active=True)
        .exclude(_is_insider(OuterRef("game"), OuterRef("user")))
        .annotate(murderer=murderer_in("game__deal"), is_linked=has_a_public_record())
        .order_by("sealed_at", "user__username")
        .values_list("game", "user__username", "is_linked", "names", "day", "worth", "murderer")
    )
    scores = (
        Score(game, Player(username, is_linked), names, day, worth if names == murderer else 0)
        for game, username, is_linked, names, day, worth, murderer in rows
    )
    return sorted(scores, key=lambda score: -score.points)


def _is_insider(game: Any, user: Any) -> Q:
    """They have had a part, seen one's secrets, or narrated. Each is an id or an `OuterRef`."""
    narrated = Q(narrators=user) | Q(former_narrators=user)
    return (
        Q(Exists(Seat.objects.filter(character__game=game, user=user)))
        | Q(Exists(VictimSeat.objects.filter(game=game, user=user)))
        | Q(Exists(Character.objects.filter(game=game, seen_by=user)))
        | Q(Exists(Game.objects.filter(narrated, pk=game)))
    )
