"""What a day has come to, or would come to. For narrators."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from django.db import transaction
from django.utils import timezone

from island import store
from island.files.day_build import build_inputs
from island.locking import locked_day
from island.models import Day
from island.rules.accusations import settle
from island.rules.day import resolve
from island.rules.events import Event, Kind
from island.rules.inputs import Ruling
from island.rules.ledger import Outcome
from itineraries import prompts
from itineraries.cycle import close_day, resolve_day
from itineraries.gathering import closing_inputs, travel_inputs


def events_of(day: Day) -> tuple[Event, ...]:
    """The stored results, or with none (`resolution_id` is empty) a dry run of a day under way."""
    if not day.resolution_id:
        return dry_run(day)
    stages = filter(None, (day.resolution_id, day.settlement_id))
    return tuple(event for revision in stages for event in store.outcome_of(revision).events)


def dry_run(day: Day) -> tuple[Event, ...]:
    outcome = outcome_ahead(day)
    return outcome.events if outcome else ()


def outcome_ahead(day: Day) -> Outcome | None:
    """How a day under way would go if nobody said another word."""
    with _played_out(day) as played:
        return store.outcome_of(played.resolution_id) if played and played.resolution_id else None


@contextmanager
def _played_out(day: Day) -> Iterator[Day | None]:
    """The real moves, taken back again."""
    now = timezone.now()
    with locked_day(day) as day:
        if day.status not in Day.UNDER_WAY:
            yield None
            return
        if day.status == Day.Status.OPEN:
            close_day(day, now)
        while not day.resolution_id:
            for prompt in day.prompts.filter(answered_at=None):
                prompts.lapse(prompt, now)
            resolve_day(day, now)
        yield day
        transaction.set_rollback(True)


def idle_rulings(day: Day) -> list[Ruling]:
    """Those without which a day under way would go just the same."""
    with _played_out(day) as played:
        if not played:
            return []
        scenario, seed = store.scenario_of(day.game), store.seed_of(day.game)
        world = store.published_world(day.game)
        inputs = build_inputs(scenario, travel_inputs(played))

    def play(rulings: list[Ruling]) -> object:
        result = resolve(scenario, seed, world, replace(inputs, rulings=tuple(rulings)))
        told = [event for event in result.events if event.kind is not Kind.RULING]
        return told, isinstance(result, Outcome) and result.world

    needed, idle = list(inputs.rulings), []
    real = play(needed)
    for index in reversed(range(len(needed))):
        if play(needed[:index] + needed[index + 1 :]) == real:
            idle.append(needed.pop(index))
    return idle[::-1]


def dry_hearing(day: Day) -> tuple[Event, ...]:
    """How the accusations made so far would be heard."""
    scenario = store.scenario_of(day.game)
    inputs = build_inputs(scenario, closing_inputs(day))
    return settle(scenario, store.published_world(day.game), inputs).events
