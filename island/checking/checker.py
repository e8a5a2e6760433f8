"""Every check, run together."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import chain
from typing import Any

from island.checking import (
    clues,
    dossiers,
    evidence,
    items,
    places,
    prose,
    reach,
    rules,
    scenes,
    secrets,
    words,
)
from island.checking.findings import Finding, Level, error, warning
from island.files.document import Document
from island.files.drafts import is_game, scenario_in
from island.files.errors import FieldError, Location
from island.files.fields import Section
from island.files.leeway import deal_faults
from island.files.scenario_schema import KEY, ScenarioSpec
from island.files.scenario_sense import sense_faults, undealt_faults
from island.files.sketch import MISSING, sketch
from island.rules.inputs import Fate, Ploy
from island.rules.phrases import one_of
from island.rules.scenario import Occasion

_WANTED = {
    "map": ("There is no map yet.", "Draw one, or import one."),
    "start": ("There is no start yet.", "Choose the square where everyone wakes on day 1."),
    "raft": ("There is no raft yet.", "Choose the square where accusations are heard."),
    "cast": ("There is no cast yet.", "Add at least three suspects."),
    "at": ("This has no square yet.", "Say where it lies."),
    "name": ("This has no name yet.", "Give it one."),
    "id": ("This has no id yet.", "Give it a short one, such as “tunnel”."),
    "letter": ("This does not say which terrain it is.", f"Give its letter: {KEY}."),
    "when": ("This does not say when it is staged.", f"Choose {one_of(list(Occasion))}."),
    "title": ("This has no title yet.", "Give it one."),
    "text": ("This has no text yet.", "Write it."),
}
_KEYS = {"at": "square", "to": "destination", "tip_at": "squares of the tip"}
_IDS: dict[object, str] = {"dangers": one_of(list(Fate)), "powers": one_of(list(Ploy))}


def check(scenario: Mapping[str, Any], *, dealt: bool = False) -> list[Finding]:
    """Errors first. A `dealt` scenario is played as it stands, so nothing is filled in for it."""
    spec, slips = sketch(scenario)
    unread = {slip.location[1:] for slip in slips}
    faults = chain(sense_faults(spec), undealt_faults(spec) if dealt else deal_faults(spec))
    later = chain(map(_finding, faults), _fairness(spec, dealt))
    found = [*map(_finding, slips), *(each for each in later if each.location not in unread)]
    ordered = sorted(dict.fromkeys(found), key=lambda finding: finding.level is Level.WARNING)
    return [replace(finding, where=_in_words(spec, finding.location)) for finding in ordered]


def check_document(document: Document) -> list[Finding]:
    """A file's scenario, and how it is written."""
    findings = check(scenario_in(document), dealt=is_game(document))
    for slip in document.slips:
        if slip.location[0] == "scenario":
            location = slip.location[1:]
            where = ", ".join(f"number {k + 1}" if isinstance(k, int) else k for k in location)
            found = warning(slip.code, location, slip.cause, slip.fix)
            findings.append(replace(found, where=where.capitalize()))
    return findings


def _fairness(spec: ScenarioSpec, dealt: bool) -> Iterator[Finding]:
    yield from clues.check(spec, dealt)
    yield from reach.check(spec)
    yield from secrets.check(spec)
    yield from places.check(spec)
    yield from dossiers.check(spec, dealt)
    yield from prose.check(spec)
    for part in (evidence, scenes, rules, items, words):
        yield from part.check(spec)


def _finding(fault: FieldError) -> Finding:
    location = fault.location[1:]
    if fault.code == MISSING and (ids := _IDS.get(location[0])):
        return error(MISSING, location, "This has no id yet.", f"Choose {ids}.")
    if fault.code == MISSING:
        return error(MISSING, location, *_WANTED[str(location[-1])])
    return error(fault.code, location, fault.cause[0].upper() + fault.cause[1:], fault.fix)


def _in_words(spec: ScenarioSpec, location: Location) -> str:
    said = []
    here: Any = spec
    for key in location:
        if isinstance(key, int):
            here = here[key]
            held = vars(here) if isinstance(here, Section) else {}
            label = next(filter(None, map(held.get, ("name", "id", "letter", "title"))), "")
            said.append(label or f"number {key + 1}")
        else:
            here = getattr(here, key, None)
            said.append(_KEYS.get(key, key.replace("_", " ")))
    text = ", ".join(said) or "scenario"
    return text[0].upper() + text[1:]
