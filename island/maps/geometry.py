"""The units that the terrain picture and everything drawn over it share."""

from dataclasses import dataclass
from math import hypot
from zlib import crc32

from island.rules.board import Board
from island.rules.squares import Square, coordinates

CELL = 40
MARGIN = 30


def number(value: float) -> str:
    """Templates are given text, because they would localise a number."""
    return f"{round(value, 1) + 0:g}"


def pick(choices: int, *seed: int | str) -> int:
    """A die that always falls the same way for the same seed."""
    # A checksum alone is linear, and would lay the trees out in stripes.
    return (crc32(repr(seed).encode()) * 2654435761 >> 20) % choices


@dataclass(frozen=True, slots=True)
class Point:
    x: float
    y: float

    def __str__(self) -> str:
        return f"{number(self.x)} {number(self.y)}"

    def __add__(self, other: "Point") -> "Point":
        return Point(self.x + other.x, self.y + other.y)

    def __sub__(self, other: "Point") -> "Point":
        return Point(self.x - other.x, self.y - other.y)

    def __mul__(self, factor: float) -> "Point":
        return Point(self.x * factor, self.y * factor)

    @property
    def length(self) -> float:
        return hypot(self.x, self.y)

    @property
    def unit(self) -> "Point":
        return self * (1 / (self.length or 1))

    @property
    def right(self) -> "Point":
        """This direction after a quarter turn clockwise."""
        return Point(-self.y, self.x)

    def halfway(self, other: "Point") -> "Point":
        return (self + other) * 0.5


@dataclass(frozen=True, slots=True)
class Box:
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, middle: Point, width: float, height: float) -> "Box":
        left, top = middle.x - width / 2, middle.y - height / 2
        return cls(left, top, left + width, top + height)

    def overlaps(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom

    def holds(self, other: "Box") -> bool:
        across = self.left <= other.left and other.right <= self.right
        return across and self.top <= other.top and other.bottom <= self.bottom

    def nearest(self, point: Point) -> Point:
        return Point(
            min(max(point.x, self.left), self.right), min(max(point.y, self.top), self.bottom)
        )


def corner(row: float, column: float) -> Point:
    """The top left corner of a square."""
    return Point(MARGIN + column * CELL, MARGIN + row * CELL)


def centre(square: Square) -> Point:
    row, column = coordinates(square)
    return corner(row + 0.5, column + 0.5)


def field(board: Board) -> Box:
    """The squares, without the frame round them."""
    far = corner(board.height, board.width)
    return Box(MARGIN, MARGIN, far.x, far.y)


def extent(board: Board) -> Point:
    """The size of the whole picture."""
    return corner(board.height, board.width) + Point(MARGIN, MARGIN)


def border(one: Square, other: Square) -> tuple[Point, Point]:
    """The ends of the side that two squares share."""
    middle = centre(one).halfway(centre(other))
    along = (centre(other) - centre(one)).unit.right * (CELL / 2)
    return middle - along, middle + along


def oblong(x: float, y: float, width: float, height: float) -> str:
    return f"M{x:g} {y:g}h{width:g}v{height:g}h{-width:g}z"


def circle(x: float, y: float, radius: float) -> str:
    half = f"a{radius:g} {radius:g} 0 1 0"
    return f"M{x - radius:g} {y:g}{half} {2 * radius:g} 0{half} {-2 * radius:g} 0z"
