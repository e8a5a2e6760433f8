"""What names what in a scenario's plain value, so that a change of name can be carried through."""

from collections.abc import Iterable, Mapping
from typing import Any

from island.files.fields import fold
from island.files.scenario_schema import NAMING
from island.files.sketch import ENTRIES

Entry = dict[str, Any]

PEOPLE = ("victim", "murderer", *NAMING, "who", "names")  # the keys that name characters


def entries_in(draft: Entry) -> list[Entry]:
    """The scenario itself, and each entry of its lists, with the options of its secrets."""
    entries = [draft]
    for entry in entries:
        entries += [each for key in ENTRIES for each in entry.get(key, ())]
    return entries


def named_by(entry: Entry, keys: Iterable[str]) -> list[str]:
    held = [entry[key] for key in keys if entry.get(key)]
    return [name for value in held for name in ([value] if isinstance(value, str) else value)]


def rename(entries: Iterable[Entry], keys: Iterable[str], names: Mapping[str, str]) -> None:
    """`names` has each new name under the old one, folded."""

    def renamed(name: str) -> str:
        return names.get(fold(name), name)

    for entry in entries:
        for key in filter(entry.get, keys):
            held = entry[key]
            entry[key] = renamed(held) if isinstance(held, str) else list(map(renamed, held))
