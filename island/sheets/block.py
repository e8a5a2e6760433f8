"""The block of terrain in a sheet, told from the titles, labels and remarks round it."""

from collections import Counter

from island.files.errors import BrokenFileError
from island.files.fields import fold
from island.files.scenario_schema import KEY
from island.rules.squares import square_at
from island.sheets.areas import runs_of
from island.sheets.labels import are_row_labels, column_labels, out_of_step
from island.sheets.sheet import MOST_COMPLAINTS, Cell, Fault, Row, Sheet, quoted
from island.sheets.terrain_words import terrain_of, why_not

_REMARKS = ("note", "comment", "remark")


def squares_in(row: Row) -> list[int]:
    return [] if column_labels(row) else [at for at, text in row.items() if terrain_of(text)]


def is_ground(row: Row) -> bool:
    return 0 < len(squares_in(row)) * 2 >= sum(not text.isdecimal() for text in row.values())


def two_maps(sheet: Sheet, one: Cell, other: Cell) -> BrokenFileError:
    places = " and ".join(sheet.address(*cell) for cell in (one, other))
    fix = "Keep only one or, if they are one, remove the gap between them."
    return BrokenFileError(f"{sheet.name}: there seem to be two maps, from {places}. {fix}")


class Block:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.headers = {n: at for n, row in sheet.rows.items() if (at := column_labels(row))}
        ground = [number for number, row in sheet.rows.items() if is_ground(row)]
        if any(len(squares_in(sheet.rows[number])) > 1 for number in ground):
            ground = [number for number in ground if not self._is_title(number)]
        if not ground:
            first = next(iter(sheet.rows.items()), None)
            seen = f" It begins {quoted(' '.join(first[1].values()))}." if first else ""
            cause = f"there is no map here.{seen} Give each square a letter or a name: {KEY}."
            raise BrokenFileError(f"{sheet.name}: {cause}")
        used = sorted({at for number in ground for at in sheet.rows[number]})
        self.labels = [at for at in used if are_row_labels(self._column(ground, at))]
        self.columns = self._columns(ground, [at for at in used if at not in self.labels])
        self.rows = [
            number
            for number, row in sheet.rows.items()
            if number not in self.headers
            and not self._is_comment(row)
            and (ground[0] <= number <= ground[-1] or self._belongs(row))
        ]

    def _is_title(self, number: int) -> bool:
        texts = list(self.sheet.rows[number].values())
        return len(texts) == 1 and len(texts[0]) > 1

    def _is_comment(self, row: Row) -> bool:
        return next(iter(row.values())).startswith("#") and len(row) < len(self.columns)

    def _column(self, rows: list[int], at: int) -> list[str]:
        return [self.sheet.rows[number].get(at, "") for number in rows]

    def _columns(self, ground: list[int], used: list[int]) -> list[int]:
        """Those with terrain, and any that touch them. A remark stands apart."""
        inner = [at for at in used if any(map(terrain_of, self._column(ground, at)))] or used
        left, right = inner[0], inner[-1]
        used = [at for at in used if at in inner or not self._is_remarks(at)]
        while left - 1 in used:
            left -= 1
        while right + 1 in used:
            right += 1
        columns = {at for at in used if left <= at <= right}
        for labelled in self.headers.values():
            if len(labelled) > len(columns):
                columns |= set(labelled) - set(self.labels)
        return sorted(columns)

    def _is_remarks(self, at: int) -> bool:
        texts = [fold(row[at]) for row in self.sheet.rows.values() if at in row]
        return texts[0].rstrip("s:") in _REMARKS or all(" " in text for text in texts)

    def _belongs(self, row: Row) -> bool:
        """A first or last row that is misspelt or blank must not pass for a title."""
        inside = [row[at] for at in self.columns if at in row]
        letters = any(len(text) == 1 and terrain_of(text) for text in inside)
        numbered = any(row.get(at, "").isdecimal() for at in self.labels)
        return (letters and self.sheet.in_cells) or numbered or len(inside) == len(self.columns) > 1

    def check_it_is_one(self) -> None:
        """A gap with a map's worth on each side parts two maps, unless labels count across it."""
        squares = {n: squares_in(self.sheet.rows[n]) for n in self.rows}
        rows = [number for number in self.rows if len(squares[number]) > 1]
        counts = Counter(at for number in rows for at in squares[number])
        columns = [at for at in self.columns if counts[at] > 1]
        down = [dict(zip(rows, self._column(rows, at), strict=True)) for at in self.labels]
        across = [{at: self.sheet.text(n, at) for at in columns} for n in self.headers]
        for axis, (lines, labels) in enumerate(((rows, down), (columns, across))):
            runs = [set(run) for run in runs_of(lines) if len(run) > 1]
            misspelt = not axis and len(runs) > 1 and self._is_joined(max(runs[0]), min(runs[1]))
            if len(runs) > 1 and not misspelt and all(map(out_of_step, labels)):
                cells = [(n, at) for n in rows for at in squares[n] if at not in self.labels]
                firsts = (min(cell for cell in cells if cell[axis] in run) for run in runs)
                raise two_maps(self.sheet, next(firsts), next(firsts))

    def _is_joined(self, above: int, below: int) -> bool:
        """Rows between these that are full, though not of terrain, are slips in one map."""
        between = range(above + 1, below)
        full = all(self.sheet.text(n, at) for n in between for at in self.columns)
        return full and self.headers.keys().isdisjoint(between)

    def label_faults(self) -> list[Fault]:
        faults = []
        for at in self.labels:
            labels = dict(zip(self.rows, self._column(self.rows, at), strict=True))
            if broken := out_of_step(labels):
                faults.append((broken[0], at, f"this row {broken[1]}"))
        for number, labelled in self.headers.items():
            row = self.sheet.rows[number]
            if broken := out_of_step({at: row[at] for at in labelled}):
                faults.append((number, broken[0], f"this column {broken[1]}"))
            elif len(labelled) < len(self.columns) and len(labelled) > 1:
                cause = f"{len(labelled)} columns are labelled, and {len(self.columns)} are filled."
                faults.append((number, labelled[-1] + 1, f"{cause} Is a row too long?"))
        return faults

    def square_faults(self) -> list[Fault]:
        faults: list[Fault] = []
        sparse = {at for _, at, _ in self._sparse_columns()}
        for down, number in enumerate(self.rows):
            row = self.sheet.rows[number]
            for across, at in enumerate(self.columns):
                square = f"square {square_at(down, across)}"
                if at in row:
                    if not terrain_of(row[at]):
                        why = why_not(row[at]) if len(faults) < MOST_COMPLAINTS else ""
                        faults.append((number, at, f"at {square}, {why}"))
                elif at not in sparse:
                    cause = "is empty. Every square needs its terrain: jungle is “.” or “j”."
                    faults.append((number, at, f"{square} {cause}"))
        return faults + self._sparse_columns()

    def _sparse_columns(self) -> list[Fault]:
        faults = []
        for at in self.columns:
            filled = [number for number in self.rows if at in self.sheet.rows[number]]
            if len(filled) * 2 < len(self.rows):
                cause = "most of this column is empty. Fill every square of it, or clear it."
                faults.append(((filled or self.rows)[0], at, cause))
        return faults

    def notes(self) -> list[str]:
        sheet, known = self.sheet, {*self.columns, *self.labels}
        read = {*self.rows, *self.headers}
        notes = [sheet.passed_over(number) for number in sheet.rows if number not in read]
        return notes + [
            f"Passed over {sheet.address(number, at)}: {quoted(text)}."
            for number in self.rows
            for at, text in sheet.rows[number].items()
            if at not in known
        ]
