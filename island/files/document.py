"""YAML or JSON, read as plain values, with a way back from a value to its line."""

import json
import re
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any

import yaml

from island.files.comments import cut_texts, may_be_cut
from island.files.errors import BrokenFileError, FieldError, Location
from island.files.text import MOST_BYTES as MOST_BYTES
from island.files.text import line_of, read_bytes, read_text

MOST_VALUES = 500_000
MOST_CHARACTERS = MOST_BYTES  # so that aliases can say no more than a file without them
DEEPEST = 20
MOST_WARNINGS = 20

_TOO_DEEP = f"nested deeper than the limit of {DEEPEST} levels"
_TOO_MANY = f"more than the limit of {MOST_VALUES:,} values"
_TOO_LONG = f"its aliases expand to more than the limit of {MOST_CHARACTERS:,} characters"
_TAG = "tag:yaml.org,2002:"
_FITTING = {
    yaml.ScalarEvent: ("text", ("!!str", "!!bool", "!!int", "!!float", "!!timestamp", "!!merge")),
    yaml.SequenceStartEvent: ("a list", ("!!seq",)),
    yaml.MappingStartEvent: ("keys with values", ("!!map",)),
}
# What a trip through a forum post leaves in a file, where YAML's own complaint would not show it.
_PASTED = (
    (re.compile(r"^```", re.MULTILINE), "is a Markdown fence. Remove it"),
    (re.compile(r"(^ *-?|:)\xa0", re.MULTILINE), "has a non-breaking space. Use a plain one"),
)


class _TextLoader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    """Leaves scalars as text for the schema to convert, so `No` is a name and `007` a seed."""

    yaml_implicit_resolvers = {
        first: [(tag, form) for tag, form in resolvers if tag in (_TAG + "null", _TAG + "merge")]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    raise _trouble(f"the key “{key.value}” appears twice", key.start_mark)
                seen.add(key.value)
        return super().construct_mapping(node, deep)


for _kind in ("bool", "int", "float", "timestamp"):
    _TextLoader.add_constructor(_TAG + _kind, _TextLoader.construct_yaml_str)


@dataclass(frozen=True)
class Document:
    name: str
    text: str
    value: Any

    def complaint(self, location: Location, cause: str) -> str:
        """Lists count from 1 here, so that `days[2]` is day 2."""
        path = "".join(f"[{key + 1}]" if isinstance(key, int) else f".{key}" for key in location)
        line = self.line(location)
        place = ", ".join(
            filter(None, [self.name, f"line {line}" if line else "", path.lstrip(".")])
        )
        return f"{place}: {cause}"

    @cached_property
    def slips(self) -> tuple[FieldError, ...]:
        """Where the file is lawful, but may not say what its writer meant."""
        root = self._root if may_be_cut(self.text) else None
        return tuple(islice(cut_texts(root, self.text), MOST_WARNINGS)) if root else ()

    @property
    def warnings(self) -> tuple[str, ...]:
        return tuple(self.complaint(s.location, f"{s.cause} {s.fix}") for s in self.slips)

    @cached_property
    def _root(self) -> Any:
        try:
            return yaml.compose(self.text, _TextLoader)
        except yaml.YAMLError:  # some JSON is not YAML
            return None

    def line(self, location: Location) -> int | None:
        marked = node = self._root
        for wanted in location:
            if isinstance(node, yaml.MappingNode):
                pairs = [pair for pair in node.value if pair[0].value == wanted]
                marked, node = pairs[0] if pairs else (marked, None)
            elif isinstance(node, yaml.SequenceNode) and isinstance(wanted, int):
                marked = node = node.value[wanted]
        return marked.start_mark.line + 1 if marked else None


def read_document(path: Path) -> Document:
    return parse_document(read_bytes(path), str(path))


def parse_document(data: bytes, name: str) -> Document:
    text = read_text(data, name)
    try:
        return Document(name, text, _parse(text))
    except yaml.MarkedYAMLError as error:
        raise BrokenFileError(f"{name}{_syntax(error, text)}") from error
    except (yaml.YAMLError, ValueError) as error:
        cause = str(error).splitlines()[0]
        raise BrokenFileError(f"{name}: not a YAML or JSON text file: {cause}.") from error


def _syntax(error: yaml.MarkedYAMLError, text: str) -> str:
    mark, began = error.problem_mark, error.context_mark
    place = f", line {mark.line + 1}, column {mark.column + 1}" if mark else ""
    context = f"{error.context} on line {began.line + 1}, " if began else ""
    return f"{place}: {context}{error.problem}.{_advice(text, mark.line) if mark else ''}"


def _advice(text: str, line: int) -> str:
    if "\t" in "".join(text.splitlines()[line : line + 1]):
        return " Indent with spaces, not tabs."
    for pattern, advice in _PASTED:
        if found := pattern.search(text):
            return f" Line {line_of(found)} {advice}."
    return ""


def _parse(text: str) -> Any:
    try:
        value = json.loads(text, object_pairs_hook=_once_each)
        json.dumps(value, ensure_ascii=False).encode()  # JSON lets half a surrogate pair through
    except (ValueError, RecursionError):  # YAML also reads broken JSON, and says where it breaks
        _check_events(text)
        return yaml.load(text, _TextLoader)
    _check_json_size(value)
    return value


def _check_json_size(value: Any) -> None:
    level, values = [value], 0
    for _ in range(DEEPEST + 1):
        if (values := values + len(level)) > MOST_VALUES:
            raise _trouble(_TOO_MANY, None)
        nested = [each for each in level if isinstance(each, dict | list)]
        if not nested:
            return
        level = [v for each in nested for v in (each.values() if isinstance(each, dict) else each)]
    raise _trouble(_TOO_DEEP, None)


def _once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(mapping := dict(pairs)) < len(pairs):
        raise ValueError("a key appears twice")
    return mapping


@dataclass
class _Size:
    """Of a value, once its aliases are expanded."""

    values: int = 1
    characters: int = 0
    depth: int = 0


def _check_events(text: str) -> None:
    """Refuse odd tags, deep nesting and aliases that multiply, before anything is built."""
    whole = _Size(0)
    open_nodes: list[tuple[str | None, _Size]] = []
    anchored: dict[str | None, _Size | None] = {}
    for event in yaml.parse(text, _TextLoader):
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
                raise _trouble(f"“*{event.anchor}” is inside what it repeats", event.start_mark)
            size = repeated
        whole.values += size.values
        whole.characters += size.characters
        if open_nodes:
            open_nodes[-1][1].depth = max(open_nodes[-1][1].depth, size.depth)
        if len(open_nodes) + size.depth > DEEPEST:
            raise _trouble(_TOO_DEEP, event.start_mark)
        if whole.values > MOST_VALUES:
            raise _trouble(_TOO_MANY, event.start_mark)
        if whole.characters > MOST_CHARACTERS:
            raise _trouble(_TOO_LONG, event.start_mark)


def _check_tag(event: yaml.ScalarEvent | yaml.CollectionStartEvent) -> None:
    if event.tag in (None, "!"):
        return
    shape, fitting = _FITTING[type(event)]
    tag = str(event.tag).replace(_TAG, "!!")
    is_blank = tag == "!!null" and getattr(event, "value", None) in ("", "~", "null")
    if tag not in fitting and not is_blank:
        fix = "Remove it, or if it is part of a text, put quotes round the text"
        raise _trouble(f"the tag “{tag}” cannot be used on {shape}. {fix}", event.start_mark)


def _trouble(problem: str, mark: Any) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=mark)
