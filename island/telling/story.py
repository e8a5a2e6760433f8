"""One character's day, as they lived it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from island.rules.clock import in_steps
from island.rules.events import Event, Kind, Shield, Source
from island.rules.inputs import CARRY_ON, Fate, Verdict
from island.rules.scenario import Setting
from island.telling.words import DANGERS, item_name, item_use, listed


@dataclass(frozen=True, slots=True)
class Beat:
    kind: Kind
    step: int
    headline: str
    text: str = ""


_VERDICTS: dict[str, str] = {
    Verdict.RIGHT: "You were right.",
    Verdict.WRONG: "You were wrong, and are written out of the story.",
    Verdict.UNHEARD: "Someone else had already named the murderer.",
    Verdict.TOO_LATE: "The raft had sailed before you could be heard.",
}
_SOURCES: dict[str, str] = {
    Source.LAIR: "Smokie’s hoard holds a clue",
    Source.NARRATORS: "The narrators hand you a clue",
}


def tell_story(setting: Setting, viewer: str, events: Iterable[Event]) -> list[Beat]:
    teller = _Teller(setting, viewer, [event for event in events if not event.public])
    return [
        Beat(event.kind, event.step, _HEADLINES[event.kind](teller, event), teller.text(event))
        for event in teller.events
    ]


def tell_verdict(setting: Setting, viewer: str, events: Iterable[Event]) -> str:
    """What came of the viewer's own accusation, if they made one."""
    heard = (event for event in events if event.kind is Kind.VERDICT)
    return " ".join(beat.headline for beat in tell_story(setting, viewer, heard))


@dataclass(frozen=True, slots=True)
class _Teller:
    setting: Setting
    viewer: str
    events: list[Event]

    def where(self, event: Event) -> str:
        return self.setting.describe(event.at) if event.at else ""

    def text(self, event: Event) -> str:
        if event.kind is Kind.ITEM and self.viewer in event.others:
            return item_use(event.about)
        if event.kind is Kind.SET_OUT and event.why:
            refused = any(each.kind is Kind.REFUSED for each in self.events)
            return f"No {'legal ' * refused}order came from you, so you stay where you are."
        if event.kind is Kind.INTERROGATION:
            return "The answers join this day’s bulletin when its cycle closes."
        if event.kind in (Kind.SECRET, Kind.CHOSE) and event.amount:
            return f"{event.text}\n{self.old_clue()}".strip()
        return event.text

    def old_clue(self) -> str:
        """The same words whoever's clue it is, so that they clear nobody and point at nobody."""
        follows = any(each.kind in (Kind.TAILED, Kind.CIRCLE) for each in self.events)
        held = "you or your leader had already found" if follows else "you already hold"
        return f"You learn nothing new: the clue is your own, or one that {held}."

    def tailed(self, event: Event) -> str:
        others = [name for name in event.others if name != event.about]
        return f"You tail {event.about}." + (f" You also see {listed(others)}." if others else "")

    def circle(self, event: Event) -> str:
        circle = f"You and {listed(event.others)} are tailing in a circle"
        if not event.about:
            return f"{circle}. With no route agreed, each of you stays put."
        lead = "your" if event.about == self.viewer else f"{event.about}’s"
        return f"{circle}, and set out together from {lead} square."

    def set_out(self, event: Event) -> str:
        late = f", {in_steps(event.amount)} late because of the Sickness" if event.amount else ""
        return f"The day starts at {self.where(event)}{late}."

    def moved(self, event: Event) -> str:
        if event.why:
            return f"You come out at {self.where(event)}."
        terrain = self.setting.board.terrain[event.at].name.lower() if event.at else ""
        verb = {
            "ocean": "swim to",
            "river": "wade to",
            "rock": "scramble to",
            "mountain": "hike to",
        }
        return f"You {verb.get(terrain, 'walk to')} {self.where(event)}."

    def searched(self, event: Event) -> str:
        search = f"You investigate {self.where(event)}."
        then = [other for other in self.events if other.step == event.step]
        if any(other.kind is Kind.CLUE and other.why != Source.SECRET for other in then):
            return search
        if any(other.kind is Kind.SECRET for other in then):
            nothing = "no new clue" if event.amount else "no clue"
            return f"{search} The place itself hides {nothing}, but that is not all."
        return f"{search} {'No new clues.' if event.amount else 'No clue lies here.'}"

    def shelter(self, event: Event) -> str:
        if event.about == "empty":
            return f"{self.where(event)} is empty: a safe place to sleep."
        return f"Someone lives in {self.where(event)}. It is not safe at night."

    def item(self, event: Event) -> str:
        taker = "You gain" if self.viewer in event.others else f"{event.others[0]} gains"
        return f"{taker} Stuff: {item_name(event.about)}."

    def night(self, event: Event) -> str:
        if event.why == Shield.SHELTER:
            return "You sleep in safety."
        if event.why:
            shield = "immunity" if event.why == Shield.IMMUNITY else item_name(event.why)
            return f"Your {shield} saves you from {DANGERS[event.others[0]]}."
        if event.to:
            return f"The Others carry you off. You wake at {self.setting.describe(event.to)}."
        if event.about == Fate.SICKNESS:
            return "You catch the Sickness, and lose the first two steps of the next day."
        return "Smokie scans you as you sleep." if event.about == Fate.SMOKIE else "A quiet night."

    def interrogation(self, event: Event) -> str:
        if event.who == self.viewer:
            return f"You interrogate {event.about}."
        return f"{event.who} interrogates you."

    def confiscated(self, event: Event) -> str:
        thing = item_name(event.about) if event.why == "item" else f"clue about {event.about}"
        return f"The narrators take back your {thing}."


_HEADLINES: dict[Kind, Callable[[_Teller, Event], str]] = {
    Kind.REFUSED: lambda _, e: f"Refused ({e.about}).",
    Kind.TAILED: _Teller.tailed,
    Kind.CIRCLE: _Teller.circle,
    Kind.SET_OUT: _Teller.set_out,
    Kind.MOVED: _Teller.moved,
    Kind.WAITED: lambda teller, e: f"You wait at {teller.where(e)}.",
    Kind.SEARCHED: _Teller.searched,
    Kind.SHELTER: _Teller.shelter,
    Kind.CLUE: lambda _, e: f"{_SOURCES.get(e.why, 'A clue')}: {e.about} is innocent.",
    Kind.SECRET: lambda _, e: e.title,
    Kind.DELAYED: lambda _, e: f"It costs you {in_steps(e.amount)}.",
    Kind.ITEM: _Teller.item,
    Kind.CHOSE: lambda _, e: "You carry on." if e.about == CARRY_ON else f"The choice: {e.title}",
    Kind.CUT_SHORT: lambda *_: "The light fails before the end of your route.",
    Kind.ENDED: lambda teller, e: f"Your day ends at {teller.where(e)}.",
    Kind.NIGHT: _Teller.night,
    Kind.SCANNED: lambda _, e: f"It takes a copy of your clue about {e.about} to its lair.",
    Kind.INTERROGATION: _Teller.interrogation,
    Kind.LAPSED: lambda _, e: f"Your questions for {e.about} lapsed. You keep your Sticks.",
    Kind.CONFISCATED: _Teller.confiscated,
    Kind.VERDICT: lambda _, e: f"You accused {e.about}. {_VERDICTS[e.why]}",
}
