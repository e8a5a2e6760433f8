"""Places can be told apart, their flags mean something, and nothing is lost at sea."""

from island.checking.findings import Findings, some_of, warning
from island.files.fields import fold
from island.files.scenario_schema import ScenarioSpec
from island.files.scenario_sense import board_of
from island.rules.board import Terrain
from island.rules.phrases import a_or_an, capital


def place_key(name: str) -> str:
    return fold(name).removeprefix("the ")


def check(spec: ScenarioSpec) -> Findings:
    board = board_of(spec)
    terrain, ocean = board.terrain, board.ground[Terrain.OCEAN]
    a_station = a_or_an(board.ground[Terrain.STATION].name)
    named: dict[str, str] = {}
    for number, place in enumerate(spec.places):
        other = named.setdefault(place_key(place.name), place.at)
        if place.name and place.at and other != place.at:
            cause = f"The place at {other} has this name too, so a route cannot use it."
            where = ("places", number, "name")
            yield warning("same-name", where, cause, "Rename one of them.", other, place.at)
        station = terrain.get(place.at, Terrain.STATION) is Terrain.STATION
        if place.occupied and (place.safe or not station):
            cause = f"Being lived in matters only at {a_station} that is not marked safe."
            fix = f"Make it such {a_station}, or leave it empty."
            yield warning("unused", ("places", number, "occupied"), cause, fix, place.at)
    marked = {place.at for place in spec.places}
    sea = {at for at, kind in terrain.items() if kind is Terrain.OCEAN and not ocean.landing}
    sea -= marked
    is_sea = ocean.name == ocean.obstacle
    open_sea = "the open sea" if is_sea else f"the {ocean.name}"
    fix = f"Move it{' ashore' * is_sea}, or mark the square as a place."
    if spec.start in sea:
        cause = f"Everyone wakes in {open_sea}, at {spec.start}."
        yield warning("at-sea", ("start",), cause, fix, spec.start)
    for number, secret in enumerate(spec.secrets):
        if adrift := [at for at in secret.at if at in sea and at != spec.raft]:
            cause = f"This may lie in {open_sea}, where hardly anyone goes: {some_of(adrift)}."
            yield warning("at-sea", ("secrets", number, "at"), cause, fix, *adrift)
    if bare := [at for at, kind in terrain.items() if kind is Terrain.STATION and at not in marked]:
        cause = f"{capital(a_station)} with no place on it is never lived in, so always safe"
        cause += f": {some_of(bare)}."
        yield warning("bare-station", ("map",), cause, "Mark each as a place.", *bare)
