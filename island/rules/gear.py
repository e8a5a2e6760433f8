"""Stuff that has a use. Anything else that is found is a keepsake (G1-G3)."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum

from island.rules.inputs import Fate


class Item(StrEnum):
    """The Stuff that a scenario has without declaring it."""

    STICKS = "sticks"
    TAIL = "tail"
    ANTIDOTE = "antidote"
    REPELLANT = "repellant"
    CAMOUFLAGE = "camouflage"
    CURE = "cure"


class Effect(StrEnum):
    STEPS = "steps"  # `amount` more in a day
    TERRAIN = "terrain"  # lifts the `Obstacle` that it is `against`
    SHELTER = "shelter"  # keeps off every danger
    WARD = "ward"  # keeps off the `Fate` that it is `against`
    REACH = "reach"  # `amount` more squares, to tail or interrogate
    TAIL = "tail"
    STICKS = "sticks"


@dataclass(frozen=True, slots=True)
class Gear:
    id: str
    name: str
    effect: Effect
    against: str = ""
    amount: int = 1
    once: bool = False
    choice: bool = False  # a player may pick it to start with
    text: str = ""
    short: str = ""

    @property
    def called(self) -> str:
        return self.short or self.name


STANDARD_GEAR = (
    Gear(Item.STICKS.value, "Bamboo Sticks", Effect.STICKS, once=True, short="Sticks"),
    Gear(Item.TAIL.value, "Tail", Effect.TAIL, once=True),
    Gear(Item.ANTIDOTE.value, "Sickness Antidote", Effect.WARD, Fate.SICKNESS, choice=True),
    Gear(Item.REPELLANT.value, "Smokie Repellant", Effect.WARD, Fate.SMOKIE, choice=True),
    Gear(Item.CAMOUFLAGE.value, "Others Camouflage", Effect.WARD, Fate.KIDNAP, choice=True),
    Gear(Item.CURE.value, "Cure", Effect.WARD, Fate.SICKNESS, once=True),
)


def used_up(held: Iterable[Gear], need: int) -> Iterator[Gear]:
    """What goes to make up so many steps or squares, drawing on each in turn (G2)."""
    for gear in held:
        if need > 0 and gear.once:
            yield gear
        need -= gear.amount
