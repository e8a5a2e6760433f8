"""Telling each account of its place in the cast. The caller holds the game's lock."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

from island.models import Character, Game, Notice, Seat

Teams = Mapping[Character, Sequence[Any]]  # accounts, captain first


def tell_changes(game: Game, before: Teams, after: Teams, now: datetime) -> None:
    """Once the game is under way, newcomers are told by whatever recast the part."""
    is_casting = game.status == Game.Status.CASTING
    news: dict[Any, str] = {}
    for character, team in before.items():
        leavers = (user for user in team if user not in after[character])
        news |= dict.fromkeys(leavers, f"You no longer play {character}.")
    for character, team in after.items():
        advice = _item_advice(character) if is_casting else ""
        for user in team:
            if user in before[character]:
                if user == team[0] != before[character][0]:
                    news[user] = f"You are now the captain for {character}.{advice}"
            elif not is_casting:
                _outdate(game, [user])
            elif user == team[0]:
                news[user] = f"You are cast as {character}.{advice}"
            else:
                news[user] = f"You are cast as {character}, with {team[0]} as your captain."
    for user, text in news.items():
        _tell(game, user, text, now)


def tell_start(game: Game, now: datetime) -> None:
    """It is too late to choose an item, or to wait for a part."""
    seated = Seat.objects.filter(character__game=game).values("user")
    _outdate(game, seated)
    text = "The game has started without a part for you. Its narrators can still give you one."
    for entry in game.entries.exclude(user__in=seated).exclude(user__in=game.narrators.all()):
        _tell(game, entry.user, text, now)


def _item_advice(character: Character) -> str:
    if Character.objects.filter(pk=character.pk, item="").exists():
        return " Choose your item before the game starts, or one is drawn for you."
    return ""


def _tell(game: Game, user: Any, text: str, now: datetime) -> None:
    _outdate(game, [user])
    if not (game.is_practice or user.is_guest):  # a guest's inbox went with their link
        game.notices.create(
            kind=Notice.Kind.START, cause=Notice.Cause.CAST, account=user, text=text, made_at=now
        )


def _outdate(game: Game, users: Any) -> None:
    game.notices.filter(cause=Notice.Cause.CAST, account__in=users).update(withdrawn=True)
