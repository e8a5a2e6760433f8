"""One name, typed with other accents or punctuation, as Nunez is for Núñez."""

import unicodedata
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from island.files.fields import fold

# Letters that Unicode does not split into a plain one and an accent, and an apostrophe.
_PLAIN = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "ʼ": ""})


def loosely(name: str) -> str:
    letters = unicodedata.normalize("NFKD", fold(name)).translate(_PLAIN)
    return "".join(filter(str.isalnum, letters)) or fold(name)


def same_people(
    before: Iterable[Mapping[str, Any]], after: Iterable[Mapping[str, Any]]
) -> dict[str, str]:
    """The new name for each old one that stays. A name that could be either of two is neither."""
    old, new = ([role["name"] for role in cast if role.get("name")] for cast in (before, after))
    found: dict[str, str] = {}
    for spelling in (str, fold, loosely):
        was = _by(spelling, (name for name in old if name not in found))
        now = _by(spelling, set(new) - set(found.values()))
        for key in was.keys() & now.keys():
            if len(was[key]) == len(now[key]) == 1:
                found[was[key].pop()] = now[key].pop()
    return found


def _by(spelling: Callable[[str], str], names: Iterable[str]) -> dict[str, set[str]]:
    groups: dict[str, set[str]] = {}
    for name in names:
        groups.setdefault(spelling(name), set()).add(name)
    return groups
