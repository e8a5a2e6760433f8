"""A game's Today page, which says what its reader must do and by when."""

from django.http import Http404, HttpResponse
from django.views.decorators.http import require_POST

from island import charts
from island.joining import is_invited, uncast
from island.models import Game
from island.pages import PlayerVisit, Visit, game_page, player_page
from island.rules.accusations import accuser_fault, way_home
from island.rules.events import Kind
from island.rules.refusals import Why
from island.telling.bulletin import tell_bulletin
from island.telling.deductions import tell_case
from island.telling.story import tell_verdict
from itineraries.courses import course_of
from itineraries.drafts import draft_of
from itineraries.duties import duties_of, notices_for
from itineraries.views.deciding import onward


@game_page
def home(visit: Visit) -> HttpResponse:
    view, character, me = visit.view, visit.seated_as, visit.view.knowledge
    if visit.game.status == Game.Status.ABANDONED:
        return visit.render("itineraries/abandoned.html", map=charts.morning_map(view))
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
    duties = duties_of(character, me, view) if character and me and not finale else None
    order = duties.order if duties else None
    course = draft = None
    if character and me and duties and duties.today:
        draft = None if order and order.itinerary.entered_by_id else draft_of(character, me.day)
        course = course_of(character, me, duties.today, duties.versions, draft)
    fault = accuser_fault(me) if me and view.latest else None
    trail = charts.trail_of(course.start, course.plan) if course and course.plan else None
    return visit.render(
        "itineraries/home.html",
        map=charts.morning_map(view, trail),
        left_out=not character
        and uncast(visit.game).filter(user=visit.request.user.pk or 0).exists(),
        finale=finale and finale[0],
        news=tell_bulletin(view.setting, finale).news,
        verdict=view.name and tell_verdict(view.setting, view.name, events),
        notices=notices_for(view, duties),
        duties=duties,
        order=order,
        draft=draft,
        course=course,
        is_walked=True if trail else None,
        case=me and tell_case(me),
        too_thin=fault.message if fault and fault.why is Why.THIN_CASE else "",
        way_home=me and way_home(me.setting, me.me),
    )


@require_POST
@player_page
def carry_on(visit: PlayerVisit, number: int) -> HttpResponse:
    """In practice: close a day's cycle with nothing more decided."""
    if not visit.game.is_practice:
        raise Http404
    return onward(visit, visit.day(number).number, "", to_its_close=True)
