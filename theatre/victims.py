"""Casting the victim, who plays in the theatre alone and is told no secret (X5)."""

from datetime import datetime

from django.db.models import QuerySet
from django.urls import reverse

from island import joining, store
from island.casting import Account
from island.locking import RefusedError, locked_game
from island.models import Game, Notice, Seat
from theatre.models import VictimSeat


def player_of(game: Game) -> Account | None:
    seat = _held(game).select_related("user").first()
    return seat.user if seat else None


def part_of(game: Game, user: Account) -> str:
    """The victim's name, if this account plays them."""
    victim = store.setting_of(game).victim
    return victim if victim and _held(game).filter(user=user).exists() else ""


def cast_victim(game: Game, user: Account, now: datetime) -> None:
    """Whoever had the part loses it. Any sign-up that the newcomer had ends."""
    with locked_game(game) as game:
        if not (victim := store.setting_of(game).victim):
            raise RefusedError("This game has no victim.")
        _check_outsider(game, user)
        if player_of(game):
            dismiss_victim(game, now)
        if game.status == Game.Status.CASTING:
            joining.withdraw(game, user, now)
        game.entries.filter(user=user).delete()
        game.victim_seats.create(user=user, taken_at=now)
        text = f"You are cast as {victim}, the victim. You play in the theatre alone."
        _tell(game, user, text, now)


def dismiss_victim(game: Game, now: datetime) -> None:
    with locked_game(game) as game:
        if not (user := player_of(game)):
            raise RefusedError("Nobody plays the victim.")
        _held(game).update(left_at=now)
        game.notices.filter(account=user, kind=Notice.Kind.SCENE).update(withdrawn=True)
        _tell(game, user, f"You no longer play {store.setting_of(game).victim}.", now)


def check_not_victim(game: Game, user: Account, **_: object) -> None:
    """A former victim knows no secret, so may have any place."""
    if victim := part_of(game, user):
        raise RefusedError(f"{user} plays {victim}, the victim, and can have no other place here.")


def _held(game: Game) -> QuerySet[VictimSeat]:
    return game.victim_seats.filter(left_at=None)


def _check_outsider(game: Game, user: Account) -> None:
    """Nobody who may know a secret can play the victim (X3)."""
    if user.is_guest:
        raise RefusedError(f"{user} is not an account, but stands for a personal link.")
    if any(each.filter(pk=user.pk).exists() for each in (game.narrators, game.former_narrators)):
        raise RefusedError(f"{user} is or was a narrator of this game, and so cannot play in it.")
    if seat := Seat.objects.filter(character__game=game, user=user).first():
        raise RefusedError(f"{user} has already been cast as {seat.character} in this game.")
    if seen := game.characters.filter(seen_by=user).first():
        raise RefusedError(f"{user} has opened the personal link for {seen} in this game.")
    if part_of(game, user):
        raise RefusedError(f"{user} already plays the victim.")


def _tell(game: Game, user: Account, text: str, now: datetime) -> None:
    game.notices.filter(cause=Notice.Cause.CAST, account=user).update(withdrawn=True)
    game.notices.create(
        kind=Notice.Kind.START,
        cause=Notice.Cause.CAST,
        account=user,
        text=text,
        link=reverse("closed-set", args=[game.slug]),
        made_at=now,
    )
