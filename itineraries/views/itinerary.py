from django.http import HttpResponse
from django.shortcuts import redirect

from island import charts
from island.pages import PlayerVisit, player_page
from island.planning import planner_data
from island.rules.accusations import passes_the_raft
from island.rules.routes import plan_text
from island.rules.scenario import Item
from island.rules.targets import legal_targets
from itineraries.forms import RouteForm, TailForm
from itineraries.orders import receipts, standing, submit_order
from itineraries.views.deciding import decide


@player_page
def itinerary(visit: PlayerVisit, number: int) -> HttpResponse:
    request, me, day = visit.request, visit.knowledge, visit.day(number)
    versions = receipts(visit.character, me) if number == me.day else []
    order = standing(versions)
    posted = request.POST if request.method == "POST" else None
    tailing = "tail" in request.POST
    route_form = RouteForm(
        None if tailing else posted, initial={"route": order and order.itinerary.text}
    )
    tail_form = TailForm(posted if tailing else None)
    targets = legal_targets(me, Item.TAIL)
    tail_form.offer("tail", targets)

    form, field = (tail_form, "tail") if tailing else (route_form, "route")
    row = visit.game.days.get(number=number)
    if decide(visit, form, field, lambda sender: submit_order(row, sender, **form.cleaned_data)):
        return redirect(request.path)

    typed = route_form.is_bound and route_form["route"].value()
    attempt = (
        plan_text(typed, me.footing)
        if typed and not route_form.has_error("route", "max_length")
        else None
    )
    plan = attempt or (order.checked.plan if order else None)
    camp = order.checked.plan.ends(me.me.at) if order else me.me.at
    return visit.render(
        "itineraries/itinerary.html",
        status=422 if form.errors else 200,
        day=day,
        is_open=day.phase == "open" and not me.me.written_out,
        route_form=route_form,
        tail_form=tail_form,
        targets=targets,
        order=order,
        attempt=attempt if number == me.day else None,
        passes_the_raft=order and passes_the_raft(me, order.checked.plan),
        planner=day.phase == "open" and planner_data(me, {"": me.footing}),
        camp=camp,
        camp_is_safe=me.is_safe(camp),
        steps=me.footing.dusk - me.footing.clock,
        map=charts.morning_map(visit.view, charts.trail_of(me.me.at, plan) if plan else None),
    )
