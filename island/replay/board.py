"""All that templates/replay/board.html shows, for the master board and the director's cut."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from island.maps import draw
from island.maps.emblems import emblems_of
from island.maps.geometry import centre
from island.replay import layers
from island.replay.hearings import transcripts
from island.replay.journeys import DAWN, Replay, replay_of
from island.replay.notes import notes_of
from island.replay.ploys import Deed, deeds_in, hiding_after
from island.replay.secrets import claims_in, secrets_of
from island.replay.signs import pins_of, signs_of
from island.replay.suspects import suspicions
from island.rules.events import Event, Kind
from island.rules.phrases import capital
from island.rules.refusals import Why
from island.rules.ruleset import STANDARD
from island.rules.scenario import Evidence, Scenario
from island.rules.world import Hearing


def board_of(
    scenario: Scenario,
    terrain_url: str,
    days: Sequence[Sequence[Event]],
    hearings: Iterable[Hearing],
    traces: Iterable[Evidence] = (),
) -> dict[str, Any]:
    """`days` has each day's events from day 1. The last is the one shown, with its `hearings`."""
    setting, words = scenario.setting, scenario.setting.rules.words
    replay = replay_of(days[-1], setting.rules.steps)
    earlier = [event for day in days[:-1] for event in day]
    deeds, claims = list(deeds_in(scenario, days, traces)), claims_in(dict(enumerate(days, 1)))
    secrets = list(secrets_of(scenario, claims, hiding_after(scenario, days), deeds))
    signs = signs_of(setting, secrets)
    claimed = [
        layers.Layer(
            claim.step if claim.day == len(days) else DAWN, replay.night, (), str(centre(each.at))
        )
        for each in secrets
        if (claim := each.claim)
    ]
    camps = [replay.square_of(who, at) for who in replay.journeys for at in (DAWN, replay.night)]
    overlaid = [*camps, *(each.at for each in secrets)]
    return {
        "map": draw(setting, terrain_url, label=capital(words.world), overlaid=overlaid),
        "setting": setting,
        "taken": words.taken,
        "kidnap": "Kidnap" if words.taken == STANDARD.words.taken else capital(words.taken),
        "deeds": deeds,
        "pins": pins_of(secrets),
        "secrets": [(signs[each.kind], each) for each in secrets],
        "passages": layers.passages(scenario),
        "claimed": claimed,
        "signs": signs,
        "night": replay.night,
        "hearings": transcripts(scenario.setting, hearings, replay.events),
        "suspicions": suspicions(scenario, earlier, replay),
        "most_suspects": len(scenario.setting.suspects) - 1,
        **(_played(scenario, replay, deeds) if replay.journeys else {}),
    }


def for_the_public(events: Iterable[Event]) -> tuple[Event, ...]:
    """All that happened, without narrators' reasons and warnings, or words quoted from an order."""
    return tuple(
        replace(event, text="")
        if event.kind is Kind.RULING or (event.kind, event.why) == (Kind.REFUSED, Why.UNREADABLE)
        else event
        for event in events
        if event.kind is not Kind.WARNING
    )


def _played(scenario: Scenario, replay: Replay, deeds: Sequence[Deed]) -> dict[str, Any]:
    setting, journeys = scenario.setting, replay.journeys
    alone = {who: list(layers.counters(setting, replay, [who])) for who in journeys}
    seen = [who for who, journey in journeys.items() if not journey.tails]
    notes = list(notes_of(scenario, replay, deeds))
    moments = []
    for moment in range(replay.night + 1):
        now = [note for note in notes if note.moment == moment]
        tags = Counter(note.tag for note in now if note.tag)
        moments.append((replay.name_of(moment), sorted(tags.items()), now))
    return {
        "moments": moments,
        "emblems": emblems_of(setting).values(),
        "cast": [(journey, alone[who][DAWN].shape) for who, journey in journeys.items()],
        "routes": layers.routes(setting, replay),
        "leaps": layers.leaps(setting, replay),
        "sleights": list(layers.sleights(setting, replay)),
        "meetings": layers.meetings(replay),
        "counters": {
            "seen": layers.counters(setting, replay, seen),
            "tailer": layers.counters(setting, replay, [w for w in journeys if w not in seen]),
            "picked": [layer for own in alone.values() for layer in own],
        }.items(),
    }
