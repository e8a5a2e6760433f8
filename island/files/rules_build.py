"""From the rules as declared to the engine's values. A sketch's blank entries are passed over."""

from dataclasses import replace
from typing import Any

from island.files.fields import fold
from island.files.rules_schema import DangerSpec, ItemSpec, PowerSpec, TerrainSpec, WordsSpec
from island.files.scenario_schema import ScenarioSpec
from island.rules.board import STANDARD_GROUNDS, Ground, Obstacle
from island.rules.clock import STEP
from island.rules.gear import STANDARD_GEAR, Effect, Gear
from island.rules.inputs import Fate, Ploy
from island.rules.ruleset import STANDARD, Briefing, Court, Danger, Ruleset, Words

POWER_NAMES = {
    Ploy.MOVE_CLUE: "Move a Clue",
    Ploy.FALSE_CAMP: "False Camp",
    Ploy.ROADBLOCK: "Roadblock",
    Ploy.SECOND_LIE: "Second Lie",
}


def build_rules(spec: ScenarioSpec) -> Ruleset:
    declared = {danger.id: danger for danger in spec.dangers}
    dangers = tuple(_danger(each, declared.get(each.fate)) for each in STANDARD.dangers)
    sick_start = _halves(declared[Fate.SICKNESS].steps) if Fate.SICKNESS in declared else None
    court = Court(spec.strong_case, spec.best_thin, spec.first_thin)
    return Ruleset(
        steps=spec.steps,
        reach=spec.reach,
        tails=spec.tails,
        sticks=spec.sticks,
        sick_start=STANDARD.sick_start if sick_start is None else sick_start,
        dangers=dangers,
        gear=_all_gear(spec, dangers),
        powers=tuple(_briefing(power) for power in spec.powers if power.id),
        court=court if court.strong else None,
        evidence=len(spec.evidence),
        words=_words(spec.words),
    )


def build_grounds(spec: ScenarioSpec) -> tuple[Ground, ...]:
    declared = {terrain.letter: terrain for terrain in spec.terrains}
    return tuple(_ground(each, declared.get(each.terrain)) for each in STANDARD_GROUNDS)


def targets_of(spec: ScenarioSpec, effect: Effect | None) -> dict[str, str]:
    """What an item can be `against`, under each way of writing it, folded."""
    if effect is Effect.WARD:
        named = {fold(each.name): each.id for each in spec.dangers if each.name}
        return {
            key: fate for key, fate in (named | {f: f for f in Fate}).items() if fate in _PERILS
        }
    if effect is not Effect.TERRAIN:
        return {}
    grounds = build_grounds(spec)
    return {
        **{obstacle.value: obstacle for obstacle in Obstacle},
        **{fold(ground.name): ground.obstacle for ground in grounds},
        **{ground.terrain.value: ground.obstacle for ground in grounds},
        fold(spec.words.cliff or Obstacle.CLIFF): Obstacle.CLIFF,
    }


_PERILS = [danger.fate for danger in STANDARD.perils]


def _given(**values: Any) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value not in (None, "")}


def _halves(steps: float | None) -> int | None:
    return None if steps is None else int(steps * STEP)


def _words(spec: WordsSpec) -> Words:
    words = Words(**_given(**dict(spec)))
    if spec.goal:
        too_late = f"You were too far from {spec.goal} to be heard."
        words = replace(words, too_late=too_late, ending=spec.ending or "time runs out")
    if spec.lair:
        copied = f"A copy of your clue about {{name}} goes to {spec.lair}."
        words = replace(words, hoard=spec.lair, copied=copied)
    return words


def _ground(standard: Ground, spec: TerrainSpec | None) -> Ground:
    if spec is None:
        return standard
    is_renamed = spec.name not in (None, standard.name)
    changes = _given(
        name=spec.name,
        cost=_halves(spec.steps),
        onward=_halves(spec.steps if spec.onward is None else spec.onward),
        along=spec.along,
        landing=spec.landing,
        verb=spec.verb or ("walk" if is_renamed else None),
    )
    return replace(standard, **changes)


def _danger(standard: Danger, spec: DangerSpec | None) -> Danger:
    if spec is None:
        return standard
    story = spec.story.strip()
    if not story and spec.name not in (None, standard.name) and spec.id is not Fate.NOTHING:
        story = f"In the night, you fall foul of {spec.name}."
    return replace(standard, **_given(name=spec.name, odds=spec.odds, story=story))


def _all_gear(spec: ScenarioSpec, dangers: tuple[Danger, ...]) -> tuple[Gear, ...]:
    """A danger that is renamed, or never comes, takes its standard wards with it."""
    gone = [
        danger.fate
        for danger in dangers
        if not danger.odds or danger.name != STANDARD.danger[danger.fate].name
    ]
    listed = [item.id for item in spec.items]
    gear = {
        each.id: each for each in STANDARD_GEAR if each.against not in gone or each.id in listed
    }
    for item in spec.items:
        if item.id and (built := _gear(spec, gear.get(item.id), item)):
            gear[item.id] = built
    return tuple(gear.values())


def _gear(spec: ScenarioSpec, standard: Gear | None, item: ItemSpec) -> Gear | None:
    if not (gear := standard or (item.effect and Gear(item.id, item.id, item.effect))):
        return None
    if item.name:
        gear = replace(gear, name=item.name, short="")
    changes = _given(
        short=item.short,
        against=targets_of(spec, gear.effect).get(fold(item.against or "")),
        amount=item.amount,
        once=item.once,
        choice=item.choice,
        text=item.text.strip(),
    )
    return replace(gear, **changes)


def _briefing(power: PowerSpec) -> Briefing:
    changes = _given(reach=power.reach, delay=_halves(power.steps))
    name = power.name or POWER_NAMES[power.id]
    return Briefing(power.id, name, power.text.strip(), power.trace.strip(), **changes)
