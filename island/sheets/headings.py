"""Which column of a cast list is which."""

import difflib
import re

from island.files.fields import fold
from island.sheets.sheet import Fault, Row, Sheet, quoted

ROLE = "role"  # victim, murderer or suspect
MARKS = ("victim", "murderer")
NO_NAMES = "no column is headed “name”. Which has the names?"

_HEADINGS = {
    "name": ("names", "character", "characters", "character name", "full name", "suspect"),
    "item": ("items", "stuff", "starting item"),
    "clue": ("clue square", "clue location", "clue at", "clue place"),
    "cover": ("cover square", "cover location"),
    "start": ("start square", "starting square", "starts at"),
    "tagline": ("tag line",),
    "dossier": ("bio", "biography", "description", "background"),
    "traits": (),
    "secret": ("secrets",),
    "alibi": (),
    "clue_text": ("clue text", "clue description"),
    "guilty": ("guilty text", "confession"),
    ROLE: ("status", "part"),
    "victim": ("is victim",),
    "murderer": ("is murderer", "killer"),
}
_HEADINGS["name"] += ("suspects", "castaway", "castaways", "who", "cast")
_KEYS = {word.replace(" ", ""): key for key, also in _HEADINGS.items() for word in (key, *also)}


def _bare(text: str) -> str:
    """Without what is in brackets, as in "Clue (square)", and without spaces or marks."""
    return re.sub(r"\(.*\)|[\W_]", "", fold(text[:100]))


def key_of(text: str) -> str | None:
    return _KEYS.get(_bare(text))


def header_of(sheet: Sheet) -> tuple[int, int] | None:
    """The row that is most like a header, and how many headings it has."""
    best = None
    parts = _parts(sheet)
    for number, row in sheet.rows.items():
        keys = {key_of(text) for text in row.values()} - {None}
        if len(keys - {*MARKS}) > 1 or ("name" in keys and not _is_an_entry(row, parts)):
            # A title, "Cast", may stand over a header, "Name".
            rank = (len(keys), len(row), any(_bare(text) == "name" for text in row.values()))
            if not best or rank > best[0]:
                best = rank, number
    return best and (best[1], best[0][0])


def _parts(sheet: Sheet) -> dict[int, list[Row]]:
    """By column, up to two different rows that have a part such as "suspect" in it."""
    parts: dict[int, list[Row]] = {}
    for row in sheet.rows.values():
        for at, text in row.items():
            if _bare(text) in ("suspect", *MARKS):
                rows = parts.setdefault(at, [row])
                if len(rows) == 1 and row != rows[0]:
                    rows.append(row)
    return parts


def _is_an_entry(row: Row, parts: dict[int, list[Row]]) -> bool:
    """In "Ben, suspect" the word is Ben's role, as others like it in that column show."""
    return len(row) > 1 and any(
        len(parts[at]) > 1 for at, text in row.items() if _bare(text) == "suspect"
    )


def columns_of(number: int, header: Row) -> tuple[dict[int, str], list[Fault]]:
    columns: dict[int, str] = {}
    faults = []
    for at, text in header.items():
        if not (key := key_of(text)):
            alike = [known for known in _KEYS if known[0] == _bare(text)[:1]]  # "team" is no "item"
            if close := difflib.get_close_matches(_bare(text), alike, n=1, cutoff=0.75):
                meant = _KEYS[close[0]].replace("_", " ")
                cause = f"there is no column {quoted(text)}. Did you mean “{meant}”?"
                faults.append((number, at, f"{cause} If not, head it “notes”."))
        elif twin := next((header[other] for other in columns if columns[other] == key), None):
            cause = f"{quoted(twin)} and {quoted(text)} both give the {key.replace('_', ' ')}."
            faults.append((number, at, f"{cause} Remove one, or head it “notes”."))
        else:
            columns[at] = key
    if "name" not in columns.values() and not faults:
        if roles := [at for at, key in columns.items() if key == ROLE]:
            return columns | {roles[0]: "name"}, []
        faults.append((number, min(header), NO_NAMES))
    return columns, faults
