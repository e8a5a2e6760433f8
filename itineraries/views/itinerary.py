"""The day's order: a route or a tail, with its draft and its receipt."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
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
from island.rules.forecast import needless_searches
from island.rules.messages import tell_decision
from island.rules.routes import Plan
from island.rules.scenario import Item
from island.rules.targets import legal_targets
from island.telling.reminders import reminders
from island.viewing import DayView
from itineraries.courses import Course, course_of
from itineraries.drafts import DraftConflictError, check_seen, draft_of, save_draft
from itineraries.forms.routes import LONGEST_ROUTE, ItineraryForm, TailForm
from itineraries.interrogations import interrogation_by
from itineraries.models import Draft
from itineraries.orders import Receipt, last_receipts, standing
from itineraries.powers import scheme_ahead
from itineraries.readings import plan_text
from itineraries.views.deciding import (
    attempt,
    course_ahead,
    has_time_to_confirm,
    onward,
    send,
    sender_of,
)

VERSIONS_SHOWN = 10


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
    if drafting and attempt(form, "route", lambda: _save_by_hand(visit, number, form)):
        return redirect(request.path)
    if not drafting and attempt(form, "route", lambda: _submit(visit, day, form)):
        return onward(visit, number, request.path)

    versions = last_receipts(visit.character, me, VERSIONS_SHOWN) if number == me.day else []
    order, draft = standing(versions), draft_of(visit.character, number)
    is_ahead = day is visit.view.today and not me.me.written_out
    is_open = is_ahead and day.phase == "open"
    course = course_of(visit.character, me, day, versions, draft) if is_ahead else None
    form.initial = _initial(order, draft)
    typed = form["route"].value() or ""
    unsent = bool(typed) and not (
        order and typed in (order.itinerary.text, order.itinerary.reading)
    )
    reading = (
        plan_text(typed, me.footing) if is_open and unsent and len(typed) <= LONGEST_ROUTE else None
    )
    targets = legal_targets(me, Item.TAIL)
    scheme = scheme_ahead(visit.character, me) if is_ahead else None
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
        reading_warnings=reading and list(needless_searches(me, reading)),
        reminders=list(reminders(me)) if is_open else [],
        course=course,
        is_edited_since=draft and draft.text and draft.is_edited_since,
        tail_form=tail_form,
        targets=targets,
        may_interrogate=is_open and legal_targets(me, Item.STICKS),
        interrogation=interrogation_by(visit.character, number),
        has_tail=me.has(Item.TAIL),
        has_sticks=me.has(Item.STICKS),
        scheme=scheme and tell_decision(me.setting, scheme),
        earlier=[version for version in versions[-VERSIONS_SHOWN:] if version is not order],
        has_older=versions and versions[-1].version > VERSIONS_SHOWN,
        planner=is_open and planner_data(me, {"": me.footing}),
        **_map(visit, course, reading),
        **_receipt(visit, order, course),
    )


@require_POST
@player_page
def draft(visit: PlayerVisit, number: int) -> HttpResponse:
    """Where the page saves its draft as it is typed. With `course`, it hears what now stands."""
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
    reply: dict[str, Any] = {"version": saved.version}
    if "course" in visit.request.POST and (course := course_ahead(visit, number)):
        reply["course"] = {"route": course.route, "words": course.words, "fault": course.fault}
    return JsonResponse(reply)


def _save(visit: PlayerVisit, number: int, form: ItineraryForm) -> Draft:
    day, data = visit.game.days.get(number=number), form.cleaned_data
    seen, fall_back = data["draft_version"] or 0, data.get("use_draft", False)
    saved = save_draft(day, sender_of(visit), data["route"], seen, fall_back)
    form.rewrite("draft_version", saved.version)
    return saved


@contextmanager
def _showing_theirs(form: ItineraryForm) -> Iterator[None]:
    """Once the page has shown a teammate's draft, sending it again replaces that draft."""
    try:
        yield
    except DraftConflictError as error:
        form.rewrite("draft_version", error.theirs.version)
        form.is_over_an_edit = True
        raise


def _save_by_hand(visit: PlayerVisit, number: int, form: ItineraryForm) -> None:
    with _showing_theirs(form):
        _save(visit, number, form)


def _check_for_an_edit(visit: PlayerVisit, day: DayView, form: ItineraryForm) -> None:
    """Only a page that names the draft it began from can have missed a change to it."""
    if "draft_version" not in form.data or not has_time_to_confirm(visit, day.orders_due):
        return
    theirs, data = draft_of(visit.character, day.number), form.cleaned_data
    if day.phase == "open" and theirs and theirs.saved_by != visit.request.user:
        with _showing_theirs(form):
            check_seen(theirs, data["route"], data["draft_version"] or 0)


def _submit(visit: PlayerVisit, day: DayView, form: ItineraryForm) -> None:
    _check_for_an_edit(visit, day, form)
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


def _map(visit: PlayerVisit, course: Course | None, reading: Plan | None) -> dict[str, Any]:
    """The route in the box, or else the one that stands. `is_walked` is None if there is none."""
    trail = is_walked = None
    if course and reading:
        trail, is_walked = charts.trail_of(visit.knowledge.me.at, reading), course.is_along(reading)
    elif course and course.plan:
        trail, is_walked = charts.trail_of(course.start, course.plan), True
    return {"map": charts.morning_map(visit.view, trail), "is_walked": is_walked}


def _receipt(visit: PlayerVisit, order: Receipt | None, course: Course | None) -> dict[str, Any]:
    if order is None or course is None:
        return {}
    me, plan = visit.knowledge, course.plan or Plan()
    camp = plan.ends(course.start)
    return {
        "order": order,
        "camp": camp,
        "camp_is_safe": me.is_safe(camp),
        "passes_the_raft": passes_the_raft(me, plan),
        "warnings": list(needless_searches(me, plan)),
    }
