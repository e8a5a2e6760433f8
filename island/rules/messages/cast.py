"""Finds characters by their whole names, or by a word of one. A misspelt name is nobody's."""

from functools import lru_cache
from typing import NamedTuple

from island.rules.reader.lexemes import cut
from island.rules.reader.names import Index
from island.rules.reader.vocabulary import JOINTS

TITLES = ("mr", "mrs", "ms", "miss", "dr", "sir", "lady", "lord")
_NO_NAMES = frozenset(["the", "of", *TITLES])


class Mention(NamedTuple):
    names: tuple[str, ...]  # several, if they share the word
    start: int
    end: int


class Cast:
    def __init__(self, names: tuple[str, ...]) -> None:
        self.names = names
        whole = [(key, name) for name in names for key in _whole(name)]
        taken = {key for key, _ in whole}
        parts = [(key, name) for name in names for key in _parts(name) if key not in taken]
        self._index = Index([*whole, *parts])

    def mentions(self, text: str) -> list[Mention]:
        lexemes, found, index = cut(text), [], 0
        while index < len(lexemes):
            names, end = self._index.longest(lexemes, index)
            if names and lexemes[index].is_word and lexemes[index].key != "the":
                typed = text[lexemes[index].start : lexemes[end - 1].end]
                # Someone may be called Will, but "will" is not them unless it stands last.
                if not (typed in JOINTS and end < len(lexemes) and lexemes[end].is_word):
                    found.append(Mention(names, lexemes[index].start, lexemes[end - 1].end))
                    index = end - 1
            index += 1
        return found


@lru_cache(maxsize=64)
def cast_of(names: tuple[str, ...]) -> Cast:
    return Cast(names)


def _whole(name: str) -> list[str]:
    lexemes = [lexeme for lexeme in cut(name) if lexeme.key not in ("the", "-", ".")]
    keys = [lexeme.key for lexeme in lexemes], [each.key for each in lexemes if each.is_word]
    return ["".join(each).replace("'", "") for each in keys]


def _parts(name: str) -> list[str]:
    keys = (lexeme.key.replace("'", "") for lexeme in cut(name) if lexeme.is_word)
    return [key for key in keys if len(key) > 1 and key not in _NO_NAMES]
