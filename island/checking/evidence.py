"""Evidence narrows the field without naming the murderer, and every tip has something to tell."""

import re
from collections import Counter

from island.checking.clues import placed
from island.checking.findings import Findings, some_of, warning
from island.files.errors import Location
from island.files.evidence import fits, is_dealt, suspect_roles, trait_of
from island.files.fields import fold
from island.files.leeway import hiding_places, possible_murderers, stations, suspects_of
from island.files.scenario_schema import EvidenceSpec, PlaceSpec, ScenarioSpec
from island.files.scenario_sense import board_of, tipsters
from island.rules.scenario import Subject
from island.rules.squares import Square

_NOTHING_TO_TELL = {
    Subject.CLUE: "no clue can lie anywhere else",
    Subject.EVIDENCE: "no evidence can lie anywhere else",
    Subject.BARREN: "every other place holds a clue or evidence",
    Subject.STATION: "there is no other station that may be lived in",
}


def check(spec: ScenarioSpec) -> Findings:
    terrain = board_of(spec).terrain
    for number, piece in enumerate(spec.evidence):
        for square in (at for at in piece.at if at in terrain):
            yield from placed(spec, square, "This evidence", ("evidence", number, "at"))
        yield from _strength(spec, piece, ("evidence", number))
    yield from _traits(spec)
    yield from _spellings(spec)
    yield from _tips(spec)


def _strength(spec: ScenarioSpec, piece: EvidenceSpec, where: Location) -> Findings:
    suspects = len(suspects_of(spec))
    where = (*where, "trait" if piece.trait else "names" if piece.names else "among")
    if suspects < 3:
        return
    if not piece.trait and (len(fits(spec, piece)) if piece.names else piece.among) == suspects:
        cause = "This names every suspect, so it proves nothing."
        yield warning("idle-evidence", where, cause, "Name fewer.")
    elif exposed := _exposed(spec, piece):
        cause = f"This alone would unmask the murderer, if it were any of: {some_of(exposed)}."
        fix = "Have two or more suspects share each value." if piece.trait else "Name more."
        yield warning("telling-evidence", where, cause, fix)


def _exposed(spec: ScenarioSpec, piece: EvidenceSpec) -> list[str]:
    """The possible murderers whom it could be the only one to fit."""
    murderers = possible_murderers(spec)
    if is_dealt(piece):
        fitting = fits(spec, piece)
        return [name for name in murderers if (name,) == fitting]
    if not piece.trait:
        return murderers if piece.among == 1 else []
    values = {role.name: fold(trait_of(role, piece.trait)) for role in suspect_roles(spec)}
    sharing = Counter(values.values())
    if "" in sharing or (piece.denies and len(sharing) > 2):
        return []
    return [name for name in murderers if sharing.get(values.get(name, "")) == 1]


def _traits(spec: ScenarioSpec) -> Findings:
    """One that evidence shows must be everyone's, and `sense_faults` says so."""
    roles, shown = suspect_roles(spec), {fold(piece.trait or "") for piece in spec.evidence}
    kinds = {fold(kind): kind for role in roles for kind in role.traits if fold(kind) not in shown}
    for kind in kinds.values():
        if lacking := [role for role in roles if not trait_of(role, kind)]:
            cause = f"There is no “{kind}” for {some_of([role.name for role in lacking])}."
            where = ("cast", spec.cast.index(lacking[0]), "traits")
            yield warning("uneven-traits", where, cause, "Give it to every suspect, or to none.")


def _spellings(spec: ScenarioSpec) -> Findings:
    """Evidence of "left-handed" would clear somebody who is "left handed"."""
    first: dict[tuple[str, str], str] = {}
    for number, role in enumerate(spec.cast):
        for kind, value in role.traits.items():
            usual = first.setdefault((fold(kind), re.sub(r"[\s.,'’‐-—-]", "", fold(value))), value)
            if fold(usual) != fold(value):
                cause = f"Evidence takes “{value}” and “{usual}” to be different."
                where = ("cast", number, "traits")
                yield warning("alike-traits", where, cause, "Spell them the same way.")


def _tips(spec: ScenarioSpec) -> Findings:
    marked, told_of = {place.at for place in spec.places}, _told_of(spec)
    for location, each in tipsters(spec):
        where = location[1:]
        own = {each.at} if isinstance(each, PlaceSpec) else set()
        if each.tip and not each.tip_at and not told_of[each.tip] - own:
            cause = f"This tip has nothing to tell: {_NOTHING_TO_TELL[each.tip]}."
            yield warning("idle-tip", (*where, "tip"), cause, "Choose another kind, or remove it.")
        elif each.tip and (idle := [at for at in each.tip_at if at in own or at not in marked]):
            cause = f"This tip is no news, since it tells of {some_of(idle)}."
            fix = "Have it tell of another marked place, or leave that to the deal."
            yield warning("idle-tip", (*where, "tip_at"), cause, fix, *idle)


def _told_of(spec: ScenarioSpec) -> dict[Subject, set[Square]]:
    """The squares that some deal could give a tip of each kind."""
    places = set(hiding_places(spec))
    clues = [{r.clue} if r.clue else places for r in suspect_roles(spec) if r.name != spec.murderer]
    evidence = [set(piece.at) or places for piece in spec.evidence]
    taken = {at for squares in (*clues, *evidence) if len(squares) == 1 for at in squares}
    is_full = evidence.count(places) >= len(places)  # since pieces lie apart
    return {
        Subject.CLUE: set().union(*clues),
        Subject.EVIDENCE: set().union(*evidence),
        Subject.BARREN: set() if is_full else places - taken,
        Subject.STATION: set().union(*stations(spec)),
    }
