"""Which lines of a post were its route to the first engine, which had no doubts.

Games that it sealed as typed are replayed by this, so it must not change. `sifting` reads today's.
"""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from island.rules.actions import Footing
from island.rules.board import Board
from island.rules.reader import advice
from island.rules.reader.chatter import is_chatter, is_heading, is_sentence
from island.rules.reader.comments import fold_comments
from island.rules.reader.markup import Line, Voice
from island.rules.reader.names import Names, names_of
from island.rules.reader.scanner import scan
from island.rules.reader.tokens import ITEMS, STRANGERS, Gap, Kind, Token

_EMPHASIS = re.compile(r"[*`]++|(?<!\w)_++|(?<!_)_++(?!\w)|^[#>• ]++")
_LOOSE_MARK = re.compile(r" (?=[,.!?:;](?: |$))")


class _Sort(Enum):
    ROUTE = auto()  # with or without mistakes
    FILLER = auto()  # only labels, connectives and comments: harmless anywhere
    CHATTER = auto()  # harmless before and after the route
    LEFT_OUT = auto()


class _Sorted(NamedTuple):
    line: Line
    sort: _Sort
    tokens: list[Token]


def find_route(lines: list[Line], footing: Footing) -> tuple[list[Token], tuple[str, ...]]:
    """The route's tokens, with faults among them, and the text that was ignored."""
    names = names_of(footing.places, footing.passages, footing.cast)
    post = _settle_quotations([_sort(line, footing.board, names) for line in lines])
    route = [index for index, entry in enumerate(post) if entry.sort is _Sort.ROUTE]
    tokens: list[Token] = []
    ignored: list[str] = []
    for index, entry in enumerate(post):
        if entry.sort is _Sort.CHATTER and route and route[0] < index < route[-1]:
            entry = _faulty(entry.line, advice.STRAY_LINE)
        if entry.sort in (_Sort.ROUTE, _Sort.FILLER):
            tokens.append(Token(Kind.JOINT, "", entry.line.number, gap=Gap.LINE))
            tokens.extend(map(_fault_if_unknown, entry.tokens))
        ignored.extend(_passed_over(entry))
    return tokens, tuple(filter(None, ignored))


def _sort(line: Line, board: Board, names: Names) -> _Sorted:
    if line.voice is Voice.STRUCK:
        return _Sorted(line, _Sort.LEFT_OUT, [])
    if line.voice is Voice.UNCLOSED:
        return _faulty(line, advice.UNCLOSED)
    tokens = fold_comments(scan(line, board, names), line.text, names)
    if any(token.kind in STRANGERS for token in tokens):
        sort = _Sort.CHATTER if is_chatter(line.text, tokens, names) else _Sort.ROUTE
        if sort is _Sort.ROUTE and is_sentence(tokens):
            return _faulty(line, advice.SENTENCE)
    elif any(token.kind in ITEMS for token in tokens):
        sort = _Sort.CHATTER if is_heading(line.text, tokens) else _Sort.ROUTE
    else:
        sort = _Sort.FILLER
    return _Sorted(line, sort, tokens)


def _settle_quotations(post: list[_Sorted]) -> list[_Sorted]:
    """Quotations are left out, unless there is no route but theirs."""
    own = {entry.line.number for entry in post if _is_route_in(entry, Voice.PLAIN)}
    if not own:
        return post
    settled = []
    for entry in post:
        if _is_route_in(entry, Voice.POINTED) and entry.line.number - 1 in own:
            entry = _faulty(entry.line, advice.QUOTE_OR_ARROW)
        elif entry.line.voice in (Voice.QUOTED, Voice.POINTED):
            entry = entry._replace(sort=_Sort.LEFT_OUT)
        settled.append(entry)
    return settled


def _is_route_in(entry: _Sorted, voice: Voice) -> bool:
    return entry.sort is _Sort.ROUTE and entry.line.voice is voice


def _faulty(line: Line, why: str) -> _Sorted:
    return _Sorted(line, _Sort.ROUTE, [Token(Kind.FAULT, line.text, line.number, advice=why)])


def _fault_if_unknown(token: Token) -> Token:
    return token.fault(advice.UNKNOWN_WORD) if token.kind in STRANGERS else token


def _passed_over(entry: _Sorted) -> Iterator[str]:
    has_words = any(token.kind is Kind.JOINT and token.text[0].isalpha() for token in entry.tokens)
    if entry.sort is _Sort.ROUTE or (entry.sort is _Sort.FILLER and not has_words):
        yield from (_tidy(token.text) for token in entry.tokens if token.kind is Kind.NOTE)
    else:
        yield _tidy(entry.line.text)


def _tidy(text: str) -> str:
    return _LOOSE_MARK.sub("", _EMPHASIS.sub("", text)).strip()
