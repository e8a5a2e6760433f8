"""The key that people put beside a map, which is passed over unless it contradicts ours."""

import re
from collections.abc import Iterator
from dataclasses import replace

from island.files.fields import fold
from island.files.scenario_schema import KEY
from island.sheets.areas import areas_of
from island.sheets.keys import Area, is_heading, keys_in
from island.sheets.sheet import Cell, Row, Sheet, quoted, rows_of
from island.sheets.terrain_words import WATER
from island.sheets.terrain_words import terrain_of as terrain_of
from island.sheets.terrain_words import why_not as why_not

_ENTRY = re.compile(r"(?:^|[\s,;(])(\S) ?([=:]|[-–] ) ?([a-z]+)")
# Other ways to write one. These count only as the whole of a cell, or of an item in its list.
_WHOLE_ENTRIES = (
    re.compile(r"\(?(?P<letter>[^\s\d(])\)? (?:is |for |means )?(?P<name>[a-z]{3,})"),
    re.compile(r"(?P<name>[a-z]{3,}(?: [a-z]{3,})?) ?(?:[=:(]|[-–] ) ?(?P<letter>[^\s\d])\)?"),
)
_SIGNS = "=:-–—→"
_WORD = re.compile(r"[^\W\d_]{2,}")

Entry = tuple[tuple[Cell, ...], str, str]  # where it is, a letter, and what the key makes of it


def without_key(sheet: Sheet) -> Sheet:
    """A key that gives a letter another meaning would have the whole map misread."""
    texts = sheet.texts()
    entries = [*_in_one_cell(texts), *_as_whole_items(texts)]
    texts = _without(texts, entries)
    tables = {cell: text for key in keys_in(texts) for cell, text in key.items()}
    texts = {c: text for c, text in texts.items() if c not in tables and not is_heading(text)}
    entries += _in_two_cells(rows_of(texts))
    faults = []
    for cells, letter, name in [*entries, *_in_tables(tables)]:
        if (ours := terrain_of(letter)) and ours not in map(terrain_of, _WORD.findall(name)):
            cause = f"this key has “{letter}” for {name[:50]}, but here it is {ours.name.lower()}."
            faults.append((*cells[0], f"{cause} Write names, or use {KEY}."))
    sheet.refuse(faults)
    return replace(sheet, rows=rows_of(_without(texts, entries)))


def key_notes(sheet: Sheet, keyless: Sheet) -> list[str]:
    gone = {cell: text for cell, text in sheet.texts().items() if not keyless.text(*cell)}
    notes = []
    for area in map(sorted, areas_of(gone)):
        what = "the key at " * (len(area) > 1) + sheet.address(*area[0])
        notes.append(f"Passed over {what}: {quoted(' '.join(gone[cell] for cell in area))}.")
    return notes


def _without(texts: Area, entries: list[Entry]) -> Area:
    gone = {cell for cells, _, _ in entries for cell in cells}
    return {cell: text for cell, text in texts.items() if cell not in gone}


def _in_one_cell(texts: Area) -> Iterator[Entry]:
    for cell, text in texts.items():
        for letter, sign, name in _ENTRY.findall(fold(text)):
            # "Plan B: final" is a title, but "W = water" gives a letter a meaning of its own.
            if _is_meaning(name) or (sign == "=" and terrain_of(letter) and len(name) > 1):
                yield (cell,), letter, name


def _as_whole_items(texts: Area) -> Iterator[Entry]:
    """Among entries for terrains, "Swamp (s)" is one too. Alone, it may be a title."""
    items = [
        (cell, item.strip(" ").removeprefix("key: "))
        for cell, text in texts.items()
        if len(text) > 4
        for item in re.split("[,;]", fold(text.replace("\n", ",")))
    ]
    for form in _WHOLE_ENTRIES:
        found = [(cell, each) for cell, item in items if (each := form.fullmatch(item))]
        if any(_is_meaning(each["name"]) for _, each in found):
            yield from (((cell,), each["letter"], each["name"]) for cell, each in found)


def _in_two_cells(rows: dict[int, Row]) -> Iterator[Entry]:
    """A letter and a name with nothing either side, by a map that is wider than they are."""
    if not any(sum(map(bool, map(terrain_of, row.values()))) > 2 for row in rows.values()):
        return
    for number, row in rows.items():
        for at, text in row.items():
            if at + 1 in row and at - 1 not in row and at + 2 not in row:
                letter, name = sorted((fold(text), fold(row[at + 1])), key=len)
                if len(letter) == 1 and _is_meaning(name):
                    yield ((number, at), (number, at + 1)), letter, name


def _in_tables(tables: Area) -> list[Entry]:
    """A letter goes with the words in its row or, if no row has both, in its column."""
    entries: list[Entry] = []
    several = sum(len(text) == 1 and bool(terrain_of(text)) for text in tables.values()) > 1
    for axis in (0, 1):
        lines: dict[int, Area] = {}
        for cell in sorted(tables):
            if not is_heading(tables[cell]) and tables[cell] not in _SIGNS:
                lines.setdefault(cell[axis], {})[cell] = fold(tables[cell])
        for line in lines.values():
            letters = [cell for cell, text in line.items() if len(text) == 1 and not text.isdigit()]
            words = [text for text in line.values() if _WORD.match(text)]
            names = [text for text in words if any(map(_is_meaning, _WORD.findall(text)))]
            if len(letters) == 1 and (names or (words and several)):
                entries.append(((letters[0],), line[letters[0]], ", ".join(names or words)))
            elif len(letters) == len(names):
                entries += [((at,), line[at], it) for at, it in zip(letters, names, strict=True)]
        if entries:
            break
    return entries


def _is_meaning(name: str) -> bool:
    return name == WATER or (len(name) > 1 and terrain_of(name) is not None)
