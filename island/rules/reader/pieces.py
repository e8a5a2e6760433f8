"""Sorts what a player wrote into steps and remarks."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import groupby

from island.rules.actions import Footing
from island.rules.reader import signs
from island.rules.reader.leftovers import is_mistyped
from island.rules.reader.lexemes import fold
from island.rules.reader.mentions import mentions
from island.rules.reader.remarks import is_hedged, uses_stuff
from island.rules.reader.sentences import Sentence, joined, keys_of
from island.rules.reader.tokens import ITEMS, Gap, Kind, Token
from island.rules.squares import king_distance

_TURNS = (
    *(signs.NEGATION, signs.CONDITION, signs.CANCELLING),
    *(signs.SECOND_THOUGHT, signs.REASON, signs.sign("and|then|but|so")),
)
_COMMENT = re.compile(r"#(?![0-9])|//")
_RULE = re.compile(r"[-—_~]{2,}|—")
_LISTED = re.compile(r"(?<! is at)(?<! am at)(?<! im at) SQUARE [,;→-] $")


class Sort(Enum):
    STEPS = auto()
    FILLER = auto()  # only numbering, connectives and notes
    REMARK = auto()
    SIGNATURE = auto()
    ASIDE = auto()  # a remark on the step beside it, which does not break the route


@dataclass(eq=False)
class Piece:
    sentence: Sentence
    sort: Sort
    signed: bool = False  # it comes after the steps and a "Thanks" or "--"


def sort_pieces(sentences: list[Sentence], footing: Footing) -> list[Piece]:
    pieces: list[Piece] = []
    begun = signed = False
    for sentence in (half for each in sentences for half in _halves(each)):
        is_signature = _is_signature(sentence, signed)
        for piece in (
            [Piece(sentence, Sort.SIGNATURE)] if is_signature else _sorted(sentence, footing)
        ):
            signs_off = signs.SIGN_OFF.search(piece.sentence.said) or is_rule(sentence)
            begun = begun or piece.sort is Sort.STEPS
            piece.signed = signed = (
                begun and piece.sort is not Sort.STEPS and bool(signed or signs_off)
            )
            pieces.append(piece)
    steps = [piece for piece in pieces if piece.sort is Sort.STEPS]
    mentioning = set(mentions([piece.sentence for piece in steps], footing))
    for piece in steps:
        piece.sort = Sort.REMARK if piece.sentence in mentioning else Sort.STEPS
    return pieces


def steps_of(pieces: list[Piece]) -> list[Sentence]:
    return [piece.sentence for piece in pieces if piece.sort is Sort.STEPS]


def is_rule(sentence: Sentence) -> bool:
    return bool(_RULE.fullmatch(sentence.line.text))


def _halves(sentence: Sentence) -> list[Sentence]:
    """A lone stroke among other separators may stand between two routes, as in "C2 D3 / C3 D4"."""
    strokes = [n for n, token in enumerate(sentence.tokens, 1) if token.text in ("/", ";")]
    if len(strokes) != 1 or len(sentence.spots) < 3:
        return [sentence]
    halves = [sentence.part(0, strokes[0]), sentence.part(strokes[0])]
    return halves if all(half.spots for half in halves) else [sentence]


def _is_signature(sentence: Sentence, signed: bool) -> bool:
    """The name of a phone; or, below a "Thanks", names and addresses: "Room C4, North Road"."""
    if sentence.bears(signs.DEVICE):
        return len(sentence.spots) < 2 and not sentence.actions
    if not signed or (sentence.items and not sentence.strangers) or uses_stuff(sentence):
        return False
    orders = signs.ADDITION, signs.MOVEMENT, signs.SECOND_THOUGHT
    if is_hedged(sentence) or any(map(sentence.bears, orders)):
        return False
    return not any(token.text[0].islower() for token in sentence.tokens)


def could_set_out(sentence: Sentence, footing: Footing) -> bool:
    """Whether a day's route could begin with these steps."""
    if not sentence.spots:
        return any(action.kind is Kind.STAY for action in sentence.actions)
    return any(king_distance(footing.start, at) <= 1 for at in sentence.spots[0].squares)


def _sorted(sentence: Sentence, footing: Footing) -> Iterator[Piece]:
    if not sentence.items:
        is_figure = (sentence.is_worded or " / " in sentence.said) and any(
            t.kind is Kind.NUMBER for t in sentence.tokens
        )
        yield Piece(sentence, Sort.REMARK if sentence.strangers or is_figure else Sort.FILLER)
        return
    introduction, rest = _introduced(sentence)
    if introduction:
        is_label = not (introduction.strangers or introduction.items)
        yield Piece(introduction, Sort.FILLER if is_label else Sort.REMARK)
    if not rest:
        return
    steps, aside = _commented(rest)
    if not steps.strangers:
        yield Piece(steps, Sort.STEPS)
    elif _is_firm(steps) or any(
        (_is_firm(clause) and clause.spots and not clause.is_dialogue)
        or is_mistyped(clause, footing)
        for clause in _clauses(steps)
    ):
        yield from _peeled(steps, footing)
    else:
        steps, aside = rest, None
        yield Piece(rest, Sort.REMARK)
    if aside:
        yield Piece(aside, Sort.ASIDE)


def _introduced(sentence: Sentence) -> tuple[Sentence | None, Sentence | None]:
    """In "Off to the Caves: C2, D3" and "Change my route to C2, D3", the steps come second."""
    for index, token in enumerate(sentence.tokens, 1):
        key = fold(token.text)
        if token.kind is Kind.SPOT and not token.named and index == 1:
            break
        if key in (":", "so") or signs.HEADING.search(f" {key} "):
            if key not in (":", "so") and fold(sentence.part(index, index + 1).text) != "to":
                continue
            head, rest = sentence.part(0, index), sentence.part(index)
            if len({spot.squares for spot in head.spots}) > 1 or not head.is_worded:
                break
            if not rest.tokens:
                return head, None
            if len({spot.squares for spot in rest.spots}) > 1 or (
                rest.spots and (key == "so" or (head.strangers and rest.actions))
            ):
                return head, rest
            break
    return None, sentence


def _commented(sentence: Sentence) -> tuple[Sentence, Sentence | None]:
    """As in "C2  # keep off the beach" and "E3 - hoping for a clue"."""
    tokens, text = sentence.tokens, sentence.line.text
    items = [n for n, token in enumerate(tokens) if token.kind in ITEMS]
    for index in range(items[0] + 1, len(tokens)) if items else ():
        is_dash = tokens[index].gap is Gap.DASH and tokens[index - 1].end < tokens[index].start
        if (is_dash and index > items[-1]) or _COMMENT.match(text, tokens[index].start):
            aside = sentence.part(index)
            return (sentence.part(0, index), aside) if aside.strangers else (sentence, None)
    return sentence, None


def _clauses(sentence: Sentence) -> list[Sentence]:
    numbers = {token.end for token in sentence.tokens if _numbers_a_step(token)}

    def begins(last: Token, token: Token) -> bool:
        is_pause = last.kind is Kind.JOINT and last.gap > Gap.SPACE and not last.text[0].isalpha()
        is_hyphen = last.gap is Gap.DASH and last.end == token.start
        turns = token.kind not in ITEMS and _turns(token) and not _turns(last)
        is_label = (
            last.text == "@"
            or last.start in numbers
            or (last.text == ":" and len(sentence.spots) == 1)
        )
        return (is_pause and not is_hyphen and not is_label) or turns

    return sentence.cut_before(begins)


def _numbers_a_step(token: Token) -> bool:
    return token.kind is Kind.ORDINAL or (token.kind is Kind.LABEL and "step" in fold(token.text))


def _turns(token: Token) -> bool:
    said = f" {keys_of(token.text)} "
    return token.kind is not Kind.NOTE and any(turn.match(said, 1) for turn in _TURNS)


def _is_firm(sentence: Sentence) -> bool:
    """Whether it gives steps for all its other words, and does not merely mention some."""
    items = sentence.items
    if not items or not sentence.strangers:
        return bool(items)
    squares = [spot for spot in sentence.spots if not spot.named]
    if signs.STAYING.fullmatch(sentence.said) or (
        " action " in sentence.said and not sentence.spots
    ):
        return True
    opening = next(t for t in sentence.tokens if t.kind is not Kind.JOINT or t.text[0].isalpha())
    if _numbers_a_step(opening) or (squares and opening is squares[0]):
        return True
    is_meant = signs.ARRIVAL.search(sentence.said) or signs.CORRECTED.search(sentence.said)
    return bool(squares and (len(sentence.spots) > 1 or is_meant))


def _peeled(sentence: Sentence, footing: Footing) -> Iterator[Piece]:
    """Clauses with no steps in them are remarks. One with a second thought begins afresh."""
    sorts: list[tuple[Sort, int, Sentence]] = []
    begun, fresh_starts = False, 0
    for clause in _clauses(sentence):
        is_step = _is_firm(clause) or (begun and clause.actions) or _arrives(clause)
        is_step = is_step or is_mistyped(clause, footing)
        said = clause.plainly
        is_turning = any(turn.search(said) for turn in _TURNS[:-1])
        if is_step and not (begun and is_turning and not clause.spots):
            sort, begun = Sort.STEPS, True
            fresh_starts += is_turning or bool(clause.spots and said.startswith((" but ", " so ")))
        elif clause.strangers:
            sort = Sort.REMARK
        else:
            sort = sorts[-1][0] if sorts else Sort.FILLER
        sorts.append((sort, fresh_starts, clause))
    for (sort, _), run in groupby(sorts, key=lambda entry: entry[:2]):
        yield Piece(joined(entry[2] for entry in run), sort)


def _arrives(clause: Sentence) -> bool:
    return bool(signs.ARRIVAL.search(clause.said) or _LISTED.search(clause.said))
