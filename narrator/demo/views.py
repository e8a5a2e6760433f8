from typing import Any

from django.conf import settings
from django.contrib import auth, messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from island import charts
from island.models import Day, Game
from island.viewing import view_of
from itineraries.hurry import bring_on_results, next_day
from itineraries.models import Draft
from itineraries.pacing import yet_to_submit
from narrator.demo.game import (
    ROLES,
    account,
    current_game,
    finished_game,
    game_for,
    latest_game,
    new_game,
)
from parlour.views.lobby import computers
from theatre.models import Thread
from theatre.readers import Reader, threads_for


def demo_bar(request: HttpRequest) -> dict[str, Any]:
    game = latest_game()
    day = game and next_day(game)
    role = request.user.get_username() or "visitor"
    resolving = day and day.status in Day.RESOLVING
    return {
        "demo": {
            "game": game,
            "role": role,
            "roles": (*ROLES, "visitor"),
            "over": not day,
            "resolving": resolving,
        }
    }


def welcome(request: HttpRequest) -> HttpResponse:
    game = current_game()
    view, threads = view_of(game, None), threads_for(Reader(game, None, None, False))
    scene = threads.filter(kind=Thread.Kind.SCENE).order_by("pk").first()
    context = {"view": view, "map": charts.morning_map(view), "scene": scene}
    return render(request, "demo/welcome.html", context)


@require_POST
def be(request: HttpRequest, role: str) -> HttpResponse:
    if role == "visitor":
        auth.logout(request)
    elif role in ROLES:
        auth.login(request, account(role), settings.AUTHENTICATION_BACKENDS[0])
    else:
        raise Http404
    game = game_for(role)
    return redirect("admin:index") if role == "narrator" else _on_to(request, game, "game")


@require_POST
def replay(request: HttpRequest) -> HttpResponse:
    return _on_to(request, finished_game(), "cut")


def _on_to(request: HttpRequest, game: Game, page: str) -> HttpResponse:
    if Game.objects.open_to(request.user.pk).filter(pk=game.pk).exists():
        return redirect(page, game.slug)
    messages.info(request, "The narrator has made that game for members only, so it is hidden.")
    return redirect("games")


@require_POST
def deadline(request: HttpRequest) -> HttpResponse:
    game, role = latest_game(), request.user.get_username()
    if game is None:
        return redirect(new_game())
    if role == "player" and (unsent := _unsent_draft(game)):
        messages.warning(request, "Your route is only a draft. Submit it, or clear it, first.")
        return redirect("itinerary", game.slug, unsent.day.number)
    day = bring_on_results(game, stop_for_review=role == "narrator")
    if day and role == "narrator":
        return redirect("admin:island_day_change", day.pk)
    if day and day.status in Day.OUT:
        return redirect("results" if role == "player" else "bulletin", game.slug, day.number)
    return redirect(game)


@require_POST
def restart(request: HttpRequest) -> HttpResponse:
    return redirect(new_game())


@require_POST
def parlour(request: HttpRequest) -> HttpResponse:
    if not request.user.is_authenticated:
        auth.login(request, account("player"), settings.AUTHENTICATION_BACKENDS[0])
    return computers(request)


def _unsent_draft(game: Game) -> Draft | None:
    drafts = Draft.objects.filter(day__game=game, day__status=Day.Status.OPEN, fallback="")
    return drafts.filter(character__in=yet_to_submit(game)).exclude(text="").first()
