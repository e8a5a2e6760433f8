"""Finding secret text in a draft, whatever its case, punctuation or emphasis."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping

RUN = 6  # this many words in a row are a quotation
SHORTEST = 3  # and so is the whole of a shorter secret, if it has this many

Words = tuple[str, ...]

_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")
_PIECE = re.compile(r".{1,200}(?:\s|\Z)|.{200}", re.DOTALL)


def quotations(draft: str, secrets: Mapping[str, str], public: Iterable[str]) -> dict[str, str]:
    """`secrets` maps each text to its source. Gives each source, with the words taken from it."""
    draft = normalized(draft)
    spans, said = list(_WORD.finditer(draft)), _words_in(draft)
    sizes = range(SHORTEST, RUN + 1)
    starts = {run: start for size in sizes for start, run in enumerate(_runs(said, size))}
    for text in public:
        known = _words(text)
        for size in sizes:
            for run in _runs(known, size):
                starts.pop(run, None)
    found: dict[str, str] = {}
    for text, source in secrets.items():
        words = _words(text)
        size = min(len(words), RUN)
        hits = {starts[run] for run in _runs(words, size) if run in starts}
        if hits and source not in found:
            last = min(hit for hit in hits if hit + 1 not in hits) + size - 1
            found[source] = draft[spans[min(hits)].start() : spans[last].end()]
    return found


def normalized(text: str) -> str:
    """In pieces, since the time for a long run of accents grows as its square."""
    return "".join(unicodedata.normalize("NFKC", piece) for piece in _PIECE.findall(text))


def _words(text: str) -> Words:
    return _words_in(normalized(text))


def _words_in(text: str) -> Words:
    words = " ".join(_WORD.findall(text))
    return tuple(re.sub("['’]", "", words).casefold().split())


def _runs(words: Words, size: int) -> Iterator[Words]:
    return zip(*(words[start:] for start in range(size)), strict=False)
