"""Whether unknown words look like a slip for a square, an action or a place."""

import re

from island.rules.reader import vocabulary as words
from island.rules.reader.lexemes import fold
from island.rules.reader.names import Names
from island.rules.reader.tokens import Kind, Token

_GARBLED_SQUARE = re.compile(
    r"[^\W\d]{1,2}\d\w*|\d+[^\W\d]{1,2}(?:\d\w*)?|(?:inv|wait|search)\w?\d+"
)
_TIME = re.compile(r"\d{1,2}[ap]m")
_LETTERS_FOR_DIGITS = re.compile(r"[a-z]{1,2}[lio]|[a-z][lio][sz]|[^\Waeiouy]{3}\d+|\d\w*")
_SHORT_NAME = re.compile(r"[A-Z][aeouy]|[AEIOU][dmnv]|[AE]li")
_REAL_WORDS = frozenset(
    ["investigator", "investigators", "investigation", "investigations", "want", "say", "star"]
)
_FEW_WORDS = 2


def unknown_words(tokens: list[Token]) -> list[str]:
    return [token.text for token in tokens if token.kind is Kind.WORD and token.text[0].isalnum()]


def has_plain_slip(typed: list[str]) -> bool:
    """A slip that no ordinary prose would hold."""
    return any(_garbles_a_square(key) or _garbles_a_long_action(key) for key in map(fold, typed))


def is_short_slip(typed: list[str], names: Names) -> bool:
    """A slip that could pass for a word in a sentence, but not when it stands nearly alone."""
    keys = [fold(word).replace("'", "") for word in typed]
    if not keys or keys[0] in words.PLEASANTRIES:
        return False
    return (
        all(map(_could_be_a_square, typed))
        or (len(keys) <= _FEW_WORDS and _could_be_an_action(keys, names))
        or "".join(keys) in names.passages.meanings
        or any(_is_near("".join(keys), name) for name in names.places.meanings)
    )


def _garbles_a_square(key: str) -> bool:
    return bool(_GARBLED_SQUARE.fullmatch(key)) and not _TIME.fullmatch(key)


def _garbles_a_long_action(key: str) -> bool:
    if key in _REAL_WORDS or key in words.ACTION_WORDS:
        return False
    return key.startswith("invest") or _within(key, "investigate", 3) or _within(key, "search", 1)


def _could_be_a_square(word: str) -> bool:
    key = fold(word)
    if key in words.PLEASANTRIES or _SHORT_NAME.fullmatch(word):
        return False
    # A vowel before the last letter makes a word or a name, like "Leo" or "lol".
    pronounceable = len(key) == 3 and key.isalpha() and key[1] in "aeou"
    return len(key) <= 2 or (bool(_LETTERS_FOR_DIGITS.fullmatch(key)) and not pronounceable)


def _could_be_an_action(keys: list[str], names: Names) -> bool:
    first = keys[0]
    if first in words.NEAR_ACTIONS or keys == ["take"] or keys[-1] in names.passages.meanings:
        return True
    if first in _REAL_WORDS or first in words.ACTION_WORDS:
        return False
    return (
        first.startswith(("inv", "wait"))
        or any(_is_slip_for(first, action) for action in ("wait", "inv", "stay", "take", "stayput"))
        or (first != "sarah" and first.startswith("s") and _within(first, "search", 2))
    )


def _is_slip_for(key: str, action: str) -> bool:
    """Another first letter more often makes another word: "Jake" is not "take"."""
    return (key[0] == action[0] or set(key) <= set(action)) and _within(key, action, 1)


def _is_near(key: str, name: str) -> bool:
    return _is_slip_for(key, name) if len(name) < 7 else _within(key, name, 2)


def _within(one: str, other: str, slips: int) -> bool:
    """Whether so few letters added, dropped, changed or swapped turn one word into the other."""
    if abs(len(one) - len(other)) > slips:
        return False
    same = next((n for n, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), None)
    if same is None:
        return True
    if not slips:
        return False
    one, other = one[same:], other[same:]
    rests = [(one[1:], other[1:]), (one[1:], other), (one, other[1:])]
    if one[:2] == other[:2][::-1]:
        rests.append((one[2:], other[2:]))
    return any(_within(*rest, slips - 1) for rest in rests)
