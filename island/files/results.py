"""A played game as the JSON that `narrator resolve --json` prints."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from island.rules.day import Pending
from island.rules.events import Event, Kind
from island.rules.inputs import Fate
from island.rules.ledger import Outcome
from island.rules.prompts import ForkPrompt
from island.rules.world import Castaway

Json = dict[str, Any]


def game_json(days: Iterable[Outcome | Pending]) -> Json:
    played = list(days)
    champion = played[-1].world.champion if played and isinstance(played[-1], Outcome) else None
    return {"champion": champion, "days": [day_json(n, day) for n, day in enumerate(played, 1)]}


def day_json(number: int, day: Outcome | Pending) -> Json:
    if isinstance(day, Pending):
        pending = [
            {"who": prompt.who, "fork": prompt.fork}
            if isinstance(prompt, ForkPrompt)
            else {"who": prompt.who, "circle": list(prompt.circle)}
            for prompt in day.prompts
        ]
        return {"day": number, "pending": pending}
    of: dict[Kind, list[Event]] = defaultdict(list)
    for event in day.events:
        of[event.kind].append(event)
    refused = sorted(of[Kind.REFUSED], key=lambda event: (event.who, event.about, event.why))
    return {
        "day": number,
        "pending": [],
        "refused": [
            {"who": e.who, "part": e.about, "why": e.why, "message": e.text} for e in refused
        ],
        "characters": {
            e.who: _character(day.world.cast[e.who], day.events) for e in of[Kind.SLEPT]
        },
        "meetings": [{"step": e.step, "at": e.at, "who": list(e.others)} for e in of[Kind.MEETING]],
        "interrogations": [{"who": e.who, "target": e.about} for e in of[Kind.INTERROGATION]],
        "bulletin": {e.who: [square for square in (e.at, e.to) if square] for e in of[Kind.SLEPT]},
        "verdicts": [{"who": e.who, "verdict": e.why} for e in of[Kind.VERDICT]],
        "answers": [
            {"who": e.who, "to": e.about, "question": e.title, "answer": e.text}
            for e in of[Kind.ANSWERED]
        ],
        "warnings": [e.text for e in of[Kind.WARNING]],
        **_if_any(powers=[_use(event) for event in of[Kind.POWER]]),
    }


def _character(castaway: Castaway, events: Iterable[Event]) -> Json:
    own = [event for event in events if event.who == castaway.name]
    return {
        "path": [e.at for e in own if e.kind is Kind.MOVED],
        "ends": castaway.ended,
        "wakes": castaway.at,
        "night": next((e.about for e in own if e.kind is Kind.NIGHT), Fate.NOTHING),
        "clues": [e.about for e in own if e.kind is Kind.CLUE],
        "secrets": [e.about for e in own if e.kind is Kind.SECRET and e.why == "new"],
        "sees": [name for e in own if e.kind is Kind.TAILED for name in e.others],
        "stuff": sorted(castaway.stuff),
        **_if_any(
            evidence=[e.about for e in own if e.kind is Kind.EVIDENCE],
            tips={e.to: e.about for e in own if e.kind is Kind.TIP},
            hearsay=[e.about for e in own if e.kind is Kind.HEARSAY],
        ),
    }


def _use(event: Event) -> Json:
    return {"who": event.who, "use": event.about, **_if_any(at=event.at, to=event.to)}


def _if_any(**values: Any) -> Json:
    """So that a standard game prints no key for what it cannot have."""
    return {key: value for key, value in values.items() if value}
