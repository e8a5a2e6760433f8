"""Goes through a route's pieces, and gives each reason to doubt it or to refuse it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from island.rules.actions import Footing
from island.rules.reader import advice, remarks, signs, smalltalk, typos
from island.rules.reader.chatter import is_chatter
from island.rules.reader.names import names_of
from island.rules.reader.pieces import Piece, Sort, sort_sentences, steps_of
from island.rules.reader.sentences import Sentence, clauses, sentences_of
from island.rules.reader.sequence import wording_doubts
from island.rules.reader.tokens import Kind, Token

_COMMENTED_OUT = re.compile(r"(?:#+|//|;)(?![#0-9])|[-*• ]{0,3}\[ \]|\([A-Za-z]{1,2}[0-9]{1,3}\)$")
_CONTINUING = signs.any_of(r"after followed continu\w+ forgot more extra rest from_there")
_TWO_SQUARES = signs.sign("(?:SQUARE|PLACE) / (?:SQUARE|PLACE)")
_REORDERING = signs.any_of("before after first")
_INSTEAD = re.compile(r" instead (?:(?:please|thanks|[,.!]) )*")  # of an earlier order


class Doubt(NamedTuple):
    why: str
    fault: Token | None = None  # if the steps are not even worth offering


def fault(words: Sentence, why: str) -> Token:
    return Token(Kind.FAULT, words.text, words.line.number, words.tokens[0].start, advice=why)


def find_doubts(pieces: list[Piece], quoted: list[Token], footing: Footing) -> Iterator[Doubt]:
    """`quoted` are the items of a route that the post quotes."""
    places = [n for n, piece in enumerate(pieces) if piece.sort is Sort.STEPS]
    steps = steps_of(pieces)
    items = [item for sentence in steps for item in sentence.items]
    outline = remarks.Outline.of(items, footing)
    yield from _of_the_opening(pieces[: places[0]], steps[0], outline, bool(quoted))
    if quoted and _may_amend(items, quoted):
        yield Doubt(advice.CONTINUES)
    for unclear in (*_commented_out(steps), *filter(_offers_a_choice, steps)):
        yield Doubt(advice.unsure(unclear.text), fault(unclear, advice.SENTENCE))
    yield from map(Doubt, wording_doubts(steps))
    for index, piece in enumerate(pieces):
        after, among = index > places[0], places[0] < index < places[-1]
        if piece.sort is Sort.LEAD:
            matters = not smalltalk.is_courtesy(piece.sentence, is_opening=not after)
        elif piece.sort is Sort.REMARK or (piece.sort is Sort.FILLER and index > places[-1]):
            is_instead = len(steps) == 1 < len(items) and _INSTEAD.fullmatch(piece.sentence.said)
            matters = not is_instead and _matters(piece, outline, after, among)
        else:
            matters = False
        if matters:
            yield _passed_over(piece, after, footing)
        for note in _notes(piece, footing):
            if _matters(note, outline, after=index >= places[0], among=False):
                yield _passed_over(note, after=False, footing=footing)


def doubts_beside(before: list[Sentence], after: list[Sentence], footing: Footing) -> Iterator[str]:
    """The same for the words round a decision that has no steps, such as a tail."""
    nothing = remarks.Outline.of([], footing)
    for words in before[-1:]:
        if not words.is_finished and remarks.disowns(words, nothing, words.said.endswith(" : ")):
            yield advice.passed_over(words.text)
    for sentences, is_after in ((before, False), (after, True)):
        for piece in sort_sentences(sentences, begun=is_after):
            is_settled = piece.sort is Sort.FOOTER or _INSTEAD.fullmatch(piece.sentence.said)
            if not is_settled and _matters(piece, nothing, is_after, among=False):
                yield advice.passed_over(piece.sentence.text)


def _matters(piece: Piece, outline: remarks.Outline, after: bool, among: bool) -> bool:
    words = piece.sentence
    describes_a_step = words.runs_on and words.said.startswith((" is ", " has "))
    interrupts = among and words.strangers and not words.bears(smalltalk.STATUS, smalltalk.GOODWILL)
    if describes_a_step or interrupts or _slip(piece, outline.footing):
        return True
    if after:
        return remarks.matters_after(words, outline, piece.signed, piece.ruled)
    return remarks.matters_before(words, outline)


def _passed_over(piece: Piece, after: bool, footing: Footing) -> Doubt:
    words, why = piece.sentence, advice.passed_over(piece.sentence.text)
    if slip := _slip(piece, footing):
        return Doubt(why, slip.fault(advice.UNKNOWN_WORD))
    rewrites = after and words.bears(signs.DIRECTION, signs.CANCELLING) and not words.is_dialogue
    undoes = piece.sort is Sort.LEAD and words.bears(signs.NEGATION, signs.CANCELLING, _REORDERING)
    if rewrites or undoes:
        return Doubt(why, fault(words, advice.SENTENCE))
    return Doubt(why)


def _slip(piece: Piece, footing: Footing) -> Token | None:
    """The word to blame, if a remark looks like a step with a mistake in it."""
    words = piece.sentence
    if piece.signed or words.bears(smalltalk.SIGN_OFF, smalltalk.STATUS):
        return None
    for token in words.strangers:
        is_mark = token.text in ("?", "<") and words.runs_on
        if is_mark or typos.has_plain_slip(typos.unknown_words([token])):
            return token
    is_known = words.items or words.bears(smalltalk.POLITE) or smalltalk.is_chat(words)
    if is_known or not words.strangers or not words.is_brief:
        return None
    names = names_of(footing.places, footing.passages, footing.cast)
    return None if is_chatter(words.text, list(words.tokens), names) else words.strangers[0]


def _of_the_opening(
    before: list[Piece], steps: Sentence, outline: remarks.Outline, is_reply: bool
) -> Iterator[Doubt]:
    """The words that lead up to the first step may disown the route, or add it to another."""
    said = [piece.sentence for piece in before if piece.sort in (Sort.REMARK, Sort.LEAD)]
    lead = steps.lead.plainly
    if before and (steps.runs_on or not before[-1].sentence.is_finished):
        last = before[-1].sentence
        is_label = steps.runs_on or last.said.endswith(" : ")
        lead = clauses(last)[-1].plainly + lead if is_label else lead
        for words in said[-1:]:
            is_near = words is last or words.line is steps.line
            if is_near and remarks.disowns(words, outline, is_label):
                yield Doubt(advice.passed_over(words.text))
    is_told = any(not words.is_brief for words in said) and steps.spots and not is_reply
    is_linked = signs.LINK.search(steps.lead.plainly) and " → " not in lead and not is_told
    adds = is_linked or signs.ADDITION.search(lead) or (is_reply and _CONTINUING.search(lead))
    if adds and (" add " in lead or not signs.HEADING.search(lead)):
        yield Doubt(advice.CONTINUES, fault(steps, advice.ONLY_A_PART))


def _may_amend(items: list[Token], quoted: list[Token]) -> bool:
    is_whole = len(items) > 1 or items[0].kind is Kind.STAY
    squares = [item.squares for item in quoted if item.squares]
    return not is_whole or (len(squares) > 1 and items[0].squares == squares[-1] != squares[0])


def _commented_out(steps: list[Sentence]) -> list[Sentence]:
    """A "#" or an empty box before some steps and not others, or a "-" where others have a "+"."""
    is_diff = any(each.line.text.startswith("+") for each in steps)
    marked = [
        each
        for each in steps
        if _COMMENTED_OUT.match(each.line.text) or (is_diff and each.line.text.startswith("-"))
    ]
    return marked if len(marked) < len(steps) else []


def _offers_a_choice(steps: Sentence) -> bool:
    """A stroke between two squares, unless strokes are what parts every step."""
    is_separator = steps.said.count(" / ") >= max(len(steps.items) - 1, 2)
    return steps.bears(_TWO_SQUARES) and not is_separator


def _notes(piece: Piece, footing: Footing) -> Iterator[Piece]:
    """What is in brackets is a remark like any other."""
    for note in piece.sentence.tokens if piece.sort is not Sort.FOOTER else ():
        if note.kind is Kind.NOTE and note.text[0] in "([{":
            inside = piece.sentence.line._replace(text=note.text[1:-1].replace("(", " "))
            for words in sentences_of(inside, footing):
                if words.strangers or words.bears(signs.LINK):
                    yield Piece(words, Sort.REMARK, piece.signed or piece.sort is Sort.REMARK)
