"""Cheapest legal ways across a board, without passages or delays. Each is worked out once."""

from collections.abc import Callable, Mapping
from functools import cache, lru_cache

from island.rules.board import Board, Ignored
from island.rules.search import Search, Steps
from island.rules.squares import Square, coordinates


@lru_cache(maxsize=32)
def moves(board: Board, ignored: Ignored = ()) -> Mapping[Square, Mapping[Square, int]]:
    """Every legal move, with its cost in half steps."""
    return {here: board.exits(here, ignored) for here in board.terrain}


@lru_cache(maxsize=1024)
def distances_to(board: Board, goal: Square, ignored: Ignored = ()) -> Search:
    """The cost of reaching `goal` from each square that has a way to it."""
    return Search(goal, _steps(board, ignored, outward=False))


@lru_cache(maxsize=1024)
def distances_from(board: Board, start: Square, ignored: Ignored = ()) -> Search:
    return Search(start, _steps(board, ignored, outward=True))


@lru_cache(maxsize=32)
def _steps(board: Board, ignored: Ignored, *, outward: bool) -> Callable[[Square], Steps]:
    @cache
    def steps(here: Square) -> Steps:
        by_cost: dict[int, list[Square]] = {}
        for there, cost in board.exits(here, ignored).items():
            its_cost = cost if outward else board.cost(there, here, ignored)
            by_cost.setdefault(its_cost, []).append(there)
        return by_cost

    return steps


def cheapest_way(board: Board, start: Square, goal: Square, ignored: Ignored = ()) -> list[Square]:
    """The squares entered on a cheapest way. Empty if there is none, or nowhere to go."""
    left = distances_to(board, goal, ignored)
    way: list[Square] = []
    here = start
    while left.get(here):
        exits = board.exits(here, ignored).items()
        onward = [there for there, cost in exits if cost + left[there] == left[here]]
        here = min(onward, key=lambda there: _as_the_crow_flies(there, goal))
        way.append(here)
    return way


def _as_the_crow_flies(one: Square, other: Square) -> int:
    (row, column), (other_row, other_column) = coordinates(one), coordinates(other)
    return (row - other_row) ** 2 + (column - other_column) ** 2
