"""Which Discord user acts for which account. A link always needs a step from each end."""

import secrets
from datetime import datetime, timedelta
from typing import Any

from django.db.models import Q, QuerySet

from island import links
from island.locking import RefusedError, locked_game
from island.models import Character, Game, Notice, Seat
from itineraries import recasting
from narrator.accounts.guests import seat_for_a_bot
from narrator.accounts.models import User
from narrator.discord import payloads
from narrator.discord.models import Link
from narrator.limits import allows

CODE_LASTS = timedelta(minutes=15)
GUESSES_AN_HOUR = 10
_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none that look alike


def users_of(discord_id: str) -> QuerySet[User]:
    own = {"discord__discord_id": discord_id, "discord__is_accepted": True}
    return User.objects.filter(is_active=True, **own)


def seats_of(discord_id: str) -> QuerySet[Seat]:
    seats = Seat.objects.filter(user__in=users_of(discord_id), left_at=None)
    return seats.filter(character__game__practice_for=None).select_related(
        "user", "character__game"
    )


def games_narrated_by(discord_id: str) -> QuerySet[Game]:
    return Game.objects.filter(narrators__in=users_of(discord_id).filter(is_staff=True)).distinct()


def issue_code(user: User, now: datetime) -> None:
    code = "".join(secrets.choice(_LETTERS) for _ in range(10))
    Link.objects.update_or_create(
        user=user, defaults={"code": code, "code_until": now + CODE_LASTS}
    )


def code_of(user: User, now: datetime) -> str:
    waiting = Link.objects.filter(user=user, code_until__gt=now)
    return waiting.values_list("code", flat=True).first() or ""


def redeem(who: payloads.User, typed: str, now: datetime) -> User:
    if not allows(f"discord-codes:{who.id}", GUESSES_AN_HOUR, timedelta(hours=1)):
        raise RefusedError(f"You can try {GUESSES_AN_HOUR} codes an hour.")
    waiting = Link.objects.exclude(code="").filter(code_until__gt=now, user__is_active=True)
    if not (link := waiting.filter(code="".join(typed.upper().split())).first()):
        raise RefusedError("That code is wrong, used or too old. Get another on the site.")
    _check_one_part(who, link.user)
    Link.objects.filter(pk=link.pk).update(
        discord_id=who.id, name=who.username, is_accepted=True, code="", channel=""
    )
    return link.user


def offer(character: Character, who: payloads.User, narrator: User, now: datetime) -> None:
    """The part is a guest's from now on, and opens to `who` once they accept it."""
    if who.bot:
        raise RefusedError("That is a bot. Choose a person.")
    with locked_game(character.game) as game:
        seats = character.seats.filter(left_at=None)
        if seats.exclude(user__in=offers().values("user")).exists():
            raise RefusedError(
                f"{character} has a player. Take them off the part on the desk first."
            )
        if game.status == Game.Status.CASTING:
            if clash := links.name_clash(character, who.username):
                raise RefusedError(clash)
            links.withdraw(character, now)
            game.characters.filter(pk=character.pk).update(forum_player=who.username)
        else:
            recasting.recast(character, now, forum_player=who.username)
        guest = seat_for_a_bot(character, narrator, now).user
        _check_one_part(who, guest)
        Link.objects.create(user=guest, discord_id=who.id, name=who.username)
        text = f"The narrators have cast {who.username} as {character}."
        game.notices.create(kind=Notice.Kind.START, character=character, text=text, made_at=now)
        what = f"Offered {character} to {who.username} on Discord."
        game.log.create(who=narrator, when=now, what=what)


def accept(who: payloads.User) -> Seat:
    """The latest part that they have been offered."""
    offered = offers().filter(discord_id=who.id).values("user")
    seats = Seat.objects.filter(user__in=offered, left_at=None).order_by("taken_at", "pk")
    if not (seat := seats.select_related("user", "character__game").last()):
        advice = (
            "Use /status for the one you have."
            if seats_of(who.id)
            else "Ask a narrator to /cast you."
        )
        raise RefusedError(f"No part is waiting for you. {advice}")
    Link.objects.filter(user=seat.user).update(is_accepted=True)
    return seat


def offers() -> QuerySet[Link]:
    return Link.objects.filter(is_accepted=False).exclude(discord_id="")


def _check_one_part(who: payloads.User, user: User) -> None:
    """Nobody may learn two characters' secrets, or play in a game that they narrate (X3)."""
    others = users_of(who.id).exclude(pk=user.pk)
    offered = offers().filter(discord_id=who.id).exclude(user=user).values("user")
    parts = Character.objects.filter(Q(seats__user__in=others) | Q(seats__user__in=offered))
    theirs = Q(characters__in=parts.exclude(seats__user=user))
    theirs |= Q(narrators__in=others) | Q(former_narrators__in=others)
    own = Game.objects.filter(Q(characters__seats__user=user) | Q(narrators=user))
    if game := Game.objects.filter(theirs, pk__in=own).first():
        raise RefusedError(f"{who.username} has another place in {game}, and may have only one.")


def forget_guest(guest: Any, **_: Any) -> None:
    Link.objects.filter(user=guest).delete()
