"""A position in a line, for the scanner's rules to look around from."""

from dataclasses import dataclass

from island.rules.board import Board
from island.rules.reader.lexemes import Lexeme
from island.rules.reader.markup import Line
from island.rules.reader.names import Names
from island.rules.reader.tokens import Gap, Kind, Token

_MOST_DIGITS = 9


@dataclass(slots=True)
class Cursor:
    line: Line
    lexemes: list[Lexeme]
    board: Board
    names: Names
    index: int = 0
    last_ordinal: int | None = None

    def key(self, ahead: int = 0) -> str:
        """The key of a lexeme near this one, or "" beyond the line."""
        index = self.index + ahead
        return self.lexemes[index].key if 0 <= index < len(self.lexemes) else ""

    def is_word(self, ahead: int = 0) -> bool:
        return bool(self.key(ahead)) and self.lexemes[self.index + ahead].is_word

    def number(self, ahead: int = 0) -> int | None:
        key = self.key(ahead)
        return int(key) if key.isascii() and key.isdigit() and len(key) <= _MOST_DIGITS else None

    def touches(self, ahead: int) -> bool:
        """Whether that lexeme follows the one before it with no space."""
        index = self.index + ahead
        return index > 0 and self.lexemes[index - 1].end == self.lexemes[index].start

    def text(self, length: int, ahead: int = 0) -> str:
        first = self.index + ahead
        return self.line.text[self.lexemes[first].start : self.lexemes[first + length - 1].end]

    def take(self, kind: Kind, length: int = 1, gap: Gap = Gap.SPACE) -> Token:
        """Make a token of the next lexemes, and move past them."""
        token = Token(
            kind, self.text(length), self.line.number, self.lexemes[self.index].start, gap
        )
        self.index += length
        return token
