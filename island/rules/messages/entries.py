"""Cuts what is written into the entries of a list, numbered or not, on one line or several."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from island.rules.messages.page import Page, Span

_INLINE = re.compile(
    r"(?<![^\s:,;])(?:[(#]|[QA](?=[0-9][:)])|question |answer )?([1-9])[.):](?![0-9])",
    re.IGNORECASE,
)
_OPENING = re.compile(
    r"\s*(?:(?:[•*+-]\s*)?(?:[(#]|[QA](?=[0-9][.:)])|Q|question ?|answer ?)?"
    r"([1-9])(?:[.):](?![0-9])| ?[-–—] |\s)"
    r"|\(?([a-d])\)|(?P<bullet>[•–-]|\*(?= )|[QA]:))",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Entry:
    span: Span  # with its number
    start: int  # of its words
    number: int = 0
    is_listed: bool = False

    def words(self, page: Page) -> str:
        return page.text(replace(self.span, start=self.start)).strip(" ,;*_")

    def cut_at(self, position: int) -> tuple["Entry", "Entry"]:
        head = replace(self, span=replace(self.span, end=position))
        return head, Entry(replace(self.span, start=position), position)


def entries_of(page: Page) -> list[Entry]:
    spans = (span for row in page.rows for span in page.written(row))
    return [entry for span in spans for entry in _entries(page.text(span), span)]


def _entries(text: str, span: Span) -> Iterator[Entry]:
    entry = Entry(span, span.start)
    if opening := _OPENING.match(text):
        number = int(opening[1] or 0) or (opening[2] and "abcd".index(opening[2].lower()) + 1) or 0
        entry = Entry(span, span.start + opening.end(), number, True)
    for found in _INLINE.finditer(text, entry.start - span.start):
        if int(found[1]) in (entry.number + 1, 1):
            head, _ = entry.cut_at(span.start + found.start())
            yield head
            rest = replace(span, start=span.start + found.start())
            entry = Entry(rest, span.start + found.end(), int(found[1]), True)
    yield entry


def continues(page: Page, entry: Entry, following: Entry) -> bool:
    """Whether a mail program has wrapped one entry onto the next line."""
    line, below = (page.lines[each.span.row] for each in (entry, following))
    is_open = not entry.words(page).endswith((".", "?", "!", ")"))
    is_next = below.number == line.number + 1 and not following.is_listed
    return (
        is_open
        and is_next
        and len(line.text) > _SHORTEST_WRAPPED
        and following.words(page)[:1].islower()
    )


_SHORTEST_WRAPPED = 50
