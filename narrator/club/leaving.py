"""Somebody's own pages: downloading their data, and deleting their account."""

from django.contrib import auth, messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from island.pages import Visit
from narrator.accounts.models import User
from narrator.accounts.personal import guest_page
from narrator.accounts.wallet import LinkRequest
from narrator.club import membership
from narrator.club.forms import LeavingForm
from narrator.club.own_data import data_of


@login_required
def own_data(request: HttpRequest) -> HttpResponse:
    return render(request, "club/own_data.html")


@never_cache
@login_required
def download(request: HttpRequest) -> HttpResponse:
    assert isinstance(request.user, User)
    return _file_of(request.user)


@guest_page
def download_by_link(visit: Visit, request: LinkRequest) -> HttpResponse:
    assert request.link.guest
    return _file_of(request.link.guest)


def _file_of(user: User) -> HttpResponse:
    return JsonResponse(
        data_of(user),
        json_dumps_params={"indent": 1, "ensure_ascii": False},
        headers={"Content-Disposition": 'attachment; filename="my-data.json"'},
    )


@never_cache
@sensitive_post_parameters()
@login_required
def delete_account(request: HttpRequest) -> HttpResponse:
    user = request.user
    assert isinstance(user, User)
    form = LeavingForm(user, request.POST if request.method == "POST" else None)
    stranded = membership.without_a_narrator(besides=user).filter(narrators=user)
    other_hosts = User.objects.filter(is_superuser=True, is_active=True).exclude(pk=user.pk)
    is_last_host = user.is_superuser and not other_hosts.exists()
    if not (stranded or is_last_host) and form.is_valid():
        membership.erase(user, user, timezone.now())
        auth.logout(request)
        messages.success(request, "Your account is deleted.")
        return redirect("games")
    context = {
        "form": form,
        "stranded": stranded,
        "is_last_host": is_last_host,
        "playing": membership.played_by(user),
        "narrating": membership.narrated_by(user),
    }
    return render(
        request, "club/delete_account.html", context, status=422 if form.is_bound else 200
    )
