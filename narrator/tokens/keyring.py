"""Making, finding and revoking tokens."""

import secrets
from hashlib import sha256
from typing import Any

from django.db.models import F, Q, QuerySet

from island.locking import RefusedError
from island.models import Game
from narrator.accounts.models import User
from narrator.tokens.models import Token

MOST_TOKENS = 10  # of one account's own, or for one of its games
_PREFIX = "nar_"  # by which a scanner can know one that has been published


def tokens_of(user: User, game: Game | None = None) -> QuerySet[Token]:
    return Token.objects.filter(user=user, game=game)


def issue(user: User, name: str, game: Game | None = None) -> str:
    """The token itself, which nobody can see again."""
    if tokens_of(user, game).count() >= MOST_TOKENS:
        raise RefusedError(f"You have {MOST_TOKENS} tokens, which is the most. Revoke one first.")
    code = _PREFIX + secrets.token_hex(24)
    Token.objects.create(user=user, game=game, name=name, code_hash=_hashed(code))
    return code


def find(code: str) -> Token | None:
    """A narrator's works only while they narrate its game."""
    allowed = Q(game=None) | Q(game__narrators=F("user"), user__is_staff=True)
    tokens = Token.objects.filter(allowed, code_hash=_hashed(code), user__is_active=True)
    return tokens.select_related("user", "game").first()


def _hashed(code: str) -> str:
    return sha256(code.encode(errors="replace")).hexdigest()


def forget_guest(guest: Any, **_: Any) -> None:
    Token.objects.filter(user=guest).delete()
