"""A draft is the value of a file's `scenario` key. Any part of it may still be missing."""

import hashlib
import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any

from island.files.fields import Section, spelt_as
from island.files.references import entries_in as entries_in
from island.files.rules_build import build_grounds, build_rules
from island.files.rules_schema import WordsSpec
from island.files.scenario_schema import ScenarioSpec, cliff_ends
from island.files.sketch import ENTRIES, sketch
from island.rules.board import Board, Terrain
from island.rules.ruleset import Ruleset, Words
from island.rules.scenario import Setting
from island.rules.squares import Square

Draft = dict[str, Any]
Entry = dict[str, Any]  # one of a list, such as a character, a place or an item

FLAGS = ("safe", "sanctuary", "lair")
OPEN_SEA = (Terrain.OCEAN * 12 + "\n") * 10
COURT = ("strong_case", "best_thin", "first_thin")
WORLD = ("tiles", "words", "steps", "reach", "tails", "sticks", *COURT)
RULE_LISTS = ("terrains", "dangers", "items", "powers")


def blank() -> Draft:
    return {"title": "A new mystery", "map": OPEN_SEA}


def title_of(draft: Draft) -> str:
    return str(draft.get("title") or "Untitled")


def names_in(draft: Draft) -> list[str]:
    return [role["name"] for role in draft.get("cast", ()) if role.get("name")]


def traits_in(draft: Draft) -> dict[str, list[str]]:
    """Each kind of trait in the cast, with its values."""
    kinds: dict[str, list[str]] = {}
    for role in draft.get("cast", ()):
        for kind, value in role.get("traits", {}).items():
            if value not in (values := kinds.setdefault(spelt_as(kind, kinds), [])):
                values.append(value)
    return kinds


def said(draft: Draft) -> Draft:
    """Without the keys that are left blank. A zero is not a blank."""
    return {key: value for key, value in draft.items() if value not in (None, "", [], {})}


def _sketch(draft: Draft, *keys: str) -> ScenarioSpec:
    return sketch({key: draft.get(key) for key in keys})[0]


def rules_of(draft: Draft) -> Ruleset:
    return build_rules(_sketch(draft, *WORLD, *RULE_LISTS))


def words_of(draft: Draft) -> Words:
    return build_rules(_sketch(draft, "words")).words


def setting_of(draft: Draft) -> Setting:
    """Without its places and cast."""
    return Setting(board_of(draft), draft.get("raft", ""), (), (), rules=rules_of(draft))


def board_of(draft: Draft) -> Board:
    """Without any cliff that lies off the map."""
    spec, rows = _sketch(draft, "terrains", "tiles"), (draft.get("map") or OPEN_SEA).split()
    ground = Board(tuple(rows), (), build_grounds(spec), spec.tiles)
    cliffs = map(cliff_ends, draft.get("cliffs", ()))
    return replace(ground, cliffs=tuple(e for e in cliffs if all(at in ground for at in e)))


def squares_of(value: Any) -> list[Square]:
    """A key holds no square, one, or a list for the deal to choose from."""
    return [Square(value)] if isinstance(value, str) else list(value or ())


def kind_of(secret: Entry) -> Any:
    return "fork" if secret.get("options") else "roadblock" if secret.get("delay") else "surprise"


def name_of(entry: Entry) -> str:
    terrain = entry.get("letter") and Terrain(entry["letter"]).name.lower()
    return str(entry.get("name") or entry.get("title") or entry.get("id") or terrain or "Unnamed")


def anchors(draft: Draft) -> Iterator[tuple[Entry, str, str]]:
    """Each key that holds squares, cliffs aside: where it is kept, the key, and what it is."""
    yield draft, "start", "the start"
    yield draft, "raft", words_of(draft).goal
    for place in draft.get("places", ()):
        yield place, "at", name_of(place)
    for secret in draft.get("secrets", ()):
        yield secret, "at", f"“{name_of(secret)}”"
        for option in secret.get("options", ()):
            yield option, "to", f"the far end of “{name_of(secret)}”"
    for role in draft.get("cast", ()):
        for key in ("clue", "cover", "start"):
            yield role, key, f"{name_of(role)}’s {key}"
    for piece in draft.get("evidence", ()):
        yield piece, "at", f"the evidence “{name_of(piece)}”"
    for scene in draft.get("scenes", ()):
        yield scene, "at", f"the scene “{name_of(scene)}”"
    for entry in entries_in(draft):
        if "tip_at" in entry:
            yield entry, "tip_at", f"the subject of {name_of(entry)}’s tip"


def things_at(draft: Draft, squares: Iterable[Square]) -> list[str]:
    wanted = set(squares)
    return [what for entry, key, what in anchors(draft) if wanted & {*squares_of(entry.get(key))}]


def relocate(draft: Draft, to: Callable[[Square], Square]) -> None:
    for entry, key, _ in anchors(draft):
        if value := entry.get(key):
            entry[key] = to(Square(value)) if isinstance(value, str) else list(map(to, value))


def in_order(entry: Entry, section: type[Section] = ScenarioSpec) -> Entry:
    """With keys as a file has them. Forms add them as they come, and PostgreSQL sorts them."""
    ordered = {key: entry[key] for key in section.model_fields if key in entry}
    if "words" in ordered:
        ordered["words"] = in_order(ordered["words"], WordsSpec)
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
