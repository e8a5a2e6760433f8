"""YAML or JSON, read as plain values, with a way back from a value to its line."""

import codecs
import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml
from bs4.dammit import UnicodeDammit

from island.files.errors import BrokenFileError, Location

MOST_BYTES = 5_000_000
MOST_VALUES = 500_000
DEEPEST = 20

_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f]")
_TAG = "tag:yaml.org,2002:"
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
        line = self._line(location)
        place = ", ".join(
            filter(None, [self.name, f"line {line}" if line else "", path.lstrip(".")])
        )
        return f"{place}: {cause}"

    def _line(self, location: Location) -> int | None:
        try:
            node = yaml.compose(self.text, _TextLoader)
        except yaml.YAMLError:  # some JSON is not YAML
            return None
        marked = node
        for wanted in location:
            if isinstance(node, yaml.MappingNode):
                pairs = [pair for pair in node.value if pair[0].value == wanted]
                marked, node = pairs[0] if pairs else (marked, None)
            elif isinstance(node, yaml.SequenceNode) and isinstance(wanted, int):
                marked = node = node.value[wanted]
        return marked.start_mark.line + 1 if marked else None


def read_document(path: Path) -> Document:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise BrokenFileError(f"{path}: cannot be read: {error.strerror}.") from error
    if len(data) > MOST_BYTES:
        raise BrokenFileError(f"{path}: larger than the limit of {MOST_BYTES // 10**6} MB.")
    if not data.removeprefix(codecs.BOM_UTF8).strip():
        raise BrokenFileError(f"{path}: the file is empty.")
    text = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
    if stray := _CONTROL.search(text):
        cause = f"U+{ord(stray[0]):04X} is a control character. Is this a plain text file?"
        raise BrokenFileError(f"{path}, line {_line_of(stray)}: {cause}")
    try:
        return Document(str(path), text, _parse(text))
    except yaml.MarkedYAMLError as error:
        raise BrokenFileError(f"{path}{_syntax(error, text)}") from error
    except (yaml.YAMLError, ValueError) as error:
        cause = str(error).splitlines()[0]
        raise BrokenFileError(f"{path}: not a YAML or JSON text file: {cause}.") from error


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
            return f" Line {_line_of(found)} {advice}."
    return ""


def _line_of(found: re.Match[str]) -> int:
    return found.string.count("\n", 0, found.start()) + 1


def _parse(text: str) -> Any:
    try:
        value = json.loads(text, object_pairs_hook=_once_each)
        json.dumps(value, ensure_ascii=False).encode()  # JSON lets half a surrogate pair through
    except (ValueError, RecursionError):  # YAML also reads broken JSON, and says where it breaks
        _check_size(text)
        return yaml.load(text, _TextLoader)
    return value


def _once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(mapping := dict(pairs)) < len(pairs):
        raise ValueError("a key appears twice")
    return mapping


def _check_size(text: str) -> None:
    """Refuse deep nesting and aliases that multiply, before anything is built from them."""
    values = 0
    open_nodes: list[tuple[str | None, int]] = []
    sizes: dict[str | None, int] = {}
    for event in yaml.parse(text, _TextLoader):
        if isinstance(event, yaml.CollectionStartEvent):
            open_nodes.append((event.anchor, values))
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = open_nodes.pop()
            sizes[anchor] = values - before
        values += sizes.get(event.anchor, 1) if isinstance(event, yaml.AliasEvent) else 1
        if len(open_nodes) > DEEPEST:
            raise _trouble(f"nested deeper than the limit of {DEEPEST} levels", event.start_mark)
        if values > MOST_VALUES:
            raise _trouble(f"more than the limit of {MOST_VALUES:,} values", event.start_mark)


def _trouble(problem: str, mark: Any) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=mark)
