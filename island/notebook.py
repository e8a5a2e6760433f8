"""The notebook that keeps itself, from what its character knows."""

from dataclasses import dataclass

from island.rules.events import Event, Kind, Source
from island.rules.knowledge import Knowledge
from island.rules.scenario import Place
from island.telling.deductions import Inference, inferences
from island.viewing import View

_SOURCES: dict[str, str] = {
    Source.SECRET: "by a stroke of luck",
    Source.NARRATORS: "by the narrators",
}


@dataclass(frozen=True, slots=True)
class Cleared:
    name: str
    day: int | None
    where: str
    text: str


@dataclass(frozen=True, slots=True)
class Searched:
    place: str
    had_clue: bool
    text: str


def cleared(view: View, me: Knowledge) -> list[Cleared]:
    found: dict[str, Cleared] = {}
    sources = {**_SOURCES, Source.LAIR: f"in {me.setting.rules.words.hoard}"}
    for day in view.days:
        searched = {event.step: event.at for event in day.events if event.kind is Kind.SEARCHED}
        for event in (event for event in day.events if event.kind is Kind.CLUE):
            at = searched.get(event.step)
            where = sources.get(event.why) or f"at {at and me.setting.describe(at)}"
            found[event.about] = Cleared(event.about, day.number, where, event.text)
    given = _SOURCES[Source.NARRATORS]
    return [
        found.get(name) or Cleared(name, None, given, text) for name, text in me.clue_texts.items()
    ]


def evidence(view: View, me: Knowledge) -> list[tuple[Inference, int | None, Event | None]]:
    """Each piece, with the day and the event on which it was found."""
    found: dict[str, tuple[int | None, Event | None]] = {
        event.about: (day.number, event)
        for day in view.days
        for event in day.events
        if event.kind is Kind.EVIDENCE
    }
    return [(each, *found.get(each.piece.id, (None, None))) for each in inferences(me)]


def hearsay(view: View) -> list[Event]:
    heard = (event for day in view.days for event in day.events if event.kind is Kind.HEARSAY)
    return list({event.at: event for event in heard}.values())


def searched(view: View, me: Knowledge) -> list[Searched]:
    texts = {e.at: e.text for day in view.days for e in day.events if e.kind is Kind.SEARCHED}
    return [
        Searched(me.setting.describe(square), had_clue, texts.get(square, ""))
        for square, had_clue in me.searches.items()
    ]


def unsearched(me: Knowledge) -> list[Place]:
    return [place for place in me.setting.places if place.at not in me.searches]


def nights(view: View) -> dict[str, list[Event | None]]:
    """Everyone's line in each bulletin so far. The written-out have none."""
    slept = [{e.who: e for e in day.events if e.kind is Kind.SLEPT} for day in view.days_out]
    return {name: [night.get(name) for night in slept] for name in view.setting.suspects}
