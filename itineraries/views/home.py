from typing import Any

from django.http import HttpResponse

from island import charts
from island.pages import Visit, game_page
from island.rules.accusations import accuser_fault
from island.rules.events import Kind
from island.telling.bulletin import tell_bulletin
from itineraries.accusations import accusation_by
from itineraries.orders import receipts, standing
from itineraries.prompts import open_prompt


@game_page
def home(visit: Visit) -> HttpResponse:
    view, character, me = visit.view, visit.seated_as, visit.view.knowledge
    events = view.latest.events if view.latest else ()
    finale = [event for event in events if event.kind is Kind.CHAMPION]
    context: dict[str, Any] = {
        "finale": finale and finale[0],
        "news": tell_bulletin(view.setting, finale).news,
    }
    trail = None
    if character and me and not finale:
        order = standing(receipts(character, me))
        trail = charts.trail_of(me.me.at, order.checked.plan) if order else None
        hearing = view.latest and view.latest.phase == "published"
        context |= {
            "order": order,
            "prompt": open_prompt(character),
            "accusation": hearing and not me.me.written_out and accusation_by(character),
            "may_accuse": hearing and not accuser_fault(me),
        }
    return visit.render("itineraries/home.html", map=charts.morning_map(view, trail), **context)
