"""Signing up, choosing an item, and one's team."""

from django import forms
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils import timezone

from island import joining
from island.models import Game
from island.pages import Visit, game_page
from itineraries.forms.joining import ItemForm, PreferencesForm
from itineraries.views.deciding import attempt


@game_page
def join(visit: Visit) -> HttpResponse:
    request, game, user = visit.request, visit.game, visit.request.user
    if not user.is_authenticated:
        return redirect_to_login(request.get_full_path())
    code, now = request.GET.get("code", ""), timezone.now()
    entry = game.entries.filter(user=user).first()
    pressed = "join_team" in request.POST or "withdraw" in request.POST
    button = forms.Form(visit.posted if pressed else None)
    form = PreferencesForm(
        visit.view.setting.suspects,
        None if pressed else visit.posted,
        chosen=entry.preferences if entry else (),
    )

    def press() -> None:
        if "withdraw" in request.POST:
            joining.withdraw(game, user, now)
            messages.success(request, "You have withdrawn from this game.")
        else:
            joining.join_team(game, user, code, now)

    if attempt(button, None, press) or attempt(
        form, None, lambda: joining.sign_up(game, user, form.preferences(), code)
    ):
        return redirect(request.get_full_path())
    own_team, inviting = entry and (entry.team or entry), joining.team_with(game, code)
    return visit.render(
        "itineraries/join.html",
        status=422 if visit.posted else 200,
        casting=game.status == Game.Status.CASTING,
        invited=joining.is_invited(game, code),
        inviting=inviting if inviting != own_team else None,
        entry=entry,
        own_team=own_team,
        team_link=own_team
        and request.build_absolute_uri(f"{request.path}?code={own_team.team_code}"),
        form=form,
        button=button,
    )


@game_page
def team(visit: Visit) -> HttpResponse:
    """The one page for a player both before and after the start: their item, and their captain."""
    request, character, user = visit.request, visit.seated_as, visit.request.user
    if not user.is_authenticated:
        return redirect_to_login(request.get_full_path())
    if character is None:
        raise PermissionDenied("This page is for the game’s players.")
    heir = request.POST.get("captain")
    button = forms.Form(visit.posted if heir else None)
    form = ItemForm(None if heir else visit.posted, setting=visit.view.setting)
    if attempt(
        button, None, lambda: joining.hand_over(character, user, heir or "", timezone.now())
    ):
        messages.success(request, f"{heir} is now your captain.")
        return redirect(request.path)
    if attempt(form, None, lambda: joining.choose_item(character, user, form.cleaned_data["item"])):
        return redirect(request.path)
    status = 422 if visit.posted else 200
    return visit.render(
        "itineraries/team.html", status, form=form, button=button, item=character.item
    )
