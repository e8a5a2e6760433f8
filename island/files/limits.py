"""How much a file may list. This is checked on its plain value, before any of it is read."""

from collections.abc import Iterator, Mapping
from typing import Any

from island.files.errors import FieldError, Location

MOST_ENTRIES = {
    "cast": 200,
    "places": 500,
    "secrets": 500,
    "options": 20,
    "cliffs": 20_000,
    "evidence": 100,
    "scenes": 200,
    "items": 100,
    "terrains": 20,
    "dangers": 20,
    "powers": 20,
}
# A scenario that is only dealt or played may be larger than one that is checked.
_IN_A_SCENARIO = {key: 5 * most for key, most in MOST_ENTRIES.items()}
_IN_A_DAY = {
    "orders": 10_000,
    **dict.fromkeys(("forks", "joint", "answers", "accusations", "rulings", "powers"), 1000),
    **dict.fromkeys(("questions", "say"), 100),
}
MOST_DAYS = 1000
MOST_TYPED = 1_000_000  # characters, in all of a file's routes and messages


def check_lengths(file: Any) -> None:
    if not isinstance(file, dict):
        return
    _check_lists(file.get("scenario"), ("scenario",), _IN_A_SCENARIO)
    if isinstance(days := file.get("days"), list):
        if len(days) > MOST_DAYS:
            raise too_many(("days",), len(days), MOST_DAYS)
        typed = 0
        for number, day in enumerate(days):
            _check_lists(day, ("days", number), _IN_A_DAY)
            if (typed := typed + sum(map(len, _typed(day)))) > MOST_TYPED:
                cause = f"the routes and messages so far have {typed:,} characters"
                raise FieldError(("days", number), f"{cause}, and the limit is {MOST_TYPED:,}.")


def too_many(where: Location, count: int, most: int) -> FieldError:
    return FieldError(where, f"there are {count:,} entries, and the limit is {most:,}.", "too-many")


def _check_lists(section: Any, where: Location, limits: Mapping[str, int]) -> None:
    for location, key, value in _values(section, where):
        if isinstance(value, list) and key in limits and len(value) > limits[key]:
            raise too_many((*location, key), len(value), limits[key])


def _typed(day: Any) -> Iterator[str]:
    for _, key, value in _values(day, ()):
        if key in ("route", "message"):
            yield from map(str, value if isinstance(value, list) else [value])


def _values(section: Any, where: Location) -> Iterator[tuple[Location, Any, Any]]:
    """Each key and value of a section, and of the sections in its lists."""
    if isinstance(section, dict):
        for key, value in section.items():
            yield where, key, value
            for number, entry in enumerate(value if isinstance(value, list) else ()):
                yield from _values(entry, (*where, key, number))
