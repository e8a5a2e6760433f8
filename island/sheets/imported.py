"""What a sheet gave, and how it joins a scenario."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from island.files.fields import fold
from island.files.references import PEOPLE, entries_in, rename
from island.sheets.headings import ROLE
from island.sheets.names import same_people

MOST_NOTES = 40


def shortened(notes: Sequence[str]) -> tuple[str, ...]:
    """The first and the last, since those in between are mostly more of the same."""
    if len(notes) <= MOST_NOTES:
        return tuple(notes)
    half = MOST_NOTES // 2
    return (
        *notes[:half],
        f"There are {len(notes) - MOST_NOTES:,} more like these.",
        *notes[-half:],
    )


@dataclass(frozen=True)
class Imported:
    fields: dict[str, Any]  # keys of a scenario
    notes: tuple[str, ...] = ()  # what was passed over
    columns: tuple[str, ...] = ()  # the keys that a cast list speaks for, even where it is blank
    places: tuple[tuple[str, str], ...] = ()  # the squares that it gave by name, with the names

    def into(self, scenario: Mapping[str, Any]) -> dict[str, Any]:
        """A new scenario. A character who stays keeps what the sheet has no column for."""
        merged = {**scenario, **self.fields}
        if "cast" not in self.fields:
            return merged
        cast = scenario.get("cast") or ()
        stay = same_people(cast, self.fields["cast"])
        before = {
            stay[name]: {key: value for key, value in role.items() if key not in self.columns}
            for role in cast
            if (name := role.get("name")) in stay
        }
        merged["cast"] = [role | before.get(role["name"], {}) for role in self.fields["cast"]]
        names = {fold(old): new for old, new in stay.items()}
        names |= {fold(role["name"]): role["name"] for role in self.fields["cast"]}
        for key in ("murderer", "victim"):
            held = merged.pop(key, None)
            if key not in self.fields and self._speaks_for(key):
                continue
            if name := names.get(fold(held or "")):
                merged[key] = name
        return _respelt(merged, names)

    def _speaks_for(self, part: str) -> bool:
        """A "suspect" under "role" is not the victim, but may still be the murderer."""
        return part in self.columns or (part == "victim" and ROLE in self.columns)


def _respelt(scenario: dict[str, Any], names: Mapping[str, str]) -> dict[str, Any]:
    """Whatever named a character still does."""
    copy = deepcopy(scenario)
    rename(entries_in(copy), PEOPLE, {old: new for old, new in names.items() if old != fold(new)})
    return copy
