"""A day's headline and first lines, written from its public events alone.

A camp may be false (P3), so one is only ever "reported". Nothing is said of why anybody did
anything, since no public event gives a reason.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from island.rules.events import Event, Kind
from island.rules.phrases import capital
from island.rules.scenario import Setting
from island.rules.squares import Square
from island.telling.bulletin import tell_bulletin
from island.telling.camps import Camp, camps_by_day
from island.telling.words import listed, number_word, spelt

_MOST_LINES = 4
_MOST_NAMES = 4
_STALE = 25  # what a story loses if yesterday's headline was of its kind


@dataclass(frozen=True, slots=True)
class Splash:
    """The top of a front page. `who` are those whom its headline is about."""

    headline: str
    lines: tuple[str, ...]
    who: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class _Story:
    kind: str
    weight: int
    who: Sequence[str]
    headlines: Sequence[str]  # the days take turns with these, and with the lines
    lines: Sequence[str] = ()


def tell_splash(
    setting: Setting, days: Iterable[Iterable[Event]], starts: Mapping[str, Square] | None = None
) -> Splash:
    """For the last of `days`, which has each day's events from day 1."""
    public = [[event for event in events if event.public] for events in days]
    stories: list[_Story] = []
    for number, (events, night) in enumerate(
        zip(public, camps_by_day(public, starts), strict=True)
    ):
        stale = stories[0].kind if stories else ""
        stories = sorted(
            _Desk(setting, number + 1, events, night).stories(),
            key=lambda story: _STALE * (story.kind == stale) - story.weight,
        )
    day, lead = len(public), stories[0]
    lines = [capital(story.lines[day % len(story.lines)]) for story in stories if story.lines]
    return Splash(
        capital(lead.headlines[day % len(lead.headlines)]),
        (*tell_bulletin(setting, public[-1]).news, *lines)[:_MOST_LINES],
        tuple(lead.who),
    )


@dataclass(frozen=True, slots=True)
class _Desk:
    setting: Setting
    day: int
    events: Sequence[Event]
    night: Sequence[Camp]

    def stories(self) -> Iterator[_Story]:
        yield from self._verdicts()
        yield from self._interrogations()
        yield from self._taken()
        yield from self._missing()
        yield from self._camps()
        yield from self._journeys()
        yield self._count()

    def _verdicts(self) -> Iterator[_Story]:
        """These have no lines of their own, since the bulletin's news tells them."""
        for end in (event for event in self.events if event.kind is Kind.CHAMPION):
            if end.who == end.about:
                yield _Story("end", 300, [end.who], [f"{end.who} gets away with murder"])
            else:
                unmasked = [f"{end.who} unmasks {end.about}", f"It was {end.about}!"]
                yield _Story("end", 300, [end.about, end.who], unmasked)
        if out := [event.who for event in self.events if event.kind is Kind.WRITTEN_OUT]:
            who = self._in_brief(out)
            wrong = [f"{who} written out", f"False accusation is the end of {who}"]
            yield _Story("out", 200, out, wrong[: 1 if out[1:] else 2])

    def _interrogations(self) -> Iterator[_Story]:
        answers: dict[tuple[str, str], list[str]] = {}
        for event in self.events:
            if event.kind is Kind.ANSWERED:
                answers.setdefault((event.about, event.who), []).append(event.text)
        if len(answers) > 1:
            asked = list(dict.fromkeys(who for _, who in answers))
            pairs = [f"{asker} questioned {who}" for asker, who in answers]
            headlines = [f"Questions for {self._in_brief(asked)}"]
            held = f"There were {spelt(len(answers), 'interrogation')}"
            lead = ": " if len(pairs) < _MOST_NAMES else ". Among them, "
            line = f"{held}{lead}{listed(pairs[: _MOST_NAMES - 1])}."
            yield _Story("asked", 62, asked, headlines, [line])
        elif answers:
            (((asker, who), said),) = answers.items()
            put = f"{asker} put {spelt(len(said), 'question')} to {who}"
            if any(said):
                headlines = [f"{asker} puts {who} on the spot", f"{who} faces {asker}’s questions"]
                yield _Story("asked", 58, [who, asker], headlines, [f"{put}."])
            else:
                headlines = [f"{who} says nothing", f"No answer from {who}"]
                yield _Story("asked", 64, [who], headlines, [f"{put}, and got no answer."])

    def _taken(self) -> Iterator[_Story]:
        if not (camps := [camp for camp in self.night if camp.taken_to]):
            return
        names, taken = [camp.who for camp in camps], self.setting.rules.words.taken
        who = self._in_brief(names)
        headlines = [f"{who} {taken} after dark", f"{who} {taken} in the night"]
        lines = [f"{_some(names)} were {taken} in the night."]
        if len(camps) == 1:
            at, to = self._where(camps[0].at), self._where(camps[0].taken_to)
            lines = [
                f"{who} was {taken} from {at}, and wakes at {to}.",
                f"{who} lay down at {at}, was {taken}, and wakes at {to}.",
            ]
        elif len(camps) < _MOST_NAMES:
            first, *rest = camps
            wake = [f"{first.who} wakes at {self._where(first.taken_to)}"]
            wake += [f"{camp.who} at {self._where(camp.taken_to)}" for camp in rest]
            lines = [f"{capital(taken)} in the night, {listed(wake)}."]
        yield _Story("taken", 52 + 3 * min(len(camps), 4), names, headlines, lines)

    def _missing(self) -> Iterator[_Story]:
        if names := [camp.who for camp in self.night if not camp.at]:
            who = self._in_brief(names)
            headlines = [f"No word of {who}", f"{who} unaccounted for"]
            lines = [
                f"There is no report of where {_some(names)} spent the night.",
                f"The whereabouts of {_some(names)} are unknown.",
            ]
            yield _Story("missing", 50, names, headlines, lines)
        back = [camp for camp in self.night if camp.at and not camp.before and self.day > 1]
        if names := [camp.who for camp in back]:
            line = f"{_some(names)}, unaccounted for the night before, {_is(names)} reported again"
            where = f", at {self._where(back[0].at)}" if len(back) == 1 else ""
            headlines = [f"{self._in_brief(names)} back on the map"]
            yield _Story("back", 33, names, headlines, [f"{line}{where}."])

    def _camps(self) -> Iterator[_Story]:
        camps = self._by_square()
        if names := camps.pop(self.setting.raft, None):
            goal = self.setting.rules.words.goal
            headlines = [f"{self._in_brief(names)} reported at {goal}"]
            line = f"{_some(names)} {_is(names)} reported at {goal}, where accusations are made."
            yield _Story("goal", 25 + 45 * self.day // self.setting.days, names, headlines, [line])
        for place in self.setting.places:
            if place.lair and (names := camps.pop(place.at, None)):
                headlines = [f"{self._in_brief(names)} reported at {place.name}"]
                line = f"Reports put {_some(names)} at {self._where(place.at)}."
                yield _Story("lair", 45, names, headlines, [line])
        crowds = [(at, names) for at, names in camps.items() if len(names) > 1]
        for at, names in sorted(crowds, key=lambda crowd: -len(crowd[1]))[:1]:
            who, named = self._in_brief(names), self.setting.place_at.get(at)
            there = f"at {named.name}" if named else "in one camp"
            headlines = [f"{who} reported {there}", f"Reports put {who} {there}"]
            lines = [
                f"{_some(names)} are reported to have shared a camp at {self._where(at)}.",
                f"Reports put {_some(names)} together at {self._where(at)}.",
            ]
            yield _Story("crowd", 26 + 5 * min(len(names), 7), names, headlines, lines)

    def _journeys(self) -> Iterator[_Story]:
        most = max((camp.distance or 0 for camp in self.night), default=0)
        furthest = [camp for camp in self.night if camp.distance == most]
        if most > 1 and len(furthest) < _MOST_NAMES:
            names, far = [camp.who for camp in furthest], spelt(most, "square")
            first, alone = furthest[0], len(furthest) == 1
            way = f" from {self._where(first.before)} to {self._where(first.at)}" if alone else ""
            headlines = [f"{self._in_brief(names)} reported {far} away"]
            whose = f"{first.who}’s" if alone else f"shared by {_some(names)}"
            line = f"The longest reported move is {whose}: {far}{way}."
            yield _Story("far", 22 + 3 * min(most, 12) * alone, names, headlines, [line])
        if names := [camp.who for camp in self.night if camp.distance == 0]:
            headlines = [f"No move reported for {self._in_brief(names)}"]
            line = f"{_some(names)} {_is(names)} reported in the same place as before."
            yield _Story("still", 20, names, headlines, [line])

    def _count(self) -> _Story:
        """There is always this to say."""
        camps, world = len(self._by_square()), self.setting.rules.words.world
        counted = (
            f"{spelt(camps, 'camp')} {'is' if camps == 1 else 'are'}" if camps else "no camp is"
        )
        headlines = [f"Another night for {world}", f"Night falls on {world}"]
        return _Story("count", 0, [], headlines, [f"In all, {counted} reported."])

    def _by_square(self) -> dict[Square, list[str]]:
        camps: dict[Square, list[str]] = {}
        for camp in self.night:
            if camp.at:
                camps.setdefault(camp.at, []).append(camp.who)
        return camps

    def _in_brief(self, names: Sequence[str]) -> str:
        """A headline has room for two names."""
        people = self.setting.rules.words.people
        return listed(names) if len(names) <= 2 else f"{number_word(len(names))} {people}"

    def _where(self, square: Square | None) -> str:
        return self.setting.describe(square) if square else ""


def _some(names: Sequence[str]) -> str:
    if len(names) <= _MOST_NAMES:
        return listed(names)
    shown = _MOST_NAMES - 1
    return listed([*names[:shown], f"{number_word(len(names) - shown)} others"])


def _is(names: Sequence[str]) -> str:
    return "is" if len(names) == 1 else "are"
