"""The public's account of a day (N6, A3)."""

from collections.abc import Iterable
from dataclasses import dataclass

from island.rules.events import Event, Kind, seen_by
from island.rules.scenario import Setting


@dataclass(frozen=True, slots=True)
class Bulletin:
    sleepers: list[tuple[str, str]]
    news: list[str]


def tell_bulletin(setting: Setting, events: Iterable[Event]) -> Bulletin:
    public = seen_by(events, None)
    return Bulletin(
        sleepers=[(e.who, _slept(setting, e)) for e in public if e.kind is Kind.SLEPT],
        news=[_news(event) for event in public if event.kind is not Kind.SLEPT],
    )


def _slept(setting: Setting, event: Event) -> str:
    if not event.at:
        return "whereabouts unknown"
    taken = f", kidnapped to {setting.describe(event.to)}" if event.to else ""
    return setting.describe(event.at) + taken


def _news(event: Event) -> str:
    if event.kind is Kind.WRITTEN_OUT:
        return f"{event.who} made a false accusation, and is written out of the story."
    if event.kind is Kind.ANSWERED:
        return f"{event.about} asks {event.who}: “{event.title}” Answer: {event.text or 'none'}"
    if event.who == event.about:
        return f"The raft sails with the murderer aboard. {event.who} is Champion Investigator."
    return f"{event.who} unmasks {event.about} as the murderer, and is Champion Investigator."
