"""Dijkstra's search from one square, taken only as far as it has been asked about."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from threading import Lock

from island.rules.squares import Square

# The squares one move away, under each cost. No move is free.
Steps = Mapping[int, list[Square]]


class Search(Mapping[Square, int]):
    """The distance of each square that can be reached. Threads may share one."""

    def __init__(self, source: Square, steps: Callable[[Square], Steps]) -> None:
        self._steps, self._lock = steps, Lock()
        self._found: dict[Square, int] = {}
        self._waiting: defaultdict[int, list[Square]] = defaultdict(list, {0: [source]})

    def __getitem__(self, square: Square) -> int:
        if square not in self._found:
            self._widen(lambda _: square not in self._found)
        return self._found[square]

    def __iter__(self) -> Iterator[Square]:
        self._widen(lambda _: True)
        return iter(self._found)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def within(self, reach: int) -> dict[Square, int]:
        self._widen(lambda distance: distance <= reach)
        return {square: far for square, far in self._found.copy().items() if far <= reach}

    def _widen(self, is_wanted: Callable[[int], bool]) -> None:
        found, waiting = self._found, self._waiting
        with self._lock:
            while waiting and is_wanted(distance := min(waiting)):
                for square in waiting.pop(distance):
                    if square not in found:
                        found[square] = distance
                        for cost, squares in self._steps(square).items():
                            waiting[distance + cost] += squares
