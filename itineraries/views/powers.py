"""The murderer's powers. Everybody has the page, and only the murderer has its forms."""

from django import forms
from django.http import Http404, HttpResponse
from django.shortcuts import redirect

from island import charts
from island.pages import PlayerVisit, player_page
from island.rules.decisions import Scheme
from island.rules.messages import tell_decision
from island.rules.powers import powers_left
from itineraries.forms.powers import PowerForm
from itineraries.powers import scheme_ahead
from itineraries.views.deciding import attempt, send


@player_page
def powers(visit: PlayerVisit, number: int) -> HttpResponse:
    request, me, day = visit.request, visit.knowledge, visit.day(number)
    if not me.setting.rules.powers:
        raise Http404
    chosen, left = request.POST.get("use"), powers_left(me)
    sheets = [
        PowerForm(me, briefing, visit.posted if chosen == briefing.ploy else None)
        for briefing in me.setting.rules.powers
    ]
    posted = next((form for form in sheets if form.is_bound), None)
    form = posted or forms.Form(visit.posted if "withdraw" in request.POST else None)
    if attempt(form, None, lambda: send(visit, number, posted.scheme() if posted else Scheme())):
        return redirect(request.path)
    scheme = scheme_ahead(visit.character, me) if number == me.day else None
    is_open = day.phase == "open"
    return visit.render(
        "itineraries/powers.html",
        status=422 if visit.posted else 200,
        day=day,
        form=form,
        scheme=scheme and tell_decision(me.setting, scheme),
        sheets=[(each, is_open and each.briefing in left) for each in sheets],
        left=left,
        map=charts.morning_map(visit.view),
    )
