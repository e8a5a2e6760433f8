from django.http import HttpResponse

from island.pages import PlayerVisit, player_page
from island.rules.accusations import accuser_fault, way_home
from itineraries.accusations import accusation_by, accuse
from itineraries.forms.accusation import AccusationForm
from itineraries.views.deciding import attempt, onward, sender_of


@player_page
def accusation(visit: PlayerVisit, number: int) -> HttpResponse:
    me, day, form = visit.knowledge, visit.day_out(number), AccusationForm(visit.posted)
    form.offer("names", me.suspects)
    row = visit.game.days.get(number=number)
    if attempt(form, None, lambda: accuse(row, sender_of(visit), form.cleaned_data["names"])):
        return onward(visit, number, visit.request.path)
    return visit.render(
        "itineraries/accusation.html",
        status=422 if form.errors else 200,
        day=day,
        form=form,
        sealed=accusation_by(visit.character),
        fault=accuser_fault(me),
        way_home=way_home(me.setting, me.me),
    )
