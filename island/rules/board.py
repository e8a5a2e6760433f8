"""The terrain: which moves are legal, and what they cost (M4-M6)."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from island.rules.clock import STEP
from island.rules.refusals import Why
from island.rules.squares import Square, coordinates, king_distance, square_at

LARGEST_SIDE = 100


class Terrain(StrEnum):
    JUNGLE = "."
    BEACH = "b"
    MOUNTAIN = "m"
    ROCK = "r"
    OCEAN = "o"
    RIVER = "w"
    STATION = "s"


class Obstacle(StrEnum):
    """A terrain rule that an exemption can lift (X2)."""

    MOUNTAIN = "mountain"
    ROCK = "rock"
    OCEAN = "ocean"
    RIVER = "river"
    CLIFF = "cliff"
    JUNGLE = "jungle"
    BEACH = "beach"
    STATION = "station"


Ignored = tuple[Obstacle, ...]


class Tiles(StrEnum):
    """How a map is drawn."""

    ISLAND = "island"
    SPACE = "space"
    INDOOR = "indoor"


@dataclass(frozen=True, slots=True)
class Ground:
    """What one of the map's letters stands for (W1). Costs are in half steps."""

    terrain: Terrain
    name: str
    cost: int = STEP
    onward: int = STEP  # from a square of the same terrain
    along: bool = True  # whether such a move is legal
    landing: bool = True  # whether the kidnapped can wake on it
    verb: str = "walk"

    @property
    def obstacle(self) -> Obstacle:
        return Obstacle[self.terrain.name]

    @property
    def hinders(self) -> bool:
        return max(self.cost, self.onward) > STEP or not self.along


STANDARD_GROUNDS = (
    Ground(Terrain.JUNGLE, "jungle"),
    Ground(Terrain.BEACH, "beach"),
    Ground(Terrain.MOUNTAIN, "mountain", 4, STEP, verb="hike"),
    Ground(Terrain.ROCK, "rock", 3, 3, verb="scramble"),
    Ground(Terrain.OCEAN, "ocean", 6, 6, landing=False, verb="swim"),
    Ground(Terrain.RIVER, "river", along=False, landing=False, verb="wade"),
    Ground(Terrain.STATION, "station"),
)


@dataclass(frozen=True)
class Board:
    rows: tuple[str, ...]
    cliffs: tuple[tuple[Square, Square], ...] = field(default=(), hash=False)  # slow to hash
    grounds: tuple[Ground, ...] = field(default=STANDARD_GROUNDS, hash=False)
    tiles: Tiles = Tiles.ISLAND

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @cached_property
    def terrain(self) -> dict[Square, Terrain]:
        """Every square, in reading order."""
        return {
            square_at(row, column): Terrain(letter)
            for row, letters in enumerate(self.rows)
            for column, letter in enumerate(letters)
        }

    @cached_property
    def ground(self) -> dict[Terrain, Ground]:
        return {ground.terrain: ground for ground in self.grounds}

    def ground_at(self, square: Square) -> Ground:
        return self.ground[self.terrain[square]]

    @property
    def obstacles(self) -> list[Obstacle]:
        """Those that there is some point in lifting."""
        return [*(ground.obstacle for ground in self.grounds if ground.hinders), Obstacle.CLIFF]

    @cached_property
    def cheapest(self) -> int:
        """No move costs less."""
        return min(STEP, *(min(ground.cost, ground.onward) for ground in self.grounds))

    def __contains__(self, square: Square) -> bool:
        return square in self.terrain

    def cost(self, here: Square, there: Square, ignored: Ignored = ()) -> int:
        """What a move costs, in half steps."""
        entered = self.ground_at(there)
        cost = entered.onward if entered.terrain is self.terrain[here] else entered.cost
        return min(cost, STEP) if ignored and entered.obstacle in ignored else cost

    def fault(self, here: Square, there: Square, ignored: Ignored = ()) -> Why | None:
        """The first reason against a move, in M7's order."""
        if there not in self.terrain:
            return Why.OFF_MAP
        if king_distance(here, there) != 1:
            return Why.NOT_ADJACENT
        return self._barrier(here, there, ignored)

    def _barrier(self, here: Square, there: Square, ignored: Ignored) -> Why | None:
        by_a_cliff = here in self._brinks or there in self._brinks
        if by_a_cliff and Obstacle.CLIFF not in ignored and self._walled(here, there):
            return Why.CLIFF
        entered = self.ground_at(there)
        afloat = not entered.along and entered.terrain is self.terrain[here]
        return Why.RIVER if afloat and entered.obstacle not in ignored else None

    def neighbours(self, here: Square, ignored: Ignored = ()) -> Iterator[Square]:
        """The squares one legal move away. A move that is legal one way is legal both ways."""
        row, column = coordinates(here)
        for near_row in range(max(row - 1, 0), min(row + 2, self.height)):
            for near_column in range(max(column - 1, 0), min(column + 2, self.width)):
                there = square_at(near_row, near_column)
                if there != here and not self._barrier(here, there, ignored):
                    yield there

    def exits(self, here: Square, ignored: Ignored = ()) -> Mapping[Square, int]:
        """Each legal move from a square, with its cost. Worked out once."""
        if (exits := self._exits.get((here, ignored))) is None:
            exits = {to: self.cost(here, to, ignored) for to in self.neighbours(here, ignored)}
            self._exits[here, ignored] = exits
        return exits

    @cached_property
    def _exits(self) -> dict[tuple[Square, Ignored], dict[Square, int]]:
        return {}

    @cached_property
    def _edges(self) -> frozenset[tuple[Square, Square]]:
        return frozenset(self.cliffs) | {(other, one) for one, other in self.cliffs}

    @cached_property
    def _brinks(self) -> frozenset[Square]:
        return frozenset(square for cliff in self.cliffs for square in cliff)

    def _walled(self, here: Square, there: Square) -> bool:
        (row, column), (to_row, to_column) = coordinates(here), coordinates(there)
        if row == to_row or column == to_column:
            return (here, there) in self._edges
        corners = square_at(row, to_column), square_at(to_row, column)
        return all((here, via) in self._edges or (via, there) in self._edges for via in corners)
