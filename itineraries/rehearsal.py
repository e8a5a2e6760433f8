"""What a day has come to, or would come to. For narrators."""

from django.db import transaction
from django.utils import timezone

from island import store
from island.files.day_build import build_inputs
from island.locking import locked_day
from island.models import Day
from island.rules.accusations import settle
from island.rules.events import Event
from itineraries import prompts
from itineraries.cycle import close_day, resolve_day
from itineraries.gathering import closing_inputs


def events_of(day: Day) -> tuple[Event, ...]:
    """The stored results, or with none (`resolution_id` is empty) a dry run of a day under way."""
    if not day.resolution_id:
        return dry_run(day)
    stages = filter(None, (day.resolution_id, day.settlement_id))
    return tuple(event for revision in stages for event in store.outcome_of(revision).events)


def dry_run(day: Day) -> tuple[Event, ...]:
    """The real moves, taken back again: the day as it would go if nobody said another word."""
    now = timezone.now()
    with locked_day(day) as day:
        if day.status not in Day.UNDER_WAY:
            return ()
        if day.status == Day.Status.OPEN:
            close_day(day, now)
        while not day.resolution_id:
            for prompt in day.prompts.filter(answered_at=None):
                prompts.lapse(prompt, now)
            resolve_day(day, now)
        events = store.outcome_of(day.resolution_id).events
        transaction.set_rollback(True)
    return events


def dry_hearing(day: Day) -> tuple[Event, ...]:
    """How the accusations made so far would be heard."""
    scenario = store.scenario_of(day.game)
    inputs = build_inputs(scenario, closing_inputs(day))
    return settle(scenario, store.published_world(day.game), inputs).events
