"""A message while it is being read. Each reader rubs out what it has understood."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from island.rules.actions import Footing
from island.rules.knowledge import Knowledge
from island.rules.messages.cast import Cast, cast_of
from island.rules.reader.markup import Line, Voice
from island.rules.reader.sentences import Sentence, clauses, sentences_of, split_lines

_RUBBED = "\ue000"
_WRITTEN = re.compile(f"[^{_RUBBED}]+")
# An order in brackets is an order still.
_UNBRACKETED = str.maketrans(f"()[]{{}}{_RUBBED}", ",,,,,, ")
_LINK = re.compile(r"(?:[\s,.:;>→–—-]|(?:and|then|also|from there|after that)\b)*", re.IGNORECASE)


class UnreadableError(Exception):
    """Its text is for the sender."""


@dataclass(frozen=True, slots=True)
class Span:
    row: int
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Clause:
    row: int
    words: Sentence
    sentence: Sentence

    @property
    def span(self) -> Span:
        return Span(self.row, self.words.tokens[0].start, self.words.tokens[-1].end)


class Page:
    def __init__(self, text: str, knowledge: Knowledge) -> None:
        self.knowledge, self.footing = knowledge, knowledge.footing
        self.cast: Cast = cast_of(tuple(profile.name for profile in knowledge.setting.cast))
        self.lines = split_lines(text.replace(_RUBBED, " "))
        self.doubts: list[str] = []
        self.ignored: list[str] = []
        self.first_rubbed: tuple[int, int] | None = None
        self._everyone = replace(self.footing, cast=self.cast.names, who="", passages=())
        self._clauses: dict[int, list[Clause]] = {}

    @property
    def rows(self) -> list[int]:
        """Those in the sender's own voice."""
        return [row for row, line in enumerate(self.lines) if line.voice is Voice.PLAIN]

    def text(self, span: Span) -> str:
        return self.lines[span.row].text[span.start : span.end].replace(_RUBBED, " ")

    def written(self, row: int) -> Iterator[Span]:
        """The parts of a row that are not rubbed out."""
        for found in _WRITTEN.finditer(self.lines[row].text):
            if not found[0].isspace():
                yield Span(row, *found.span())

    def clauses(self) -> list[Clause]:
        for row in self.rows:
            if row not in self._clauses:
                line = self.lines[row]
                bare = line._replace(text=line.text.translate(_UNBRACKETED))
                self._clauses[row] = [
                    Clause(row, clause, sentence)
                    for sentence in sentences_of(bare, self._everyone)
                    for clause in clauses(sentence)
                ]
        return [clause for row in self.rows for clause in self._clauses[row]]

    def scan(self, text: str) -> list[Sentence]:
        return list(sentences_of(Line(1, text.translate(_UNBRACKETED)), self._everyone))

    def rub_out(self, span: Span) -> None:
        text = self.lines[span.row].text
        rubbed = text[: span.start].ljust(span.end, _RUBBED) + text[span.end :]
        self.lines[span.row] = self.lines[span.row]._replace(text=rubbed)
        self._clauses.pop(span.row, None)
        self.first_rubbed = min(self.first_rubbed or (span.row, span.start), (span.row, span.start))

    def rest(self, footing: Footing) -> list[tuple[Span, Sentence]]:
        """What is left, with where each sentence was found."""
        return [
            (span, replace(sentence, runs_on=self._runs_on(span, sentence)))
            for row, line in enumerate(self.lines)
            for span in self.written(row)
            for sentence in sentences_of(line._replace(text=self.text(span).strip()), footing)
        ]

    def _runs_on(self, span: Span, sentence: Sentence) -> bool:
        """Like "until noon" in "Tail Ben until noon"."""
        text = self.lines[span.row].text
        is_tight = span.start > 0 and text[span.start :].lstrip()[:1].isalpha()
        return is_tight and not sentence.items and sentence.line.text.startswith(sentence.text)

    def drop_link(self) -> None:
        """Rubs out the "and then" that joins a route to what was understood before it."""
        for span, sentence in self.rest(self.footing):
            if sentence.items and sentence.line.voice is Voice.PLAIN:
                if self.is_later(span) and (link := _LINK.match(self.text(span))):
                    self.rub_out(replace(span, end=span.start + link.end()))
                return

    def is_later(self, span: Span) -> bool:
        """Whether it follows something that has been understood."""
        return self.first_rubbed is not None and (span.row, span.start) > self.first_rubbed
