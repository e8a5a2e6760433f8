"""Every item that a scenario declares can be had, and is of some use."""

import difflib

from island.checking.findings import Findings, warning
from island.files.fields import fold, spelt_as
from island.files.rules_build import build_rules
from island.files.scenario_schema import ScenarioSpec
from island.files.scenario_sense import board_of, gifts
from island.rules.board import Obstacle
from island.rules.gear import Effect, Gear, Item
from island.rules.ruleset import Ruleset

_NEAR_MISS = 0.8


def in_play(spec: ScenarioSpec) -> list[Gear]:
    """What somebody can start with or find."""
    rules = build_rules(spec)
    given = [*(role.item for role in spec.cast), *(gift.item for _, gift in gifts(spec))]
    given += [Item.TAIL * bool(rules.tails), Item.STICKS * bool(rules.sticks), *rules.choices]
    had = {spelt_as(item, rules.item) for item in given if item}
    return [gear for gear in rules.gear if gear.id in had]


def check(spec: ScenarioSpec) -> Findings:
    rules, had = build_rules(spec), in_play(spec)
    for number, item in enumerate(spec.items):
        if not (gear := rules.item.get(item.id)):
            continue
        where = ("items", number)
        if gear not in had:
            fix = "Let players choose it, or have a secret or an option give it."
            yield warning("unused-item", where, f"Nobody can ever get {gear.name}.", fix)
        elif reason := _useless(spec, rules, gear, had):
            cause = f"{gear.name} is of no use: {reason}."
            yield warning("idle-item", where, cause, "Give it another effect, or remove it.")
        if twin := next((g for g in had if g != gear and fold(g.name) == fold(gear.name)), None):
            cause = f"“{twin.id}” has this name too, so players cannot tell them apart."
            yield warning("same-name", (*where, "name"), cause, "Rename one of them.")
    yield from _keepsakes(spec, rules)


def _useless(spec: ScenarioSpec, rules: Ruleset, gear: Gear, had: list[Gear]) -> str:
    board = board_of(spec)
    match gear.effect:
        case Effect.WARD if gear.against and not rules.danger[gear.against].odds:
            return f"the odds of {rules.danger[gear.against].name} are 0"
        case Effect.SHELTER if not rules.perils:
            return "every night is quiet"
        case Effect.REACH if not any(g.effect in (Effect.TAIL, Effect.STICKS) for g in had):
            return "nobody can tail or interrogate"
        case Effect.TERRAIN if gear.against == Obstacle.CLIFF and not board.cliffs:
            return f"the map has no {rules.words.cliff}"
    for ground in board.grounds if gear.effect is Effect.TERRAIN else ():
        if ground.obstacle == gear.against and ground.terrain not in spec.map:
            return f"the map has no {ground.name}"
        if ground.obstacle == gear.against and not ground.hinders:
            return f"{ground.name} slows nobody"
    return ""


def _keepsakes(spec: ScenarioSpec, rules: Ruleset) -> Findings:
    """As when a secret gives an item by its name, or misspells its id."""
    declared = [gear for item in spec.items if (gear := rules.item.get(item.id))]
    known = {fold(word): gear.id for gear in declared for word in (gear.name, gear.id)}
    for location, gift in gifts(spec):
        if not gift.item or spelt_as(gift.item, rules.item) in rules.item:
            continue
        for close in difflib.get_close_matches(fold(gift.item), known, 1, _NEAR_MISS):
            cause = f"“{gift.item}” is no item’s id, so it is a keepsake, and does nothing."
            fix = f"Did you mean “{known[close]}”?"
            yield warning("keepsake", (*location[1:], "item"), cause, fix)
