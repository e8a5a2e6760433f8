"""Rulings take the ids of a game file. Narrators read and type their own scenario's names."""

import re
from collections.abc import Iterable

from island.files.fields import fold
from island.rules.board import STANDARD_GROUNDS, Obstacle
from island.rules.inputs import Power
from island.rules.ruleset import STANDARD
from island.rules.scenario import Setting
from island.telling.renamed import is_renamed

_OF_ITEMS = (Power.GIVE_ITEM, Power.TAKE_ITEM, Power.EXTRA_ITEM)


def own_names(setting: Setting, kind: str) -> dict[str, str]:
    """By id, whatever this kind of ruling can name and the scenario has made its own."""
    rules = setting.rules
    if kind in (Power.FATE, Power.IMMUNITY):
        return {each.fate: each.name for each in rules.dangers if is_renamed(each.fate, setting)}
    if kind == Power.IGNORE_TERRAIN:
        own = (each for each in setting.board.grounds if each not in STANDARD_GROUNDS)
        return {Obstacle.CLIFF: rules.words.cliff} | {each.obstacle: each.name for each in own}
    if kind in _OF_ITEMS:
        return {each.id: each.name for each in rules.gear if each not in STANDARD.gear}
    return {}


def reworded(setting: Setting, menu: Iterable[tuple[Power, str]]) -> list[tuple[Power, str]]:
    return [(kind, _reworded(label, own_names(setting, kind))) for kind, label in menu]


def _reworded(label: str, names: dict[str, str]) -> str:
    return re.sub(r"\w+", lambda word: names.get(word[0], word[0]), label)


def id_of(setting: Setting, kind: str, typed: str) -> str:
    """An id stands for itself, even if it is also something else's name."""
    names = own_names(setting, kind)
    named = (key for key, name in names.items() if _bare(name) == _bare(typed))
    return typed if fold(typed) in names else next(named, typed)


def _bare(name: str) -> str:
    return fold(name).removeprefix("the ")
