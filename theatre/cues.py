"""The scenes that a day's events suggest. No prompt holds more than the scene must give away."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from island.rules.events import Event, Kind
from island.rules.ledger import Outcome
from island.rules.questions import wording
from island.rules.scenario import Setting
from island.rules.squares import Square
from island.telling.words import listed
from theatre.markup import literal

# On day 1, those who woke together are still one crowd until this step has ended.
FIRST_MORNING = 4
NAMES_IN_A_TITLE = 4

Company = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Cue:
    key: str  # the same for the same meeting, however often its day is resolved
    title: str
    prompt: str
    cast: Company
    aside: str = ""  # for narrators only


def opening(setting: Setting) -> Cue:
    victim = setting.victim or "Somebody"
    prompt = (
        f"{literal(victim)} is dead, and the news is going round. Show us how you take it, "
        "and give nothing away."
    )
    return Cue(_key("opening"), "The murder", prompt, setting.suspects)


def of_a_day(setting: Setting, number: int, outcome: Outcome) -> list[Cue]:
    """From the day's travel, before it is settled."""
    return [*_interrogations(setting, number, outcome), *_meetings(setting, number, outcome.events)]


def of_verdicts(events: Iterable[Event]) -> Iterator[Cue]:
    """From public events alone: whom a false accusation named stays secret (A3)."""
    for event in events:
        who, murderer = event.who, event.about
        if event.kind is Kind.WRITTEN_OUT:
            prompt = (
                f"{literal(who)} has made a false accusation, and leaves the story. "
                "Give us your exit, without saying whom you named or what you know."
            )
            yield Cue(_key("written-out", who), f"Exit {who}", prompt, (who,))
        elif event.kind is Kind.CHAMPION and who == murderer:
            prompt = f"The raft sails, and nobody has named {literal(who)}. Tell us how you did it."
            yield Cue(_key("triumph"), f"{who} gets away with it", prompt, (who,))
        elif event.kind is Kind.CHAMPION:
            prompt = f"{literal(who)}, lay out your case. {literal(murderer)}, the game is up."
            yield Cue(_key("triumph"), f"{who} unmasks {murderer}", prompt, (who, murderer))


def _key(*parts: object) -> str:
    return json.dumps(parts, ensure_ascii=False)


def _interrogations(setting: Setting, number: int, outcome: Outcome) -> Iterator[Cue]:
    for hearing in outcome.world.hearings:
        asker, target = hearing.who, hearing.target
        questions = "".join(f"\n1. {literal(wording(setting, q))}" for q in hearing.questions)
        prompt = (
            f"Early on day {number}, {literal(asker)} gets out the Sticks and corners "
            f"{literal(target)}.\n{questions}\n\n"
            "The answers that count are those given under **Today**, or sent to the narrators."
        )
        key = _key("interrogation", number, asker, target)
        yield Cue(
            key, f"{asker} interrogates {target}", prompt, (asker, target), "An interrogation"
        )


def _meetings(setting: Setting, number: int, events: Sequence[Event]) -> Iterator[Cue]:
    """One for each company, however often it meets. The smaller come first: they play best."""
    woke = {event.who: event.at for event in events if event.kind is Kind.SET_OUT}
    met: dict[Company, list[tuple[int, Square]]] = {}
    for event in events:
        if event.kind is Kind.MEETING and event.at:
            crowd = len({woke.get(name) for name in event.others}) == 1
            if not (number == 1 and event.step <= FIRST_MORNING and crowd):
                met.setdefault(event.others, []).append((event.step, event.at))
    for company in sorted(met, key=len):
        if not _only_part_of_a_gathering(company, met):
            yield _meeting(setting, number, company, met[company])


def _only_part_of_a_gathering(
    company: Company, met: dict[Company, list[tuple[int, Square]]]
) -> bool:
    """As when two have arrived where a third is about to join them."""
    larger = {at for other in met if set(company) < set(other) for _, at in met[other]}
    return all(at in larger for _, at in met[company])


def _meeting(
    setting: Setting, number: int, company: Company, times: list[tuple[int, Square]]
) -> Cue:
    at = next((at for _, at in times if at in setting.place_at), times[0][1])
    where = setting.describe(at)
    title = f"{listed(company) if len(company) <= NAMES_IN_A_TITLE else 'A gathering'} at {where}"
    prompt = (
        f"On day {number}, {literal(listed(company))} run into one another at {literal(where)}. "
        "Play it out, without saying what you have found."
    )
    aside = "Together on " + ", ".join(f"step {step} at {square}" for step, square in times)
    return Cue(_key("meeting", number, at, *company), title, prompt, company, aside)
