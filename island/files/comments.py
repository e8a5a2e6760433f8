"""Text that YAML took for a comment, as in `tagline: The #1 pilot`."""

import re
from collections.abc import Iterator, Sequence

import yaml

from island.files.errors import FieldError, Location

CODE = "cut-short"

# A comment usually has a space after its sign. Prose does not, unless a number comes next.
_SUSPECT = re.compile(r"[ \t]+#[^\s#].*| # [0-9].*")
_NUMBERED = re.compile(r"[ \t]+(#[0-9].*)")
_NOT_PROSE = re.compile(r"[a-z]{0,2}[0-9.]+|true|false|yes|no", re.IGNORECASE)
_SHOWN = 40


def may_be_cut(text: str) -> bool:
    return bool(re.search(r"[ \t]#([^\s#]| [0-9])", text))


def cut_texts(root: yaml.Node, text: str) -> Iterator[FieldError]:
    lines, seen = [*text.splitlines(), "", ""], set()

    def visit(node: yaml.Node, location: Location, indent: int) -> Iterator[FieldError]:
        if node in seen:  # an alias
            return
        seen.add(node)
        if isinstance(node, yaml.MappingNode):
            for key, value in node.value:
                yield from visit(value, (*location, key.value), key.start_mark.column)
        elif isinstance(node, yaml.SequenceNode):
            for index, value in enumerate(node.value):
                yield from visit(value, (*location, index), node.start_mark.column)
        elif isinstance(node, yaml.ScalarNode) and (lost := _lost(node, lines, indent)):
            cause = f"“{lost[:_SHOWN].rstrip()}” is left out, since “#” starts a comment."
            yield FieldError(location, cause, CODE, "To keep it, put quotes round the whole text.")

    return visit(root, (), 0)


def _lost(node: yaml.ScalarNode, lines: Sequence[str], indent: int) -> str:
    if node.style:
        return ""
    end, sign = node.end_mark, _NUMBERED if _NOT_PROSE.fullmatch(node.value) else _SUSPECT
    if found := sign.match(lines[end.line], end.column):
        return found[0].strip()
    wrapped = end.column == len(lines[end.line]) and _NUMBERED.match(lines[end.line + 1])
    return wrapped[1] if wrapped and wrapped.start(1) > indent else ""
