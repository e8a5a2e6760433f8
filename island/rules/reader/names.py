"""Finds the names of places, passages and characters, however they are spaced and spelt."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Generic, TypeVar

from island.rules.actions import Passage
from island.rules.reader.grid import glued_square
from island.rules.reader.lexemes import Lexeme, cut
from island.rules.reader.terms import Terms
from island.rules.reader.vocabulary import ACTION_WORDS, JOINTS, PROSE
from island.rules.squares import Square

T = TypeVar("T")

_OPTIONAL = {"the", "-", "."}


class Index(Generic[T]):
    """Names by their letters run together, so that "Look-out", "look out" and "lookout" agree."""

    def __init__(self, entries: Iterable[tuple[str, T]]) -> None:
        self.meanings: dict[str, tuple[T, ...]] = {}
        for key, meaning in dict.fromkeys(entries):
            if key:
                self.meanings[key] = (*self.meanings.get(key, ()), meaning)
        self._beginnings = {key[: n + 1] for key in self.meanings for n in range(len(key))}

    def longest(self, lexemes: Sequence[Lexeme], start: int) -> tuple[tuple[T, ...], int]:
        """What the longest name that begins at `start` means, and where it ends."""
        found: tuple[tuple[T, ...], int] = (), start
        letters = ""
        for index in range(start, len(lexemes)):
            if lexemes[index].key in _OPTIONAL:
                continue
            letters += _letters(lexemes[index])
            if letters not in self._beginnings:
                break
            if letters in self.meanings:
                found = self.meanings[letters], index + 1
        return found


@dataclass(frozen=True)
class Names:
    places: Index[Square]
    passages: Index[Passage]
    cast: Index[str]
    place_words: frozenset[str]
    terms: Index[str] = field(default_factory=lambda: Index(()))


@lru_cache(maxsize=256)
def names_of(
    places: tuple[tuple[str, Square], ...],
    passages: tuple[Passage, ...],
    cast: tuple[str, ...],
    terms: Terms = (),
) -> Names:
    return Names(
        Index((key, at) for name, at in places for key in _keys(cut(name)) if not _reserved(key)),
        Index((key, way) for way in passages for key in _passage_keys(way)),
        Index((key, name) for name in cast for key in _character_keys(name)),
        frozenset(_letters(word) for name, _ in places for word in cut(name) if word.is_word),
        Index((key, means) for term, means in terms for key in _keys(cut(term)) if _is_free(key)),
    )


def _letters(lexeme: Lexeme) -> str:
    return lexeme.key.replace("'", "")


def _keys(lexemes: list[Lexeme]) -> list[str]:
    """A name with its commas and brackets, and without."""
    needed = [lexeme for lexeme in lexemes if lexeme.key not in _OPTIONAL]
    words = [lexeme for lexeme in needed if lexeme.is_word]
    return ["".join(map(_letters, needed)), "".join(map(_letters, words))]


def _reserved(key: str) -> bool:
    return key in ACTION_WORDS or glued_square(key) is not None


def _is_free(key: str) -> bool:
    return not (_reserved(key) or key in JOINTS or key in PROSE)


def _passage_keys(way: Passage) -> list[str]:
    label = cut(way.label)
    rest = label[1:] if label and label[0].key == "take" else []
    return _keys(cut(way.id)) + _keys(label) + _keys(rest)


def _character_keys(name: str) -> list[str]:
    lexemes = cut(name)
    parts = [_letters(lexeme) for lexeme in lexemes if lexeme.is_word]
    keys = _keys(lexemes) + parts
    return [key for key in keys if len(key) > 1 and key not in JOINTS and key not in ACTION_WORDS]
