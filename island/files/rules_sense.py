"""Whether the rules that a scenario declares can be played by."""

from collections.abc import Iterator

from island.files.errors import FieldError, Location, suggestion
from island.files.fields import fold
from island.files.rules_build import build_grounds, build_rules, targets_of
from island.files.rules_schema import ItemSpec
from island.files.scenario_schema import ScenarioSpec
from island.rules.clock import in_steps
from island.rules.events import Shield
from island.rules.gear import Effect
from island.rules.inputs import Fate, Ploy
from island.rules.ruleset import STANDARD

Faults = Iterator[FieldError]


def rules_faults(spec: ScenarioSpec) -> Faults:
    yield from _terrain_faults(spec)
    yield from _danger_faults(spec)
    for number, item in enumerate(spec.items):
        if item.id:
            yield from _item_faults(spec, item, ("scenario", "items", number))
    for number, power in enumerate(spec.powers):
        if power.steps is not None and (power.id is not Ploy.ROADBLOCK or not power.steps):
            cause = "only a roadblock has “steps”, which are those that it costs: a half or more."
            yield FieldError(("scenario", "powers", number, "steps"), cause, "bad-power")


def _terrain_faults(spec: ScenarioSpec) -> Faults:
    for number, terrain in enumerate(spec.terrains):
        for key in ("steps", "onward"):
            where, steps = ("scenario", "terrains", number, key), getattr(terrain, key)
            name = terrain.name or f"“{terrain.letter}”"
            if steps == 0:
                cause = f"{name} is free to enter, so a day could go on for ever."
                yield FieldError(where, cause, "free-terrain", "Make it cost half a step or more.")
            elif steps and steps > spec.steps:
                cause = f"{name} costs {steps:g} steps, and a day has only {spec.steps}."
                fix = "Make it cheaper. To shut a square off, put cliffs round it."
                yield FieldError(where, cause, "dear-terrain", fix)


def _danger_faults(spec: ScenarioSpec) -> Faults:
    rules = build_rules(spec)
    if (total := sum(danger.odds for danger in rules.dangers)) != 100:
        odds = ", ".join(f"{danger.name} {danger.odds}" for danger in rules.dangers)
        cause = f"the night’s odds add up to {total}, not 100: {odds}."
        fix = "Give the odds of all four, “nothing” among them. One that is left out has 25."
        yield FieldError(("scenario", "dangers"), cause, "bad-odds", fix)
    for number, danger in enumerate(spec.dangers):
        where = ("scenario", "dangers", number, "steps")
        if danger.steps is not None and danger.id is not Fate.SICKNESS:
            yield FieldError(where, f"only “{Fate.SICKNESS}” costs steps.", "bad-danger")
        elif danger.steps is not None and rules.sick_start > rules.day:
            cause = f"this loses {in_steps(rules.sick_start)}, and a day has only {spec.steps}."
            yield FieldError(where, cause, "bad-danger")


def _item_faults(spec: ScenarioSpec, item: ItemSpec, where: Location) -> Faults:
    standard = STANDARD.item.get(item.id)
    effect = standard.effect if standard else item.effect
    if fold(item.id) in list(Shield):
        yield FieldError((*where, "id"), f"“{item.id}” is taken. Choose another id.", "bad-item")
    if not effect:
        fix = f"Give it one of {', '.join(Effect)}. A keepsake need not be listed."
        yield FieldError(where, f"“{item.id}” has no “effect”.", "bad-item", fix)
        return
    if item.effect not in (None, effect):
        cause = f"“{item.id}” always has the effect “{effect}”. Give your own item another id."
        yield FieldError((*where, "effect"), cause, "bad-item")
    if item.amount and effect not in (Effect.STEPS, Effect.REACH):
        cause = f"only “{Effect.STEPS}” and “{Effect.REACH}” have an amount."
        yield FieldError((*where, "amount"), cause, "bad-item")
    targets = targets_of(spec, effect)
    what = "a danger" if effect is Effect.WARD else "a terrain, or the cliffs"
    if item.against and not targets:
        cause = f"only “{Effect.WARD}” and “{Effect.TERRAIN}” are against anything."
        yield FieldError((*where, "against"), cause, "bad-item")
    elif item.against and fold(item.against) not in targets:
        names: dict[str, str] = {each.terrain: each.name for each in build_grounds(spec)}
        names |= {each.fate: each.name for each in build_rules(spec).dangers}
        called = names.get(item.against, item.against)  # as a form's menu shows it
        cause = f"“{called}” is not {what}.{suggestion(item.against, targets)}"
        yield FieldError((*where, "against"), cause, "bad-item")
    elif targets and not (item.against or standard):
        yield FieldError(where, f"say what “{item.id}” is “against”: {what}.", "bad-item")
