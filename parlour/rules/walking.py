"""Where a roll can take a counter."""

from collections.abc import Iterator, Sequence, Set
from itertools import pairwise

from parlour.rules.board import Board, Place
from parlour.rules.state import Player, Turn

Path = tuple[Place, ...]


def occupied(players: Sequence[Player]) -> set[Place]:
    return {player.place for player in players if not isinstance(player.place, str)}


def joined(board: Board, squares: Set[Place], barred: Set[Place]) -> bool:
    """Whether the corridors lead from each of these squares to all the others."""
    reached, unreached = [next(iter(squares))], set[Place](board.corridor) - barred
    for square in reached:
        onward = unreached.intersection(board.exits[square])
        unreached -= onward
        reached += onward
    return squares <= set(reached)


def walks(board: Board, players: Sequence[Player], turn: Turn) -> tuple[Path, ...]:
    """Each way to use up the roll or reach a room. Failing those, each of the longest."""
    if not turn.steps_left:
        return ()
    barred = occupied(players) | set(turn.trail)
    every = list(_onward(board, turn.trail[-1], turn.steps_left, barred))
    full = [path for path in every if len(path) == turn.steps_left or isinstance(path[-1], str)]
    longest = max(map(len, every), default=0)
    return tuple(full or (path for path in every if len(path) == longest))


def _onward(board: Board, place: Place, steps: int, barred: set[Place]) -> Iterator[Path]:
    for near in board.exits[place]:
        if near not in barred:
            yield (near,)
            if steps > 1 and not isinstance(near, str):
                for rest in _onward(board, near, steps - 1, barred | {near}):
                    yield (near, *rest)


def legs(board: Board, start: Place, lawful: Sequence[Path]) -> dict[Place, Path]:
    """What a click can choose: a square in a straight line, or a room that the roll reaches."""
    found: dict[Place, Path] = {}
    for walk in sorted(lawful, key=len):
        if isinstance(walk[-1], str):
            found.setdefault(walk[-1], walk)
        doors = (door for door in board.doors if (door.room, door.outside) == (start, walk[0]))
        origin = next((door.inside for door in doors), start)
        squares = [place for place in (origin, *walk) if not isinstance(place, str)]
        headings = [(x - a, y - b) for (a, b), (x, y) in pairwise(squares)]
        for steps, heading in enumerate(headings, 1):
            if heading != headings[0]:
                break
            found.setdefault(walk[steps - 1], walk[:steps])
    return found
