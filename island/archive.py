"""The list of games."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from island.models import Game, Seat

GAMES_A_PAGE = 30


def games(request: HttpRequest) -> HttpResponse:
    seats = Seat.objects.filter(user=request.user.pk or 0, left_at=None)
    waiting = Game.objects.filter(entries__user=request.user.pk or 0, status=Game.Status.CASTING)
    context = {
        "seats": seats.select_related("character__game").order_by("-character__game__first_date"),
        "signed_up": waiting.exclude(pk__in=seats.values("character__game")),
        "games": Paginator(Game.objects.listed_for(request.user.pk), GAMES_A_PAGE).get_page(
            request.GET.get("page")
        ),
    }
    return render(request, "island/games.html", context)
