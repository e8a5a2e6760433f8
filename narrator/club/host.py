"""The host's pages. A host may also play, so these read nothing of a game but who is in it."""

from collections.abc import Callable
from functools import wraps
from hashlib import sha256
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.db.models.functions import Lower
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache

from island.locking import RefusedError
from itineraries.views.deciding import attempt
from narrator.accounts import invitations
from narrator.accounts.models import Invitation, User
from narrator.club import membership
from narrator.club.forms import HandOverForm, InvitationForm, NameAgainForm, WelcomeForm
from narrator.club.health import health
from narrator.club.models import Club

PEOPLE_A_PAGE = 50

Page = Callable[..., HttpResponse]


def _host_page(page: Page) -> Page:
    """The page is given the request, and its host."""

    @never_cache
    @login_required
    @wraps(page)
    def door(request: HttpRequest, **kwargs: Any) -> HttpResponse:
        host = request.user
        if not (isinstance(host, User) and host.is_superuser):
            raise PermissionDenied("This page is for the site’s host.")
        with timezone.override(host.zone or None):
            return page(request, host, **kwargs)

    return door


def _sent(request: HttpRequest, name: str) -> tuple[Any, ...]:
    """The arguments for the form whose button was pressed."""
    return (request.POST, request.FILES) if request.POST.get("do") == name else ()


@_host_page
def site(request: HttpRequest, host: User) -> HttpResponse:
    club, now = Club.objects.first() or Club(), timezone.now()
    welcome = WelcomeForm(*_sent(request, "welcome"))
    welcome.initial = {"welcome": club.welcome}
    heir = HandOverForm(*_sent(request, "hand-over"))
    if attempt(welcome, None, welcome.save):
        messages.success(request, "Saved.")
        return redirect(request.path)
    if attempt(heir, None, lambda: membership.hand_over(**heir.cleaned_data, by=host, now=now)):
        messages.success(request, "{narrator} now narrates {game}.".format_map(heir.cleaned_data))
        return redirect(request.path)
    if not club.logo:
        welcome.fields["no_logo"].widget = welcome.fields["no_logo"].hidden_widget()
    context = {
        "health": health(now),
        "welcome": welcome,
        "logo_version": club.logo and sha256(club.logo).hexdigest()[:12],
        "heir": heir if heir.is_bound or membership.without_a_narrator().exists() else None,
    }
    return render(request, "club/site.html", context, status=422 if request.POST else 200)


@_host_page
def invite(request: HttpRequest, host: User) -> HttpResponse:
    form = InvitationForm(*_sent(request, "invite"))
    if form.is_valid():
        code = invitations.issue(**form.cleaned_data)
        link = request.build_absolute_uri(reverse("invitation", args=[code]))
        context: dict[str, Any] = {"link": link, "form": InvitationForm()}
    elif withdrawn := request.POST.get("withdraw"):
        Invitation.objects.filter(code_hash=withdrawn).delete()
        messages.success(request, "That invitation no longer works.")
        return redirect(request.path)
    else:
        context = {"form": form}
    context |= {"invitations": invitations.live(), "days": invitations.LASTS.days}
    return render(request, "club/invitations.html", context, status=422 if form.errors else 200)


@_host_page
def people(request: HttpRequest, host: User) -> HttpResponse:
    wanted = request.GET.get("name", "").strip()
    found = User.objects.filter(is_erased=False, username__icontains=wanted)
    pages = Paginator(found.order_by("is_guest", Lower("username")), PEOPLE_A_PAGE)
    context = {"people": pages.get_page(request.GET.get("page")), "wanted": wanted}
    return render(request, "club/people.html", context)


@_host_page
def person(request: HttpRequest, host: User, pk: int) -> HttpResponse:
    who, now = get_object_or_404(User, pk=pk, is_erased=False), timezone.now()
    name_again, do = NameAgainForm(who, *_sent(request, "anonymise")), request.POST.get("do", "")
    changes: dict[str, tuple[Callable[[], None], str]] = {
        "make": (lambda: membership.make_narrator(who), "is now a narrator"),
        "unmake": (lambda: membership.unmake_narrator(who, host, now), "no longer narrates"),
        "ban": (lambda: membership.ban(who, host, now), "is banned"),
        "lift": (lambda: membership.lift_ban(who), "can sign in again"),
        "anonymise": (lambda: membership.erase(who, host, now), "is anonymised"),
    }
    if do in changes and not name_again.errors:
        change, done = changes[do]
        try:
            if who == host and do in ("ban", "anonymise"):
                raise RefusedError("You cannot do that to yourself. See “Your data” instead.")
            change()
        except RefusedError as error:
            messages.error(request, str(error))
            return redirect(request.path)
        messages.success(request, f"{who} {done}.")
        return redirect("host" if membership.without_a_narrator().exists() else "host-people")
    context = {
        "who": who,
        "name_again": name_again,
        "playing": membership.played_by(who).count(),
        "narrating": membership.narrated_by(who).count(),
        "stranded": membership.without_a_narrator(besides=who).filter(narrators=who).count(),
    }
    return render(request, "club/person.html", context, status=422 if name_again.errors else 200)
