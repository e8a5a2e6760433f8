from django.http import HttpResponse

from island.pages import PlayerVisit, player_page
from island.rules.accusations import accuser_fault, way_home
from island.rules.decisions import Accuse
from island.rules.messages import tell_decision
from island.telling.deductions import tell_case
from itineraries.accusations import accusation_by
from itineraries.forms.accusation import AccusationForm
from itineraries.views.deciding import attempt, onward, send


@player_page
def accusation(visit: PlayerVisit, number: int) -> HttpResponse:
    me, day, form = visit.knowledge, visit.day_out(number), AccusationForm(visit.posted)
    form.offer("names", me.suspects)

    def seal() -> None:  # the form's tick is the confirmation
        accused = Accuse(form.cleaned_data["names"])
        send(visit, number, accused, confirmed=tell_decision(me.setting, accused))

    if attempt(form, None, seal):
        return onward(visit, number, visit.request.path)
    return visit.render(
        "itineraries/accusation.html",
        status=422 if form.errors else 200,
        day=day,
        form=form,
        sealed=accusation_by(visit.character),
        case=tell_case(me),
        fault=accuser_fault(me),
        way_home=way_home(me.setting, me.me),
    )
