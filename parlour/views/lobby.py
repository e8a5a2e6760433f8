from urllib.parse import urlencode

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache

from parlour import seating
from parlour.boards import editions
from parlour.forms import TableForm, read_choices
from parlour.league import PLACES, leagues
from parlour.models import Table
from parlour.rules.moves import RefusedError
from parlour.rules.state import IDLE_TURNS, RELAXED, STANDARD

MOST_LISTED = 30
_WANTS_A_GAME = "parlour-wants-a-game"  # in the session, since a mere link must deal nobody in


@never_cache
def lobby(request: HttpRequest) -> HttpResponse:
    user = request.user.pk
    if request.method == "POST" and not user:
        return redirect_to_login(f"{request.path}?{urlencode(read_choices(request.POST))}")
    posted = request.POST if request.method == "POST" else None
    form = TableForm(posted, initial=read_choices(request.GET))
    if user and form.is_valid():
        try:
            return redirect(seating.open_table(form.instance, user, timezone.now()))
        except RefusedError as refusal:
            form.add_error(None, str(refusal))
    tables = Table.objects.defer("state").prefetch_related("seats__user").order_by("-opened_at")
    mine = list(tables.unfinished_for(user)) if user else []
    others = tables.filter(listed=True).exclude(pk__in=[table.pk for table in mine])
    context = {
        "form": form,
        "editions": editions().values(),
        "mine": mine,
        "gathering": others.filter(stage=Table.Stage.GATHERING)[:MOST_LISTED],
        "playing": others.filter(stage=Table.Stage.PLAYING)[:MOST_LISTED],
        "limit": seating.TABLES_EACH,
    }
    return render(request, "parlour/lobby.html", context)


@never_cache
def computers(request: HttpRequest) -> HttpResponse:
    """A visitor who asks for a game is dealt in on coming back from signing in."""
    if not request.user.pk:
        if request.method == "POST":
            request.session[_WANTS_A_GAME] = True
        return redirect_to_login(reverse("parlour:computers"))
    if request.session.pop(_WANTS_A_GAME, False) or request.method == "POST":
        try:
            return redirect(seating.play_computers(request.user.pk, timezone.now()))
        except RefusedError as refusal:
            messages.error(request, str(refusal))
    return redirect("parlour:lobby")


def league(request: HttpRequest) -> HttpResponse:
    return render(request, "parlour/league.html", {"leagues": leagues(), "places": PLACES})


def rules(request: HttpRequest) -> HttpResponse:
    context = {"standard": STANDARD, "relaxed": RELAXED, "idle_turns": IDLE_TURNS}
    return render(request, "parlour/rules.html", context)
