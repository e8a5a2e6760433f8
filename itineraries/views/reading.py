"""Reads typed text back to the planner. It stores nothing."""

from collections.abc import Iterable

from django.core.exceptions import ValidationError
from django.http import HttpResponse, HttpResponseNotAllowed, JsonResponse

from island.pages import PlayerVisit, player_page
from island.planning import leg_data
from island.rules.actions import Footing, route_text
from island.rules.prompts import ForkPrompt
from island.rules.routes import Leg
from itineraries import prompts
from itineraries.forms.routes import RouteField
from itineraries.readings import plan_text

STALE = "The game has moved on since this page was opened. Copy your route, then reload the page."


@player_page
def reading(visit: PlayerVisit, number: int) -> HttpResponse:
    if visit.request.method != "POST":
        return HttpResponseNotAllowed(["POST"])
    footing = _footing(visit, number)
    if footing is None:
        return _reply(refusal=STALE, status=409)
    try:
        text = RouteField("Your route", required=False).clean(visit.request.POST.get("route"))
    except ValidationError as error:
        return _reply(refusal=error.messages[0])
    plan = plan_text(text, footing)
    refusal = plan.refusal.message if plan.refusal else None
    return _reply(plan.legs, plan.ignored, refusal, doubt=plan.doubt)


def _footing(visit: PlayerVisit, number: int) -> Footing | None:
    """Where the route starts, if this character is still being asked for it."""
    day, me, posted = visit.day(number), visit.knowledge, visit.request.POST
    prompt = prompts.open_prompt(visit.character)
    question = prompts.question_of(prompt) if prompt and prompt.day.number == number else None
    if isinstance(question, ForkPrompt):
        same_fork = posted.get("fork", question.fork) == question.fork
        return question.onward(me.footing).get(posted.get("choice", "")) if same_fork else None
    asked = question or (day.phase == "open" and not me.me.written_out)
    return me.footing if asked and not posted.get("choice") else None


def _reply(
    legs: tuple[Leg, ...] = (),
    ignored: Iterable[str] = (),
    refusal: str | None = None,
    status: int = 200,
    doubt: str = "",
) -> JsonResponse:
    """With a refusal, `legs` are those before the fault, and there is no `route_text`.

    With a `doubt` as well, they are the whole of the likeliest route.
    """
    answer = {
        "legs": [leg_data(leg) for leg in legs],
        "ignored": list(ignored),
        "refusal": refusal,
        "route_text": None if refusal else route_text(tuple(leg.action for leg in legs)),
    }
    return JsonResponse(answer | ({"doubt": doubt} if doubt else {}), status=status)
