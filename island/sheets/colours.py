"""A map drawn in colours. Only its author can say which terrain each one is."""

import colorsys
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from island.files.errors import BrokenFileError
from island.rules.squares import square_at
from island.sheets.imported import Imported

NO_COLOUR = "#ffffff"
MOST_COLOURS = 20

_HUES = {15: "red", 40: "orange", 70: "yellow", 165: "green", 190: "turquoise", 255: "blue"}
_HUES |= {300: "purple", 340: "pink", 360: "red"}


@dataclass(frozen=True)
class Colour:
    code: str
    count: int
    first: str  # square

    @property
    def name(self) -> str:
        if self.code == NO_COLOUR:
            return "no colour"
        parts = (part / 255 for part in bytes.fromhex(self.code[1:]))
        hue, light, saturation = colorsys.rgb_to_hls(*parts)
        if light < 0.1:
            return "black"
        word = next(word for end, word in _HUES.items() if hue * 360 <= end)
        if word == "orange" and light < 0.4:
            return "brown"
        shade = "dark " if light < 0.3 else "pale " if light > 0.7 else ""
        return shade + ("grey" if saturation < 0.12 else word)

    @property
    def where(self) -> str:
        return f"{self.count:,} squares, from {self.first}" if self.count > 1 else self.first


@dataclass(frozen=True)
class Painting:
    """Each square is a terrain's letter, or else a colour's code."""

    rows: Sequence[Sequence[str]]
    hints: Mapping[str, str]  # terrains that the sheet itself suggests, by colour

    def colours(self) -> list[Colour]:
        """The commonest first."""
        first: dict[str, str] = {}
        for down, row in enumerate(self.rows):
            for across, code in enumerate(row):
                if code not in first:
                    first[code] = square_at(down, across)
        counts = Counter(code for row in self.rows for code in row if code.startswith("#"))
        return [Colour(code, count, first[code]) for code, count in counts.most_common()]

    def map(self, terrains: Mapping[str, str]) -> str:
        return "".join(
            "".join(terrains.get(each, each) for each in row) + "\n" for row in self.rows
        )


class ColoursError(BrokenFileError):
    """`imported` has all but the map, for a caller that can ask about the `painting`."""

    def __init__(self, name: str, painting: Painting, imported: Imported) -> None:
        found = "; ".join(f"{each.name} ({each.where})" for each in painting.colours())
        super().__init__(
            f"{name}: found colours where squares have no terrain: {found}. Import it in the "
            "workshop, which asks what each colour is, or type a terrain in every square."
        )
        self.painting, self.imported = painting, imported
