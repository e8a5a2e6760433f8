"""The scratch pad on which one stage of a day is worked out. It never outlives the stage."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from island.rules.board import Terrain
from island.rules.events import Event, Kind, Source
from island.rules.gear import Effect, Gear, used_up
from island.rules.hiding import Hiding
from island.rules.refusals import Part, Refusal
from island.rules.scenario import Evidence, Scenario
from island.rules.squares import Square
from island.rules.world import Castaway, World

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Outcome:
    world: World
    events: tuple[Event, ...]


def extended(known: tuple[T, ...], values: Iterable[T]) -> tuple[T, ...]:
    """The very same tuple, if none of the values is new."""
    for value in values:
        if value not in known:
            known += (value,)
    return known


class Ledger:
    def __init__(self, scenario: Scenario, world: World) -> None:
        self.scenario, self.rules = scenario, scenario.setting.rules
        self.hiding = Hiding(scenario, world.traces)
        self.cast: dict[str, Castaway] = dict(world.cast)
        self.claimed = list(world.claimed)
        self.events: list[Event] = []

    def change(self, name: str, **changes: Any) -> None:
        self.cast[name] = replace(self.cast[name], **changes)

    def remember(self, name: str, field: str, *values: str) -> bool:
        """Add to one of a castaway's lists of things known, and say whether any was new."""
        known: tuple[str, ...] = getattr(self.cast[name], field)
        longer = extended(known, values)
        if longer is not known:
            self.change(name, **{field: longer})
        return longer is not known

    def forget(self, name: str, field: str, value: str) -> None:
        if value in (known := getattr(self.cast[name], field)):
            self.change(name, **{field: tuple(each for each in known if each != value)})

    def tell(
        self,
        names: Iterable[str],
        kind: Kind,
        step: int = 0,
        at: Square | None = None,
        to: Square | None = None,
        about: str = "",
        why: str = "",
        others: tuple[str, ...] = (),
        amount: int = 0,
        title: str = "",
        text: str = "",
    ) -> None:
        """Each hears it alone, so that no event shows who else was there."""
        for who in names:
            self.events.append(
                Event(
                    kind,
                    who,
                    audience=(who,),
                    step=step,
                    at=at,
                    to=to,
                    about=about,
                    why=why,
                    others=others,
                    amount=amount,
                    title=title,
                    text=text,
                )
            )

    def announce(self, kind: Kind, who: str, **details: Any) -> None:
        self.events.append(Event(kind, who, public=True, **details))

    def note(self, kind: Kind, who: str = "", **details: Any) -> None:
        self.events.append(Event(kind, who, **details))

    def refuse(self, who: str, part: Part, refusal: Refusal) -> None:
        self.tell([who], Kind.REFUSED, about=part, why=refusal.why, text=refusal.message)

    def pass_over(self, who: str, part: str, ignored: tuple[str, ...]) -> None:
        """Tell narrators of words that the reading of an accepted decision left out."""
        if ignored:
            words = ", ".join(f"“{each}”" for each in ignored)
            self.note(Kind.WARNING, who, text=f"Passed over in {who}’s {part}: {words}")

    def give_clue(self, names: Iterable[str], clears: str, source: Source, step: int = 0) -> None:
        """One's own clue, or one already held, is not acquired (C2)."""
        text = self.scenario.role[clears].clue_text
        for name in names:
            if name != clears and self.remember(name, "clues", clears):
                self.tell([name], Kind.CLUE, step=step, about=clears, why=source, text=text)

    def give_evidence(self, names: Iterable[str], piece: Evidence, step: int, at: Square) -> None:
        for name in names:
            if self.remember(name, "evidence", piece.id):
                self.tell(
                    [name],
                    Kind.EVIDENCE,
                    step,
                    at,
                    to=piece.leads_to,
                    about=piece.id,
                    others=piece.fits,
                    title=piece.claim,
                    text=piece.text,
                )
                if piece.leads_to:
                    self.give_lead(name, piece.leads_to)

    def give_lead(self, name: str, square: Square) -> None:
        self.remember(name, "leads", square)
        self.forget(name, "barren", square)

    def give_item(self, name: str, item: str) -> None:
        self.change(name, stuff=(*self.cast[name].stuff, item))

    def spend(self, name: str, item: str) -> None:
        stuff = list(self.cast[name].stuff)
        stuff.remove(item)
        self.change(name, stuff=tuple(stuff))

    def use_up(self, name: str, gear: Iterable[Gear]) -> None:
        for each in gear:
            self.spend(name, each.id)
            self.tell([name], Kind.USED_UP, about=each.id)

    def spend_on(self, name: str, effect: Effect, distance: int) -> None:
        """What it takes to tail or interrogate somebody so many squares away (G2, G3)."""
        stuff = self.cast[name].stuff
        if (gear := self.rules.held(stuff, effect)[0]).once:
            self.spend(name, gear.id)
        # What was used up for today's interrogation serves for today's tail too.
        gone = [e.about for e in self.events if e.kind is Kind.USED_UP and e.who == name]
        held = self.rules.held((*stuff, *gone), Effect.REACH)
        needed = used_up(held, distance - self.rules.reach)
        self.use_up(name, (each for each in needed if each.id not in gone))

    def show_station(self, names: Iterable[str], square: Square, step: int = 0) -> None:
        """Those who investigate a station or sleep there learn whether it is lived in (N1)."""
        if self.scenario.setting.board.terrain[square] is not Terrain.STATION:
            return
        state = "lived-in" if self.scenario.is_lived_in(square) else "empty"
        find = self.scenario.find_at.get(square)
        text = find.shelter_text if find else ""
        for name in names:
            if self.remember(name, "stations", square):
                self.tell([name], Kind.SHELTER, step=step, at=square, about=state, text=text)
