"""What a narrator needs to see of one day."""

from typing import Any

from island import charts, store
from island.models import Day
from island.rules.events import Kind, seen_by
from island.rules.knowledge import know
from island.telling.backstage import tell_backstage, tell_meetings, tell_prompt
from island.telling.bulletin import tell_bulletin
from island.telling.story import tell_story
from itineraries.orders import receipts, standing
from itineraries.prompts import question_of


def briefing(day: Day) -> dict[str, Any]:
    waiting = day.prompts.filter(answered_at=None)
    common = {
        "waiting": [(tell_prompt(question_of(prompt)), prompt.due_at) for prompt in waiting],
        "rulings": day.rulings.select_related("character", "made_by"),
        "accusations": day.accusation_set.select_related("character"),
    }
    if day.resolution_id:
        return common | _results(day)
    return common | ({"roll_call": _roll_call(day)} if day.status in Day.UNDER_WAY else {})


def _roll_call(day: Day) -> list[dict[str, Any]]:
    scenario, world = store.scenario_of(day.game), store.present_world(day.game)
    return [
        {"character": who, "order": standing(receipts(who, know(scenario, world, who.name)))}
        for who in day.game.characters.filter(written_out=False)
    ]


def _results(day: Day) -> dict[str, Any]:
    setting = store.setting_of(day.game)
    stages = filter(None, (day.resolution_id, day.settlement_id))
    events = [event for revision in stages for event in store.outcome_of(revision).events]
    rolls = {event.who: event.about for event in events if event.kind is Kind.ROLLED}
    bulletin = tell_bulletin(setting, events)
    stories = {
        name: tell_story(setting, name, seen_by(events, name)) for name, _ in bulletin.sleepers
    }
    return {
        "bulletin": bulletin,
        "map": charts.bulletin_map(
            setting, store.terrain_of(day.game), seen_by(events, None), None
        ),
        "backstage": tell_backstage(events),
        "meetings": tell_meetings(setting, events),
        "results": [
            {
                "name": name,
                "beats": beats,
                "roll": rolls.get(name),
                "highlights": [
                    beat.headline.rstrip(".") for beat in beats if beat.kind in _HIGHLIGHTS
                ],
            }
            for name, beats in stories.items()
        ],
    }


_HIGHLIGHTS = (
    Kind.REFUSED,
    Kind.TAILED,
    Kind.CLUE,
    Kind.SECRET,
    Kind.ENDED,
    Kind.NIGHT,
    Kind.VERDICT,
)
