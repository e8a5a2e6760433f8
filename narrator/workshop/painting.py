"""What each of the painter's tools does to a draft. Each says what it did."""

from collections.abc import Callable, Iterable, Sequence

from island.checking.findings import some_of
from island.files.scenario_schema import cliff_ends
from island.locking import RefusedError
from island.rules.board import Board, Terrain
from island.rules.phrases import a_or_an, counted
from island.rules.squares import Square, coordinates, square_at
from island.telling.words import listed
from narrator.workshop.draft import (
    Draft,
    Entry,
    board_of,
    name_of,
    relocate,
    squares_of,
    things_at,
    words_of,
)

Cliff = tuple[Square, Square]


def paint(draft: Draft, terrain: Terrain, squares: Iterable[Square]) -> str:
    board = board_of(draft)
    changed = {at for at in squares if board.terrain[at] is not terrain}
    ground = board.terrain | dict.fromkeys(changed, terrain)
    draft["map"] = _map(board.height, board.width, lambda *at: ground[square_at(*at)])
    where = min(changed) if len(changed) == 1 else f"{len(changed)} squares"
    return f"Painted {where} as {board.ground[terrain].name}."


def patch(board: Board, start: Square) -> set[Square]:
    """The squares of one terrain that join this one side by side."""
    found, edge = {start}, [start]
    while edge:
        row, column = coordinates(edge.pop())
        for near in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
            at = square_at(*near) if min(near) >= 0 else start
            if at not in found and board.terrain.get(at) is board.terrain[start]:
                found.add(at)
                edge.append(at)
    return found


def toggle_cliffs(draft: Draft, cliffs: Sequence[Cliff]) -> str:
    """Tracing cliffs that are all there already removes them."""
    drawn = {frozenset(ends): ends for ends in cliffs}
    standing = set(map(frozenset, board_of(draft).cliffs))
    if new := [ends for edge, ends in drawn.items() if edge not in standing]:
        draft.setdefault("cliffs", []).extend(map("|".join, new))
        return f"Drew {_cliffs(draft, len(new))}."
    gone = _drop_cliffs(draft, lambda ends: frozenset(ends) in drawn)
    return f"Removed {_cliffs(draft, gone)}."


def drop_stray_cliffs(draft: Draft) -> str:
    kept = set(board_of(draft).cliffs)
    gone = _drop_cliffs(draft, lambda ends: ends not in kept)
    return f"Removed {_cliffs(draft, gone)} off the map."


def mark_place(draft: Draft, at: Square, name: str, flags: dict[str, bool]) -> str:
    places: list[Entry] = draft.setdefault("places", [])
    place = next((place for place in places if place.get("at") == at), None)
    if place is None:
        places.append(place := {"at": at})
    place["name"] = name
    for flag, raised in flags.items():
        if raised:
            place[flag] = True
        else:
            place.pop(flag, None)
    return f"Marked {name} at {at}."


def put(draft: Draft, part: str, at: Square) -> str:
    draft[part] = at
    return f"Put {words_of(draft).goal if part == 'raft' else 'the start'} at {at}."


def move(draft: Draft, here: Square, there: Square) -> str:
    """All that is on a square goes together, so a clue stays with its place."""
    if not (things := things_at(draft, [here])):
        raise RefusedError(f"There is nothing at {here} to move.")
    for part in ("places", "secrets") if here != there else ():
        held = {at: each for each in draft.get(part, ()) for at in squares_of(each.get("at"))}
        if here in held and there in held:
            raise RefusedError(f"{there} is taken by {name_of(held[there])}.")
    relocate(draft, lambda at: there if at == here else at)
    return f"Moved {listed(things)} to {there}."


def erase(draft: Draft, squares: Iterable[Square]) -> str:
    """The places on these squares, and the cliffs beside them."""
    wiped, places = set(squares), draft.get("places", ())
    gone = [name_of(place) for place in places if place.get("at") in wiped]
    draft["places"] = [place for place in places if place.get("at") not in wiped]
    if cliffs := _drop_cliffs(draft, lambda ends: not wiped.isdisjoint(ends)):
        gone.append(_cliffs(draft, cliffs))
    return f"Erased {listed(gone)}." if gone else ""


def resize(draft: Draft, rows: int, columns: int, anchor: tuple[float, float]) -> str:
    """`anchor` is the share of the change that is made at the top, and at the left."""
    board = board_of(draft)
    down, across = int((rows - board.height) * anchor[0]), int((columns - board.width) * anchor[1])
    was = {
        (row, column): square_at(row - down, column - across)
        for row in range(max(down, 0), min(rows, board.height + down))
        for column in range(max(across, 0), min(columns, board.width + across))
    }
    now = {square: square_at(*at) for at, square in was.items()}
    if lost := things_at(draft, set(board.terrain) - set(now)):
        raise RefusedError(f"That would cut off {some_of(lost)}. Move things in first.")
    draft["map"] = _map(
        rows, columns, lambda *at: board.terrain[was[at]] if at in was else Terrain.OCEAN
    )
    draft["cliffs"] = [f"{now[a]}|{now[b]}" for a, b in board.cliffs if a in now and b in now]
    relocate(draft, lambda at: now.get(at, at))
    return f"Made the map {columns} by {rows}."


def _map(rows: int, columns: int, terrain: Callable[[int, int], Terrain]) -> str:
    return "".join("".join(terrain(r, c) for c in range(columns)) + "\n" for r in range(rows))


def _drop_cliffs(draft: Draft, unwanted: Callable[[Cliff], bool]) -> int:
    cliffs = draft.get("cliffs", ())
    draft["cliffs"] = [cliff for cliff in cliffs if not unwanted(cliff_ends(cliff))]
    return len(cliffs) - len(draft["cliffs"])


def _cliffs(draft: Draft, count: int) -> str:
    cliff = words_of(draft).cliff
    return a_or_an(cliff) if count == 1 else counted(count, cliff)
