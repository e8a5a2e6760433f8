"""Turns a post in BBCode, Markdown or pasted HTML into lines of bare text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple


class Voice(Enum):
    PLAIN = auto()
    QUOTED = auto()
    POINTED = auto()  # after ">", which is Markdown's quotation but also an arrow
    STRUCK = auto()
    UNCLOSED = auto()  # the tag that opened a quotation or striking with no end


class Line(NamedTuple):
    number: int
    text: str
    voice: Voice = Voice.PLAIN


_INVISIBLE = re.compile("[\ufeff\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f]")
_ENTITIES = {"nbsp": " ", "gt": ">", "lt": "<", "amp": "&", "quot": '"', "#39": "'", "rarr": "→"}
_ENTITY = re.compile(f"&({'|'.join(_ENTITIES)});")
_TILDES = re.compile(r"~~(?=[^\s~])([^~]++)(?<=\S)~~")
_FENCE = re.compile(r"\s*+(?:```|~~~)[a-z]*+\s*+")
_NAME = r"[a-z]{1,12}+[1-6]?|\*"
_ATTRIBUTES = r"(?:=|[ ][a-z_-]{2,20}+=)"
_TAG = re.compile(
    rf"\[(/?)({_NAME})(?:{_ATTRIBUTES}[^\[\]]*+)?\]|<(/?)({_NAME})(?:{_ATTRIBUTES}[^<>]*+| ?/)?>",
    re.IGNORECASE,
)

_STRIKES = {"s", "strike", "del", "strikethrough"}
_QUOTES = {"quote", "blockquote"}
_BULLETS = {"*", "li"}
_BLOCKS = {"list", "ol", "ul", "olist", "br", "hr", "p", "div", "table", "tr", "code", "pre"}
_STYLES = {"b", "i", "u", "color", "colour", "size", "font", "center", "indent", "spoiler", "url"}
_KNOWN = _STRIKES | _QUOTES | _BULLETS | _BLOCKS | _STYLES


def is_blank(text: str) -> bool:
    return not _INVISIBLE.sub("", text).strip()


def split_post(text: str) -> list[Line]:
    text = _ENTITY.sub(lambda entity: _ENTITIES[entity[1]], _INVISIBLE.sub("", text))
    text = _TILDES.sub(r"[s]\1[/s]", text)
    # A tag of any other name counts only if it is closed somewhere, since [H1] may be a square.
    tags = _KNOWN | {name for name, closing in map(_parts, _TAG.finditer(text)) if closing}
    post = _Post()
    for post.number, line in enumerate(text.splitlines(), 1):
        if not _FENCE.fullmatch(line):
            post.read(line, tags)
    return [*post.lines, *post.unclosed()]


def _parts(tag: re.Match[str]) -> tuple[str, bool]:
    return (tag[2] or tag[4]).lower(), bool(tag[1] or tag[3])


@dataclass
class _Post:
    number: int = 0
    lines: list[Line] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)
    struck: list[str] = field(default_factory=list)
    open_strikes: list[Line] = field(default_factory=list)
    open_quotes: list[Line] = field(default_factory=list)

    def read(self, line: str, tags: set[str]) -> None:
        position = 0
        for tag in _TAG.finditer(line):
            if _parts(tag)[0] in tags:
                self._write(line[position : tag.start()])
                self._obey(tag)
                position = tag.end()
        self._write(line[position:])
        self._end_line()

    def unclosed(self) -> Iterator[Line]:
        yield from self.open_strikes[:1]
        yield from self.open_quotes[:1]

    def _write(self, text: str) -> None:
        (self.struck if self.open_strikes else self.kept).append(text)

    def _obey(self, tag: re.Match[str]) -> None:
        name, closing = _parts(tag)
        if name in _QUOTES or name in _BULLETS or name in _BLOCKS:
            self._end_line()
        if name in _BULLETS and not closing:
            self.kept.append("•")
        if name in _QUOTES or name in _STRIKES:
            opened = self.open_quotes if name in _QUOTES else self.open_strikes
            if not closing:
                opened.append(Line(self.number, tag[0], Voice.UNCLOSED))
            elif opened:
                opened.pop()

    def _end_line(self) -> None:
        kept, struck = (" ".join(" ".join(parts).split()) for parts in (self.kept, self.struck))
        self.kept, self.struck = [], []
        if struck:
            self.lines.append(Line(self.number, struck, Voice.STRUCK))
        if kept:
            self.lines.append(Line(self.number, kept, self._voice(kept)))

    def _voice(self, text: str) -> Voice:
        if self.open_quotes:
            return Voice.QUOTED
        return Voice.POINTED if text.startswith(">") else Voice.PLAIN
