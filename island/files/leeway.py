"""What a scenario leaves to the deal: the dealer draws from it, and the checker tries it all."""

from collections.abc import Iterator

from island.files.errors import FieldError
from island.files.evidence import fits, suspect_roles
from island.files.fields import spelt_as
from island.files.rules_build import build_rules
from island.files.scenario_schema import ScenarioSpec
from island.files.scenario_sense import board_of, gifts
from island.rules.board import Terrain
from island.rules.squares import Square


def suspects_of(spec: ScenarioSpec) -> list[str]:
    return [role.name for role in suspect_roles(spec)]


def possible_murderers(spec: ScenarioSpec) -> list[str]:
    suspects = suspects_of(spec)
    if spec.murderer:
        return [spelt_as(spec.murderer, suspects)]
    cleared = {spelt_as(gift.reveal, suspects) for _, gift in gifts(spec) if gift.reveal}
    cleared |= {role.name for role in spec.cast if role.clue}
    for piece in spec.evidence:
        cleared |= set(suspects) - set(fits(spec, piece))
    return [name for name in suspects if name not in cleared]


def unplaced(spec: ScenarioSpec) -> list[str]:
    """The suspects who draw a place for their clue or cover."""
    suspects = suspects_of(spec)
    return [role.name for role in spec.cast if role.name in suspects and not role.clue]


def hiding_places(spec: ScenarioSpec) -> list[Square]:
    unfit = ("", spec.start, spec.raft)
    return [place.at for place in spec.places if place.at not in unfit and not place.lair]


def stations(spec: ScenarioSpec) -> tuple[list[Square], list[Square]]:
    """The places that are lived in already, and those that may come to be."""
    terrain = board_of(spec).terrain
    free = [
        place.at
        for place in spec.places
        if terrain.get(place.at) is Terrain.STATION and not (place.safe or place.occupied)
    ]
    return [place.at for place in spec.places if place.occupied], free


def deal_faults(spec: ScenarioSpec) -> Iterator[FieldError]:
    """Why no deal can be made. None of these depends on the seed."""
    if suspects_of(spec) and not possible_murderers(spec):
        ruled_out = " or is ruled out by evidence" * bool(spec.evidence)
        cause = f"every suspect has a clue{ruled_out}, so nobody did it."
        fix = "Take away the murderer’s clue, or take away several and let the deal choose."
        yield FieldError(("scenario", "cast"), cause, "no-murderer", fix)
    to_hide = unplaced(spec) or any(not piece.at for piece in spec.evidence)
    if to_hide and not hiding_places(spec):
        cause = "there is no marked place to hide a clue."
        fix = f"Mark some places, other than the start, {build_rules(spec).words.goal} and a lair."
        yield FieldError(("scenario", "places"), cause, "no-hiding-place", fix)
    if spec.map and spec.lived_in > (most := sum(map(len, stations(spec)))):
        cause = f"the marked stations that can be lived in number {most}."
        fix = f"Ask for {most}, or mark more station squares as places that are not safe."
        yield FieldError(("scenario", "lived_in"), cause, "too-few-stations", fix)
