"""The rules that a scenario may declare (W1-W4). Every default is the standard game's."""

import math
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from island.rules.clock import SICK_START, STEP, STEPS_A_DAY
from island.rules.gear import STANDARD_GEAR, Effect, Gear
from island.rules.inputs import Fate, Ploy


@dataclass(frozen=True, slots=True)
class Words:
    """Each as it stands in the middle of a sentence."""

    world: str = "the island"
    people: str = "castaways"
    goal: str = "the raft"
    ending: str = "the raft sails"
    cliff: str = "cliff"
    lair: str = "Smokie’s lair"
    taken: str = "kidnapped"
    # These follow from the others, once a scenario has changed those.
    hoard: str = "Smokie’s hoard"
    copied: str = "It takes a copy of your clue about {name} to its lair."
    too_late: str = "The raft had sailed before you could be heard."


@dataclass(frozen=True, slots=True)
class Danger:
    fate: Fate
    name: str
    story: str
    odds: int = 25  # in a hundred nights


STANDARD_DANGERS = (
    Danger(Fate.NOTHING, "nothing", "A quiet night."),
    Danger(
        Fate.SICKNESS,
        "the Sickness",
        "You catch the Sickness, and lose the first {steps} of the next day.",
    ),
    Danger(Fate.SMOKIE, "Smokie", "Smokie scans you as you sleep."),
    Danger(Fate.KIDNAP, "the Others", "The Others carry you off."),
)


@dataclass(frozen=True, slots=True)
class Briefing:
    """One of the murderer's powers, as a scenario offers it (P1). All of this is public."""

    ploy: Ploy
    name: str
    text: str = ""
    trace: str = ""
    reach: int = 4  # in squares, from where the murderer wakes
    delay: int = 2 * STEP  # a roadblock's


@dataclass(frozen=True, slots=True)
class Court:
    """Which accusations are heard, by how many suspects their makers have left (A7)."""

    strong: int  # the most that a strong case leaves
    best_thin: int = 1
    first_thin: int = 1


@dataclass(frozen=True)
class Ruleset:
    steps: int = STEPS_A_DAY
    reach: int = 2
    tails: int = 1
    sticks: int = 1
    sick_start: int = SICK_START
    dangers: tuple[Danger, ...] = STANDARD_DANGERS  # in `Fate`'s order
    gear: tuple[Gear, ...] = STANDARD_GEAR
    powers: tuple[Briefing, ...] = ()
    court: Court | None = None
    evidence: int = 0  # how many pieces the deal hides
    words: Words = Words()

    @property
    def day(self) -> int:
        """In half steps."""
        return self.steps * STEP

    @property
    def has_evidence(self) -> bool:
        return self.evidence > 0

    @cached_property
    def danger(self) -> dict[str, Danger]:
        return {danger.fate: danger for danger in self.dangers}

    @cached_property
    def perils(self) -> tuple[Danger, ...]:
        """The dangers that do something, and can be rolled."""
        return tuple(each for each in self.dangers if each.odds and each.fate is not Fate.NOTHING)

    @cached_property
    def die(self) -> tuple[Fate, ...]:
        """The night's die, with the fewest faces that give the odds (W2)."""
        face = math.gcd(*(danger.odds for danger in self.dangers)) or 1
        return tuple(danger.fate for danger in self.dangers for _ in range(danger.odds // face))

    @cached_property
    def item(self) -> dict[str, Gear]:
        return {gear.id: gear for gear in self.gear}

    @cached_property
    def choices(self) -> tuple[str, ...]:
        """The items from which each player picks one."""
        return tuple(gear.id for gear in self.gear if gear.choice)

    @cached_property
    def power(self) -> dict[str, Briefing]:
        return {briefing.ploy: briefing for briefing in self.powers}

    @cached_property
    def _by_effect(self) -> dict[Effect, list[Gear]]:
        lasting_first = sorted(self.gear, key=lambda gear: gear.once)
        return {each: [gear for gear in lasting_first if gear.effect is each] for each in Effect}

    def chance(self, fate: Fate) -> float:
        return self.danger[fate].odds / 100

    def held(self, stuff: Collection[str], effect: Effect) -> list[Gear]:
        """In the order in which they are drawn on. Two of a kind do not add up (G2)."""
        return [gear for gear in self._by_effect[effect] if gear.id in stuff]

    def bonus(self, stuff: Collection[str], effect: Effect) -> int:
        return sum(gear.amount for gear in self.held(stuff, effect))

    def shield(self, stuff: Collection[str], fate: Fate) -> Gear | None:
        """The item that would keep this fate off."""
        if fate is Fate.NOTHING:
            return None
        wards = [gear for gear in self.held(stuff, Effect.WARD) if gear.against == fate]
        shields = [*wards, *self.held(stuff, Effect.SHELTER)]
        return min(shields, key=lambda gear: gear.once, default=None)


STANDARD = Ruleset()
