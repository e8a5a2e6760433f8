"""Making and ending personal links. `narrator.accounts.guests` has what opening one does."""

import hashlib
import hmac
from collections.abc import Mapping
from datetime import datetime
from typing import Any

from django.contrib.sessions.backends.base import SessionBase
from django.db.models import F, Q, QuerySet
from django.dispatch import Signal

from island.locking import RefusedError, locked_game
from island.models import Character, Game, PersonalLink
from island.models.games import new_code
from island.pile.names import name_key

CODE_LENGTH = 32  # hexadecimal digits, which no forum takes for markup
SESSION_KEY = "personal-links"  # under which are each code's hash, by its game's id

# Sent with a `guest` whose code has ended, under the game's lock. Whoever had the code may have
# given the guest tokens or devices, and higher packages must forget those.
ended = Signal()


def live() -> QuerySet[PersonalLink]:
    """Before the start, a part can be given away just by typing over its forum name."""
    by_message = Q(character__forum_player=F("player"))
    by_link = Q(character__forum_player="", character__forum_alias=F("player"))
    links = PersonalLink.objects.filter(by_message | by_link).exclude(code_hash="")
    return links.select_related("character__game", "guest")


def held_in(session: SessionBase) -> list[PersonalLink]:
    """Those that one browser has opened."""
    hashes = session.get(SESSION_KEY, {}).values()
    return list(live().filter(code_hash__in=hashes).order_by("pk")) if hashes else []


def find(code: str) -> PersonalLink | None:
    return live().filter(code_hash=_hashed(code)).first()


def issue(character: Character, narrator: Any, now: datetime, secret: str = "") -> str:
    """A new code, which ends any earlier one. Only `secret` can work it out again."""
    with locked_game(character.game) as game:
        withdraw(character, now)
        character = game.characters.get(pk=character.pk)
        if refusal := _why_not_issue(character):
            raise RefusedError(refusal)
        salt = new_code()
        code = _code(secret or new_code(), salt)
        PersonalLink.objects.filter(character=character).exclude(
            player=character.forum_player
        ).delete()
        fields = {"salt": salt, "code_hash": _hashed(code), "issued_by": narrator, "issued_at": now}
        PersonalLink.objects.update_or_create(
            character=character, player=character.forum_player, defaults=fields
        )
        return code


def _why_not_issue(character: Character) -> str:
    name = character.forum_player
    if not name or character.seats.filter(left_at=None).exists():
        return f"{character} is not played from the forum."
    return name_clash(character, name)


def name_clash(character: Character, name: str, cast: Mapping[Character, str] | None = None) -> str:
    """Why this forum name cannot play the part, or "". `cast` has the names, if they are changing.

    Names are the same if a pasted message could not tell them apart.
    """
    cast = cast or {each: each.forum_name for each in character.game.characters.all()}
    for other, theirs in cast.items():
        if name and other != character and name_key(theirs) == name_key(name):
            return f"{name} is down for both {character} and {other}, and may play only one."
    return ""


def code_of(link: PersonalLink, secret: str) -> str:
    """Or "" if it was issued with another secret."""
    code = _code(secret, link.salt)
    return code if _hashed(code) == link.code_hash else ""


def withdraw(character: Character, now: datetime) -> None:
    """The code ends, and its player plays by message again. The caller holds the game's lock.

    The guest account is kept for their next link, so that they still have one ballot.
    """
    if not (link := PersonalLink.objects.filter(character=character).first()):
        return
    if link.opened_at:
        seats = character.seats.filter(user=link.guest_id, left_at=None)
        if Game.objects.filter(pk=character.game_id, status=Game.Status.CASTING).exists():
            seats.delete()
        else:
            seats.update(left_at=now)
        row = Character.objects.filter(pk=character.pk)
        row.filter(forum_player="").update(forum_player=link.player)
        row.update(forum_alias="")
    link.opened_at = None
    _end_code(link, "")


def renew(link: PersonalLink, secret: str) -> None:
    """The code ends, and its guest keeps the seat. The caller holds the game's lock."""
    link.salt = new_code()
    _end_code(link, _hashed(_code(secret, link.salt)))


def _end_code(link: PersonalLink, next_hash: str) -> None:
    # The address goes too: whoever had the old code may have given it.
    link.code_hash, link.address, link.new_address = next_hash, "", ""
    link.save()
    if link.guest:
        ended.send(PersonalLink, guest=link.guest)


def forget(character: Character) -> None:
    """The part has changed hands. The caller holds the game's lock, and sees to the seats."""
    for link in PersonalLink.objects.filter(character=character):
        _end_code(link, "")
        link.delete()
    Character.objects.filter(pk=character.pk).update(forum_alias="")


def _code(secret: str, salt: str) -> str:
    return hmac.new(secret.encode(), salt.encode(), "sha256").hexdigest()[:CODE_LENGTH]


def _hashed(code: str) -> str:
    return hashlib.sha256(code.encode()).hexdigest()
