"""One player's game as they lived it. It takes only what they knew, so it can show no secret."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from island.maps import Trail
from island.rules.accusations import way_home
from island.rules.clock import in_steps
from island.rules.events import Event, Kind
from island.rules.knowledge import Knowledge
from island.rules.phrases import counted
from island.telling.story import tell_power, tell_verdict
from island.telling.words import listed


@dataclass(frozen=True, slots=True)
class Entry:
    day: int
    left: int
    lines: tuple[str, ...]
    walk: Trail


@dataclass(frozen=True, slots=True)
class Casebook:
    headline: str
    summary: tuple[str, ...]
    suspects: tuple[str, ...]  # when their last day's results came
    way_home: int | None
    entries: tuple[Entry, ...]


def casebook_of(nights: Sequence[Knowledge], days: Sequence[Sequence[Event]]) -> Casebook:
    """For each day of a finished game: what they knew with its results, and the events they saw."""
    ending = next(event for event in days[-1] if event.kind is Kind.CHAMPION)
    nights = [night for night in nights if not night.me.written_out]
    last, entries = nights[-1], tuple(_entries(nights, days))
    return Casebook(
        _headline(last, ending),
        tuple(_summary(last, entries, days[len(nights) - 1], ending)),
        tuple(last.suspects),
        way_home(last.setting, last.me),
        entries,
    )


def _headline(last: Knowledge, ending: Event) -> str:
    if last.guilty:
        return "You got away with it" if ending.who == ending.about else f"{ending.who} caught you"
    if ending.who == last.me.name:
        return f"You unmasked {ending.about}"
    if last.suspects == [ending.about]:
        return f"You knew that it was {ending.about}"
    return f"It was {ending.about}, one of your {counted(len(last.suspects), 'suspect')}"


def _summary(
    last: Knowledge, entries: Sequence[Entry], final: Sequence[Event], ending: Event
) -> Iterator[str]:
    setting, me = last.setting, last.me
    if last.guilty:
        if setting.rules.powers:
            yield f"You used {len(me.used)} of your {counted(len(setting.rules.powers), 'power')}."
    else:
        if last.suspects == [ending.about]:
            since = next(entry.day for entry in entries if entry.left == 1)
            yield f"From day {since}, it could only be {ending.about}."
        else:
            yield f"You had {counted(len(last.suspects), 'suspect')} left: {listed(last.suspects)}."
        yield tell_verdict(setting, me.name, final) or "You made no accusation."
    goal, way = setting.rules.words.goal, way_home(setting, me)
    where = f"at {goal}" if way == 0 else f"{in_steps(way)} from {goal}" if way else ""
    yield f"Day {entries[-1].day} left you {where or f'with no way to {goal}'}."


def _entries(nights: Sequence[Knowledge], days: Sequence[Sequence[Event]]) -> Iterator[Entry]:
    setting, name = nights[0].setting, nights[0].me.name
    before = [each for each in setting.suspects if each != name]
    for number, (night, events) in enumerate(zip(nights, days, strict=False), 1):
        own = [event for event in events if event.who == name and not event.public]
        if night.guilty:
            lines = [f"You used {tell_power(setting, e)}." for e in own if e.kind is Kind.POWER]
        else:
            lines = [*_narrowing(night, before), *_asides(own, before, night.suspects)]
        yield Entry(number, len(night.suspects), tuple(lines), _walk(own))
        before = night.suspects


def _narrowing(night: Knowledge, before: Sequence[str]) -> Iterator[str]:
    gone = [name for name in before if name not in night.suspects]
    if cleared := [name for name in gone if name in night.me.clues]:
        yield f"{'Clues' if len(cleared) > 1 else 'A clue'} cleared {listed(cleared)}."
    gone = [name for name in gone if name not in cleared]
    for piece in night.evidence:
        if unfit := [name for name in gone if name not in piece.fits]:
            yield f"{piece.claim} That ruled out {listed(unfit)}."
        gone = [name for name in gone if name in piece.fits]
    if gone:
        yield f"{listed(gone)} had accused falsely, which the murderer cannot do."


def _asides(own: Sequence[Event], before: Sequence[str], after: Sequence[str]) -> Iterator[str]:
    for event in own:
        if event.kind is Kind.EVIDENCE and set(before) <= set(event.others):
            yield f"{event.title} That fitted all your suspects."
    if back := [name for name in after if name not in before]:
        yield f"The narrators took back what cleared {listed(back)}."
    if rumoured := list(dict.fromkeys(e.about for e in own if e.kind is Kind.HEARSAY)):
        yield f"Hearsay pointed at {listed(rumoured)}, and proved nothing."


def _walk(own: Sequence[Event]) -> Trail:
    start, moved, searched = (
        tuple(event.at for event in own if event.kind is kind and event.at)
        for kind in (Kind.SET_OUT, Kind.MOVED, Kind.SEARCHED)
    )
    return Trail(start[0], moved, searched)
