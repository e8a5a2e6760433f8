"""The page that a personal link leads to, and a guest's own pages in its game."""

import re
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters, sensitive_variables

from island import links
from island.locking import RefusedError
from island.pages import Page, Visit, game_page
from narrator.accounts import guests, wallet
from narrator.accounts.models import User
from narrator.accounts.wallet import LinkRequest

_CODE = re.compile(rf"(?:^|#)([0-9a-f]{{{links.CODE_LENGTH}}})(?![0-9a-f])")


def address_of(request: HttpRequest, code: str) -> str:
    """The code is in the fragment, which reaches no server, log or referrer."""
    return f"{request.build_absolute_uri(reverse('personal-link'))}#{code}"


@never_cache
@sensitive_post_parameters()
@sensitive_variables()
def personal_link(request: HttpRequest) -> HttpResponse:
    """It takes a press of the button, since some previews and mail scanners run a page's scripts.

    The script sends the form unpressed, which only lets back in a browser that has the link open.
    """
    held, typed, problem = wallet.held(request), request.POST.get("code", ""), ""
    found = _CODE.search(typed.strip().lower())
    code = found[1] if found else ""
    link = links.find(code) if code else None
    is_back = link and link.code_hash in [each.code_hash for each in held]
    if link and is_back:
        request.session.modified = True  # so that it lasts as long as they keep coming
        return redirect(link.character.game)
    if "open" in request.POST:
        try:
            return _open(request, code)
        except RefusedError as error:
            problem = str(error)
    context = {"code": code if link or not problem else "", "problem": problem, "held": held}
    return render(request, "account/personal_link.html", context, status=422 if problem else 200)


def _open(request: HttpRequest, code: str) -> HttpResponse:
    if not code:
        raise RefusedError("That is not a whole link. Copy all of it from your narrators’ message.")
    if not (link := links.find(code)):
        raise RefusedError(f"{guests.ENDED} If you moved your part to an account, sign in instead.")
    character = link.character
    wallet.check_no_other_part(request, character.game, character.name)
    if isinstance(request.user, User):
        try:
            guests.admit(link, request.user)
        except RefusedError as error:
            advice = "If you are somebody else, sign out and open the link again."
            raise RefusedError(f"{error} {advice}") from error
    guests.open_link(link, timezone.now())
    wallet.keep(request, link)
    welcome = f"You are {character}."
    if not links.code_of(link, guests.bots_secret()):  # a bot goes on reading their messages
        welcome += " Send your decisions here from now on, not by message."
    messages.success(request, f"{welcome} To come back, on any device, open the same link.")
    return redirect(character.game)


def guest_page(page: Callable[..., HttpResponse]) -> Page:
    """The page is given the visit, and its request as a `LinkRequest`."""

    @wraps(page)
    def door(visit: Visit, /, **kwargs: Any) -> HttpResponse:
        request = visit.request
        if hasattr(request, "link"):
            return page(visit, request, **kwargs)
        return visit.render("account/no_link.html", status=403)

    return game_page(door)


@guest_page
def link_account(visit: Visit, request: LinkRequest) -> HttpResponse:
    """Signing up and in are allauth's pages, which lead back here."""
    link, account, problem = request.link, request.account, guests.why_not_move(visit.game)
    if request.method == "POST":
        if account is None:
            return redirect_to_login(request.path)
        try:
            guests.move_to_account(link, account, timezone.now())
        except RefusedError as error:
            problem = str(error)
        else:
            wallet.drop(request, visit.game.pk)
            done = f"{account} now plays {link.character}. Your personal link has ended"
            messages.success(request, f"{done}, so from now on sign in.")
            return redirect(visit.game)
    status = 422 if request.method == "POST" else 200
    return visit.render("account/link_account.html", status, problem=problem)
