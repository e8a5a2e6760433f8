"""What one cell of a cast list says. Each reader raises `ValueError` with the cause."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from pydantic import ValidationError

from island.files.complaints import fault_of
from island.files.errors import suggestion
from island.files.fields import fold
from island.files.scenario_schema import RoleSpec
from island.files.sketch import read_value
from island.files.traits import read_traits
from island.rules.gear import STANDARD_GEAR, Gear, Item
from island.sheets.headings import ROLE
from island.sheets.names import loosely
from island.sheets.sheet import quoted

_SQUARES = ("clue", "cover", "start")
_NOTHING = ("-", "–", "—", "n/a", "na", "none", "null")
YES = ("yes", "y", "true", "x", "1", "✓", "✔")
NO = ("no", "n", "false", "0", *_NOTHING)
_PARTS = {"victim": "victim", "murderer": "murderer", "killer": "murderer"}
_PARTS |= {"murder victim": "victim", "suspect": "", "innocent": ""}
_LONGEST_MARKED = 120
_OF_A_PART = re.compile(r"\b(victim|murder\w*|kill\w*)\b(?!['’]s)")  # not "the victim's wife"
_MARKED = re.compile(r"(.+?)\s*(?:[(\[]|\s[-–—]\s|:\s)\s*(?:the )?(\w+)\s*[)\]]?", re.IGNORECASE)


class Places:
    """A scenario's places, by name, and which of them a sheet has named."""

    def __init__(self, places: Iterable[Mapping[str, Any]]) -> None:
        self._named: dict[str, dict[str, str]] = {}
        self.used: dict[str, str] = {}  # names, by square
        for place in places:
            if place.get("name") and place.get("at"):
                self._named.setdefault(self._key(place["name"]), {})[place["at"]] = place["name"]

    def _key(self, name: str) -> str:
        return loosely(fold(name[:_LONGEST_MARKED]).removeprefix("the "))

    def squares(self, text: str) -> dict[str, str]:
        return self._named.get(self._key(text), {})

    def square(self, text: str) -> str | None:
        found = self.squares(text)
        if len(found) > 1:
            raise ValueError(f"{quoted(text)} is at {' and at '.join(found)}. Write the square.")
        self.used |= found
        return next(iter(found), None)

    def hint(self, text: str) -> str:
        names = (name for found in self._named.values() for name in found.values())
        return suggestion(text[:_LONGEST_MARKED], names)


def is_a_job(text: str) -> bool:
    return bool(text) and fold(text).removeprefix("the ") not in (*_PARTS, *_NOTHING)


def speaks_of_a_part(text: str) -> bool:
    return bool(_OF_A_PART.search(fold(text)))


def name_and_part(text: str) -> tuple[str, str]:
    """A name is public, so "Cy (murderer)" must not become one."""
    if (
        len(text) <= _LONGEST_MARKED
        and (marked := _MARKED.fullmatch(text))
        and fold(marked[2]) in _PARTS
    ):
        return marked[1], _PARTS[fold(marked[2])]
    return text, ""


def part_in(key: str, text: str) -> str:
    word = fold(text).removeprefix("the ")
    if key == ROLE:
        if word not in _PARTS and speaks_of_a_part(word):
            raise ValueError(f"{quoted(text)} is unclear. Write victim, murderer or suspect.")
        return _PARTS.get(word, "")
    if word not in (*YES, *NO, key):
        raise ValueError(f"{quoted(text)} is neither yes nor no.")
    return "" if word in NO else key


def traits_in(text: str) -> dict[str, str]:
    return {} if fold(text) in _NOTHING else read_traits(text, {})


def value_in(
    key: str, text: str, places: Places | None = None, gear: Sequence[Gear] = STANDARD_GEAR
) -> str:
    ids = [each.id for each in gear]
    if key in ("item", "guilty", *_SQUARES) and fold(text) in _NOTHING:
        return ""
    if key == "guilty" and fold(text) in YES + NO:
        fix = "Put yes and no under “murderer”, and how they did it under “guilty”."
        raise ValueError(f"{quoted(text)} is in a column of prose. {fix}")
    if key == "item":
        known = {fold(word): each.id for each in gear for word in (each.name, each.id)}
        text = known.get(fold(text).replace("repellent", Item.REPELLANT), text)
    if key in _SQUARES and places and (square := places.square(text)):
        return square
    if key in _SQUARES and (named := re.fullmatch(r"([^()]*)\((\w+)\)", text)):
        text = named[2]
        if places and (squares := places.squares(named[1])) and text.upper() not in squares:
            raise ValueError(f"{quoted(named[1])} is at {' and at '.join(squares)}, not at {text}.")
    try:
        value = str(read_value(RoleSpec, key, text))
    except ValidationError as error:
        hint = " What a clue says goes under “clue text”." if key == "clue" and " " in text else ""
        if key in _SQUARES and places:
            cause = (
                f"{quoted(text)} is neither a square, like B2, nor one of the scenario’s places."
            )
            raise ValueError(cause + (places.hint(text) or hint)) from error
        raise ValueError(fault_of(error.errors()[0]).cause + hint) from error
    if key == "item" and value not in ids:
        raise ValueError(f"{quoted(text)} is not an item to start with. Use {', '.join(ids)}.")
    return value
