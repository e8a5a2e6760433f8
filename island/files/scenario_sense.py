"""Whether a scenario's parts agree with one another. Whether it is fair is another matter."""

from collections.abc import Iterable, Iterator

from island.files.errors import FieldError, Location, suggestion
from island.files.fields import fold, spelt_as
from island.files.scenario_schema import ANYONE, OptionSpec, ScenarioSpec, SecretSpec, cliff_ends
from island.rules.board import Board
from island.rules.inputs import CARRY_ON
from island.rules.scenario import Item
from island.rules.squares import Square, square_at

Located = Iterator[tuple[Location, str]]


def board_of(spec: ScenarioSpec) -> Board:
    return Board(tuple(spec.map.split()), tuple(map(cliff_ends, spec.cliffs)))


def cast_name(spec: ScenarioSpec, name: str, location: Location) -> str:
    """The cast's own spelling of a name that must be in it."""
    names = [role.name for role in spec.cast]
    if (spelt := spelt_as(name, names)) not in names:
        raise FieldError(
            location, f"nobody in the cast is called “{name}”.{suggestion(name, names)}"
        )
    return spelt


def check_on_map(board: Board, square: Square, location: Location) -> None:
    if square not in board:
        corner = square_at(board.height - 1, board.width - 1)
        raise FieldError(location, f"{square} is off the map, which runs from A1 to {corner}.")


def check_sense(spec: ScenarioSpec) -> None:
    board = board_of(spec)
    for location, square in _squares(spec):
        check_on_map(board, Square(square), location)
    _once("is in the cast twice", _each(spec.cast, "cast", "name"))
    _once("has two places on it", _each(spec.places, "places", "at"))
    _once("is the id of two secrets", _each(spec.secrets, "secrets", "id"))
    _once("has two secrets on it, and can hold one", _secret_squares(spec))
    _once("is the id of two options", _option_ids(spec))
    _check_cast(spec)


def check_dealt(spec: ScenarioSpec) -> None:
    hint = "`narrator deal` makes a game file from a scenario that is still to be dealt."
    if not spec.murderer:
        raise FieldError(("scenario",), f"“murderer” is missing. Name one. {hint}")
    if spec.lived_in > sum(place.occupied for place in spec.places):
        cause = f"say which stations are lived in, with “occupied”. {hint}"
        raise FieldError(("scenario", "lived_in"), cause)
    for location, gift in gifts(spec):
        if isinstance(gift, SecretSpec) and len(gift.at) > 1:
            raise FieldError((*location, "at"), f"a secret lies on one square. {hint}")
        if gift.reveal:
            cast_name(spec, gift.reveal, (*location, "reveal"))


def _check_cast(spec: ScenarioSpec) -> None:
    victim = spec.victim and cast_name(spec, spec.victim, ("scenario", "victim"))
    murderer = spec.murderer and cast_name(spec, spec.murderer, ("scenario", "murderer"))
    if murderer and murderer == victim:
        raise FieldError(("scenario", "victim"), f"{victim} cannot be both victim and murderer.")
    if all(role.name == victim for role in spec.cast):
        raise FieldError(("scenario", "cast"), "the cast has no suspects.")
    for number, role in enumerate(spec.cast):
        if role.clue and role.name == murderer:
            cause = f"{murderer} is the murderer, and has no clue. Remove it, or call it “cover”."
            raise FieldError(("scenario", "cast", number, "clue"), cause)
        if role.item and role.item not in list(Item):
            cause = f"“{role.item}” is not an item to start with. Use {', '.join(Item)}."
            raise FieldError(("scenario", "cast", number, "item"), cause)
    for location, name in _each(spec.places, "places", "someone"):
        cast_name(spec, name, location)
    for location, gift in gifts(spec):
        where = (*location, "reveal")
        if (
            gift.reveal
            and gift.reveal != ANYONE
            and cast_name(spec, gift.reveal, where) == murderer
        ):
            raise FieldError(where, f"{murderer} is the murderer, and has no clue to reveal.")


def _once(complaint: str, values: Iterable[tuple[Location, str]]) -> None:
    seen = set()
    for location, value in values:
        if fold(value) in seen:
            raise FieldError(location, f"“{value}” {complaint}.")
        seen.add(fold(value))


def _each(sections: Iterable[object], key: str, field: str) -> Located:
    for number, section in enumerate(sections):
        if value := getattr(section, field):
            yield ("scenario", key, number, field), value


def gifts(spec: ScenarioSpec) -> Iterator[tuple[Location, SecretSpec | OptionSpec]]:
    for number, secret in enumerate(spec.secrets):
        yield ("scenario", "secrets", number), secret
        for index, option in enumerate(secret.options):
            yield ("scenario", "secrets", number, "options", index), option


def _option_ids(spec: ScenarioSpec) -> Located:
    for location, gift in gifts(spec):
        if isinstance(gift, OptionSpec):
            if fold(gift.id) == CARRY_ON:
                raise FieldError((*location, "id"), f"every fork offers “{CARRY_ON}” already.")
            yield (*location, "id"), gift.id


def _secret_squares(spec: ScenarioSpec) -> Located:
    for number, secret in enumerate(spec.secrets):
        yield from ((("scenario", "secrets", number, "at"), square) for square in secret.at)


def _squares(spec: ScenarioSpec) -> Located:
    yield ("scenario", "start"), spec.start
    yield ("scenario", "raft"), spec.raft
    for number, cliff in enumerate(spec.cliffs):
        yield from ((("scenario", "cliffs", number), square) for square in cliff_ends(cliff))
    yield from _each(spec.places, "places", "at")
    yield from _secret_squares(spec)
    for field in ("clue", "cover", "start"):
        yield from _each(spec.cast, "cast", field)
    for location, gift in gifts(spec):
        if isinstance(gift, OptionSpec) and gift.to:
            yield (*location, "to"), gift.to
