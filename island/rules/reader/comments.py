"""Folds bracketed remarks, such as "(climbing)", into single notes."""

import re

from island.rules.reader import typos
from island.rules.reader.names import Names
from island.rules.reader.tokens import ITEMS, STRANGERS, Kind, Token

_WORD_AND_NUMBER = re.compile(r"(?:a|I|a[mnst]|b[ey]) [0-9]+")


def fold_comments(tokens: list[Token], text: str, names: Names) -> list[Token]:
    folded: list[Token] = []
    depth = opened = 0
    for token in tokens:
        if token.kind is Kind.OPEN:
            opened = opened if depth else len(folded)
            depth += 1
        folded.append(token)
        if token.kind is Kind.CLOSE and depth:
            depth -= 1
            if not depth and _is_comment(folded[opened + 1 : -1], names):
                first = folded[opened]
                folded[opened:] = [
                    first._replace(kind=Kind.NOTE, text=text[first.start : token.end])
                ]
    return folded


def may_be_prose(token: Token) -> bool:
    """Whether a square is also plain English, as in "a 2 step climb" or "see you at 5"."""
    return token.kind is Kind.SPOT and bool(_WORD_AND_NUMBER.fullmatch(token.text))


def _is_comment(inside: list[Token], names: Names) -> bool:
    if inside and all(token.kind in (Kind.ORDINAL, Kind.LABEL) for token in inside):
        return False
    is_prose = any(token.kind in STRANGERS or token.text == "step" for token in inside)
    for token in inside:
        if token.kind in (*ITEMS, Kind.TIMES) and not (is_prose and may_be_prose(token)):
            return False
    typed = typos.unknown_words(inside)
    return not typos.has_plain_slip(typed) and not typos.is_short_slip(typed, names)
