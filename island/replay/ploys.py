"""Each use of one of the murderer's powers: what it did, and who found its trace (P2-P6)."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter

from island.rules.clock import in_steps
from island.rules.events import Event, Kind
from island.rules.hiding import Hiding
from island.rules.inputs import Ploy
from island.rules.powers import TRACE
from island.rules.scenario import Evidence, Scenario, Setting
from island.telling.story import tell_power
from island.telling.words import listed

Days = Sequence[Sequence[Event]]  # each day's events, from day 1


@dataclass(frozen=True, slots=True)
class Deed:
    day: int
    use: Event
    title: str
    effect: str
    trace: str  # a second lie leaves none to find


def hiding_after(scenario: Scenario, days: Days) -> Hiding:
    """Where things lie. Events do not say whom a trace fits, so these traces fit nobody."""
    uses = (event for day in days for event in day if event.kind is Kind.POWER)
    traces = (Evidence(TRACE + e.about, e.at, "", (), leads_to=e.to) for e in uses if e.at)
    return Hiding(scenario, tuple(traces))


def deeds_in(scenario: Scenario, days: Days, traces: Iterable[Evidence] = ()) -> Iterator[Deed]:
    """As far as `days` go. With the world's `traces`, it can say whom an unfound one fits."""
    fits = {trace.id: trace.fits for trace in traces}
    for number, day in enumerate(days, 1):
        for use in (event for event in day if event.kind is Kind.POWER):
            trace = _trace(days, TRACE + use.about, fits.get(TRACE + use.about)) if use.at else ""
            effect = _effect(scenario, use, days[number - 1 :])
            yield Deed(number, use, tell_power(scenario.setting, use), effect, trace)


def false_camp_in(events: Sequence[Event]) -> tuple[Event, Event] | None:
    """The end of the murderer's day, and their line in the bulletin, if the two disagree."""
    for use in events:
        if (use.kind, use.about) == (Kind.POWER, Ploy.FALSE_CAMP):
            own = {event.kind: event for event in events if event.who == use.who}
            ended, slept = own.get(Kind.ENDED), own.get(Kind.SLEPT)
            if ended and slept and slept.at == use.at != ended.at:
                return ended, slept
    return None


def _effect(scenario: Scenario, use: Event, since: Days) -> str:
    match use.about:
        case Ploy.MOVE_CLUE:
            return _moved(scenario, use)
        case Ploy.FALSE_CAMP:
            return _camped(scenario.setting, use, since[0])
        case Ploy.ROADBLOCK:
            return _blocked(since[0])
    return _lied(use.who, since)


def _moved(scenario: Scenario, use: Event) -> str:
    assert use.at
    things = [f"the clue that clears {name}" for name in scenario.clues_at(use.at)]
    things += [f"the evidence “{e.claim[:-1]}”" for e in scenario.evidence if e.at == use.at]
    return f"It moves {listed(things)}." if things else "Nothing lay there to move."


def _camped(setting: Setting, use: Event, events: Sequence[Event]) -> str:
    if camps := false_camp_in(events):
        true, shown = (event.at and setting.describe(event.at) for event in camps)
        return f"The bulletin shows {use.who} at {shown}. The true camp is at {true}."
    if any(e.to for e in events if (e.kind, e.who) == (Kind.NIGHT, use.who)):
        return f"It comes to nothing, as {use.who} is {setting.rules.words.taken} in the night."
    return f"It fools nobody, as {use.who} really does sleep there."


def _blocked(events: Sequence[Event]) -> str:
    stopped = [event for event in events if event.kind is Kind.DELAYED and event.title]
    if not stopped:
        return "Nobody runs into it."
    names = list(dict.fromkeys(event.who for event in stopped))
    return f"It costs {listed(names)} {in_steps(stopped[0].amount)}{' each' * (len(names) > 1)}."


def _lied(murderer: str, since: Days) -> str:
    for day in since:
        if asked := [e.who for e in day if (e.kind, e.about) == (Kind.INTERROGATION, murderer)]:
            own = [e.kind for e in day if (e.who, e.about) == (murderer, asked[0])]
            if Kind.ANSWERED not in own:
                return f"It is spent on {asked[0]}’s questions."
            lies = ("no lie", "only one lie", "two lies")[own.count(Kind.LIED)]
            return f"{murderer} tells {asked[0]} {lies}."
    return f"Nobody has interrogated {murderer} since."


def _trace(days: Days, trace: str, fits: tuple[str, ...] | None) -> str:
    found = [
        (number, event)
        for number, day in enumerate(days, 1)
        for event in day
        if (event.kind, event.about) == (Kind.EVIDENCE, trace)
    ]
    fits = found[0][1].others if found else fits
    by_day = groupby(found, key=itemgetter(0))
    finders = "; ".join(f"{listed([e.who for _, e in each])} (day {day})" for day, each in by_day)
    said = f"Found by {finders}." if finders else "Nobody has found it."
    return f"Its trace fits {listed(fits)}. {said}" if fits else f"It leaves a trace. {said}"
