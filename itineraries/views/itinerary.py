"""The day's order: a route or a tail, with its draft and its receipt."""

from contextlib import suppress
from typing import Any

from django.db import OperationalError
from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from island import charts
from island.locking import RefusedError
from island.pages import PlayerVisit, player_page
from island.planning import planner_data
from island.rules.accusations import passes_the_raft
from island.rules.decisions import Tail, Travel
from island.rules.routes import plan_text
from island.rules.scenario import Item
from island.rules.targets import legal_targets
from island.viewing import DayView
from itineraries.drafts import DraftConflictError, draft_of, save_draft
from itineraries.forms.routes import LONGEST_ROUTE, ItineraryForm, TailForm
from itineraries.interrogations import interrogation_by
from itineraries.models import Draft
from itineraries.orders import Receipt, receipts, standing
from itineraries.views.deciding import attempt, onward, send, sender_of


@player_page
def itinerary(visit: PlayerVisit, number: int) -> HttpResponse:
    request, me, day = visit.request, visit.knowledge, visit.day(number)
    tailing, drafting = "tail" in request.POST, "save_draft" in request.POST
    tail_form = TailForm(visit.posted if tailing else None)
    form = ItineraryForm(
        None if tailing else visit.posted, is_captain=visit.is_captain, is_draft=drafting
    )
    if attempt(
        tail_form, "tail", lambda: send(visit, number, Tail(tail_form.cleaned_data["tail"]))
    ):
        return onward(visit, number, request.path)
    if drafting and attempt(form, "route", lambda: _save(visit, number, form)):
        return redirect(request.path)
    if not drafting and attempt(form, "route", lambda: _submit(visit, day, form)):
        return onward(visit, number, request.path)

    versions = receipts(visit.character, me) if number == me.day else []
    order, draft = standing(versions), draft_of(visit.character, number)
    is_open = day.phase == "open" and not me.me.written_out
    form.initial = _initial(order, draft)
    typed = form["route"].value() or ""
    unsent = bool(typed) and not (
        order and typed in (order.itinerary.text, order.itinerary.reading)
    )
    reading = (
        plan_text(typed, me.footing) if is_open and unsent and len(typed) <= LONGEST_ROUTE else None
    )
    shown = reading or (order.checked.plan if order else None)
    targets = legal_targets(me, Item.TAIL)
    tail_form.offer("tail", targets)
    return visit.render(
        "itineraries/itinerary.html",
        status=422 if form.errors or tail_form.errors else 200,
        day=day,
        is_open=is_open,
        steps=me.footing.dusk - me.footing.clock,
        form=form,
        draft=draft if unsent else None,
        reading=reading,
        tail_form=tail_form,
        targets=targets,
        may_interrogate=is_open and legal_targets(me, Item.STICKS),
        interrogation=interrogation_by(visit.character, number),
        earlier=[version for version in versions if version is not order],
        planner=is_open and planner_data(me, {"": me.footing}),
        map=charts.morning_map(visit.view, charts.trail_of(me.me.at, shown) if shown else None),
        **_receipt(visit, order),
    )


@require_POST
@player_page
def draft(visit: PlayerVisit, number: int) -> HttpResponse:
    """Where the page saves its draft as it is typed."""
    visit.day(number)
    form = ItineraryForm(visit.posted, is_captain=visit.is_captain, is_draft=True)
    if not form.is_valid():
        return JsonResponse({"problem": next(iter(form.errors.values()))[0]}, status=422)
    try:
        saved = _save(visit, number, form)
    except DraftConflictError as error:
        theirs = {"version": error.theirs.version, "theirs": error.theirs.text}
        return JsonResponse({"problem": str(error), **theirs}, status=409)
    except RefusedError as error:
        return JsonResponse({"problem": str(error)}, status=422)
    return JsonResponse({"version": saved.version})


def _save(visit: PlayerVisit, number: int, form: ItineraryForm) -> Draft:
    day, data = visit.game.days.get(number=number), form.cleaned_data
    seen, fall_back = data["draft_version"] or 0, data.get("use_draft", False)
    try:
        saved = save_draft(day, sender_of(visit), data["route"], seen, fall_back)
    except DraftConflictError as error:
        form.rewrite("draft_version", error.theirs.version)  # saving again then replaces theirs
        raise
    form.rewrite("draft_version", saved.version)
    return saved


def _submit(visit: PlayerVisit, day: DayView, form: ItineraryForm) -> None:
    text = form.cleaned_data["route"]
    accepted = False
    try:  # the order goes first: it has only one wait for the lock before the day may close
        send(visit, day.number, Travel(text), form, day.orders_due)
        accepted = True
    finally:
        earlier = draft_of(visit.character, day.number)
        if earlier and earlier.saved_by == visit.request.user:  # by this page, as it was typed
            form.cleaned_data["draft_version"] = earlier.version
        outdated = earlier and (earlier.text != text or earlier.use_if_silent)
        if outdated or not accepted or form.cleaned_data.get("use_draft"):
            with suppress(RefusedError, OperationalError):  # a teammate's newer draft stays
                _save(visit, day.number, form)


def _initial(order: Receipt | None, draft: Draft | None) -> dict[str, Any]:
    """An order is shown as it was read: its text might now read otherwise, or hold questions."""
    reading = order.itinerary.reading if order else ""
    if draft:
        return {
            "route": reading if order and draft.text == order.itinerary.text else draft.text,
            "use_draft": draft.use_if_silent,
            "draft_version": draft.version,
        }
    return {"route": reading}


def _receipt(visit: PlayerVisit, order: Receipt | None) -> dict[str, Any]:
    if order is None:
        return {}
    me, plan = visit.knowledge, order.checked.plan
    camp = plan.ends(me.me.at)
    return {
        "order": order,
        "camp": camp,
        "camp_is_safe": me.is_safe(camp),
        "passes_the_raft": passes_the_raft(me, plan),
    }
