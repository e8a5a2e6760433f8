"""A played game as plain text, in blocks that a narrator can paste."""

from collections.abc import Iterable, Iterator

from island.rules.day import Pending
from island.rules.events import Event, Kind, seen_by
from island.rules.ledger import Outcome
from island.rules.prompts import ForkPrompt
from island.rules.scenario import Setting
from island.telling.backstage import tell_backstage, tell_meetings, tell_prompt
from island.telling.bulletin import tell_bulletin
from island.telling.story import tell_story
from island.telling.words import item_name


def report(setting: Setting, days: Iterable[Outcome | Pending]) -> Iterator[str]:
    for number, day in enumerate(days, 1):
        yield f"===== Day {number} ====="
        yield from _waiting(setting, day) if isinstance(day, Pending) else _played(setting, day)


def _waiting(setting: Setting, day: Pending) -> Iterator[str]:
    waiting = [*map(tell_prompt, day.prompts), *tell_backstage(day.events)]
    yield from _block("Narrators only: the day is waiting", waiting)
    for prompt in day.prompts:
        if isinstance(prompt, ForkPrompt):
            story = [*_story(setting, prompt.who, day.events), tell_prompt(prompt)]
            yield from _block(f"Private, for {prompt.who}", story)


def _played(setting: Setting, day: Outcome) -> Iterator[str]:
    refused = [f"Refused, from {e.who}: {e.text}" for e in day.events if e.kind is Kind.REFUSED]
    meetings = tell_meetings(setting, day.events)
    yield from _block("Narrators only", [*refused, *tell_backstage(day.events), *meetings])
    bulletin = tell_bulletin(setting, day.events)
    for name, _ in bulletin.sleepers:
        stuff = ", ".join(item_name(item, setting) for item in sorted(day.world.cast[name].stuff))
        story = [*_story(setting, name, day.events), f"Your Stuff: {stuff or 'none'}."]
        yield from _block(f"Private, for {name}", story)
    sleepers = [f"{name}: {where}" for name, where in bulletin.sleepers]
    yield from _block("Public bulletin", [*sleepers, *bulletin.news])
    for heading, exchanges in bulletin.transcripts.items():
        lines = (f"“{question}” {answer}" for question, answer in exchanges)
        yield from _block(f"Public: {heading}", lines)


def _story(setting: Setting, name: str, events: Iterable[Event]) -> Iterator[str]:
    for beat in tell_story(setting, name, seen_by(events, name)):
        yield f"Step {beat.step}: {beat.headline}" if beat.step else beat.headline
        yield from (f"    {paragraph}" for paragraph in beat.text.splitlines())


def _block(title: str, lines: Iterable[str]) -> list[str]:
    body = list(lines)
    return [f"--- {title} ---", *body, ""] if body else []
