"""Ids as records show them: as they are, unless the scenario has renamed the thing."""

from island.rules.board import STANDARD_GROUNDS, Obstacle
from island.rules.inputs import Fate, Power
from island.rules.ruleset import STANDARD
from island.rules.scenario import Setting
from island.telling.words import danger_name, item_name, obstacle_name

_OBSTACLES = {Obstacle.CLIFF: STANDARD.words.cliff} | {g.obstacle: g.name for g in STANDARD_GROUNDS}


def is_renamed(fate: str, setting: Setting) -> bool:
    return danger_name(fate, setting) != danger_name(fate)


def fate_called(fate: str, setting: Setting) -> str:
    return danger_name(fate, setting) if fate in list(Fate) and is_renamed(fate, setting) else fate


def value_called(kind: str, value: str, setting: Setting) -> str:
    """Of a ruling, or of a `night` that was set by hand."""
    match kind:
        case Power.FATE | Power.IMMUNITY | "night":
            fate, _, landing = value.partition(" ")
            return f"{fate_called(fate, setting)} {landing}".strip()
        case Power.EXTRA_ITEM | Power.GIVE_ITEM | Power.TAKE_ITEM:
            own, standard = item_name(value, setting), item_name(value)
        case Power.IGNORE_TERRAIN:
            own, standard = obstacle_name(value, setting), _OBSTACLES[Obstacle(value)]
        case _:
            return value
    return value if own == standard else own
