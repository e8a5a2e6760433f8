"""Fits names into small spaces."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import count
from unicodedata import east_asian_width

FONT_SIZE = 14.5
LINE_HEIGHT = 15
_LONGEST_NAME = 28
_LONGEST_LINE = 18


@lru_cache(maxsize=1024)
def text_width(text: str) -> float:
    """A guess for a bold serif. The page holds the text to it, whatever font the reader has."""
    return FONT_SIZE * sum(map(_ems, text))


def _ems(letter: str) -> float:
    if letter in "MW" or east_asian_width(letter) in "WF":
        return 1
    if letter in " .,:;'’!ijl":
        return 0.29
    if letter in "Ifrst-":
        return 0.41
    return 0.74 if letter.isupper() or letter in "mw" else 0.53


def wrappings(name: str) -> list[tuple[str, ...]]:
    """The name on one line, and on two if it has a space to break at."""
    words = _cut(" ".join(name.split()), _LONGEST_NAME).split()
    whole = " ".join(words)
    breaks = [(" ".join(words[:at]), " ".join(words[at:])) for at in range(1, len(words))]
    if not breaks:
        return [(_cut(whole, _LONGEST_LINE),)]
    evenest = min(breaks, key=lambda lines: max(map(text_width, lines)))
    two = tuple(_cut(line, _LONGEST_LINE) for line in evenest)
    return [(whole,), two] if len(whole) <= _LONGEST_LINE else [two]


def _cut(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def initials(names: Iterable[str]) -> dict[str, str]:
    """Two letters for each name, avoiding any that could be the start of another."""
    usual = {name: next(_abbreviations(name)).casefold() for name in names}
    claims = Counter(usual.values())
    chosen: dict[str, str] = {}
    for name, own in usual.items():
        claims[own] -= 1
        chosen[name] = next(s for s in _abbreviations(name) if not claims[s.casefold()])
        claims.update((own, chosen[name].casefold()))
    return chosen


def _abbreviations(name: str) -> Iterator[str]:
    words = ["".join(filter(str.isalnum, word)) for word in name.split()]
    words = [word for word in words if word] or ["?"]
    first, rest = words[0][0].upper(), "".join(words)[1:]
    yield from (first + word[0].upper() for word in words[1:])
    yield from (first + letter.lower() for letter in rest)
    yield first
    yield from (f"{first}{serial}" for serial in count(2))
