"""The personal links that one browser has opened, and who it is on each game's pages.

Opening a link signs nobody in or out. The link's guest stands in for the request's user on its own
game's pages, and on no others, so the rest of the site need know nothing of links.
"""

from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from django.utils.deprecation import MiddlewareMixin

from island import links
from island.addresses import game_at
from island.locking import RefusedError
from island.models import Game, PersonalLink
from narrator.accounts.guests import admit
from narrator.accounts.models import User

_GAME_PAGES = "games/<slug:slug>/"


class LinkRequest(HttpRequest):
    """A request whose user is a guest."""

    link: PersonalLink
    account: User | None  # whoever is signed in for the rest of the site


def held(request: HttpRequest) -> list[PersonalLink]:
    return links.held_in(request.session)


def check_no_other_part(request: HttpRequest, game: Game, name: str) -> None:
    for link in held(request):
        if link.character.game == game and link.character.name != name:
            raise RefusedError(
                f"This browser already plays {link.character} in {game}, and nobody may have two "
                "parts. If you share it, its player must first close their link here."
            )


def keep(request: HttpRequest, link: PersonalLink) -> None:
    request.session.cycle_key()
    request.session[links.SESSION_KEY] = _hashes(request) | {
        str(link.character.game_id): link.code_hash
    }


def drop(request: HttpRequest, game_id: int) -> None:
    hashes = _hashes(request).items()
    request.session[links.SESSION_KEY] = {
        game: each for game, each in hashes if game != str(game_id)
    }


def _hashes(request: HttpRequest) -> dict[str, str]:
    return dict(request.session.get(links.SESSION_KEY, {}))


class GuestMiddleware(MiddlewareMixin):
    def process_view(self, request: LinkRequest, view: Any, args: Any, kwargs: Any) -> None:
        assert request.resolver_match
        if not (request.resolver_match.route.startswith(_GAME_PAGES) and _hashes(request)):
            return
        game = game_at(kwargs["slug"])
        if game is None or str(game.pk) not in _hashes(request):
            return
        try:
            _become_guest(request, game)
        except RefusedError as error:
            drop(request, game.pk)
            if request.method == "POST":  # or it would be taken as somebody else's
                raise PermissionDenied(str(error)) from error
            messages.warning(request, str(error))


def _become_guest(request: LinkRequest, game: Game) -> None:
    link = links.live().filter(code_hash=_hashes(request)[str(game.pk)]).first()
    if not (link and link.guest):
        raise RefusedError(
            f"Your personal link for {game} has been replaced or ended. If you moved to an "
            "account, sign in. Otherwise ask your narrators for a new link."
        )
    account = request.user if isinstance(request.user, User) else None
    if account:
        try:
            admit(link, account)
        except RefusedError as error:
            closed = f"The personal link for {link.character} is now closed in this browser."
            raise RefusedError(f"{error} {closed}") from error
    request.link, request.account, request.user = link, account, link.guest
