"""Who is asking, and how often. No cookie counts here, so no other site can ask for anybody."""

from datetime import timedelta

from django.http import Http404, HttpRequest
from ninja.security import HttpBearer
from ninja.throttling import BaseThrottle

from island.addresses import game_or_404
from island.models import Game, Seat
from narrator.api.problems import ProblemError
from narrator.limits import allows
from narrator.tokens import keyring
from narrator.tokens.models import Token

REQUESTS_A_MINUTE = 120  # from one account, or with no token from one address
MINUTE = timedelta(minutes=1)


class TokenRequest(HttpRequest):
    auth: Token


class PlayersToken(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> Token | None:
        if (found := keyring.find(token)) and found.game:
            raise ProblemError(403, "wrong-token", "That token is a narrator’s, and plays no part.")
        return found


class NarratorsToken(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> Token | None:
        if (found := keyring.find(token)) and not found.game:
            raise ProblemError(403, "wrong-token", "This needs a narrator’s token for a game.")
        return found


class _AnyToken(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> Token | None:
        return keyring.find(token)


class Rate(BaseThrottle):
    """A narrator has an allowance for each game."""

    def allow_request(self, request: HttpRequest) -> bool:
        token = getattr(request, "auth", None)
        who = f"{token.user_id}:{token.game_id}" if token else str(self.get_ident(request))[:50]
        return allows(f"api:{who.encode().hex()}", REQUESTS_A_MINUTE, MINUTE)

    def wait(self) -> float:
        return MINUTE.total_seconds()


def reader_of(request: HttpRequest) -> int | None:
    """The public routes need no token, but a member's opens the members' games."""
    token = _AnyToken()(request)
    return token.user_id if token else None


def game_for(request: HttpRequest, slug: str) -> Game:
    game = game_or_404(slug, reader_of(request))
    if game.is_practice:
        raise Http404
    return game


def seat_in(request: TokenRequest, slug: str) -> Seat:
    user = request.auth.user
    game = game_or_404(slug, user.pk)
    seats = Seat.objects.filter(user=user, left_at=None, character__game=game)
    if not (seat := seats.select_related("user", "character__game").first()):
        raise ProblemError(403, "no-part", "You have no part in this game.")
    return seat


def narrated(request: TokenRequest) -> Game:
    assert request.auth.game
    return request.auth.game
