"""What a narrator needs to see of one day."""

from collections.abc import Sequence
from typing import Any

from django.db.models import Q
from django.utils import timezone

from island import charts, store
from island.models import Day, Revision, Sighting
from island.rules.events import Event, Kind, seen_by
from island.rules.knowledge import mark_old_clues
from island.rules.scenario import Setting
from island.telling.backstage import tell_backstage, tell_meetings, tell_prompt
from island.telling.bulletin import tell_bulletin
from island.telling.renamed import fate_called
from island.telling.story import Beat, tell_story
from itineraries import pacing
from itineraries.prompts import question_of
from itineraries.rehearsal import dry_hearing, events_of
from itineraries.withdrawals import entered_on
from narrator.desk import withdrawals
from narrator.desk.cautions import cautions
from narrator.desk.preview import Change, differences

_HIGHLIGHTS = (
    Kind.REFUSED,
    Kind.TAILED,
    Kind.CLUE,
    Kind.SECRET,
    Kind.ENDED,
    Kind.NIGHT,
    Kind.VERDICT,
)


def briefing(day: Day) -> dict[str, Any]:
    waiting = day.prompts.filter(answered_at=None)
    events = events_of(day) if day.resolution_id or not day.failures else ()  # it would fail again
    roll_call = pacing.roll_call(day.game) if day.status in Day.UNDER_WAY else {}
    # What was passed over in an order is shown beside it.
    sent = day.submissions.exclude(Q(for_an_order=True) | Q(passed_over=[]), code="")
    return {
        "waiting": [(tell_prompt(question_of(prompt)), prompt.due_at) for prompt in waiting],
        "roll_call": roll_call.items(),
        "passed_over": any(order and order.itinerary.passed_over for order in roll_call.values()),
        "sent": sent.select_related("character", "entered_by"),
        "all_in": day.status == Day.Status.OPEN and not pacing.silent_in(roll_call),
        "cautions": cautions(day),
        "entered": withdrawals.listing(day, entered_on(day)),
        "why_not_early": pacing.why_not_resolve_early(day, roll_call),
        "is_overdue": day.results_due <= timezone.now(),
        "verdicts": _verdicts(day, events),
        "changes": _changes(day, events) if day.status == Day.Status.REVIEW else None,
        "sightings": Sighting.objects.filter(revision__day=day).select_related("user", "character"),
        **(_results(day, events) if events else {}),
    }


def _stories(setting: Setting, events: Sequence[Event]) -> dict[str, list[Beat]]:
    names = [event.who for event in events if event.kind is Kind.SLEPT]
    return {name: tell_story(setting, name, seen_by(events, name)) for name in names}


def _results(day: Day, events: Sequence[Event]) -> dict[str, Any]:
    setting = store.setting_of(day.game)
    events = mark_old_clues(store.scenario_of(day.game), events)
    rolls = {e.who: fate_called(e.about, setting) for e in events if e.kind is Kind.ROLLED}
    narrations = [
        (each.character and each.character.name, each)
        for each in day.narrations.select_related("character")
    ]
    return {
        "bulletin": tell_bulletin(setting, events),
        "narration": [each for name, each in narrations if not name],
        "map": charts.bulletin_map(
            setting, store.terrain_of(day.game), seen_by(events, None), None
        ),
        "backstage": tell_backstage(event for event in events if event.kind is not Kind.RULING),
        "meetings": tell_meetings(setting, events),
        "results": [
            {
                "name": name,
                "beats": beats,
                "roll": rolls.get(name),
                "narration": [each for reader, each in narrations if reader == name],
                "highlights": [b.headline.rstrip(".") for b in beats if b.kind in _HIGHLIGHTS],
            }
            for name, beats in _stories(setting, events).items()
        ],
    }


def _verdicts(day: Day, events: Sequence[Event]) -> list[Event]:
    """In the order in which they are, or will be, heard."""
    heard = dry_hearing(day) if day.status == Day.Status.PUBLISHED else events
    return [event for event in heard if event.kind is Kind.VERDICT]


def _changes(day: Day, events: Sequence[Event]) -> list[Change] | None:
    """Each character whose day differs from the last revision."""
    earlier = day.revisions.filter(stage=Revision.Stage.RESOLVED).order_by("-number")
    previous = next(iter(earlier.values_list("pk", flat=True)[1:2]), None)
    if previous is None:
        return None
    setting = store.setting_of(day.game)
    before, after = (
        {name: [beat.headline for beat in beats] for name, beats in _stories(setting, run).items()}
        for run in (store.outcome_of(previous).events, events)
    )
    return differences(before, after)
