"""Which coloured cells of a sheet are squares of its map, and which are only decoration."""

from collections import Counter

from island.files.errors import BrokenFileError
from island.rules.board import LARGEST_SIDE
from island.sheets.areas import areas_of, beside
from island.sheets.block import two_maps
from island.sheets.colours import MOST_COLOURS, NO_COLOUR, Painting
from island.sheets.keys import is_list
from island.sheets.labels import are_row_labels, column_labels
from island.sheets.sheet import Box, Cell, Sheet, quoted
from island.sheets.terrain_words import terrain_of

_MOST_PAINTED = 2 * LARGEST_SIDE**2
_LONGEST_KEY = 30  # cells


class Canvas:
    def __init__(self, sheet: Sheet, keyless: Sheet) -> None:
        self.sheet, self.texts = sheet, sheet.texts()
        self.colours = _colours(sheet)
        self.headers = {n: at for n, row in sheet.rows.items() if (at := column_labels(row))}
        self.sides = self._row_labels()
        titles = {cell for box in sheet.merged if box.corner in self.texts for cell in box.cells()}
        blank = self.colours.keys() - self.texts.keys() - titles
        self.painted = {cell for cell in blank if not self._is_label(cell)}
        self.worded = {
            cell
            for cell, text in keyless.texts().items()
            if terrain_of(text) and not self._is_label(cell)
        }

    def _row_labels(self) -> dict[int, list[int]]:
        columns: dict[int, list[int]] = {}
        for number, at in sorted(self.texts):
            if number not in self.headers and len(self.texts[number, at]) < 4:
                columns.setdefault(at, []).append(number)
        return {
            at: numbers
            for at, numbers in columns.items()
            if len(numbers) > 2 and are_row_labels([self.texts[n, at] for n in numbers])
        }

    def _is_label(self, cell: Cell) -> bool:
        return cell[0] in self.headers or cell[1] in self.sides

    def box(self) -> Box | None:
        """Where the map is, unless its words alone give it."""
        if not self.painted:
            return None
        areas = areas_of(self.painted | self.worded)
        areas = [area for area in areas if not self._is_key(area)] or areas
        main = max(areas, key=len)
        if not self._needs_colours(main):
            return None
        solid = [Box.round(area) for area in areas if self._is_whole_map(area)]
        if len(solid) > 1:
            raise two_maps(self.sheet, solid[0].corner, solid[1].corner)
        box = Box.round(main)
        if not self._is_filled(box):  # land in an uncoloured sea, which may have islets
            near = _widened(box, max(map(len, box)))
            box = Box.round(cell for area in areas for cell in area if near.has(cell))
        lines = [(n, at) for at, numbers in self.sides.items() for n in numbers]
        labels = [(n, at) for n, columns in self.headers.items() for at in columns]
        return Box(
            _stretched(box.rows, [n for n, at in lines if at == box.columns.start - 1 or labels]),
            _stretched(box.columns, [at for _, at in labels if at not in self.sides]),
        )

    def _needs_colours(self, main: set[Cell]) -> bool:
        painted, worded = main & self.painted, main & self.worded
        if not worded:
            return len(painted) > len(self.worded) or not self._is_written(self.worded)
        written = Box.round(worded)
        if any(map(written.has, painted)):
            return True
        if not self._is_written(worded):
            return len(painted) > len(worded)
        # Round a whole map in words, colour is a margin unless it is also a terrain's.
        used = {self.colours[cell] for cell in painted}
        return self._is_filled(Box.round(main)) and (
            len(used) > 2 or bool(used & self._hints(worded).keys())
        )

    def _is_written(self, worded: set[Cell]) -> bool:
        """These cells could be a whole map, with no help from colours."""
        area = {cell: self.texts[cell] for cell in worded}
        if len(set(map(terrain_of, area.values()))) < 2 or is_list(area):
            return False
        box = Box.round(worded)
        return min(map(len, box)) > 1 and len(worded) * 2 > box.size

    def _is_filled(self, box: Box) -> bool:
        return all(cell in self.colours or cell in self.texts for cell in box.cells())

    def _is_whole_map(self, area: set[Cell]) -> bool:
        box = Box.round(area)
        varied = len({self.colours.get(cell) for cell in area}) > 1
        return (
            varied and min(map(len, box)) > 2 and len(area) * 2 > box.size and self._is_filled(box)
        )

    def _is_key(self, area: set[Cell]) -> bool:
        """Each colour once or twice, with words by it."""
        if len(area) > _LONGEST_KEY:
            return False
        counts = Counter(self.colours[cell] for cell in area if cell in self.colours)
        captioned = [
            cell
            for cell in area & self.painted
            if any(len(self.texts.get(near, "")) > 2 for near in beside(cell))
        ]
        named = all(len(self.texts[cell]) > 1 for cell in area & self.worded)
        few = max(counts.values(), default=0) <= 2
        return few and named and len(captioned) == len(area & self.painted)

    def _hints(self, worded: set[Cell]) -> dict[str, str]:
        """Colours that are behind one terrain only, in more than a few of their squares."""
        behind: dict[str, list[str]] = {}
        for cell in worded & self.colours.keys():
            behind.setdefault(self.colours[cell], []).append(str(terrain_of(self.texts[cell])))
        blank = Counter(self.colours[cell] for cell in self.painted)
        return {
            colour: kinds[0]
            for colour, kinds in behind.items()
            if len(set(kinds)) == 1 and len(kinds) * 4 >= blank[colour]
        }

    def painting(self, box: Box) -> Painting:
        rows = [
            [
                str(terrain_of(self.sheet.text(*cell)) or self.colours.get(cell, NO_COLOUR))
                for cell in ((number, at) for at in box.columns)
            ]
            for number in box.rows
        ]
        hints = self._hints(set(filter(box.has, self.worded)))
        for cell, colour in self.colours.items():  # from a key
            if not box.has(cell):
                words = (self.texts.get(near, "") for near in (cell, *beside(cell)))
                if kind := next(filter(None, (terrain_of(w) for w in words if len(w) > 1)), None):
                    hints[colour] = str(kind)
        painting = Painting(rows, hints)
        if len(painting.colours()) > MOST_COLOURS:
            cause = f"the map is drawn in more than the limit of {MOST_COLOURS} colours."
            raise BrokenFileError(f"{self.sheet.name}: {cause}")
        return painting

    def notes(self, box: Box) -> list[str]:
        """On the words round and on a map in colours."""
        unread = {
            cell: text
            for cell, text in self.texts.items()
            if not (self._is_label(cell) or (box.has(cell) and terrain_of(text)))
        }
        return [
            f"Passed over {self.sheet.address(*area[0])}: "
            f"{quoted(' '.join(dict.fromkeys(unread[cell] for cell in area)))}."
            for area in map(sorted, areas_of(unread))
        ] + self.unread(box)

    def unread(self, box: Box) -> list[str]:
        if not (cells := [cell for cell in self.painted if not box.has(cell)]):
            return []
        count = "a coloured cell" if len(cells) == 1 else f"{len(cells):,} coloured cells"
        return [f"Passed over {count} outside the map, at {self.sheet.address(*min(cells))}."]


def _colours(sheet: Sheet) -> dict[Cell, str]:
    """A colour that is spread wider than any map is the paper."""
    colours = {cell: look.colour for cell, look in sheet.looks.items() if look.colour}
    if len(colours) > _MOST_PAINTED:
        paper = Counter(colours.values()).most_common(1)[0][0]
        colours = {cell: colour for cell, colour in colours.items() if colour != paper}
    return colours if len(colours) <= _MOST_PAINTED else {}


def _widened(box: Box, by: int) -> Box:
    return Box(*(range(lines.start - by, lines.stop + by) for lines in box))


def _stretched(lines: range, labelled: list[int]) -> range:
    return range(min([lines.start, *labelled]), max([lines[-1], *labelled]) + 1)
