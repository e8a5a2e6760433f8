"""Who may make an account, by whatever road they come."""

import secrets
from datetime import timedelta
from hashlib import sha256

from django.conf import settings
from django.db.models import F, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache

from narrator.accounts.models import Invitation

LASTS = timedelta(days=14)
MOST_USES = 500
_SESSION_KEY = "invitation"


def live() -> QuerySet[Invitation]:
    return Invitation.objects.filter(uses_left__gt=0, expires_at__gt=timezone.now())


def issue(note: str, uses: int) -> str:
    """The code, which nobody can see again."""
    code, until = secrets.token_hex(16), timezone.now() + LASTS
    Invitation.objects.create(note=note, code_hash=_hashed(code), uses_left=uses, expires_at=until)
    return code


@never_cache
def invitation(request: HttpRequest, code: str) -> HttpResponse:
    """Opening it uses nothing up, since forums and chat programs fetch the links that they show."""
    if request.user.is_authenticated:
        return redirect("games")
    if live().filter(code_hash=_hashed(code)).exists():
        request.session[_SESSION_KEY] = _hashed(code)
    elif settings.SIGN_UPS != "open":
        return render(request, "account/signup_closed.html", {"has_lapsed": True}, status=404)
    return redirect("account_signup")


def may_sign_up(request: HttpRequest) -> bool:
    return settings.SIGN_UPS == "open" or _held(request).exists()


def use(request: HttpRequest) -> bool:
    """In one statement, so that of two who race for its last use, one is refused."""
    if settings.SIGN_UPS == "open":
        return True
    is_used = bool(_held(request).update(uses_left=F("uses_left") - 1))
    request.session.pop(_SESSION_KEY, None)
    return is_used


def _held(request: HttpRequest) -> QuerySet[Invitation]:
    held = live().filter(code_hash=request.session.get(_SESSION_KEY, ""))
    return held if settings.SIGN_UPS == "invitation" else held.none()


def _hashed(code: str) -> str:
    return sha256(code.encode()).hexdigest()
