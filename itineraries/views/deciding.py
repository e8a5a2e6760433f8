"""What the pages that take a decision share."""

import logging
from collections.abc import Callable
from datetime import datetime, timedelta

from django import forms
from django.db import OperationalError
from django.http import HttpResponse
from django.shortcuts import redirect

from island.locking import RefusedError
from island.models import Day
from island.pages import PlayerVisit
from island.rules.decisions import Decision
from itineraries.arrival import arrived_at
from itineraries.courses import Course, course_of
from itineraries.deciding import Sender
from itineraries.drafts import draft_of
from itineraries.forms.routes import RouteForm
from itineraries.orders import last_receipts
from itineraries.practice import play_through
from itineraries.results import Accepted, NeedsConfirming
from itineraries.services import decide

# This close to a deadline, a second look at a legal route could cost the whole day.
LAST_MOMENTS = timedelta(minutes=2)

logger = logging.getLogger(__name__)


def sender_of(visit: PlayerVisit) -> Sender:
    return Sender(visit.character, visit.request.user, arrived_at(visit.request))


def course_ahead(visit: PlayerVisit, number: int) -> Course | None:
    """None, unless that is the day being planned or resolved, and the reader is in play."""
    character, me, day = visit.character, visit.knowledge, visit.day(number)
    if day is not visit.view.today or me.me.written_out:
        return None
    return course_of(character, me, day, last_receipts(character, me), draft_of(character, number))


def send(
    visit: PlayerVisit,
    number: int,
    decision: Decision,
    form: RouteForm | None = None,
    deadline: datetime | None = None,
    confirmed: str = "",
) -> None:
    """For `attempt`. A route comes with its form, and the deadline that it is racing."""
    if form:  # the button, or the field that the planner fills once it has shown a sure reading
        confirmed = visit.request.POST.get("confirmed") or form.cleaned_data["read_back"]
    result = decide(
        sender_of(visit),
        visit.game.days.get(number=number),
        decision,
        confirmed=confirmed,
        read_back=bool(deadline and has_time_to_confirm(visit, deadline)),
    )
    if form and isinstance(result, NeedsConfirming):
        form.ask_to_confirm(result)
    if not isinstance(result, Accepted):
        raise RefusedError(result.message)


def attempt(form: forms.Form, field: str | None, write: Callable[[], object]) -> bool:
    """Make the write if the form is valid. If it fails, the form says why and keeps its text."""
    if not form.is_valid():
        return False
    try:
        write()
    except RefusedError as error:
        form.add_error(field, str(error))
    except OperationalError:
        logger.exception("A decision could not be stored")
        form.add_error(
            field, "The site is busy, and this has not been saved. Please send it again."
        )
    return not form.errors


def is_last_moments(visit: PlayerVisit, deadline: datetime) -> bool:
    return arrived_at(visit.request) + LAST_MOMENTS >= deadline and not visit.game.is_practice


def has_time_to_confirm(visit: PlayerVisit, deadline: datetime) -> bool:
    return not is_last_moments(visit, deadline) and visit.is_captain


def onward(
    visit: PlayerVisit, number: int, usual: str, *, to_its_close: bool = False
) -> HttpResponse:
    """Where a decision leads. In practice, that is to what came of it."""
    if not visit.game.is_practice:
        return redirect(usual)
    day = play_through(visit.character, number, to_its_close=to_its_close)
    return redirect("results" if day.status in Day.OUT else "choice", visit.game.slug, day.number)
