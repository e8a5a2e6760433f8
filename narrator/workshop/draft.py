"""A draft is the value of a file's `scenario` key. Any part of it may still be missing."""

import hashlib
import json
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from island.files.fields import Section
from island.files.scenario_schema import ScenarioSpec, cliff_ends
from island.files.sketch import ENTRIES
from island.rules.board import Board, Terrain
from island.rules.squares import Square

Draft = dict[str, Any]
Entry = dict[str, Any]  # a character, place, secret or option

FLAGS = ("safe", "sanctuary", "lair")
OPEN_SEA = (Terrain.OCEAN * 12 + "\n") * 10


def blank() -> Draft:
    return {"title": "A new mystery", "map": OPEN_SEA}


def title_of(draft: Draft) -> str:
    return str(draft.get("title") or "Untitled")


def names_in(draft: Draft) -> list[str]:
    return [role["name"] for role in draft.get("cast", ()) if role.get("name")]


def board_of(draft: Draft) -> Board:
    """Without any cliff that lies off the map."""
    ground = Board(tuple((draft.get("map") or OPEN_SEA).split()))
    cliffs = map(cliff_ends, draft.get("cliffs", ()))
    return Board(ground.rows, tuple(ends for ends in cliffs if all(at in ground for at in ends)))


def squares_of(value: Any) -> list[Square]:
    """A key holds no square, one, or a list for the deal to choose from."""
    return [Square(value)] if isinstance(value, str) else list(value or ())


def kind_of(secret: Entry) -> Any:
    return "fork" if secret.get("options") else "roadblock" if secret.get("delay") else "surprise"


def name_of(entry: Entry) -> str:
    return str(entry.get("name") or entry.get("title") or entry.get("id") or "Unnamed")


def anchors(draft: Draft) -> Iterator[tuple[Entry, str, str]]:
    """Each key that holds squares, cliffs aside: where it is kept, the key, and what it is."""
    yield draft, "start", "the start"
    yield draft, "raft", "the raft"
    for place in draft.get("places", ()):
        yield place, "at", name_of(place)
    for secret in draft.get("secrets", ()):
        yield secret, "at", f"“{name_of(secret)}”"
        for option in secret.get("options", ()):
            yield option, "to", f"the far end of “{name_of(secret)}”"
    for role in draft.get("cast", ()):
        for key in ("clue", "cover", "start"):
            yield role, key, f"{name_of(role)}’s {key}"


def things_at(draft: Draft, squares: Iterable[Square]) -> list[str]:
    wanted = set(squares)
    return [what for entry, key, what in anchors(draft) if wanted & {*squares_of(entry.get(key))}]


def relocate(draft: Draft, to: Callable[[Square], Square]) -> None:
    for entry, key, _ in anchors(draft):
        if value := entry.get(key):
            entry[key] = to(Square(value)) if isinstance(value, str) else list(map(to, value))


def entries_in(draft: Draft) -> list[Entry]:
    """The draft itself, and each character, place, secret and option."""
    secrets = draft.get("secrets", ())
    options = [option for secret in secrets for option in secret.get("options", ())]
    return [draft, *draft.get("cast", ()), *draft.get("places", ()), *secrets, *options]


def in_order(entry: Entry, section: type[Section] = ScenarioSpec) -> Entry:
    """With keys as a file has them. Forms add them as they come, and PostgreSQL sorts them."""
    ordered = {key: entry[key] for key in section.model_fields if key in entry}
    lists = {key: kind for key, kind in ENTRIES.items() if key in ordered}
    return ordered | {key: [in_order(each, lists[key]) for each in entry[key]] for key in lists}


def digest(value: object) -> str:
    """A page carries this, to tell later whether what it showed still stands."""
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]


def ground_digest(draft: Draft) -> str:
    """Of all that the painter shows and can change."""
    squares = [entry[key] for entry, key, _ in anchors(draft) if entry.get(key)]
    signs = [[place.get(key) for key in ("name", *FLAGS)] for place in draft.get("places", ())]
    return digest([draft.get("map"), draft.get("cliffs", []), squares, signs])
