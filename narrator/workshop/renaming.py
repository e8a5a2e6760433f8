"""What follows when an entry is renamed or moved. Each says what else it did, if anything."""

import re

from island.checking.findings import some_of
from island.checking.prose import PROSE
from island.files.fields import fold
from island.files.references import PEOPLE, entries_in, named_by, rename
from island.rules.board import Obstacle
from narrator.workshop.draft import (
    Draft,
    Entry,
    name_of,
    names_in,
    relocate,
    squares_of,
    things_at,
    traits_in,
)


def character(draft: Draft, was: Entry, now: Entry) -> str:
    """Whatever named a character still does, unless it may mean their namesake."""
    old = fold(was.get("name", ""))
    if old and old not in map(fold, names_in(draft)):
        rename(entries_in(draft), PEOPLE, {old: now["name"]})
    return _traits(draft, was.get("traits", {}), now) + _old_name_left(draft, was, now)


def _traits(draft: Draft, before: dict[str, str], role: Entry) -> str:
    """A new kind with an old kind's value is that kind renamed, and so it is for everyone."""
    after, said = role.get("traits", {}), ""
    others = [each for each in draft["cast"] if each is not role]
    for old, value in before.items():
        known = {*map(fold, before), *map(fold, traits_in({"cast": others}))}
        fresh = [kind for kind in after if fold(kind) not in known and after[kind] == value]
        if fresh and fold(old) not in map(fold, after):
            for other in (each for each in others if each.get("traits")):
                traits = other["traits"].items()
                other["traits"] = {fresh[0] if fold(k) == fold(old) else k: v for k, v in traits}
            rename(draft.get("evidence", ()), ["trait"], {fold(old): fresh[0]})
            said += f" Renamed “{old}” to “{fresh[0]}” for everyone."
        elif old in after and fold(value) not in map(fold, traits_in(draft).get(old, ())):
            pieces = [e for e in draft.get("evidence", ()) if fold(e.get("trait", "")) == fold(old)]
            rename(pieces, ["value"], {fold(value): after[old]})
    return said


def place(draft: Draft, was: Entry, now: Entry) -> str:
    """All that was on a place's square goes with it, as under the painter's Move."""
    old, new, said = was.get("at"), now.get("at"), _old_name_left(draft, was, now)
    is_left = old and new and all(each.get("at") != old for each in draft["places"])
    if is_left and (things := things_at(draft, squares_of(old))):
        relocate(draft, lambda at: now["at"] if at == old else at)
        return f" Moved {some_of(things)} with it.{said}"
    return said


def item(draft: Draft, was: Entry, now: Entry) -> str:
    old = fold(was.get("id", ""))
    if old and all(fold(each.get("id", "")) != old for each in draft["items"]):
        rename(entries_in(draft), ["item"], {old: now["id"]})
    return _old_name_left(draft, was, now)


def obstacle(draft: Draft, was: Entry, now: Entry) -> str:
    """An item that was against a terrain or a danger by its old name still is."""
    old, lasting = was.get("name"), was.get("letter") or was.get("id")
    if old and lasting and old != now.get("name"):
        rename(draft.get("items", ()), ["against"], {fold(old): lasting})
    return _old_name_left(draft, was, now)


def words(draft: Draft, was: Entry, now: Entry) -> str:
    cliff = {"name": was.get("cliff"), "id": Obstacle.CLIFF.value}
    return obstacle(draft, cliff, {"name": now.get("cliff")})


def still_named(draft: Draft, keys: tuple[str, ...], name: str) -> str:
    """What names something that has gone is left for its author to mend."""
    users = [
        "the story" if entry is draft else name_of(entry)
        for entry in entries_in(draft)
        if fold(name) in map(fold, named_by(entry, keys))
    ]
    return f" “{name}” is still named by {some_of(users)}." if users else ""


def _old_name_left(draft: Draft, was: Entry, now: Entry) -> str:
    """Prose is not rewritten, since a name such as Sun or Well is a word too."""
    old, new = was.get("name"), now.get("name", "")
    if not old or fold(old) == fold(new):
        return ""
    naming = re.compile(rf"(?<!\w){re.escape(old)}(?!\w)")
    texts = [
        f"the {key}" if entry is draft else f"{name_of(entry)} ({key.replace('_', ' ')})"
        for entry in entries_in(draft)
        for key, text in entry.items()
        if key in PROSE and naming.search(text.replace(new, "") if old in new else text)
    ]
    return f" “{old}” is still written in {some_of(texts)}." if texts else ""
