from urllib.parse import urlencode

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache

from island.archive import own_games
from island.models import Game
from island.pages import Visit
from itineraries.arrival import arrived_at
from itineraries.views.deciding import attempt
from narrator.accounts.models import User
from narrator.front import predictions, programme
from narrator.front.endings import bills_of, finished
from narrator.front.models import HiddenRecord
from narrator.front.players import on_show
from narrator.front.records import Record, record_of
from theatre.readers import Reader
from theatre.views.door import theatre_page

ENDINGS_A_PAGE = 12


class PredictionForm(forms.Form):
    names = forms.CharField(max_length=100, error_messages={"required": "Choose a suspect."})


def front_page(request: HttpRequest) -> HttpResponse:
    if "page" in request.GET:  # the list of every game was once here
        return redirect(f"{reverse('all-games')}?{urlencode({'page': request.GET['page']})}")
    listed = Game.objects.listed_for(request.user.pk)
    context = {
        "own": programme.current(own_games(request.user)),
        "casting": programme.taking_sign_ups(listed),
        "playing": programme.in_play(listed),
        "edition": programme.latest_edition(listed, timezone.now()),
        "bills": bills_of(finished(listed)[: programme.MOST_ENDED]),
        "tables": programme.open_tables(),
        "has_games": listed.exists(),
    }
    return render(request, "front/front_page.html", context)


def archive(request: HttpRequest) -> HttpResponse:
    games = finished(Game.objects.listed_for(request.user.pk))
    page = Paginator(games, ENDINGS_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "front/archive.html", {"games": page, "bills": bills_of(page)})


@never_cache
def record(request: HttpRequest, username: str) -> HttpResponse:
    """Whatever is refused is refused alike, so that nobody can probe for a name."""
    if username == request.user.get_username():
        return _own_record(request)
    player = on_show().filter(username=username).first()
    if player is None:
        raise Http404
    found = record_of(player, request.user.pk)
    if not (found or request.user.is_authenticated):
        raise Http404
    return _record_page(request, player, found)


@never_cache
@login_required
def own_record(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _own_record(request)
    if request.POST.get("record") == "hide":
        HiddenRecord.objects.get_or_create(user_id=request.user.pk)
        messages.success(request, "Your record is hidden from everybody else.")
    elif request.POST.get("record") == "show":
        HiddenRecord.objects.filter(pk=request.user.pk).delete()
        messages.success(request, "Your record is on show.")
    return redirect("own-record")


def _own_record(request: HttpRequest) -> HttpResponse:
    user = request.user
    assert isinstance(user, User)
    is_hidden = HiddenRecord.objects.filter(user=user).exists()
    return _record_page(request, user, record_of(user, user.pk), is_own=True, is_hidden=is_hidden)


def _record_page(request: HttpRequest, player: User, found: Record, **more: bool) -> HttpResponse:
    return render(request, "front/record.html", {"player": player, "record": found, **more})


@theatre_page
def prediction(visit: Visit, reader: Reader) -> HttpResponse:
    game, user, form = visit.game, reader.user, PredictionForm(visit.posted)

    def seal() -> None:
        predictions.seal(game, user, form.cleaned_data["names"], arrived_at(visit.request))

    if attempt(form, None, seal):
        messages.success(visit.request, "Your prediction is sealed.")
        return redirect("prediction", game.slug)
    return visit.render(
        "front/prediction.html",
        status=422 if form.errors else 200,
        form=form,
        offer=predictions.offer_of(game),
        signed_in=bool(user),
        refusal=user and predictions.why_not_predict(game, user),
        sealed=user and game.predictions.filter(user=user).first(),
    )
