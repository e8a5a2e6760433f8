"""Where one can get to and how soon, on foot and by passage, wherever secrets are dealt."""

import heapq
import math
from collections.abc import Iterable, Iterator, Mapping

from island.checking.items import in_play
from island.files.rules_build import build_rules
from island.files.scenario_schema import ScenarioSpec
from island.files.scenario_sense import board_of
from island.rules.board import Ignored, Obstacle
from island.rules.clock import DAY, STEP
from island.rules.distances import distances_from, moves
from island.rules.gear import Effect
from island.rules.squares import Square

Graph = Mapping[Square, Mapping[Square, int]]
Passage = tuple[Square, Square, int]


class Ways:
    """Times are in half steps from the first dawn."""

    def __init__(self, spec: ScenarioSpec) -> None:
        self.spec, self.board = spec, board_of(spec)
        self.rules = build_rules(spec)
        gear = [each for each in in_play(spec) if each.effect is Effect.TERRAIN and each.against]
        lifted = tuple(sorted({Obstacle(each.against) for each in gear}))
        self._sure = self._with(self._passages(sure=True))
        self._possible = self._with(self._passages(sure=False), lifted)

    def surely_from(self, start: Square) -> dict[Square, int]:
        """What everyone can reach, in any deal."""
        return _soonest(self._sure, [start], self.rules.day)

    def possibly_from(self, starts: Iterable[Square]) -> dict[Square, int]:
        """What someone can reach, in some deal and with any item."""
        return _soonest(self._possible, starts, self.rules.day)

    def surely_to(self, goal: Square) -> dict[Square, int]:
        back: dict[Square, dict[Square, int]] = {square: {} for square in self._sure}
        for here, onward in self._sure.items():
            for there, cost in onward.items():
                back[there][here] = cost
        return _soonest(back, [goal], self.rules.day)

    def days(self, clock: int) -> int:
        return -(-clock // self.rules.day)

    def _passages(self, sure: bool) -> Iterator[Passage]:
        for secret in self.spec.secrets:
            mouths = [square for square in secret.at if square in self.board]
            exits = [
                (option.to, int(option.steps * STEP))
                for option in secret.options
                if option.to and option.to in self.board and option.steps <= self.rules.steps
            ]
            if not (mouths and exits):
                continue
            if not sure:
                yield from ((mouth, to, cost) for mouth in mouths for to, cost in exits)
            elif not secret.first_only and (detour := self._detour(mouths)) is not None:
                yield from ((mouths[0], to, detour + cost) for to, cost in exits)

    def _detour(self, mouths: list[Square]) -> int | None:
        """The longest walk from a passage's first square to another that it may be dealt."""
        walks = list(map(distances_from(self.board, mouths[0]).get, mouths[1:]))
        return None if None in walks else max(filter(None, walks), default=0)

    def _with(self, passages: Iterable[Passage], lifted: Ignored = ()) -> Graph:
        graph = dict(moves(self.board, lifted))
        for mouth, to, cost in passages:
            graph[mouth] = {**graph[mouth], to: min(cost, graph[mouth].get(to, cost))}
        return graph


def later(clock: int, cost: int, day: int = DAY) -> int:
    """An action that will not fit in today begins tomorrow (M2)."""
    left = day - clock % day
    return clock + cost + (left if left < cost <= day else 0)


def _soonest(graph: Graph, starts: Iterable[Square], day: int) -> dict[Square, int]:
    found = dict.fromkeys(starts, 0)
    frontier = [(0, start) for start in sorted(found)]
    while frontier:
        clock, here = heapq.heappop(frontier)
        if clock > found[here]:
            continue
        for there, cost in graph[here].items():
            best = found.get(there, math.inf)
            if clock + cost < best and (arrival := later(clock, cost, day)) < best:
                found[there] = arrival
                heapq.heappush(frontier, (arrival, there))
    return found
