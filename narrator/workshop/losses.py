"""What an import would take from a draft, in words. The workshop and the command both say it."""

from collections.abc import Iterator, Mapping
from copy import deepcopy

from island.checking.findings import some_of
from island.files.fields import fold
from island.files.references import PEOPLE, entries_in, named_by, rename
from island.files.scenario_schema import RoleSpec, ScenarioSpec
from island.rules.board import Terrain
from island.sheets.names import same_people
from island.telling.words import listed
from narrator.workshop.draft import (
    OPEN_SEA,
    WORLD,
    Draft,
    Entry,
    board_of,
    name_of,
    names_in,
    things_at,
)

_WRITTEN = [key for key in RoleSpec.model_fields if key != "name"]
_WORDS = {
    "clue": "clue’s square",
    "guilty": "account of how they did it",
    "start": "starting square",
    "lived_in": "number of lived-in stations",
    "days": "number of days",
    "story": "opening story",
    "raft": "raft’s square",
    "tiles": "tile set",
    "steps": "steps in a day",
    "best_thin": "number of best thin cases",
    "first_thin": "number of first thin cases",
}
_IDENTITIES = {"places": "name", "secrets": "id", "evidence": "id", "scenes": "title"}
_IDENTITIES |= {"terrains": "letter", "dangers": "id", "items": "id", "powers": "id"}


def respellings(before: Draft, after: Draft) -> list[str]:
    return [
        f"Took “{new}” to be {old}, who is now spelt that way."
        for old, new in sorted(_staying(before, after).items())
        if fold(old) != fold(new)
    ]


def losses(before: Draft, after: Draft) -> list[str]:
    stay = _staying(before, after)
    story = ("title", "story", "days", "lived_in", "start", "raft")
    return [
        *_cast(before, after, stay),
        *_parts(before, after, stay),
        *_ground(before, after),
        *(loss for part in _IDENTITIES for loss in _entries(before, after, stay, part)),
        *_fields("The scenario", {key: before.get(key) for key in story}, after),
        *_world(before, after),
    ]


def _world(before: Draft, after: Draft) -> Iterator[str]:
    def held(draft: Draft, key: str) -> object:
        return draft.get(key, {} if key == "words" else ScenarioSpec.model_fields[key].default)

    changed = [key for key in WORLD if held(after, key) != held(before, key) != held({}, key)]
    if changed:
        yield f"The world’s {listed(list(map(_word_for, changed)))} would change."


def _word_for(key: str) -> str:
    return _WORDS.get(key, key.replace("_", " "))


def _staying(before: Draft, after: Draft) -> dict[str, str]:
    return same_people(before.get("cast", ()), after.get("cast", ()))


def _cast(before: Draft, after: Draft, stay: Mapping[str, str]) -> Iterator[str]:
    if before.get("cast") == after.get("cast"):
        return
    now = {role.get("name"): role for role in after.get("cast", ())}
    for role in (role for role in before.get("cast", ()) if role.get("name") not in stay):
        had = [_word_for(key) for key in _WRITTEN if role.get(key)]
        yield f"{name_of(role)} would leave the cast{f', with their {listed(had)}' if had else ''}."
    for role in before.get("cast", ()):
        if name := stay.get(role.get("name", "")):
            yield from _fields(name, {key: role.get(key) for key in _WRITTEN}, now[name])
    left = set(map(fold, names_in(before))) - set(map(fold, names_in(after)))
    for entry in entries_in(after):
        for name in named_by(entry, PEOPLE):
            if fold(name) in left and entry is not after:
                yield f"“{name_of(entry)}” names {name}, who would not be in the cast."


def _fields(who: str, was: Entry, now: Entry) -> Iterator[str]:
    changed = [key for key, value in was.items() if value and _bare(value) != _bare(now.get(key))]
    if cleared := [_word_for(key) for key in changed if not now.get(key)]:
        yield f"{who}’s {listed(cleared)} would be wiped."
    if replaced := [_word_for(key) for key in changed if now.get(key)]:
        yield f"{who}’s {listed(replaced)} would be replaced."


def _bare(value: object) -> object:
    return value.strip() if isinstance(value, str) else value


def _parts(before: Draft, after: Draft, stay: Mapping[str, str]) -> Iterator[str]:
    names = {fold(old): new for old, new in stay.items()}
    for part in ("victim", "murderer"):
        was, now = before.get(part) or "", after.get(part) or ""
        if was and fold(names.get(fold(was), was)) != fold(now):
            yield f"{was} would no longer be the {part}{f': {now} would' if now else ''}."


def _ground(before: Draft, after: Draft) -> Iterator[str]:
    was, now = board_of(before), board_of(after)
    if before.get("map") not in (None, OPEN_SEA) and was.rows != now.rows:
        changed = sum(now.terrain.get(at) is not kind for at, kind in was.terrain.items())
        if changed:
            present = f"The present map, of {was.width} by {was.height},"
            yield f"{present} would be replaced: {changed:,} of its squares change."
    kept = set(map(frozenset, now.cliffs))
    if cliffs := ["|".join(ends) for ends in was.cliffs if frozenset(ends) not in kept]:
        yield f"The cliff{'s' * (len(cliffs) > 1)} at {some_of(cliffs)} would go."
    if off := things_at(after, was.terrain.keys() - now.terrain.keys()):
        yield f"Off the edge of the new map: {some_of(off)}."
    flooded = [
        at
        for at, kind in was.terrain.items()
        if kind is not Terrain.OCEAN and now.terrain.get(at) is Terrain.OCEAN
    ]
    if sunk := things_at(after, flooded):
        yield f"In the {now.ground[Terrain.OCEAN].name} on the new map: {some_of(sunk)}."


def _entries(before: Draft, after: Draft, stay: Mapping[str, str], part: str) -> Iterator[str]:
    identity = _IDENTITIES[part]
    names = {fold(name): new for old, new in stay.items() for name in (new, old)}

    def respelt(entry: Entry) -> Entry:
        rename(entries_in(copy := deepcopy(entry)), PEOPLE, names)
        return copy

    now = {entry.get(identity): entry for entry in after.get(part, ())}
    kept = [respelt(entry) for entry in after.get(part, ())]
    lost = [entry for entry in before.get(part, ()) if respelt(entry) not in kept]
    if gone := [f"“{name_of(entry)}”" for entry in lost if entry.get(identity) not in now]:
        yield f"Of the {part}, {some_of(gone)} would go."
    if changed := [f"“{name_of(entry)}”" for entry in lost if entry.get(identity) in now]:
        yield f"Of the {part}, {some_of(changed)} would change."
