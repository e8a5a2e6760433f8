"""Whether a scenario's parts agree with one another. Whether it is fair is another matter.

The blanks in a sketch (see `sketch.py`) are passed over.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from island.files.errors import FieldError, Location, raise_first, suggestion
from island.files.evidence import evidence_faults, is_dealt
from island.files.fields import fold, spelt_as
from island.files.rules_build import build_grounds, build_rules
from island.files.rules_sense import rules_faults
from island.files.scenario_schema import (
    ANYONE,
    OptionSpec,
    PlaceSpec,
    ScenarioSpec,
    SecretSpec,
    cliff_ends,
)
from island.rules.board import Board, Ground, Terrain, Tiles
from island.rules.inputs import CARRY_ON
from island.rules.ruleset import STANDARD
from island.rules.scenario import Occasion, Subject
from island.rules.squares import Square, square_at

Located = Iterator[tuple[Location, str]]
Faults = Iterator[FieldError]


def board_of(spec: ScenarioSpec) -> Board:
    return _board(spec.map, tuple(spec.cliffs), build_grounds(spec), spec.tiles)


@lru_cache(maxsize=16)
def _board(rows: str, cliffs: tuple[str, ...], grounds: tuple[Ground, ...], tiles: Tiles) -> Board:
    """Games on one map share it, and so the moves that it has worked out."""
    return Board(tuple(rows.split()), tuple(map(cliff_ends, filter(None, cliffs))), grounds, tiles)


def cast_name(spec: ScenarioSpec, name: str, location: Location) -> str:
    """The cast's own spelling of a name that must be in it."""
    raise_first(_strangers(spec, [(location, name)]))
    return spelt_as(name, (role.name for role in spec.cast))


def check_on_map(board: Board, square: Square, location: Location) -> None:
    raise_first(_off_map(board, [(location, square)]))


def check_sense(spec: ScenarioSpec) -> None:
    raise_first(sense_faults(spec))


def check_dealt(spec: ScenarioSpec) -> None:
    raise_first(undealt_faults(spec))


def sense_faults(spec: ScenarioSpec) -> Faults:
    if spec.map:
        yield from _off_map(board_of(spec), _squares(spec))
    rename, move = "Rename one of them.", "Move one of them."
    yield from _twice("is in the cast twice", rename, _each(spec.cast, "cast", "name"))
    yield from _twice("has two places on it", move, _each(spec.places, "places", "at"))
    yield from _twice("is the id of two secrets", rename, _each(spec.secrets, "secrets", "id"))
    yield from _twice("has two secrets on it, and can hold one", move, _secret_squares(spec))
    yield from _twice("is the id of two options", rename, _option_ids(spec))
    for location, option in _option_ids(spec):
        if fold(option) == CARRY_ON:
            cause = f"every fork offers “{CARRY_ON}” already."
            yield FieldError(location, cause, "repeated", "Remove this option, or rename it.")
    yield from _strangers(spec, _names(spec))
    yield from _cast_faults(spec)
    yield from _twice(
        "is listed twice", "Remove one of them.", _each(spec.terrains, "terrains", "letter")
    )
    for key in ("dangers", "items", "powers", "evidence"):
        yield from _twice("is listed twice", rename, _each(getattr(spec, key), key, "id"))
    yield from rules_faults(spec)
    yield from evidence_faults(spec)
    yield from _tip_faults(spec)
    yield from _scene_faults(spec)


def undealt_faults(spec: ScenarioSpec) -> Faults:
    hint = "`narrator deal` makes a game file from a scenario that is still to be dealt."
    if not spec.murderer:
        yield FieldError(("scenario",), f"“murderer” is missing. Name one. {hint}", "undealt")
    if spec.lived_in > sum(place.occupied for place in spec.places):
        cause = f"say which stations are lived in, with “occupied”. {hint}"
        yield FieldError(("scenario", "lived_in"), cause, "undealt")
    for location, gift in gifts(spec):
        if isinstance(gift, SecretSpec) and len(gift.at) > 1:
            yield FieldError((*location, "at"), f"a secret lies on one square. {hint}", "undealt")
        if gift.reveal == ANYONE:
            yield from _strangers(spec, [((*location, "reveal"), ANYONE)])
    for number, piece in enumerate(spec.evidence):
        if len(piece.at) != 1 or not is_dealt(piece):
            cause = f"evidence lies on one square, and gives its “value” or “names”. {hint}"
            yield FieldError(("scenario", "evidence", number), cause, "undealt")


def tipsters(spec: ScenarioSpec) -> Iterator[tuple[Location, PlaceSpec | SecretSpec | OptionSpec]]:
    """Whatever can hold a tip."""
    yield from ((("scenario", "places", n), place) for n, place in enumerate(spec.places))
    yield from gifts(spec)


def gifts(spec: ScenarioSpec) -> Iterator[tuple[Location, SecretSpec | OptionSpec]]:
    for number, secret in enumerate(spec.secrets):
        yield ("scenario", "secrets", number), secret
        for index, option in enumerate(secret.options):
            yield ("scenario", "secrets", number, "options", index), option


def _cast_faults(spec: ScenarioSpec) -> Faults:
    names = [role.name for role in spec.cast]
    victim, murderer = (name and spelt_as(name, names) for name in (spec.victim, spec.murderer))
    if murderer and murderer == victim:
        cause = f"{victim} cannot be both victim and murderer."
        yield FieldError(("scenario", "victim"), cause, "victim-is-murderer", "Choose another.")
    if all(name == victim for name in names):
        cause, fix = "the cast has no suspects.", "Add at least three characters."
        yield FieldError(("scenario", "cast"), cause, "too-few-suspects", fix)
    items = build_rules(spec).item
    for number, role in enumerate(spec.cast):
        if role.clue and role.name == murderer:
            cause = f"{murderer} is the murderer, and has no clue. Remove it, or call it “cover”."
            yield FieldError(("scenario", "cast", number, "clue"), cause, "murderer-cleared")
        if role.item and spelt_as(role.item, items) not in items:
            cause = f"“{role.item}” is not an item to start with. Use {', '.join(items)}."
            yield FieldError(("scenario", "cast", number, "item"), cause)
    for location, gift in gifts(spec):
        if gift.reveal and gift.reveal != ANYONE and spelt_as(gift.reveal, names) == murderer:
            cause = f"{murderer} is the murderer, and has no clue to reveal."
            fix = f"Name an innocent, or “{ANYONE}”."
            yield FieldError((*location, "reveal"), cause, "murderer-cleared", fix)
        if gift.item in STANDARD.item and gift.item not in items:
            cause = f"“{gift.item}” guards against a danger that this scenario has changed."
            yield FieldError((*location, "item"), cause, "bad-item", "List it under “items”.")


def _tip_faults(spec: ScenarioSpec) -> Faults:
    terrain = board_of(spec).terrain if spec.map else {}
    for location, each in tipsters(spec):
        if each.tip_at and not each.tip:
            cause = f"say what the tip is about, with “tip”: {', '.join(Subject)}."
            yield FieldError((*location, "tip_at"), cause, "bad-tip")
        for square in each.tip_at if each.tip is Subject.STATION else ():
            if terrain.get(square, Terrain.STATION) is not Terrain.STATION:
                yield FieldError((*location, "tip_at"), f"{square} is no station.", "bad-tip")


def _scene_faults(spec: ScenarioSpec) -> Faults:
    for number, scene in enumerate(spec.scenes):
        where = ("scenario", "scenes", number)
        if scene.when is Occasion.MEETING and not scene.at:
            cause = "a meeting needs a square."
            yield FieldError((*where, "at"), cause, "bad-scene", "Say where it is “at”.")
        elif scene.when and scene.when is not Occasion.MEETING and scene.at:
            cause = "only a meeting has a square."
            yield FieldError((*where, "at"), cause, "bad-scene", "Remove it.")
        if scene.who and scene.when in (Occasion.MURDER, Occasion.MEETING):
            cause = "only a write-out or an ending can be for one character."
            fix = "Remove “who”."
            yield FieldError((*where, "who"), cause, "bad-scene", fix)


def _off_map(board: Board, squares: Iterable[tuple[Location, str]]) -> Faults:
    for location, square in squares:
        if square and Square(square) not in board:
            corner = square_at(board.height - 1, board.width - 1)
            cause = f"{square} is off the map, which runs from A1 to {corner}."
            yield FieldError(location, cause, "off-map", "Move it, or make the map larger.")


def _strangers(spec: ScenarioSpec, named: Iterable[tuple[Location, str]]) -> Faults:
    names = [role.name for role in spec.cast]
    for location, name in named:
        if spelt_as(name, names) not in names:
            cause = f"nobody in the cast is called “{name}”.{suggestion(name, names)}"
            yield FieldError(location, cause, "not-in-cast", "Name someone who is in the cast.")


def _twice(complaint: str, fix: str, values: Located) -> Faults:
    seen = set()
    for location, value in values:
        if value and fold(value) in seen:
            yield FieldError(location, f"“{value}” {complaint}.", "repeated", fix)
        seen.add(fold(value))


def _each(sections: Iterable[object], key: str, field: str) -> Located:
    for number, section in enumerate(sections):
        if value := getattr(section, field):
            yield ("scenario", key, number, field), value


def _names(spec: ScenarioSpec) -> Located:
    for key, name in (("victim", spec.victim), ("murderer", spec.murderer)):
        if name:
            yield ("scenario", key), name
    yield from _each(spec.places, "places", "someone")
    yield from _each(spec.scenes, "scenes", "who")
    for number, piece in enumerate(spec.evidence):
        yield from ((("scenario", "evidence", number, "names"), name) for name in piece.names)
    for location, gift in gifts(spec):
        if gift.reveal and gift.reveal != ANYONE:
            yield (*location, "reveal"), gift.reveal


def _option_ids(spec: ScenarioSpec) -> Located:
    for location, gift in gifts(spec):
        if isinstance(gift, OptionSpec):
            yield (*location, "id"), gift.id


def _secret_squares(spec: ScenarioSpec) -> Located:
    for number, secret in enumerate(spec.secrets):
        yield from ((("scenario", "secrets", number, "at"), square) for square in secret.at)


def _squares(spec: ScenarioSpec) -> Located:
    yield ("scenario", "start"), spec.start
    yield ("scenario", "raft"), spec.raft
    for number, cliff in enumerate(spec.cliffs):
        yield from ((("scenario", "cliffs", number), end) for end in cliff.split("|"))
    yield from _each(spec.places, "places", "at")
    yield from _secret_squares(spec)
    for field in ("clue", "cover", "start"):
        yield from _each(spec.cast, "cast", field)
    for location, gift in gifts(spec):
        if isinstance(gift, OptionSpec) and gift.to:
            yield (*location, "to"), gift.to
    yield from _each(spec.scenes, "scenes", "at")
    for number, piece in enumerate(spec.evidence):
        yield from ((("scenario", "evidence", number, "at"), square) for square in piece.at)
    for location, each in tipsters(spec):
        yield from (((*location, "tip_at"), square) for square in each.tip_at)
