"""Refusing odd tags, deep nesting and aliases that multiply, before anything is built."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import yaml

from island.files.text import MOST_BYTES

MOST_VALUES = 500_000
MOST_CHARACTERS = MOST_BYTES  # so that aliases can say no more than a file without them
DEEPEST = 20

_TOO_DEEP = f"nested deeper than the limit of {DEEPEST} levels"
_TOO_MANY = f"more than the limit of {MOST_VALUES:,} values"
_TOO_LONG = f"its aliases expand to more than the limit of {MOST_CHARACTERS:,} characters"
TAG = "tag:yaml.org,2002:"
_FITTING = {
    yaml.ScalarEvent: ("text", ("!!str", "!!bool", "!!int", "!!float", "!!timestamp", "!!merge")),
    yaml.SequenceStartEvent: ("a list", ("!!seq",)),
    yaml.MappingStartEvent: ("keys with values", ("!!map",)),
}


def check_json_size(value: Any) -> None:
    level, values = [value], 0
    for _ in range(DEEPEST + 1):
        if (values := values + len(level)) > MOST_VALUES:
            raise trouble(_TOO_MANY, None)
        nested = [each for each in level if isinstance(each, dict | list)]
        if not nested:
            return
        level = [v for each in nested for v in (each.values() if isinstance(each, dict) else each)]
    raise trouble(_TOO_DEEP, None)


@dataclass
class _Size:
    """Of a value, once its aliases are expanded."""

    values: int = 1
    characters: int = 0
    depth: int = 0


def check_events(events: Iterable[yaml.Event]) -> None:
    whole = _Size(0)
    open_nodes: list[tuple[str | None, _Size]] = []
    anchored: dict[str | None, _Size | None] = {}
    for event in events:
        size = _Size()
        if isinstance(event, yaml.ScalarEvent):
            _check_tag(event)
            anchored[event.anchor] = size = _Size(characters=len(event.value))
        elif isinstance(event, yaml.CollectionStartEvent):
            _check_tag(event)
            anchored[event.anchor] = None
            open_nodes.append((event.anchor, _Size(whole.values, whole.characters)))
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = open_nodes.pop()
            size.depth = before.depth + 1
            anchored[anchor] = _Size(
                whole.values - before.values, whole.characters - before.characters, size.depth
            )
        elif isinstance(event, yaml.AliasEvent):
            if not (repeated := anchored.get(event.anchor, size)):
                raise trouble(f"“*{event.anchor}” is inside what it repeats", event.start_mark)
            size = repeated
        whole.values += size.values
        whole.characters += size.characters
        if open_nodes:
            open_nodes[-1][1].depth = max(open_nodes[-1][1].depth, size.depth)
        _check_size(_Size(whole.values, whole.characters, len(open_nodes) + size.depth), event)


def _check_size(size: _Size, event: yaml.Event) -> None:
    if size.depth > DEEPEST:
        raise trouble(_TOO_DEEP, event.start_mark)
    if size.values > MOST_VALUES:
        raise trouble(_TOO_MANY, event.start_mark)
    if size.characters > MOST_CHARACTERS:
        raise trouble(_TOO_LONG, event.start_mark)


def _check_tag(event: yaml.ScalarEvent | yaml.CollectionStartEvent) -> None:
    if event.tag in (None, "!"):
        return
    shape, fitting = _FITTING[type(event)]
    tag = str(event.tag).replace(TAG, "!!")
    is_blank = tag == "!!null" and getattr(event, "value", None) in ("", "~", "null")
    if tag not in fitting and not is_blank:
        fix = "Remove it, or if it is part of a text, put quotes round the text"
        raise trouble(f"the tag “{tag}” cannot be used on {shape}. {fix}", event.start_mark)


def trouble(problem: str, mark: Any) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=mark)
