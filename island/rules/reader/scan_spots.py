"""The scanner's rules for squares, places, characters and a scenario's own words."""

from island.rules.reader import vocabulary as words
from island.rules.reader.cursor import Cursor
from island.rules.reader.grid import glued_square, has_column, reversed_square, square_of
from island.rules.reader.tokens import Kind, Token


def place(cursor: Cursor) -> Token | None:
    if cursor.key() == "the":
        return None
    squares, end = cursor.names.places.longest(cursor.lexemes, cursor.index)
    if not squares or cursor.names.cast.longest(cursor.lexemes, cursor.index)[1] > end:
        return None
    length = end - cursor.index
    if length == 1 and cursor.key() in words.LABEL_WORDS and cursor.number(1) is not None:
        return None
    return cursor.take(Kind.SPOT, length)._replace(squares=squares, named=True)


def character(cursor: Cursor) -> Token | None:
    if cursor.key() == "the":
        return None
    found, end = cursor.names.cast.longest(cursor.lexemes, cursor.index)
    return cursor.take(Kind.NAME, end - cursor.index) if found else None


def term(cursor: Cursor) -> Token | None:
    found, end = cursor.names.terms.longest(cursor.lexemes, cursor.index)
    if not found or cursor.key() == "the":
        return None
    return cursor.take(Kind.WORD, end - cursor.index)._replace(means=found[0])


def square(cursor: Cursor) -> Token | None:
    key = cursor.key()
    found = glued_square(key) or reversed_square(key, cursor.board)
    if not found:
        return _square_in_two_parts(cursor)
    if found not in cursor.board and key in cursor.names.cast.meanings:
        return None
    return cursor.take(Kind.SPOT)._replace(squares=(found,))


def _square_in_two_parts(cursor: Cursor) -> Token | None:
    """Letter first only: "1 B" is as likely to be step 1 with half a square."""
    ahead = 2 if cursor.key(1) == "-" else 1
    if cursor.number(ahead) is None or not _is_column(cursor) or _is_next_ordinal(cursor, ahead):
        return None
    found = square_of(cursor.key(), cursor.key(ahead))
    return cursor.take(Kind.SPOT, ahead + 1)._replace(squares=(found,))


def _is_column(cursor: Cursor) -> bool:
    key, typed = cursor.key(), cursor.text(1)
    if len(key) > 2 or not (typed.isascii() and typed.isalpha()):
        return False
    if len(key) == 1 or has_column(cursor.board, key):
        return True
    return typed.isupper() and key not in words.JOINTS and key not in words.PLEASANTRIES


def _is_next_ordinal(cursor: Cursor, ahead: int) -> bool:
    """In "1. B 2. C2" the 2 numbers the next item, and B has lost its row."""
    in_sequence = (
        cursor.last_ordinal is not None and cursor.number(ahead) == cursor.last_ordinal + 1
    )
    goes_on = cursor.is_word(ahead + 2) and cursor.number(ahead + 2) is None
    labelled = cursor.key(ahead + 2) in words.LABEL_WORDS
    return in_sequence and cursor.key(ahead + 1) in (".", ")") and goes_on and not labelled
