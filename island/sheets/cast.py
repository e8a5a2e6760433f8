"""A cast from a sheet: a character to a row, under headings; or a bare list of names."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from island.files.errors import BrokenFileError
from island.files.fields import fold
from island.files.scenario_schema import RoleSpec
from island.files.sketch import MOST_ENTRIES
from island.rules.gear import STANDARD_GEAR, Gear
from island.sheets.cast_cells import (
    NO,
    YES,
    Places,
    is_a_job,
    name_and_part,
    part_in,
    speaks_of_a_part,
    traits_in,
    value_in,
)
from island.sheets.choosing import choose
from island.sheets.headings import MARKS, NO_NAMES, ROLE, columns_of, header_of, key_of
from island.sheets.imported import Imported, shortened
from island.sheets.merges import unmerged
from island.sheets.sheet import Box, Fault, Row, Sheet, quoted

_REMARK = re.compile(
    r"(?i)#\s|(total|count)\W*[0-9]*$|(total|notes?|source):|(exported|generated) (on|by|at)\b"
)
_GROUP = re.compile(r"(the )?suspects:?|(victim|murderer)s?:?|the (victim|murderer):")
_LONGEST_ROLE = 1000
_TO_KEEP = {
    ROLE: " To keep a job, put it in a column headed “tagline”.",
    "traits": " To keep traits, write them like “hand: left-handed; feet: in boots”.",
}
_BULLET = re.compile(r"^([-*•]|[0-9]+[.)])\s+")


def read_cast(
    data: bytes,
    name: str,
    places: Iterable[Mapping[str, Any]] = (),
    gear: Sequence[Gear] = STANDARD_GEAR,
) -> Imported:
    """A square may be given by the name of one of the scenario's `places`. `gear` is its items."""
    sheet, notes = choose(data, name, "cast", _likeness)
    if header := header_of(sheet):
        sheet = _shared_down(_without_banners(sheet, header[0], notes), header[0])
        table = _Table(sheet, header[0], notes, Places(places), gear)
    else:
        table = _Table(_headed(sheet, notes), -1, notes, Places(()), gear)
    return table.read()


def _without_banners(sheet: Sheet, top: int, notes: list[str]) -> Sheet:
    """A cell that is merged right across the table heads a group, such as "The crew"."""
    if len(columns := sheet.rows[top]) < 2:
        return sheet
    across = {box.rows.start for box in sheet.merged if all(at in box.columns for at in columns)}
    banners = {
        number
        for number, row in sheet.rows.items()
        if number > top and number in across and len(row) == 1 and not _is_group(row)
    }
    notes += map(sheet.passed_over, sorted(banners))
    return replace(sheet, rows={n: row for n, row in sheet.rows.items() if n not in banners})


def _is_group(row: Row) -> bool:
    """Such as "Victim", which says something of those below that must not be lost."""
    return len(row) == 1 and bool(_GROUP.fullmatch(fold(*row.values())))


def _shared_down(sheet: Sheet, top: int) -> Sheet:
    """A cell that is merged over several characters' rows is each one's."""

    def part(box: Box) -> Box | None:
        heading = sheet.text(top, box.columns.start)
        if box.rows.start <= top or not heading or key_of(heading) == "name":
            return None
        return Box(range(box.rows.start, min(box.rows.stop, last + 1)), box.columns[:1])

    last = max(sheet.rows)
    return unmerged(sheet, part)


def _likeness(sheet: Sheet) -> int:
    header = header_of(sheet)
    return header[1] * 1000 + len(sheet.rows[header[0]]) if header else 0


def _headed(sheet: Sheet, notes: list[str]) -> Sheet:
    """With no header, only a single column can be understood."""
    numbers = list(sheet.rows)
    first = " ".join(sheet.rows[numbers[0]].values())
    apart = len(numbers) > 2 and numbers[1] - numbers[0] > numbers[2] - numbers[1]
    if len(numbers) > 1 and (apart or re.search(r":$|\b(cast|characters|suspects)\b", fold(first))):
        notes.append(sheet.passed_over(numbers.pop(0)))
    rows = {-1: {0: "name"}}
    for number in numbers:
        cells = [text for text in sheet.rows[number].values() if not text.isdecimal()]
        if len(cells) > 1 or re.search(r"[;\t|]", "".join(cells)):
            cause = "nothing says what each column is. Head the names “name”, one to a row."
            sheet.refuse([(number, min(sheet.rows[number]), cause)])
        if cells:
            rows[number] = {0: _BULLET.sub("", cells[0])}
    return replace(sheet, rows=rows)


def _to_keep(heading: str) -> str:
    return _TO_KEEP.get(key_of(heading) or "", "")


class _Table:
    def __init__(
        self, sheet: Sheet, top: int, notes: list[str], places: Places, gear: Sequence[Gear]
    ) -> None:
        self.gear = gear
        self.sheet, self.header, self.notes, self.places = sheet, sheet.rows[top], notes, places
        self.columns, faults = columns_of(top, self.header)
        sheet.refuse(faults)
        self.name_at = next(at for at, key in self.columns.items() if key == "name")
        self.faults: list[Fault] = []
        self.marked: dict[str, str] = {}
        self.rows: dict[int, Row] = {}
        for number, row in sheet.rows.items():
            if number < top or self._is_remark(row):
                notes.append(sheet.passed_over(number))
            elif row != self.header:
                self.rows[number] = row
        if len(self.rows) > (most := MOST_ENTRIES["cast"]):
            raise BrokenFileError(f"{self.sheet.name}: more than the limit of {most} characters.")
        self._settle_columns(top)

    def _is_remark(self, row: Row) -> bool:
        first, *rest = row.values()
        alone = first.startswith("#") or all(text.isdecimal() for text in rest)
        return row != self.header and alone and bool(_REMARK.match(first))

    def _settle_columns(self, top: int) -> None:
        """What is under "role", "traits" or "guilty" shows what the heading means."""
        for at, key in list(self.columns.items()):
            said = [fold(row[at][:_LONGEST_ROLE]) for row in self.rows.values() if at in row]
            if key == ROLE and not any(map(speaks_of_a_part, said)):
                del self.columns[at]
            elif key == "traits" and not any(":" in text for text in said):
                del self.columns[at]  # such as "brave, vain"
            elif key == "guilty" and said and all(word in YES + NO for word in said):
                self.columns[at] = "murderer"
        down = {key_of(row.get(self.name_at, "")) for row in self.rows.values()}
        if key_of(self.header[self.name_at]) == ROLE and down & {"name", *MARKS}:
            self.sheet.refuse([(top, self.name_at, NO_NAMES)])  # it says "suspect", not who
        if len(self.header) > len(self.columns) == 1 and down - {None, "name", *MARKS}:
            cause = "the headings run down the side. Give each character a row, not a column."
            self.sheet.refuse([(top, self.name_at, cause)])
        unused = (text for at, text in self.header.items() if at not in self.columns)
        self.notes += [f"Passed over the column {quoted(text)}.{_to_keep(text)}" for text in unused]
        for at in (at for at, key in self.columns.items() if key == ROLE):
            if jobs := [quoted(row[at]) for row in self.rows.values() if is_a_job(row.get(at, ""))]:
                heading = self.header[at]
                some = f"Passed over {', '.join(jobs[:3])}{' and more' * (len(jobs) > 3)}"
                self.notes.append(f"{some} under {quoted(heading)}.{_to_keep(heading)}")

    def read(self) -> Imported:
        cast = []
        seen: dict[str, int] = {}
        for number, row in self.rows.items():
            if name := (role := self._role(number, row)).get("name"):
                if (earlier := seen.setdefault(fold(name), number)) != number:
                    cause = f"{quoted(name)} is in row {earlier + 1} too. Remove or rename one."
                    self.faults.append((number, self.name_at, cause))
                cast.append(role)
        self.sheet.refuse(self.faults)
        if not cast:
            raise BrokenFileError(f"{self.sheet.name}: there is nobody under the headings.")
        fields = {"cast": cast} | self.marked
        self.notes += self._doubts()
        self.notes += [
            f"Read {self.sheet.address(number, at)} as {quoted(self.rows[number][at])}, which may "
            "not be how the sheet shows it. Type it as text to keep its form."
            for number, at in sorted(self.sheet.unformatted)
            if number in self.rows and at in self.columns
        ]
        columns = tuple(self.columns.values())
        return Imported(fields, shortened(self.notes), columns, tuple(self.places.used.items()))

    def _doubts(self) -> Iterator[str]:
        """About rows that were read, and may not be characters."""
        names = {
            n: quoted(row[self.name_at]) for n, row in self.rows.items() if self.name_at in row
        }
        bare = [n for n in names if len(self.rows[n]) == 1]
        for number in bare if len(bare) * 2 <= len(names) else ():
            if all(n in names and n not in bare for n in (number + 1, number + 2)):
                yield f"Read {names[number]} as a character. If it is a heading, remove its row."
        for number in sorted(self.sheet.hidden & names.keys()):
            yield f"Read {names[number]} as a character, though row {number + 1} is hidden."

    def _role(self, number: int, row: Row) -> dict[str, Any]:
        role: dict[str, Any] = {}
        if self.name_at not in row and row.keys() & self.columns.keys():
            self.faults.append((number, self.name_at, "this row has no name. Give it one."))
        for at, text in sorted(row.items(), key=lambda cell: cell[0] != self.name_at):
            key = self.columns.get(at)
            try:
                if key in (ROLE, *MARKS):
                    self._mark(part_in(str(key), text), role.get("name", ""))
                elif key == "name":
                    self._refuse_a_group(row)
                    name, part = name_and_part(text)
                    role[key] = value_in(key, name)
                    self._mark(part, role[key])
                elif key == "traits":
                    role |= {key: traits} if (traits := traits_in(text)) else {}
                elif key and (value := value_in(key, text, self.places, self.gear)):
                    role[key] = value
                elif at not in self.header and not (at < self.name_at and text.isdecimal()):
                    fix = "Give the column one, or put quotes round text that has a separator in it"
                    raise ValueError(f"{quoted(text)} is under no heading. {fix}.")
            except ValueError as error:
                self.faults.append((number, at, str(error)))
        return {key: role[key] for key in RoleSpec.model_fields if key in role}

    def _refuse_a_group(self, row: Row) -> None:
        if _is_group(row):
            text = row[self.name_at]
            fix = "Remove it, and say who is the victim in a column headed “role”."
            raise ValueError(f"{quoted(text)} looks like a heading, not a character. {fix}")

    def _mark(self, part: str, name: str) -> None:
        if part and name and (other := self.marked.setdefault(part, name)) != name:
            raise ValueError(f"{other} is the {part} already, and there can be only one.")
