"""Cuts a line into words and marks, each with a key that is blind to case and typography."""

import re
import unicodedata
from typing import NamedTuple

_LETTER = r"(?:[^\W_]|[\u0300-\u036f])"
_DASHES = "-‐‑‒–—―−"
# Before Python 3.11.5, `(?:…)*+` keeps what a failed repeat had matched. `(?>…)` is sound.
_LEXEME = re.compile(
    rf"""
      (?P<prose>
          (?:https?://|www\.)\S++
        | [0-9]{{1,4}}(?:/[0-9]{{1,2}}/[0-9]{{2,4}}|-[0-9]{{2}}-[0-9]{{2}})\b
        | [0-9]{{1,2}}:[0-9]{{2}}(?:[ap]m)?\b
      )
    | (?P<smiley>(?<!\S)(?:[:;]-?[()DP](?![ -]?\w)|<3(?!\w)|\^_?\^))
    | (?P<word>(?>{_LETTER}+(?:['’‘`´]{_LETTER}+)*))
    | (?P<arrow>[{_DASHES}=]*+>++)
    | (?P<dash>[{_DASHES}=]++)
    | (?P<mark>~~++|[^\s*_`\\"'“”‘’])
    """,
    re.VERBOSE,
)
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_VARIANTS = str.maketrans("’‘`´[{]}…\u20e3øł", "''''(())..ol")
_KEYS = {"arrow": "→", "dash": "-", "smiley": "☺"}


class Lexeme(NamedTuple):
    key: str
    start: int
    end: int
    is_word: bool


def cut(text: str) -> list[Lexeme]:
    """Spaces, quotation marks and Markdown's emphasis are left out."""
    return [
        Lexeme(_key(found), found.start(), found.end(), found.lastgroup in ("word", "prose"))
        for found in _LEXEME.finditer(text.translate(_FULL_WIDTH))
    ]


def fold(word: str) -> str:
    """Lower case, with no accents."""
    word = word.casefold().translate(_VARIANTS).replace("&", "and")
    if word.isascii() or any(letter.isdigit() for letter in word):
        return word  # Beside a digit, an accent is a typo and must not vanish into a square.
    # Letter by letter, because normalising a long run of accents takes quadratic time.
    parts = "".join(unicodedata.normalize("NFD", letter) for letter in word)
    return "".join(part for part in parts if not unicodedata.combining(part)) or word


def _key(found: re.Match[str]) -> str:
    if found[0] == "=":
        return ":"
    return _KEYS.get(found.lastgroup or "") or fold(found[0])
