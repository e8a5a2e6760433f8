"""The state of a game between two days."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from island.rules.board import Ignored
from island.rules.inputs import Fate, Question, Use
from island.rules.scenario import Evidence, Item, Scenario
from island.rules.squares import Square


@dataclass(frozen=True, slots=True)
class Exemptions:
    extra_steps: int = 0
    immune: tuple[Fate, ...] = ()
    ignored: Ignored = ()
    items: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Castaway:
    """One suspect. They know all of this about themselves."""

    name: str
    at: Square
    stuff: tuple[str, ...] = ()
    clues: tuple[str, ...] = ()  # whom they have cleared, oldest first
    secrets: tuple[str, ...] = ()  # those they know of
    set_off: tuple[str, ...] = ()  # those they have fired as a leader
    visited: tuple[Square, ...] = ()
    searched: tuple[Square, ...] = ()
    stations: tuple[Square, ...] = ()  # where they know whether anyone lives
    sick: bool = False
    hidden: bool = False  # tailed someone on the day just played
    written_out: bool = False
    ended: Square | None = None  # where the day just played ended, before any kidnapping
    raft_step: int = 0  # their turn at the raft on that day (A2)
    exemptions: Exemptions = Exemptions()
    evidence: tuple[str, ...] = ()  # the ids of what they have found, oldest first
    leads: tuple[Square, ...] = ()  # where they have word of a find, and have not looked since
    barren: tuple[Square, ...] = ()  # where they have word that there is none
    changed: tuple[Square, ...] = ()  # where a moved clue made their search differ from the deal
    # The murderer's alone
    used: tuple[Use, ...] = ()
    shown: Square | None = None  # the false camp that last night's bulletin gave
    second_lie: bool = False  # ready for the next interrogation


@dataclass(frozen=True, slots=True)
class Hearing:
    """An interrogation that has been put, with every true answer to each template (T8)."""

    who: str
    target: str
    questions: tuple[Question, ...] = ()
    truths: tuple[tuple[str, ...], ...] = ()
    lies: int = 1  # the most that the target may tell


@dataclass(frozen=True, slots=True)
class Statement:
    """An interrogation as everyone heard it, which may hold one lie (T8)."""

    who: str
    questions: tuple[Question, ...]
    answers: tuple[str, ...]
    day: int = field(default=0, compare=False)  # 0, as an earlier release stored it


@dataclass(frozen=True, slots=True)
class Sighting:
    """Where the bulletins say that someone began a day and ended it (N6)."""

    who: str
    woke: Square
    slept: Square
    day: int = field(default=0, compare=False)  # 0, as an earlier release stored it


@dataclass(frozen=True, slots=True)
class World:
    day: int  # the next to be played
    cast: Mapping[str, Castaway]  # in cast order
    claimed: tuple[str, ...] = ()  # first-only secrets that are gone
    lair: tuple[str, ...] = ()  # the clues that Smokie gathered last night
    hearings: tuple[Hearing, ...] = ()
    champion: str | None = None
    statements: tuple[Statement, ...] = ()  # oldest first
    sightings: tuple[Sighting, ...] = ()  # oldest first
    traces: tuple[Evidence, ...] = ()  # what the murderer's powers have left

    @property
    def in_play(self) -> list[str]:
        return [name for name, castaway in self.cast.items() if not castaway.written_out]


def first_dawn(scenario: Scenario) -> World:
    rules = scenario.setting.rules
    issued = (Item.STICKS.value,) * rules.sticks + (Item.TAIL.value,) * rules.tails
    cast = {
        role.name: Castaway(
            role.name,
            role.start,
            stuff=(*issued, *([role.item] if role.item else [])),
            visited=(role.start,),
        )
        for role in scenario.roles
        if role.name in scenario.setting.suspects
    }
    return World(day=1, cast=cast)
