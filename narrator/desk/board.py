"""The master board: one day's routes and every secret, with the reason for each outcome."""

from collections import Counter
from typing import Any

from django.http import HttpResponse

from island import charts, store
from island.maps import draw
from island.maps.geometry import centre
from island.models import Day
from island.replay import layers
from island.replay.journeys import DAWN, Replay, replay_of
from island.replay.notes import notes_of
from island.replay.secrets import claims_in, secrets_of
from island.replay.signs import SIGNS, pins_of
from island.rules.scenario import Scenario
from itineraries.rehearsal import events_of
from narrator.desk.task import Task


def board(task: Task) -> HttpResponse:
    day, game = task.day, task.game
    scenario, replay = store.scenario_of(game), replay_of(events_of(day))
    earlier = {
        each.number: events_of(each)
        for each in game.days.filter(number__lt=day.number, status__in=Day.OUT)
    }
    secrets = list(secrets_of(scenario, claims_in({**earlier, day.number: replay.events})))
    claimed = [
        layers.Layer(
            claim.step if claim.day == day.number else DAWN, replay.night, (), str(centre(each.at))
        )
        for each in secrets
        if (claim := each.claim)
    ]
    return task.render(
        "desk/board.html",
        f"Master board, day {day.number}",
        map=draw(scenario.setting, charts.terrain_url(store.terrain_of(game)), label="The island"),
        pins=pins_of(secrets),
        secrets=[(SIGNS[each.kind], each) for each in secrets],
        passages=layers.passages(scenario),
        claimed=claimed,
        signs=SIGNS,
        night=replay.night,
        **(_played(scenario, replay) if replay.journeys else {}),
    )


def _played(scenario: Scenario, replay: Replay) -> dict[str, Any]:
    setting, journeys = scenario.setting, replay.journeys
    alone = {who: list(layers.counters(setting, replay, [who])) for who in journeys}
    seen = [who for who, journey in journeys.items() if not journey.tails]
    notes = list(notes_of(scenario, replay))
    moments = []
    for moment in range(replay.night + 1):
        now = [note for note in notes if note.moment == moment]
        tags = Counter(note.tag for note in now if note.tag)
        moments.append((replay.name_of(moment), sorted(tags.items()), now))
    return {
        "moments": moments,
        "cast": [(journey, alone[who][DAWN].shape) for who, journey in journeys.items()],
        "routes": layers.routes(setting, replay),
        "leaps": layers.leaps(setting, replay),
        "meetings": layers.meetings(replay),
        "counters": {
            "seen": layers.counters(setting, replay, seen),
            "tailer": layers.counters(setting, replay, [w for w in journeys if w not in seen]),
            "picked": [layer for own in alone.values() for layer in own],
        }.items(),
    }
