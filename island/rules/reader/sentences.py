"""Cuts a post into sentences, and a sentence into clauses."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise, takewhile

from island.rules.actions import Footing
from island.rules.board import Board
from island.rules.reader import signs
from island.rules.reader.comments import fold_comments, may_be_prose
from island.rules.reader.lexemes import cut, fold
from island.rules.reader.markup import Line, Voice, split_post
from island.rules.reader.names import names_of
from island.rules.reader.replies import mark_history
from island.rules.reader.synonyms import scan_prose, with_pictures
from island.rules.reader.terms import terms_of
from island.rules.reader.tokens import ACTIONS, ITEMS, STRANGERS, Kind, Token
from island.rules.squares import Square, king_distance

_LONE_STAR = re.compile(r"(?<!\S)(?:\*(\w+)|(\w+)\*(?!\S))")
_EMPHASIS = re.compile(r"[*`]+|(?<!\w)_+|(?<!_)_+(?!\w)|^[#>• ]+")
_UNDERSCORES = re.compile(r"^_{3,}(?=\r?$)", re.MULTILINE)
_REDDIT_SPOILER = re.compile(r"^>!(.*)!<", re.MULTILINE)  # which is no quotation
_LOOSE_MARK = re.compile(r" (?=[,.!?:;](?: |$))")
_PART_OF_AN_ITEM = ("the", "space", "square")
_CONJUNCTIONS = ("but", "and", "then", "so", "because")
_PAUSES = (",", ";", "|", "-", "–", "—")
_NUMBERING = (Kind.ORDINAL, Kind.LABEL)
_FEW_WORDS = 3
_STANDING_FOR = {Kind.NAME: "NAME", Kind.NOTE: ""}


@dataclass(frozen=True, eq=False)
class Sentence:
    """Or a part of one. `runs_on` says that it is not the first part."""

    line: Line
    tokens: tuple[Token, ...]
    board: Board
    runs_on: bool = False

    @cached_property
    def text(self) -> str:
        if not self.tokens:
            return tidy(self.line.text)
        return tidy(self.line.text[self.tokens[0].start : self.tokens[-1].end])

    @cached_property
    def said(self) -> str:
        """Its keys between spaces, with SQUARE, PLACE and NAME for those, as `signs` needs them."""
        return f" {' '.join(filter(None, map(self._keys, self.tokens)))} "

    @cached_property
    def plainly(self) -> str:
        """What it says, without its turns of speech."""
        return " ".join(["", *signs.FIGURES.sub("", self.said).split(), ""])

    def bears(self, *signs: re.Pattern[str]) -> bool:
        """Any of them. Remembered, since each of its clauses may ask."""
        for sign in signs:
            if sign not in self._borne:
                self._borne[sign] = bool(sign.search(self.plainly))
        return any(self._borne[sign] for sign in signs)

    @cached_property
    def _borne(self) -> dict[re.Pattern[str], bool]:
        return {}

    @cached_property
    def spots(self) -> list[Token]:
        """Those that count even among other words, unlike "a 2 hour wait" and "Galaxy S21"."""
        return [token for token in self.tokens if self._is_spot(token)]

    @cached_property
    def items(self) -> list[Token]:
        return [token for token in self.tokens if token.kind in ITEMS]

    @cached_property
    def is_worded(self) -> bool:
        """Whether it has any word beside its items and their numbers."""
        words = (token.text for token in self.tokens if token.kind in (Kind.JOINT, *STRANGERS))
        return any(word[0].isalpha() and fold(word) not in _PART_OF_AN_ITEM for word in words)

    @property
    def is_dialogue(self) -> bool:
        """Words in a line with speech in it. Squares are never part of a story."""
        has_speech = '"' in self.line.text or "“" in self.line.text
        return has_speech and self.is_worded and " SQUARE " not in self.said

    @cached_property
    def actions(self) -> list[Token]:
        return [token for token in self.tokens if token.kind in ACTIONS]

    @cached_property
    def strangers(self) -> list[Token]:
        return [token for token in self.tokens if token.kind in STRANGERS]

    @property
    def is_long(self) -> bool:
        return len({spot.squares for spot in self.spots}) > 1

    @property
    def is_brief(self) -> bool:
        return sum(map(str.isalnum, self.said.split())) <= _FEW_WORDS

    @property
    def is_finished(self) -> bool:
        return self.said.endswith((" . ", " ! ", " ? "))

    @property
    def is_numbered(self) -> bool:
        """As a step is, and not as a day is."""
        first = next((t for t in self.tokens if t.text[0].isalnum()), None)
        return bool(first and first.kind in _NUMBERING and "day" not in fold(first.text))

    @property
    def lead(self) -> "Sentence":
        """What it says before its first item."""
        return self.part(0, len(list(takewhile(lambda t: t.kind not in ITEMS, self.tokens))))

    def could_set_out(self, start: Square) -> bool:
        """Whether a day's route could begin with it."""
        if not self.spots:
            return any(action.kind is Kind.STAY for action in self.actions)
        return any(king_distance(start, square) <= 1 for square in self.spots[0].squares)

    def part(self, start: int, end: int | None = None) -> "Sentence":
        return Sentence(self.line, self.tokens[start:end], self.board, self.runs_on or start > 0)

    def cut_before(self, begins: Callable[[Token, Token], bool]) -> list["Sentence"]:
        """`begins` is asked of each token and the next."""
        cuts = [n for n, pair in enumerate(pairwise(self.tokens), 1) if begins(*pair)]
        return [self.part(*span) for span in pairwise([0, *cuts, len(self.tokens)])]

    def _is_spot(self, token: Token) -> bool:
        return (
            token.kind is Kind.SPOT and token.squares[0] in self.board and not may_be_prose(token)
        )

    def _keys(self, token: Token) -> str:
        if self._is_spot(token):
            return "PLACE" if token.named else "SQUARE"
        if token.passages:
            return "take PASSAGE"
        return _STANDING_FOR.get(token.kind, token.means or keys_of(token.text))


@lru_cache(maxsize=4096)
def keys_of(text: str) -> str:
    return " ".join(lexeme.key.replace("'", "") for lexeme in cut(text))


def tidy(text: str) -> str:
    return _LOOSE_MARK.sub("", _EMPHASIS.sub("", text)).strip().replace("∗", "*")


def joined(parts: Iterable[Sentence]) -> Sentence:
    first, *rest = parts
    tokens = first.tokens + tuple(token for part in rest for token in part.tokens)
    return Sentence(first.line, tokens, first.board, first.runs_on)


def clauses(sentence: Sentence) -> list[Sentence]:
    def begins(last: Token, token: Token) -> bool:
        is_pause = last.text in _PAUSES and (last.text != "-" or last.end < token.start)
        return is_pause or fold(token.text) in _CONJUNCTIONS

    return sentence.cut_before(begins)


def split_sentences(text: str, footing: Footing) -> list[Sentence]:
    """A struck line, or a tag that is never closed, is one sentence with no tokens."""
    return [sentence for line in split_lines(text) for sentence in sentences_of(line, footing)]


def split_lines(text: str) -> list[Line]:
    ruled = _UNDERSCORES.sub("---", text)  # or they would vanish, as emphasis does
    shown = _REDDIT_SPOILER.sub(r"\1", ruled)
    return mark_history(_mark_star(split_post(with_pictures(shown))))


def sentences_of(line: Line, footing: Footing) -> Iterator[Sentence]:
    if line.voice in (Voice.STRUCK, Voice.UNCLOSED):
        yield Sentence(line, (), footing.board)
        return
    terms = terms_of(footing.board.grounds, footing.rules)
    names = names_of(footing.places, footing.passages, footing.cast, terms)
    tokens = fold_comments(scan_prose(line, footing, names), line.text, names)
    numbers = {token.end for token in tokens if token.kind in _NUMBERING}

    def begins(last: Token, token: Token) -> bool:
        ends = last.kind is Kind.JOINT and last.text in (".", "!", "?") and last.end < token.start
        return (
            ends and token.kind is not Kind.NOTE and (last.text != "." or last.start not in numbers)
        )

    for part in Sentence(line, tuple(tokens), footing.board).cut_before(begins):
        if part.tokens:
            yield Sentence(line, part.tokens, footing.board)


def _mark_star(lines: list[Line]) -> list[Line]:
    """The only star in a post is no emphasis, but a correction: "e2", then "*e3"."""
    if sum(line.text.count("*") % 2 for line in lines) != 1:
        return lines
    return [
        line._replace(text=_LONE_STAR.sub(r"∗\1\2", line.text))
        if line.text.count("*") == 1
        else line
        for line in lines
    ]
