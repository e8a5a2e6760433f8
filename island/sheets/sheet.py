"""A table of text, in which every cell keeps the address that a spreadsheet shows for it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

from island.files.errors import BrokenFileError
from island.files.text import MOST_BYTES
from island.rules.squares import square_at

MOST_ROWS = 1000
MOST_COLUMNS = 250
MOST_FILLED = 25_000
MOST_COMPLAINTS = 10

Row = dict[int, str]  # the cells that are not blank, by column
Cell = tuple[int, int]  # row and column
Fault = tuple[int, int, str]  # row, column and cause

_PADDING = " \t\r\n\xa0\u200b\u202f\u3000\ufeff"
_TOO_FAR = f"this is beyond the limit of {MOST_ROWS:,} rows and {MOST_COLUMNS} columns."
_TOO_FULL = (
    f"this is beyond the limit of {MOST_FILLED:,} filled cells and {MOST_BYTES:,} characters."
)


class Look(NamedTuple):
    """A cell's colour, as "#rrggbb", and the weights of its borders."""

    colour: str = ""
    left: int = 0
    right: int = 0
    top: int = 0
    bottom: int = 0


PLAIN = Look()


class Box(NamedTuple):
    rows: range
    columns: range

    @classmethod
    def round(cls, cells: Iterable[Cell]) -> "Box":
        rows, columns = zip(*cells, strict=True)
        return cls(range(min(rows), max(rows) + 1), range(min(columns), max(columns) + 1))

    @property
    def corner(self) -> Cell:
        return self.rows.start, self.columns.start

    @property
    def size(self) -> int:
        return len(self.rows) * len(self.columns)

    def cells(self) -> Iterator[Cell]:
        return product(self.rows, self.columns)

    def has(self, cell: Cell) -> bool:
        return cell[0] in self.rows and cell[1] in self.columns

    def __str__(self) -> str:
        return f"{square_at(*self.corner)}:{square_at(self.rows[-1], self.columns[-1])}"


@dataclass
class Sheet:
    file: str
    title: str = ""
    rows: dict[int, Row] = field(default_factory=dict)
    spoilt: list[Fault] = field(default_factory=list)  # these matter only if this sheet is read
    in_cells: bool = True
    looks: dict[Cell, Look] = field(default_factory=dict)
    merged: list[Box] = field(default_factory=list)
    unformatted: set[Cell] = field(default_factory=set)  # a spreadsheet may show these otherwise
    filled: int = 0
    letters: int = 0
    hidden: set[int] = field(default_factory=set)  # rows

    def add(self, row: int, cells: Iterable[str]) -> None:
        for column, text in enumerate(cells):
            if text and not self.put(row, column, text):
                return

    def put(self, row: int, column: int, text: str) -> bool:
        """False, with the sheet spoilt, if this is past a limit."""
        self.filled, self.letters = self.filled + 1, self.letters + len(text)
        if self.is_full:
            return self._spoil(row, column, _TOO_FULL)
        if text := text.strip(_PADDING).replace("\r\n", "\n").replace("\r", "\n"):
            if row >= MOST_ROWS or column >= MOST_COLUMNS:
                return self._spoil(row, column, _TOO_FAR)
            self.rows.setdefault(row, {})[column] = text
        return True

    def _spoil(self, row: int, column: int, cause: str) -> bool:
        self.spoilt = self.spoilt or [(row, column, cause)]
        return False

    @property
    def is_full(self) -> bool:
        return self.filled > MOST_FILLED or self.letters > MOST_BYTES

    @property
    def name(self) -> str:
        return f"{self.file}, sheet “{self.title}”" if self.title else self.file

    def texts(self) -> dict[Cell, str]:
        return {(number, at): text for number, row in self.rows.items() for at, text in row.items()}

    def text(self, row: int, column: int) -> str:
        return self.rows.get(row, {}).get(column, "")

    def look(self, row: int, column: int) -> Look:
        return self.looks.get((row, column), PLAIN)

    def address(self, row: int, column: int) -> str:
        if self.in_cells:
            return f"cell {square_at(row, column)}"
        return f"line {row + 1}, item {column + 1}"

    def refuse(self, faults: Sequence[Fault]) -> None:
        """Raise, if there are any."""
        lines = [
            f"{self.name}, {self.address(row, column)}: {cause}"
            for row, column, cause in sorted(faults)[:MOST_COMPLAINTS]
        ]
        if len(faults) > MOST_COMPLAINTS:
            lines.append(f"{self.name}: and {len(faults) - MOST_COMPLAINTS:,} more.")
        if lines:
            raise BrokenFileError("\n".join(lines))

    def passed_over(self, row: int) -> str:
        return f"Passed over row {row + 1}: {quoted(' '.join(self.rows[row].values()))}."


def rows_of(texts: dict[Cell, str]) -> dict[int, Row]:
    """In reading order."""
    rows: dict[int, Row] = {}
    for (number, at), text in sorted(texts.items()):
        rows.setdefault(number, {})[at] = text
    return rows


def quoted(text: str) -> str:
    words = " ".join(text[:1000].split())
    return f"“{words if len(words) <= 50 else words[:49] + '…'}”"
