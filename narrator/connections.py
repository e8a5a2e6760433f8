"""The page on which a person chooses how their games reach them, and makes tokens."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache

from island.locking import RefusedError
from island.models import Game, Seat
from island.pages import Visit
from narrator.accounts.guests import still_live
from narrator.accounts.models import User
from narrator.accounts.personal import guest_page
from narrator.accounts.wallet import LinkRequest
from narrator.discord import links
from narrator.discord.models import Link
from narrator.discourse import enrolment, threads
from narrator.discourse.models import Connection, Thread
from narrator.push import devices, services
from narrator.push.models import Device
from narrator.tokens import keyring

_TEMPLATE = "connections/own.html"


@never_cache
@login_required
def of_an_account(request: HttpRequest) -> HttpResponse:
    return _page(request, lambda status, **shown: render(request, _TEMPLATE, shown, status=status))


@guest_page
def of_a_guest(visit: Visit, request: LinkRequest) -> HttpResponse:
    return _page(request, lambda status, **shown: visit.render(_TEMPLATE, status, **shown))


def _page(request: HttpRequest, show: Callable[..., HttpResponse]) -> HttpResponse:
    user, do = request.user, request.POST.get("do", "")
    assert isinstance(user, User)
    shown: dict[str, Any] = {}
    try:
        if do == "token":  # shown in this answer alone, and kept in no session
            shown["new_token"] = _make_token(request, user)
        elif do in _ACTIONS:
            messages.success(request, _ACTIONS[do](request, user))
            return redirect(request.path)
    except RefusedError as error:
        messages.error(request, f"Not done. {error}")
        return show(422, **_state(user), typed=request.POST)
    return show(200, **_state(user), **shown)


def _state(user: User) -> dict[str, Any]:
    own = {thread.seat_id: thread for thread in Thread.objects.current().filter(seat__user=user)}
    return {
        "forums": [(seat, forum, own.get(seat.pk)) for seat, forum in _seats_with_a_bot(user)],
        "has_discord": bool(settings.DISCORD),
        "discord": Link.objects.filter(user=user).exclude(discord_id="").first(),
        "discord_code": links.code_of(user, timezone.now()),
        "push_key": services.public_key() if settings.PUSH_CONTACT else "",
        "devices": Device.objects.filter(user=user),
        "tokens": keyring.tokens_of(user),
    }


def _seats_with_a_bot(user: User) -> list[tuple[Seat, Connection]]:
    seats = Seat.objects.filter(user=user, left_at=None).select_related("character__game")
    live = seats.exclude(character__game__status__in=Game.ENDED)
    connections = Connection.objects.filter(game__in=live.values("character__game"))
    by_game = {each.game_id: each for each in connections.select_related("bot")}
    return [(s, by_game[s.character.game_id]) for s in live if s.character.game_id in by_game]


def _forum_seat(request: HttpRequest, user: User) -> tuple[Seat, Connection]:
    for seat, connection in _seats_with_a_bot(user):
        if seat.character.game.slug == request.POST.get("game"):
            return seat, connection
    raise RefusedError("That game has no forum bot now.")


def _open_thread(request: HttpRequest, user: User) -> str:
    seat, connection = _forum_seat(request, user)
    thread = enrolment.by_the_player(connection.bot, seat, request.POST.get("username", ""))
    advice = " Reply there with the code below." if thread.proof else ""
    return f"The bot is writing to {thread.username}.{advice}"


def _close_thread(request: HttpRequest, user: User) -> str:
    for thread in Thread.objects.current().filter(seat=_forum_seat(request, user)[0]):
        threads.close(thread)
    return "The bot will neither write to you nor take your replies."


def _discord_code(request: HttpRequest, user: User) -> str:
    links.issue_code(user, timezone.now())
    return "Now use the command below in Discord."


def _unlink_discord(request: HttpRequest, user: User) -> str:
    Link.objects.filter(user=user).delete()
    return "Discord is unlinked."


def _add_device(request: HttpRequest, user: User) -> str:
    devices.add(user, request.POST.get("subscription", ""))
    return "Notifications are on for this device."


def _try_devices(request: HttpRequest, user: User) -> str:
    if faults := devices.examine(user):
        raise RefusedError(" ".join(faults))
    return "A notification is on its way."


def _remove_device(request: HttpRequest, user: User) -> str:
    Device.objects.filter(user=user, key=request.POST.get("key", "")).delete()
    return "That device will get no more notifications."


def _make_token(request: HttpRequest, user: User) -> str:
    try:
        name = forms.CharField(max_length=60).clean(request.POST.get("name"))
    except forms.ValidationError:
        raise RefusedError("Give the token a name, of 60 characters at most.") from None
    if not hasattr(request, "link"):
        return keyring.issue(user, name)
    with still_live(request.link):  # or it could outlast a link that is being replaced
        return keyring.issue(user, name)


def _revoke_token(request: HttpRequest, user: User) -> str:
    keyring.tokens_of(user).filter(key=request.POST.get("key", "")).delete()
    return "That token no longer works."


_ACTIONS: dict[str, Callable[[HttpRequest, User], str]] = {
    "thread": _open_thread,
    "close-thread": _close_thread,
    "discord": _discord_code,
    "unlink": _unlink_discord,
    "device": _add_device,
    "try-devices": _try_devices,
    "remove-device": _remove_device,
    "revoke": _revoke_token,
}
