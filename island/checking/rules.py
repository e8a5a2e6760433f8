"""The rules that a scenario declares do what their author would expect."""

from island.checking.findings import Findings, error, warning
from island.checking.items import in_play
from island.files.leeway import suspects_of
from island.files.rules_build import build_rules
from island.files.scenario_schema import ScenarioSpec
from island.files.scenario_sense import board_of
from island.rules.clock import in_steps
from island.rules.gear import Effect
from island.rules.inputs import Fate, Ploy
from island.rules.phrases import capital, counted
from island.rules.ruleset import STANDARD, Court, Ruleset


def check(spec: ScenarioSpec) -> Findings:
    rules = build_rules(spec)
    yield from _short_day(spec, rules)
    yield from _dangers(spec, rules)
    yield from _powers(spec, rules)
    yield from _thin_cases(spec)


def _short_day(spec: ScenarioSpec, rules: Ruleset) -> Findings:
    """Standard costs that no longer fit. `sense_faults` has those that are declared."""
    priced = [terrain.letter for terrain in spec.terrains if terrain.steps is not None]
    for ground in board_of(spec).grounds:
        if ground.terrain in spec.map and ground.terrain not in priced and ground.cost > rules.day:
            costs = f"{capital(ground.name)} costs {in_steps(ground.cost)}"
            cause = f"{costs}, and a day has only {spec.steps}."
            yield error("dear-terrain", ("steps",), cause, "Lengthen the day, or make it cheaper.")
    sickness = rules.danger[Fate.SICKNESS]
    if sickness.odds and STANDARD.sick_start == rules.sick_start >= rules.day:
        cause = f"{capital(sickness.name)} takes the whole of the next day."
        yield warning("lost-day", ("steps",), cause, "Lengthen the day, or have it take less.")


def _dangers(spec: ScenarioSpec, rules: Ruleset) -> Findings:
    lairs = [number for number, place in enumerate(spec.places) if place.lair]
    for number, each in enumerate(spec.dangers):
        danger, where = rules.danger.get(each.id), ("dangers", number)
        if danger not in rules.perils or not danger:
            continue
        if danger.name != STANDARD.danger[each.id].name and not each.story.strip():
            cause = f"With no story of its own, players will read only: “{danger.story}”"
            yield warning("no-story", (*where, "story"), cause, "Write what happens to them.")
        if each.id is Fate.SMOKIE and not lairs:
            cause = f"No place is a lair, so the clues that {danger.name} copies never turn up."
            yield warning("no-lair", where, cause, "Make a place the lair, or give this odds of 0.")
    scan, kidnap = rules.danger[Fate.SMOKIE], rules.danger[Fate.KIDNAP]
    if lairs and not scan.odds:
        cause = f"The odds of {scan.name} are 0, so nothing ever comes to this lair."
        yield warning("unused", ("places", lairs[0], "lair"), cause, "Make it an ordinary place.")
    landings = (ground for ground in board_of(spec).grounds if ground.landing)
    if spec.terrains and kidnap.odds and not any(each.terrain in spec.map for each in landings):
        cause = f"There is no terrain to wake on, so nobody is ever {rules.words.taken}."
        yield warning("no-landing", ("terrains",), cause, "Let people wake on one of them.")


def _powers(spec: ScenarioSpec, rules: Ruleset) -> Findings:
    rows = spec.map.split()
    widest = max(len(rows), len(rows[0])) - 1 if rows else None
    places = [place for place in spec.places if not place.lair and place.at != spec.raft]
    for number, power in enumerate(spec.powers):
        if not (briefing := rules.power.get(power.id)):
            continue
        where, never = ("powers", number), f"{briefing.name} can never be used"
        if power.id is Ploy.SECOND_LIE:
            if all(gear.effect is not Effect.STICKS for gear in in_play(spec)):
                cause = f"{never}, since nobody can interrogate."
                yield warning("idle-power", where, cause, "Give players Sticks, or remove it.")
            for key in (key for key in ("reach", "trace") if getattr(power, key)):
                cause = f"{briefing.name} is used on no square, so it has no {key}."
                yield warning("unused", (*where, key), cause, "Remove it.")
        elif power.id is Ploy.MOVE_CLUE and len(places) < 2:
            cause = f"{never}, since it needs two places where clues are hidden."
            yield warning("idle-power", where, cause, "Mark more places, or remove it.")
        elif widest is not None and briefing.reach >= widest:
            cause = f"{briefing.name} reaches the whole map, so its trace rules nobody out."
            yield warning("idle-trace", (*where, "reach"), cause, f"Make it less than {widest}.")


def _thin_cases(spec: ScenarioSpec) -> Findings:
    others, standard = len(suspects_of(spec)) - 1, Court(0)
    if not spec.strong_case:
        for key in ("best_thin", "first_thin"):
            if getattr(spec, key) != getattr(standard, key):
                cause = "No case is thin until you say what a strong one is, so this does nothing."
                yield warning("unused", (key,), cause, "Set the strong case, or remove this.")
    elif spec.strong_case >= others > 0:
        cause = f"Everyone starts with {counted(others, 'suspect')} left, so no case is ever thin."
        yield warning("unused", ("strong_case",), cause, "Make it smaller.")
    elif not (spec.best_thin or spec.first_thin):
        cause = (
            f"No thin case is ever heard. Unless somebody gets down to "
            f"{counted(spec.strong_case, 'suspect')}, nobody can be heard at all."
        )
        fix = "Hear one or two, so that everyone has something to play for on the last day."
        yield warning("nobody-heard", ("best_thin",), cause, fix)
