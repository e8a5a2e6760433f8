"""Distances and ways as one character knows them: with their passages, round their roadblocks."""

import heapq
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from island.rules.actions import Action, Move, Passage, Take
from island.rules.board import Board, Ignored
from island.rules.distances import cheapest_way, distances_from, distances_to
from island.rules.squares import Square, king_distance

FAR = 10**6  # the distance to where there is no way


class Stride(NamedTuple):
    action: Action
    to: Square
    cost: int


Way = tuple[Stride, ...]


class Distances(dict[Square, int]):
    """To one goal, from any square, by at most one passage."""

    def __init__(self, chart: "Chart", goal: Square) -> None:
        self.chart, self.goal = chart, goal
        self.on_foot = distances_to(chart.board, goal, chart.ignored)

    def __missing__(self, start: Square) -> int:
        self[start] = distance = self.best(start)[0]
        return distance

    def best(self, start: Square) -> tuple[int, Passage | None]:
        """A tie goes to walking, then to the first passage. A hopeless way is not measured."""
        ways = (None, *self.chart.passages)
        least, best = FAR, 0
        for hope, index in sorted((self._at_least(start, way), n) for n, way in enumerate(ways)):
            if hope <= least:
                least, best = min((least, best), (self._by(start, ways[index]), index))
        return least, ways[best]

    def _at_least(self, start: Square, way: Passage | None) -> int:
        least = self.chart.board.cheapest
        if not way:
            return least * king_distance(start, self.goal)
        return least * (king_distance(start, way.at) + king_distance(way.to, self.goal)) + way.cost

    def _by(self, start: Square, way: Passage | None) -> int:
        if not way:
            return self.on_foot.get(start, FAR)
        to_its_mouth = self.chart[way.at].on_foot.get(start, FAR)
        return to_its_mouth + way.cost + self.on_foot.get(way.to, FAR)


class Chart(dict[Square, Distances]):
    """`chart[goal][start]` is in half steps. Each entry is worked out when first wanted."""

    def __init__(self, board: Board, ignored: Ignored, passages: tuple[Passage, ...]) -> None:
        self.board, self.ignored, self.passages = board, ignored, passages
        self.around = lru_cache(maxsize=512)(self._around)

    def __missing__(self, goal: Square) -> Distances:
        self[goal] = distances = Distances(self, goal)
        return distances

    def _around(self, start: Square, reach: int) -> Mapping[Square, int]:
        """`chart[goal][start]` for every goal within reach, for the price of one search."""
        on_foot = distances_from(self.board, start, self.ignored).within(reach)
        found = dict(on_foot)
        for way in self.passages:
            if way.at in on_foot:
                spent = on_foot[way.at] + way.cost
                onward = distances_from(self.board, way.to, self.ignored).within(reach - spent)
                found |= {at: min(spent + far, found.get(at, FAR)) for at, far in onward.items()}
        return found

    def way(self, start: Square, goal: Square, delays: Mapping[Square, int]) -> Way:
        """Each stride's cost counts any delay that it meets. Empty if there is no way."""
        if not (passage := self[goal].best(start)[1]):
            return self._walk(start, goal, delays)
        through = Stride(Take(passage.id), passage.to, passage.cost + delays.get(passage.to, 0))
        onward = self._walk(passage.to, goal, delays)
        return (*self._walk(start, passage.at, delays), through, *onward)

    def _walk(self, start: Square, goal: Square, delays: Mapping[Square, int]) -> Way:
        way = _straight(self.board, self.ignored, start, goal)
        if delays and any(stride.to in delays for stride in way):
            return self._detour(start, goal, delays)
        return way

    def _detour(self, start: Square, goal: Square, delays: Mapping[Square, int]) -> Way:
        """An A* search, guided by the distances without delays."""
        left, seen = self[goal].on_foot, set()
        frontier: list[tuple[int, int, Square, int, Way]] = [(left[start], 0, start, 0, ())]
        pushed = 0
        while True:
            _, minus_spent, here, _, way = heapq.heappop(frontier)
            if here == goal:
                return way
            if here in seen:
                continue
            seen.add(here)
            for to, cost in self.board.exits(here, self.ignored).items():
                stride, pushed = Stride(Move(to), to, cost + delays.get(to, 0)), pushed + 1
                spent = stride.cost - minus_spent
                heapq.heappush(frontier, (spent + left[to], -spent, to, pushed, (*way, stride)))


@lru_cache(maxsize=128)
def chart_of(board: Board, ignored: Ignored, passages: tuple[Passage, ...]) -> Chart:
    return Chart(board, ignored, passages)


@lru_cache(maxsize=8192)
def _straight(board: Board, ignored: Ignored, start: Square, goal: Square) -> Way:
    squares = cheapest_way(board, start, goal, ignored)
    return tuple(
        Stride(Move(to), to, board.cost(here, to, ignored))
        for here, to in zip([start, *squares], squares, strict=False)
    )
