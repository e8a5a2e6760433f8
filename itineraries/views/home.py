"""A game's front page, which says what its reader must do and by when."""

from typing import Any

from django.http import Http404, HttpResponse
from django.views.decorators.http import require_POST

from island import charts
from island.joining import is_invited, uncast
from island.models import Character
from island.pages import PlayerVisit, Visit, game_page, player_page
from island.rules.accusations import accuser_fault, way_home
from island.rules.events import Kind
from island.rules.knowledge import Knowledge
from island.telling.bulletin import tell_bulletin
from island.viewing import View
from itineraries.accusations import accusation_by
from itineraries.drafts import draft_of
from itineraries.interrogations import interrogation_by
from itineraries.orders import receipts, standing
from itineraries.prompts import open_prompt
from itineraries.testimony import testimony_for
from itineraries.views.deciding import onward


@game_page
def home(visit: Visit) -> HttpResponse:
    view, character, me = visit.view, visit.seated_as, visit.view.knowledge
    if not view.days:
        return visit.render(
            "itineraries/casting.html",
            map=charts.morning_map(view),
            item=character and character.item,
            entered=visit.game.entries.filter(user=visit.request.user.pk or 0).exists(),
            open_to_all=is_invited(visit.game, ""),
        )
    events = view.latest.events if view.latest else ()
    finale = [event for event in events if event.kind is Kind.CHAMPION]
    duties = _duties(view, character, me) if character and me and not finale else {}
    order = duties.get("order")
    trail = charts.trail_of(me.me.at, order.checked.plan) if me and order else None
    return visit.render(
        "itineraries/home.html",
        map=charts.morning_map(view, trail),
        left_out=not character
        and uncast(visit.game).filter(user=visit.request.user.pk or 0).exists(),
        finale=finale and finale[0],
        news=tell_bulletin(view.setting, finale).news,
        **duties,
    )


@require_POST
@player_page
def carry_on(visit: PlayerVisit, number: int) -> HttpResponse:
    """In practice: close a day's cycle with nothing more decided."""
    if not visit.game.is_practice:
        raise Http404
    return onward(visit, visit.day(number).number, "", to_its_close=True)


def _duties(view: View, character: Character, me: Knowledge) -> dict[str, Any]:
    in_session = view.latest and view.latest.phase == "published"
    sealed = accusation_by(character)
    return {
        "order": standing(receipts(character, me)),
        "draft": draft_of(character, me.day),
        "prompt": open_prompt(character),
        "interrogation": interrogation_by(character, me.day),
        "hearings": [(h.who, testimony_for(character, me.day - 1, h.who)) for h in me.hearings],
        "accusation": in_session and sealed and sealed.day.number == me.day - 1 and sealed,
        "may_accuse": in_session and not sealed and not accuser_fault(me),
        "way_home": way_home(me.setting, me.me),
    }
