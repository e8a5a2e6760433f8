from django.http import HttpResponse
from django.shortcuts import redirect

from island.pages import PlayerVisit, player_page
from island.rules.accusations import accuser_fault
from itineraries.accusations import accusation_by, accuse
from itineraries.forms import AccusationForm
from itineraries.views.deciding import decide


@player_page
def accusation(visit: PlayerVisit, number: int) -> HttpResponse:
    request, me, day = visit.request, visit.knowledge, visit.day_out(number)
    form = AccusationForm(request.POST if request.method == "POST" else None)
    form.offer("names", me.suspects)
    row = visit.game.days.get(number=number)
    if decide(visit, form, None, lambda sender: accuse(row, sender, form.cleaned_data["names"])):
        return redirect(request.path)
    return visit.render(
        "itineraries/accusation.html",
        status=422 if form.errors else 200,
        day=day,
        form=form,
        sealed=accusation_by(visit.character),
        fault=accuser_fault(me),
    )
