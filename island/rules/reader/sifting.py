"""Sifts a post for its route, and says what it passed over and whether that leaves a doubt."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from island.rules.actions import Footing
from island.rules.reader import advice, signs
from island.rules.reader.doubts import Doubt, fault, find_doubts
from island.rules.reader.markup import Voice
from island.rules.reader.pieces import Piece, Sort, is_rule, sort_pieces, steps_of
from island.rules.reader.sentences import Sentence, tidy
from island.rules.reader.sequence import in_sequence
from island.rules.reader.tokens import ITEMS, STRANGERS, Gap, Kind, Token
from island.rules.reader.versions import split_versions


@dataclass(frozen=True, slots=True)
class Sifted:
    tokens: list[Token]  # with any faults among them
    ignored: tuple[str, ...]
    doubt: str


def sift(sentences: list[Sentence], footing: Footing) -> Sifted:
    own = [each for each in sentences if each.line.voice is Voice.PLAIN]
    quoted = [each for each in sentences if each.line.voice in (Voice.QUOTED, Voice.POINTED)]
    if all(map(is_rule, own)):
        own, quoted = quoted, []
    pieces = sort_pieces(own, footing)
    if not steps_of(pieces):
        pieces = sort_pieces(own, footing, loosely=True)
    chosen, doubts = _choose(pieces, _quoted_route(quoted, footing), footing)
    faults = [*(each.fault for each in doubts if each.fault), *_broken_markup(sentences, pieces)]
    tokens, disorder = in_sequence(list(_tokens(chosen)), footing.start)
    ignored = tuple(_passed_over(sentences, chosen))
    return Sifted(
        _up_to(faults[0], tokens) if faults else tokens,
        ignored,
        doubts[0].why if doubts else disorder,
    )


def _choose(
    pieces: list[Piece], quoted: list[Sentence], footing: Footing
) -> tuple[list[Piece], list[Doubt]]:
    """The pieces of the one route to walk, and the doubts about it."""
    versions = split_versions(pieces, footing.start)
    if not versions:
        return [], [Doubt("", fault(each, advice.ONLY_QUOTED)) for each in quoted[:1]]
    last = versions[-1]
    if len(versions) == 1:
        items = [item for sentence in quoted for item in sentence.items]
        return last.pieces, list(find_doubts(last.pieces, items, footing))
    second = versions[1].opening
    if last.could_stand(footing.start):
        return last.pieces, [Doubt(advice.two_routes(steps_of(versions[1].pieces)[0].text))]
    return versions[0].pieces, [Doubt("", fault(second, advice.SECOND_ROUTE))]


def _quoted_route(quoted: list[Sentence], footing: Footing) -> list[Sentence]:
    """Only one that could be today's: narrators' posts name squares too, and give examples."""
    steps = steps_of(sort_pieces([s for s in quoted if not s.bears(signs.EXAMPLE)], footing))
    away = [s for s in steps if any(footing.start not in spot.squares for spot in s.spots)]
    return away if away and away[0].could_set_out(footing.start) else []


def _tokens(chosen: list[Piece]) -> Iterator[Token]:
    line = None
    for piece in chosen:
        if piece.sort in (Sort.STEPS, Sort.FILLER, Sort.LEAD):
            yield Token(Kind.JOINT, "", gap=Gap.BREAK if piece.sentence.line is line else Gap.LINE)
            yield from (token for token in piece.sentence.tokens if token.kind not in STRANGERS)
            line = piece.sentence.line


def _up_to(fault: Token, tokens: list[Token]) -> list[Token]:
    """So that a refusal can show what was understood before it."""
    before = [t for t in tokens if not t.text or (t.line, t.start) < (fault.line, fault.start)]
    return [*before, fault]


def _broken_markup(sentences: list[Sentence], pieces: list[Piece]) -> Iterator[Token]:
    plain = {each.line.number for each in steps_of(pieces) if each.line.voice is Voice.PLAIN}
    for sentence in sentences:
        line = sentence.line
        if line.voice is Voice.UNCLOSED:
            yield Token(Kind.FAULT, line.text, line.number, advice=advice.UNCLOSED)
        is_arrow = line.voice is Voice.POINTED and line.number - 1 in plain
        if is_arrow and sentence.items and not sentence.strangers:
            yield Token(Kind.FAULT, line.text, line.number, advice=advice.QUOTE_OR_ARROW)


def _passed_over(sentences: list[Sentence], chosen: list[Piece]) -> Iterator[str]:
    """Whole lines where it can, and otherwise each run of words that is left over."""
    read = {id(t) for steps in steps_of(chosen) for t in steps.tokens if t.kind is not Kind.NOTE}
    for _, run in groupby(sentences, key=lambda sentence: id(sentence.line)):
        parts = list(run)
        line, tokens = parts[0].line, [token for part in parts for token in part.tokens]
        if read.isdisjoint(map(id, tokens)):
            if not tokens or any(map(_is_wordy, tokens)):
                yield tidy(line.text)
            continue
        for is_read, group in groupby(tokens, key=lambda token: id(token) in read):
            left = list(group)
            if not is_read and any(t.kind is not Kind.JOINT and _is_wordy(t) for t in left):
                yield tidy(line.text[left[0].start : left[-1].end]).strip(",;-–— ")


def _is_wordy(token: Token) -> bool:
    if token.kind is Kind.JOINT:
        return token.text[0].isalpha()
    return token.kind in (*ITEMS, Kind.NOTE, Kind.WORD, Kind.NAME)
