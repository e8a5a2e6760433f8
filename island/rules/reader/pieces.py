"""Sorts what a player wrote into steps, in which every word is known, and the words round them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import groupby

from island.rules.actions import Footing
from island.rules.reader import signs, smalltalk
from island.rules.reader.mentions import mentions
from island.rules.reader.sentences import Sentence, clauses, joined
from island.rules.reader.stuff import uses_stuff
from island.rules.reader.tokens import ITEMS, Kind

_RULE = re.compile(r"[-—_~=]{2,}|—")
_CHAT = smalltalk.POLITE, smalltalk.GOODWILL, smalltalk.ELSEWHERE
_ORDERING = (
    *(signs.MOVEMENT, signs.ONWARD, signs.SEARCHING, signs.POINTING),
    *(signs.CANCELLING, signs.CORRECTION, signs.NEGATION, signs.CONDITION, signs.TENTATIVE),
)


class Sort(Enum):
    STEPS = auto()
    FILLER = auto()  # only numbering, connectives and notes
    LEAD = auto()  # words that run straight into a step, as in "don't search"
    REMARK = auto()
    FOOTER = auto()


@dataclass(eq=False)
class Piece:
    sentence: Sentence
    sort: Sort
    signed: bool = False  # it comes after the steps, and after a "Thanks", a name or a rule
    ruled: bool = False  # after a rule, where forums put a signature


def sort_pieces(sentences: list[Sentence], footing: Footing, loosely: bool = False) -> list[Piece]:
    """`loosely` takes an action for a step whatever words are round it."""
    wholes = sort_sentences(sentences, loosely=loosely)
    mentioning = set(mentions(steps_of(wholes), footing))
    for whole in wholes:
        whole.sort = Sort.REMARK if whole.sentence in mentioning else whole.sort
    return [piece for whole in wholes for piece in _cut(whole)]


def sort_sentences(
    sentences: list[Sentence], begun: bool = False, loosely: bool = False
) -> list[Piece]:
    """`begun` says that the order came before them."""
    wholes: list[Piece] = []
    signed = ruled = False
    for sentence in (part for each in sentences for part in _parts(each)):
        signed = signed or (begun and _is_name_below(sentence, wholes[-1:]))
        if _is_small_print(sentence, wholes[-1:]) or (signed and _is_signature(sentence)):
            sort = Sort.FOOTER
        elif _gives_steps(sentence) or (loosely and sentence.actions):
            sort, begun, signed, ruled = Sort.STEPS, True, False, False
        else:
            sort = Sort.REMARK if _says_something(sentence) else Sort.FILLER
            ruled = ruled or (begun and is_rule(sentence))
            signed = signed or ruled or (begun and sentence.bears(smalltalk.SIGN_OFF))
        wholes.append(Piece(sentence, sort, signed, ruled))
    return wholes


def steps_of(pieces: list[Piece]) -> list[Sentence]:
    return [piece.sentence for piece in pieces if piece.sort is Sort.STEPS]


def is_rule(sentence: Sentence) -> bool:
    return bool(_RULE.fullmatch(sentence.line.text))


def _parts(sentence: Sentence) -> list[Sentence]:
    """Two in "Off to the Caves: C2, D3", and perhaps two routes in "C2 D3; C3 D4"."""
    texts = [token.text for token in sentence.tokens]
    for mark in (":", "so", ";"):
        if texts.count(mark) == 1:
            cut = texts.index(mark) + 1
            head, rest = sentence.part(0, cut), sentence.part(cut)
            is_label = head.is_worded and not head.is_long
            is_route = rest.is_long or (mark == "so" and rest.spots)
            if is_route and (head.is_long if mark == ";" else is_label):
                return [head, rest]
    return [sentence]


def _is_name_below(sentence: Sentence, above: list[Piece]) -> bool:
    is_apart = any(sentence.line.number > piece.sentence.line.number + 1 for piece in above)
    return is_apart and sentence.is_brief and sentence.text.istitle() and len(sentence.text) > 2


def _is_small_print(sentence: Sentence, above: list[Piece]) -> bool:
    """The name of a phone, or a firm's notice, which runs on to the end of its paragraph."""
    if sentence.is_long or sentence.actions:
        return False
    if sentence.bears(smalltalk.DEVICE):
        return not sentence.bears(signs.CANCELLING, signs.CORRECTION)
    return not sentence.spots and (
        sentence.bears(smalltalk.SMALL_PRINT)
        or any(
            piece.sort is Sort.FOOTER
            and piece.sentence.bears(smalltalk.SMALL_PRINT, signs.POINTING, signs.NEGATION)
            and sentence.line.number <= piece.sentence.line.number + 1
            for piece in above
        )
    )


def _is_signature(sentence: Sentence) -> bool:
    """Names, numbers and addresses, such as "Room C4, North Road"."""
    is_step = sentence.items and len(sentence.strangers) < 2
    is_shouted = sentence.text.isupper() and sentence.text[-1].isalpha()
    is_prose = any(token.text[0].islower() for token in sentence.tokens)
    is_order = uses_stuff(sentence) or sentence.bears(*_ORDERING)
    return not (is_step or is_shouted or is_prose or is_order)


def _gives_steps(sentence: Sentence) -> bool:
    """Among unknown words, a place or an action may be only part of a story. A square is not."""
    if not sentence.items or sentence.text.endswith(":"):
        return bool(sentence.items) and not (sentence.is_worded and sentence.bears(signs.HEADING))
    if " SQUARE " in sentence.said or sentence.is_numbered or not sentence.strangers:
        return True
    return all(
        not clause.strangers or (not clause.items and (clause.bears(*_CHAT) or clause.is_brief))
        for clause in clauses(sentence)
    ) and not sentence.bears(smalltalk.THIRD_PERSON)


def _says_something(sentence: Sentence) -> bool:
    is_figure = any(token.kind is Kind.NUMBER for token in sentence.tokens) and (
        sentence.is_worded or " / " in sentence.said
    )
    return bool(sentence.strangers or sentence.items or is_figure)


def _cut(whole: Piece) -> Iterator[Piece]:
    if whole.sort is not Sort.STEPS:
        yield whole
        return
    for sort, run in groupby(_runs(whole.sentence), key=lambda each: each[0]):
        part = joined(words for _, words in run)
        yield Piece(part, Sort.FILLER if sort is Sort.STEPS and not part.items else sort)


def _runs(sentence: Sentence) -> Iterator[tuple[Sort, Sentence]]:
    """Its items, and what stands between them."""
    runs = sentence.cut_before(lambda last, token: (last.kind in ITEMS) != (token.kind in ITEMS))
    for run in runs:
        if run.items or not (run.strangers or (run.runs_on and run.bears(signs.HEADING))):
            yield Sort.STEPS, run
        elif run is runs[-1]:
            yield Sort.REMARK, run
        else:
            cut = _last_pause(run)
            before, lead = run.part(0, cut), run.part(cut)
            if before.tokens:
                yield Sort.REMARK if before.is_worded or before.strangers else Sort.STEPS, before
            yield Sort.LEAD if lead.strangers or lead.bears(signs.HEADING) else Sort.STEPS, lead


def _last_pause(run: Sentence) -> int:
    """How many tokens come before the words that lead into the next item."""
    for index in range(len(run.tokens), 0, -1):
        token = run.tokens[index - 1]
        after = run.line.text[token.end : token.end + 1]
        is_mark = token.kind is Kind.JOINT and not token.text[0].isalpha()
        is_hyphen = token.text == "-" and after.isalpha() and index < len(run.tokens)
        if (is_mark and not is_hyphen) or after in ("*", '"', "”"):
            return index
    return 0
