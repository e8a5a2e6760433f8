"""Sifts a post for its route, and says what it passed over and whether that leaves a doubt."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby

from island.rules.actions import Footing
from island.rules.reader import advice
from island.rules.reader.choice import choose, quoted_route
from island.rules.reader.leftovers import bare_steps, is_slip
from island.rules.reader.markup import Voice
from island.rules.reader.pieces import Piece, Sort, is_rule, sort_pieces, steps_of
from island.rules.reader.sentences import Sentence, tidy
from island.rules.reader.sequence import in_sequence
from island.rules.reader.tokens import ITEMS, Gap, Kind, Token

_INSTEAD = re.compile(r" instead (?:(?:please|thanks|[,.!]) ){0,4}")  # of an earlier order


@dataclass
class Sifted:
    tokens: list[Token] = field(default_factory=list)  # with any faults among them
    ignored: tuple[str, ...] = ()
    doubt: str = ""


def sift(sentences: list[Sentence], footing: Footing) -> Sifted:
    voices = {voice: [s for s in sentences if s.line.voice is voice] for voice in Voice}
    own = sort_pieces(voices[Voice.PLAIN], footing)
    if len(steps := steps_of(own)) == 1 and len(steps[0].items) > 1:
        own = [p for p in own if not (p.sentence.runs_on and _INSTEAD.fullmatch(p.sentence.said))]
    theirs = [s for s in sentences if s.line.voice in (Voice.QUOTED, Voice.POINTED)]
    quoted = sort_pieces(theirs, footing)
    if all(is_rule(piece.sentence) for piece in own):
        own, quoted = quoted, []
    chosen, doubts = choose(own, quoted_route(quoted, footing), footing)
    tokens: list[Token] = []
    for last, piece in zip([None, *chosen], chosen, strict=False):
        sentence = piece.sentence
        opens_a_line = not last or last.sentence.line is not sentence.line
        tokens.append(Token(Kind.JOINT, "", gap=Gap.LINE if opens_a_line else Gap.BREAK))
        bare, doubt = bare_steps(sentence, footing)
        tokens += bare
        doubts.append(doubt)
    tokens, doubt = in_sequence(tokens, footing.start)
    faults = list(_faults(sentences, own, footing))
    doubt = next(filter(None, [*doubts, doubt]), "")
    return Sifted([*tokens, *faults], tuple(_passed_over(sentences, chosen, tokens)), doubt)


def _faults(sentences: list[Sentence], own: list[Piece], footing: Footing) -> Iterator[Token]:
    plain = {piece.sentence.line.number for piece in own if piece.sort is Sort.STEPS}
    is_quotation = any(s.line.voice is Voice.PLAIN for s in steps_of(own))
    for sentence in sentences:
        line = sentence.line
        if line.voice is Voice.UNCLOSED:
            yield Token(Kind.FAULT, line.text, line.number, advice=advice.UNCLOSED)
        is_arrow = line.voice is Voice.POINTED and line.number - 1 in plain and is_quotation
        if is_arrow and sentence.items and not sentence.strangers:
            yield Token(Kind.FAULT, line.text, line.number, advice=advice.QUOTE_OR_ARROW)
    for last, piece in zip([None, *own], own, strict=False):
        sentence = piece.sentence
        is_apart = bool(last and last.sentence.line.number + 1 < sentence.line.number)
        is_name = piece.signed or (
            piece is own[-1] and is_apart and sentence.text.istitle() and len(sentence.text) > 2
        )
        if piece.sort is Sort.REMARK and (slip := is_slip(sentence, footing, is_name)):
            yield slip.fault(advice.UNKNOWN_WORD)


def _passed_over(
    sentences: list[Sentence], chosen: list[Piece], read: list[Token]
) -> Iterator[str]:
    """Whole lines where it can, and otherwise each run of words that is left over."""
    used = {
        (id(p.sentence.line), t.start)
        for p in chosen
        if p.sort is Sort.STEPS
        for t in p.sentence.tokens
    }
    meant = {
        (token.line, token.start) for token in read if token.kind is not Kind.NOTE and token.text
    }
    for _, run in groupby(sentences, key=lambda sentence: id(sentence.line)):
        parts = list(run)
        line, tokens = parts[0].line, [token for part in parts for token in part.tokens]
        is_used = [(id(line), token.start) in used for token in tokens]
        if not any(is_used):
            if not tokens or any(map(_is_wordy, tokens)):
                yield tidy(line.text)
            continue
        for kept, group in groupby(
            zip(tokens, is_used, strict=True),
            key=lambda pair: pair[1] and (line.number, pair[0].start) in meant,
        ):
            left = [token for token, _ in group]
            if not kept and any(map(_is_wordy, left)):
                yield tidy(line.text[left[0].start : left[-1].end]).strip(",;-–— ")


def _is_wordy(token: Token) -> bool:
    if token.kind is Kind.JOINT:
        return token.text[0].isalpha()
    return token.kind in (*ITEMS, Kind.NOTE, Kind.WORD, Kind.NAME)
