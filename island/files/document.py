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
from island.files.screening import DEEPEST as DEEPEST
from island.files.screening import MOST_VALUES as MOST_VALUES
from island.files.screening import TAG, check_events, check_json_size, trouble
from island.files.text import MOST_BYTES as MOST_BYTES
from island.files.text import encoding_notes, line_of, read_bytes, read_text

MOST_WARNINGS = 20

# What a trip through a forum post leaves in a file, where YAML's own complaint would not show it.
_PASTED = (
    (re.compile(r"^```", re.MULTILINE), "is a Markdown fence. Remove it"),
    (re.compile(r"(^ *-?|:)\xa0", re.MULTILINE), "has a non-breaking space. Use a plain one"),
)


class _TextLoader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    """Leaves scalars as text for the schema to convert, so `No` is a name and `007` a seed."""

    yaml_implicit_resolvers = {
        first: [(tag, form) for tag, form in resolvers if tag in (TAG + "null", TAG + "merge")]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    raise trouble(f"the key “{key.value}” appears twice", key.start_mark)
                seen.add(key.value)
        return super().construct_mapping(node, deep)


for _kind in ("bool", "int", "float", "timestamp"):
    _TextLoader.add_constructor(TAG + _kind, _TextLoader.construct_yaml_str)


@dataclass(frozen=True)
class Document:
    name: str
    text: str
    value: Any
    notes: tuple[str, ...] = ()  # on how its bytes were read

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
        slips = (self.complaint(slip.location, f"{slip.cause} {slip.fix}") for slip in self.slips)
        return (*(f"{self.name}: {note}" for note in self.notes), *slips)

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
        return Document(name, text, _parse(text), tuple(encoding_notes(data, name)))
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
        check_events(yaml.parse(text, _TextLoader))
        return yaml.load(text, _TextLoader)
    check_json_size(value)
    return value


def _once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(mapping := dict(pairs)) < len(pairs):
        raise ValueError("a key appears twice")
    return mapping
