"""The scanner's rules for numbering, labels and counts."""

import re

from island.rules.reader import vocabulary as words
from island.rules.reader.cursor import Cursor
from island.rules.reader.tokens import Kind, Token

_GLUED_LABEL = re.compile(r"(?:steps?|day|move|turn)([0-9]{1,3})|([0-9]{1,3})(?:st|nd|rd|th)")


def label(cursor: Cursor) -> Token | None:
    if glued := _GLUED_LABEL.fullmatch(cursor.key()):
        return cursor.take(Kind.LABEL)._replace(number=int(glued[1] or glued[2]))
    if cursor.key() not in words.LABEL_WORDS:
        return None
    ahead = 2 if cursor.key(1) in ("#", "-") else 1
    if _value(cursor, ahead) is None:
        return None
    last = _end_of_range(cursor, ahead)
    value = _value(cursor, last) or 0
    return cursor.take(Kind.LABEL, last + 1)._replace(number=value)


def number(cursor: Cursor) -> Token | None:
    value = _value(cursor, 0)
    if value is not None and cursor.key(1) in words.UNITS and cursor.number(2) is None:
        return cursor.take(Kind.AMOUNT, 2)._replace(number=value)
    if cursor.number() is None:
        return None
    last = _end_of_range(cursor, 0)
    value = cursor.number(last) or 0
    if cursor.key(last + 1) in (".", ")", ":") or cursor.key(-1) == "#":
        cursor.last_ordinal = value
        return cursor.take(Kind.ORDINAL, last + 1)._replace(number=value)
    return cursor.take(Kind.NUMBER, last + 1)._replace(number=value)


def times(cursor: Cursor) -> Token | None:
    """Not "x2", which is scanned as the square that it may be."""
    key = cursor.key()
    if key in words.TIMES_WORDS:
        return cursor.take(Kind.TIMES)._replace(number=words.TIMES_WORDS[key])
    if key == "×":
        value = cursor.number(1)
    else:
        value = _value(cursor, 0) if cursor.key(1) in ("times", "×") else None
    return None if value is None else cursor.take(Kind.TIMES, 2)._replace(number=value)


def _value(cursor: Cursor, ahead: int) -> int | None:
    return words.NUMBER_WORDS.get(cursor.key(ahead), cursor.number(ahead))


def _end_of_range(cursor: Cursor, ahead: int) -> int:
    while cursor.key(ahead + 1) in words.RANGE_MARKS and cursor.number(ahead + 2) is not None:
        ahead += 2
    return ahead
