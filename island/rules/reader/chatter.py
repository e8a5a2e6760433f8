"""Tells a greeting or a signature from a line of the route with a mistake in it."""

import re
from itertools import takewhile

from island.rules.reader import typos
from island.rules.reader import vocabulary as words
from island.rules.reader.comments import may_be_prose
from island.rules.reader.lexemes import fold
from island.rules.reader.names import Names
from island.rules.reader.tokens import ITEMS, STEPS, STRANGERS, Kind, Token

_DEVICE = re.compile(r"\W*+sent (?:from|via|with|using) (?:my|an?) ", re.IGNORECASE)
_SIGNED = re.compile(r"--|—|~")
_LIST_ITEM = re.compile(
    r"•|[-*+] [a-z]|[(#*]*+[0-9]{1,2}(?:-[0-9]{1,2})?[.):](?![0-9])|[Ss]teps? ?\d"
)


def is_chatter(text: str, tokens: list[Token], names: Names) -> bool:
    """Judge a line that holds some word which is no part of a route."""
    if _DEVICE.match(text):
        return True
    typed = typos.unknown_words(tokens)
    if _LIST_ITEM.match(text) or any(map(_is_certain, tokens)) or typos.has_plain_slip(typed):
        return False
    first = next(token for token in tokens if token.kind in ITEMS + STRANGERS)
    if first.kind in ITEMS:
        return may_be_prose(first) and len(typed) > 1
    if any(token.named or token.kind in STEPS for token in tokens):
        exclaims = text.rstrip("*_ ").endswith(("!", ":"))
        return (exclaims or _is_friendly(tokens)) and not typos.is_short_slip(typed, names)
    return _is_friendly(tokens) or not _is_slip(text, typed, names)


def is_heading(text: str, tokens: list[Token]) -> bool:
    """Like "My route to the Caves:", in which the place is not the first move."""
    return (
        text.rstrip("*_ ").endswith(":")
        and any(fold(token.text) in words.HEADINGS for token in tokens)
        and all(token.named for token in tokens if token.kind in ITEMS)
    )


def is_sentence(tokens: list[Token]) -> bool:
    """Whether it opens with so many unknown words that blaming the first would mislead."""
    opening = takewhile(lambda token: token.kind not in ITEMS, tokens)
    return sum(token.kind in STRANGERS for token in opening) > 2


def _is_certain(token: Token) -> bool:
    is_square = token.kind is Kind.SPOT and not token.named and not may_be_prose(token)
    return is_square or bool(token.passages)


def _is_friendly(tokens: list[Token]) -> bool:
    return any(
        token.kind is Kind.NAME or fold(token.text) in words.PLEASANTRIES for token in tokens
    )


def _is_slip(text: str, typed: list[str], names: Names) -> bool:
    if not typed or (_SIGNED.match(text) and typed[0][0].isupper()):
        return False
    part_of_a_place = all(fold(word).replace("'", "") in names.place_words for word in typed)
    return part_of_a_place or typos.is_short_slip(typed, names)
