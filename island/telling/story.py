"""One character's day, as they lived it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from island.rules.clock import in_steps
from island.rules.events import Event, Kind, Shield, Source
from island.rules.inputs import CARRY_ON, Fate, Verdict
from island.rules.phrases import capital, one_of
from island.rules.ruleset import Ruleset
from island.rules.scenario import Item, Setting, Subject
from island.telling.words import danger_name, item_name, item_use, listed, spelt_steps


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
    Verdict.THIN: "Your case was too thin to be heard.",
}
_TIPS: dict[str, str] = {
    Subject.CLUE: "A clue lies at {}.",
    Subject.EVIDENCE: "Evidence lies at {}.",
    Subject.BARREN: "Nothing is hidden at {}.",
    "empty": "{} is empty: a safe place to sleep.",
    "lived-in": "Someone lives in {}. It is not safe at night.",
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


def tell_tip(setting: Setting, event: Event) -> str:
    return _TIPS[event.about].format(event.to and setting.describe(event.to))


def tell_power(setting: Setting, event: Event) -> str:
    """What follows "use"."""
    at, to = (square and setting.describe(square) for square in (event.at, event.to))
    where = f", from {at} to {to}" if to else f" at {at}" if at else ""
    return setting.rules.power[event.about].name + where


@dataclass(frozen=True, slots=True)
class _Teller:
    setting: Setting
    viewer: str
    events: list[Event]

    @property
    def rules(self) -> Ruleset:
        return self.setting.rules

    def where(self, event: Event) -> str:
        return self.setting.describe(event.at) if event.at else ""

    def text(self, event: Event) -> str:
        if event.kind is Kind.ITEM and self.viewer in event.others:
            return item_use(event.about, self.setting)
        if event.kind is Kind.EVIDENCE:
            return self.evidence(event)
        if event.kind is Kind.SET_OUT and event.why:
            refused = any(each.kind is Kind.REFUSED for each in self.events)
            return f"No {'legal ' * refused}order came from you, so you stay where you are."
        if event.kind is Kind.INTERROGATION:
            return "The answers join this day’s bulletin when its cycle closes."
        if event.kind in (Kind.SECRET, Kind.CHOSE) and event.amount:
            return f"{event.text}\n{self.old_clue()}".strip()
        return event.text

    def evidence(self, event: Event) -> str:
        is_a_list = one_of(event.others) in event.title
        fits = "" if is_a_list else f"That fits {listed(event.others)}."
        lead = f"What lay here was taken to {self.setting.describe(event.to)}." if event.to else ""
        return "\n".join(filter(None, [event.text, f"{fits} {lead}".strip()]))

    def clue(self, event: Event) -> str:
        sources: dict[str, str] = {
            Source.LAIR: f"{capital(self.rules.words.hoard)} holds a clue",
            Source.NARRATORS: "The narrators hand you a clue",
        }
        return f"{sources.get(event.why, 'A clue')}: {event.about} is innocent."

    def delayed(self, event: Event) -> str:
        block = f"{event.title}: someone has blocked the way. " if event.title else ""
        return f"{block}It costs you {in_steps(event.amount)}."

    def verdict(self, event: Event) -> str:
        is_late = event.why == Verdict.TOO_LATE
        outcome = self.rules.words.too_late if is_late else _VERDICTS[event.why]
        return f"You accused {event.about}. {outcome}"

    def lapsed(self, event: Event) -> str:
        kept = self.rules.item[Item.STICKS].called
        return f"Your questions for {event.about} lapsed. You keep your {kept}."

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
        sickness = danger_name(Fate.SICKNESS, self.setting)
        late = f", {in_steps(event.amount)} late because of {sickness}" if event.amount else ""
        return f"The day starts at {self.where(event)}{late}."

    def moved(self, event: Event) -> str:
        if event.why:
            return f"You come out at {self.where(event)}."
        verb = self.setting.board.ground_at(event.at).verb if event.at else "walk"
        return f"You {verb} to {self.where(event)}."

    def searched(self, event: Event) -> str:
        search = f"You investigate {self.where(event)}."
        then = [other for other in self.events if other.step == event.step]
        if any(other.kind is Kind.CLUE and other.why != Source.SECRET for other in then):
            return search
        if any(other.kind in (Kind.SECRET, Kind.EVIDENCE, Kind.TIP) for other in then):
            nothing = "no new clue" if event.amount else "no clue"
            return f"{search} The place itself hides {nothing}, but that is not all."
        return f"{search} {'No new clues.' if event.amount else 'No clue lies here.'}"

    def shelter(self, event: Event) -> str:
        return _TIPS[event.about].format(self.where(event))

    def item(self, event: Event) -> str:
        taker = "You gain" if self.viewer in event.others else f"{event.others[0]} gains"
        return f"{taker} Stuff: {item_name(event.about, self.setting)}."

    def night(self, event: Event) -> str:
        if event.why == Shield.SHELTER:
            return "You sleep in safety."
        if event.why:
            shield = item_name(event.why, self.setting)  # or "immunity"
            return f"Your {shield} saves you from {danger_name(event.others[0], self.setting)}."
        story = self.rules.danger[event.about].story
        story = story.replace("{steps}", spelt_steps(self.rules.sick_start))
        return f"{story} You wake at {self.setting.describe(event.to)}." if event.to else story

    def interrogation(self, event: Event) -> str:
        if event.who == self.viewer:
            return f"You interrogate {event.about}."
        return f"{event.who} interrogates you."

    def confiscated(self, event: Event) -> str:
        is_item = event.why == "item"
        thing = item_name(event.about, self.setting) if is_item else f"clue about {event.about}"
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
    Kind.CLUE: _Teller.clue,
    Kind.EVIDENCE: lambda _, e: f"Evidence. {e.title}",
    Kind.HEARSAY: lambda _, e: f"Hearsay: that points at {e.about}, and proves nothing.",
    Kind.TIP: lambda teller, e: f"A sure tip. {tell_tip(teller.setting, e)}",
    Kind.POWER: lambda teller, e: f"You use {tell_power(teller.setting, e)}.",
    Kind.USED_UP: lambda teller, e: f"You use up your {item_name(e.about, teller.setting)}.",
    Kind.SECRET: lambda _, e: e.title,
    Kind.DELAYED: _Teller.delayed,
    Kind.ITEM: _Teller.item,
    Kind.CHOSE: lambda _, e: "You carry on." if e.about == CARRY_ON else f"The choice: {e.title}",
    Kind.CUT_SHORT: lambda *_: "The light fails before the end of your route.",
    Kind.ENDED: lambda teller, e: f"Your day ends at {teller.where(e)}.",
    Kind.NIGHT: _Teller.night,
    Kind.SCANNED: lambda teller, e: teller.rules.words.copied.replace("{name}", e.about),
    Kind.INTERROGATION: _Teller.interrogation,
    Kind.LAPSED: _Teller.lapsed,
    Kind.CONFISCATED: _Teller.confiscated,
    Kind.VERDICT: _Teller.verdict,
}
