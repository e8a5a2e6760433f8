"""A world that is drawn with other tiles has its own word for all that is in play."""

from collections.abc import Iterable

from island.checking.findings import Findings, warning
from island.checking.items import in_play
from island.files.errors import Location
from island.files.fields import Section
from island.files.rules_build import build_rules
from island.files.scenario_schema import ScenarioSpec
from island.files.scenario_sense import board_of
from island.rules.board import STANDARD_GROUNDS, Terrain, Tiles
from island.rules.gear import Item
from island.rules.inputs import Fate
from island.rules.ruleset import STANDARD

_AT_HOME_ANYWHERE = (Terrain.STATION, Terrain.ROCK, Item.TAIL, Item.CURE)


def check(spec: ScenarioSpec) -> Findings:
    if spec.tiles is Tiles.ISLAND:
        return
    rules = build_rules(spec)
    has_lair = rules.danger[Fate.SMOKIE].odds or any(place.lair for place in spec.places)
    used = ["world", "people", "goal", *["cliff"] * bool(spec.cliffs), *["lair"] * bool(has_lair)]
    for key in used:
        if (word := getattr(rules.words, key)) == getattr(STANDARD.words, key):
            yield from _left_over(("words", key), word)
    for ground, standard in zip(board_of(spec).grounds, STANDARD_GROUNDS, strict=True):
        is_used = ground.terrain in spec.map and ground.terrain not in _AT_HOME_ANYWHERE
        if is_used and ground.name == standard.name:
            yield from _left_over(_where("terrains", spec.terrains, ground.terrain), ground.name)
    for danger in rules.perils:
        if danger.name == STANDARD.danger[danger.fate].name:
            yield from _left_over(_where("dangers", spec.dangers, danger.fate), danger.name)
    for gear in in_play(spec):
        named = STANDARD.item.get(gear.id)
        if named and gear.name == named.name and gear.id not in _AT_HOME_ANYWHERE:
            yield from _left_over(_where("items", spec.items, gear.id), gear.name)


def _where(key: str, entries: Iterable[Section], wanted: str) -> Location:
    """Its name, if the scenario lists it, or else the list."""
    held = [getattr(each, "letter" if key == "terrains" else "id") for each in entries]
    return (key, held.index(wanted), "name") if wanted in held else (key,)


def _left_over(where: Location, word: str) -> Findings:
    cause = f"This is no island, but players will still read “{word}”."
    yield warning("island-word", where, cause, "Give it a name of your own.")
