"""What one player could not know: what they missed, and how everyone else was doing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from island.replay.ploys import Deed, deeds_in
from island.rules.accusations import way_home
from island.rules.events import Kind
from island.rules.hiding import Hiding
from island.rules.inputs import Verdict
from island.rules.knowledge import know
from island.rules.ledger import Outcome
from island.rules.phrases import counted
from island.rules.scenario import Scenario
from island.rules.squares import Square, king_distance
from island.telling.words import listed

_ON_FOOT = (Kind.SET_OUT, Kind.MOVED, Kind.SEARCHED)
_VERDICTS: dict[str, str] = {
    Verdict.RIGHT: "and was right",
    Verdict.WRONG: "and was written out",
    Verdict.UNHEARD: "but somebody was heard first",
    Verdict.TOO_LATE: "but was too late",
    Verdict.THIN: "but the case was too thin",
}


@dataclass(frozen=True, slots=True)
class Miss:
    kind: Literal["clue", "evidence"]
    title: str
    rules_out: tuple[str, ...]
    at: Square
    distance: int  # in squares, at their nearest
    how_near: str


@dataclass(frozen=True, slots=True)
class Pursuer:
    """As their last day's results left them."""

    who: str
    left: int
    way_home: int | None
    accusation: str
    cleared: int


@dataclass(frozen=True, slots=True)
class Hindsight:
    murderer: str
    misses: tuple[Miss, ...]
    pursuers: tuple[Pursuer, ...]  # the closest first
    place: str  # theirs among the pursuers
    brushes: str
    deeds: tuple[Deed, ...]


def hindsight_of(scenario: Scenario, days: Sequence[Outcome], name: str) -> Hindsight:
    """Each day has all its events, and its world as it was before accusations were heard."""
    innocents = [who for who in scenario.setting.suspects if who != scenario.murderer]
    champion = next(event.who for event in days[-1].events if event.kind is Kind.CHAMPION)
    pursuers = sorted(
        (_pursuer(scenario, _in_play(days, who), who) for who in innocents),
        key=lambda p: (p.who != champion, p.left, p.way_home is None, p.way_home),
    )
    deeds = tuple(deeds_in(scenario, [day.events for day in days], days[-1].world.traces))
    if name == scenario.murderer:
        return Hindsight(name, (), tuple(pursuers), "", "", deeds)
    own = _in_play(days, name)
    misses = sorted(_misses(scenario, own, name), key=lambda m: (m.distance, -len(m.rules_out)))
    place, brushes = _place(pursuers, name), _brushes(scenario, own, name)
    return Hindsight(scenario.murderer, tuple(misses), tuple(pursuers), place, brushes, deeds)


def _in_play(days: Sequence[Outcome], name: str) -> list[Outcome]:
    return [day for day in days if not day.world.cast[name].written_out]


def _pursuer(scenario: Scenario, days: Sequence[Outcome], who: str) -> Pursuer:
    last = know(scenario, days[-1].world, who)
    accused = "".join(
        f"Named {event.about} on day {len(days)}, {_VERDICTS[event.why]}."
        for event in days[-1].events
        if (event.kind, event.who) == (Kind.VERDICT, who)
    )
    left, others = len(last.suspects), len(scenario.setting.suspects) - 1
    return Pursuer(who, left, way_home(scenario.setting, last.me), accused, others - left)


def _place(pursuers: Sequence[Pursuer], name: str) -> str:
    own = next(each.left for each in pursuers if each.who == name)
    ahead = sum(each.left < own for each in pursuers)
    others = counted(len(pursuers) - 1, "other investigator")
    if ahead == len(pursuers) - 1 > 0:
        return "Everyone else had fewer suspects."
    return f"{ahead} of the {others} had fewer suspects." if ahead else "Nobody had fewer suspects."


def _brushes(scenario: Scenario, days: Sequence[Outcome], name: str) -> str:
    met = [
        str(number)
        for number, day in enumerate(days, 1)
        if any(
            e.kind is Kind.MEETING and {name, scenario.murderer} <= {*e.others} for e in day.events
        )
    ]
    if not met:
        return f"Your path never crossed {scenario.murderer}’s."
    return f"Your path crossed {scenario.murderer}’s on day{'s' * (len(met) > 1)} {listed(met)}."


def _misses(scenario: Scenario, days: Sequence[Outcome], name: str) -> Iterator[Miss]:
    """Whatever would have ruled out any of the suspects that they were left with."""
    left = know(scenario, days[-1].world, name).suspects
    for who in left:
        if dealt := scenario.role[who].clue:
            title = f"The clue that clears {who}."
            yield Miss("clue", title, (who,), *_dealt_find(scenario, days, name, dealt))
    for piece in scenario.evidence:
        if out := tuple(who for who in left if who not in piece.fits):
            yield Miss("evidence", piece.claim, out, *_dealt_find(scenario, days, name, piece.at))
    for trace in days[-1].world.traces:
        if out := tuple(who for who in left if who not in trace.fits):
            lay = {n: trace.at for n, day in enumerate(days, 1) if trace in day.world.traces}
            yield Miss("evidence", trace.claim, out, trace.at, *_nearest(days, name, lay))


def _dealt_find(
    scenario: Scenario, days: Sequence[Outcome], name: str, dealt: Square
) -> tuple[Square, int, str]:
    lay = {n: Hiding(scenario, day.world.traces).now_at(dealt) for n, day in enumerate(days, 1)}
    distance, said = _nearest(days, name, lay)
    if moved := [number for number, at in lay.items() if at != dealt]:
        origin = scenario.setting.describe(dealt)
        said += f" {scenario.murderer} moved it from {origin} on day {moved[0]}."
    return lay[len(days)], distance, said


def _nearest(days: Sequence[Outcome], name: str, lay: dict[int, Square]) -> tuple[int, str]:
    """`lay` has the square of a find on each day that it was there to be found."""
    distance, passed, day = min(
        (king_distance(event.at, at), event.kind is not Kind.SEARCHED, number)
        for number, at in lay.items()
        for event in days[number - 1].events
        if event.who == name and event.at and event.kind in _ON_FOOT
    )
    if distance:
        return distance, f"At your nearest, on day {day}, it was {counted(distance, 'square')} off."
    if passed:
        return 0, f"You stood on it on day {day}, and did not investigate."
    return 0, f"You found it on day {day}, but the narrators took it back."
