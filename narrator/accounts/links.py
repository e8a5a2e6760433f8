"""The page behind a narrator's one-time sign-in link.

The link gives one character, never an existing account: an account may hold another game's secrets,
which the narrator who issued the link must not reach.
"""

import secrets

from django.conf import settings
from django.contrib import auth, messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.text import slugify
from django.views.decorators.cache import never_cache

from island.locking import RefusedError
from island.models import SignInLink
from itineraries.recasting import link_for, use_link
from narrator.accounts import wallet
from narrator.accounts.addresses import address_in_use
from narrator.accounts.models import User


@never_cache
def sign_in_link(request: HttpRequest, code: str) -> HttpResponse:
    """Only a POST uses it up, since forums and chat programs fetch the links that they show."""
    link, problem = link_for(code, timezone.now()), ""
    if link and request.method == "POST":
        try:
            _take(request, link)
            wallet.drop(request, link.character.game_id)
            _mention_mail(request)
            return redirect(link.character.game)
        except RefusedError as error:
            problem = str(error)
    context = {"link": link, "problem": problem}
    return render(request, "account/link.html", context, status=200 if link else 404)


def _take(request: HttpRequest, link: SignInLink) -> None:
    wallet.check_no_other_part(request, link.character.game, link.character.name)
    if request.user.is_authenticated:
        use_link(link, request.user, timezone.now())
        return
    if settings.SIGN_UPS == "closed":  # where they are by invitation, a narrator's link is one
        raise RefusedError("This site takes no new accounts. Sign in, and open the link again.")
    with transaction.atomic():
        guest = User.objects.create_user(f"{slugify(link.character.name)}-{secrets.token_hex(3)}")
        use_link(link, guest, timezone.now())
    auth.login(request, guest, settings.AUTHENTICATION_BACKENDS[0])
    messages.info(request, f"You are signed in as {guest}. Press that name to set a password.")


def _mention_mail(request: HttpRequest) -> None:
    assert isinstance(request.user, User)
    if settings.SENDS_MAIL and not address_in_use(request.user):
        off = "Your mail is off until you confirm an address. Your inbox says how."
        messages.warning(request, off)
