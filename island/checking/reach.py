"""Everything can be reached in time, and there is a way home from wherever one can be left.

Kidnappers need no check: they leave people only where there is a way to the raft (N5).
"""

from island.checking.findings import Findings, error, some_of, warning
from island.checking.ways import Ways, later
from island.files.errors import Location
from island.files.leeway import hiding_places, possible_murderers, suspects_of, unplaced
from island.files.scenario_schema import ScenarioSpec
from island.rules.clock import STEP
from island.rules.phrases import a_or_an, capital
from island.rules.squares import Square


def check(spec: ScenarioSpec) -> Findings:
    if not spec.map:
        return
    ways = Ways(spec)
    starts = {square: where for square, where in _starts(spec).items() if square in ways.board}
    if not starts or spec.raft not in ways.board:
        return
    goal = ways.rules.words.goal
    home, anywhere = ways.surely_to(spec.raft), ways.possibly_from(starts)
    clocks = {start: ways.surely_from(start) for start in starts if start in home}
    for start, where in starts.items():
        if start not in home:
            cause = f"There is no way from {start} to {goal} ({spec.raft})."
            yield error("no-way-home", where, cause, _open_up(ways), start, spec.raft)
        elif (days := ways.days(clocks[start][spec.raft])) > spec.days:
            cause = f"{capital(goal)} is {days} days from {start}, and the game has {spec.days}."
            yield error("too-far", ("raft",), cause, "Add days, or bring it nearer.", spec.raft)
    yield from _places(spec, ways, clocks, home)
    yield from _secrets(spec, ways, anywhere if clocks else None, home)
    land = [at for at in ways.board.terrain if ways.board.ground_at(at).landing]
    if clocks and (cut_off := [square for square in land if square not in anywhere]):
        cause = f"Nobody can ever reach {some_of(cut_off)}."
        yield warning("cut-off", ("map",), cause, "Open a way, unless it is scenery.", *cut_off)


def _starts(spec: ScenarioSpec) -> dict[Square, Location]:
    suspects = suspects_of(spec)
    own: dict[Square, Location] = {
        role.start: ("cast", number, "start")
        for number, role in enumerate(spec.cast)
        if role.start and role.name in suspects
    }
    shared = not own or any(not role.start for role in spec.cast if role.name in suspects)
    return own | {spec.start: ("start",)} if shared else own


def _clue_squares(spec: ScenarioSpec) -> set[Square | None]:
    """Where a clue, a cover or evidence may lie."""
    suspects, murderers = suspects_of(spec), possible_murderers(spec)
    roles = [role for role in spec.cast if role.name in suspects]
    squares = {role.clue for role in roles} | {r.cover for r in roles if r.name in murderers}
    squares |= {at for piece in spec.evidence for at in piece.at or hiding_places(spec)}
    covered = [role.name for role in roles if role.cover and [role.name] == murderers]
    return squares | set(hiding_places(spec) if unplaced(spec) != covered else ())


def _places(
    spec: ScenarioSpec, ways: Ways, clocks: dict[Square, dict[Square, int]], home: dict[Square, int]
) -> Findings:
    hiding, day, goal = _clue_squares(spec), ways.rules.day, ways.rules.words.goal
    for number, place in enumerate(spec.places):
        if not clocks or place.at not in ways.board or place.at == spec.raft:
            continue
        where, name = ("places", number, "at"), f"{place.name} ({place.at})".strip()
        if barred := [start for start, clock in clocks.items() if place.at not in clock]:
            cause = f"There is no sure way from {some_of(barred)} to {name}."
            yield error("unreachable", where, cause, _open_up(ways), place.at)
            continue
        searched, start = max((later(way[place.at], STEP, day), at) for at, way in clocks.items())
        fix = "Add days, or bring it nearer."
        if (days := ways.days(searched)) > spec.days:
            cause = f"From {start} it takes {days} days to search {name}; the game has {spec.days}."
            found = error if place.at in hiding else warning
            yield found("too-far", where, cause, fix, place.at)
        elif place.at in hiding and ways.days(searched + home.get(place.at, 0)) > spec.days:
            cause = f"Nobody from {start} can search {name} and still reach {goal} in time."
            yield warning("far-from-home", where, cause, fix, place.at)


def _secrets(
    spec: ScenarioSpec, ways: Ways, anywhere: dict[Square, int] | None, home: dict[Square, int]
) -> Findings:
    for number, secret in enumerate(spec.secrets):
        squares = [square for square in secret.at if square in ways.board]
        if anywhere and (lost := [square for square in squares if square not in anywhere]):
            cause = f"Nobody can ever reach {some_of(lost)}, where this secret may lie."
            yield error("unreachable", ("secrets", number, "at"), cause, _open_up(ways), *lost)
        for index, option in enumerate(secret.options):
            if option.to and option.to in ways.board and option.to not in home:
                goal = ways.rules.words.goal
                cause = f"This leaves people at {option.to}, with no sure way back to {goal}."
                fix = "Lead it somewhere else, or open a way out."
                where = ("secrets", number, "options", index, "to")
                yield error("no-way-home", where, cause, fix, option.to)


def _open_up(ways: Ways) -> str:
    barriers = [a_or_an(ways.rules.words.cliff)]
    barriers += [f"{a_or_an(each.name)} square" for each in ways.board.grounds if not each.along]
    return f"Take away {' or '.join(barriers)} that is in the way, or move it."
