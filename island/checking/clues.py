"""Each innocent has one clue, and the murderer a cover, at a marked place that is not the raft."""

from island.checking.findings import Findings, error, on_the_raft, some_of, warning
from island.files.deal import CLUES_A_PLACE
from island.files.errors import Location
from island.files.leeway import hiding_places, possible_murderers, suspects_of, unplaced
from island.files.rules_build import build_rules
from island.files.scenario_schema import ScenarioSpec
from island.rules.squares import Square

FEWEST_SUSPECTS = 3


def check(spec: ScenarioSpec, dealt: bool) -> Findings:
    suspects, murderers = suspects_of(spec), possible_murderers(spec)
    yield from _numbers(suspects)
    for number, role in enumerate(spec.cast):
        for key, square in (("clue", role.clue), ("cover", role.cover)):
            where = ("cast", number, key)
            if not (square and role.name):
                continue
            if role.name not in suspects:
                cause = f"{role.name} is the victim, so this {key} is never used."
                yield warning("unused", where, cause, "Remove it.")
            elif key == "cover" and role.name not in murderers:
                cause = f"{role.name} is never the murderer, so this cover is never used."
                yield warning("unused", where, cause, "Remove it, or make it their clue.")
            else:
                yield from placed(spec, square, f"{role.name}’s {key}", where)
        if dealt and role.name in suspects and role.name not in murderers and not role.clue:
            cause = f"{role.name} is innocent, but has no clue, and so can never be cleared."
            yield error("no-clue", ("cast", number, "clue"), cause, "Put one at a marked place.")
    if not dealt:
        yield from _left_to_the_deal(spec, suspects, murderers)


def _numbers(suspects: list[str]) -> Findings:
    fix = f"Have at least {FEWEST_SUSPECTS} suspects, besides the victim."
    if len(suspects) == 1:
        yield error("too-few-suspects", ("cast",), f"{suspects[0]} is the only suspect.", fix)
    elif len(suspects) == 2:
        cause = "With two suspects, the innocent one knows from the start who did it."
        yield warning("too-few-suspects", ("cast",), cause, fix)


def placed(spec: ScenarioSpec, square: Square, what: str, where: Location) -> Findings:
    place = next((place for place in spec.places if place.at == square), None)
    move = "Move it to another marked place."
    if square == spec.raft:
        cause = f"{what} lies {on_the_raft(spec)}, where accusations are heard."
        yield error("clue-on-raft", where, cause, move, square)
    elif not place:
        cause = f"{what} lies at {square}, which is not marked, so nobody would look there."
        fix = f"Mark {square} as a place, or choose a marked one."
        yield error("clue-unmarked", where, cause, fix, square)
    elif place.lair:
        cause = f"{what} lies in a lair ({square}), which never counts as searched."
        yield warning("clue-in-lair", where, cause, move, square)
    elif square == spec.start:
        cause = f"{what} lies at the start ({square}), where anyone can look on day 1."
        yield warning("clue-at-start", where, cause, move, square)


def _left_to_the_deal(spec: ScenarioSpec, suspects: list[str], murderers: list[str]) -> Findings:
    drawing, places = unplaced(spec), hiding_places(spec)
    innocents = [name for name in drawing if name not in murderers]
    if spec.murderer and innocents and len(drawing) < len(suspects):
        cause = f"Some clues are placed, but there is none for {some_of(innocents)}."
        fix = "Place every innocent’s clue, unless you want the deal to place the rest."
        yield warning("no-clue", ("cast",), cause, fix)
    if not spec.murderer and 0 < len(murderers) < len(suspects):
        rest = "have a clue or a reveal" + ", or do not fit the evidence" * bool(spec.evidence)
        cause = f"Only {some_of(murderers)} can be the murderer: the rest {rest}."
        fix = "Name the murderer, or leave clues and reveals to the deal, so that anyone can be."
        yield warning("few-murderers", ("murderer",), cause, fix)
    if len(drawing) > 1 and 0 < len(places) * CLUES_A_PLACE < len(suspects):
        wanted = -(-len(suspects) // CLUES_A_PLACE)
        cause = f"With so few places for {len(suspects)} suspects, clues will lie in heaps."
        goal = build_rules(spec).words.goal
        fix = f"Mark at least {wanted}, other than the start, {goal} and a lair."
        yield warning("crowded", ("places",), cause, fix)
