"""The scanner's rules for investigating, waiting, staying and taking a passage."""

from island.rules.reader import vocabulary as words
from island.rules.reader.cursor import Cursor
from island.rules.reader.grid import glued_square, reversed_square
from island.rules.reader.tokens import Kind, Token

_LONGEST_UNKNOWN_NAME = 7


def idiom(cursor: Cursor) -> Token | None:
    key = cursor.key()
    if key not in words.ACTION_WORDS:
        return None
    if key == "take" and cursor.names.passages.longest(cursor.lexemes, cursor.index + 1)[0]:
        return None
    pairs = (cursor.key(-1), key), (key, cursor.key(1))
    return None if words.IDIOMS.isdisjoint(pairs) else cursor.take(Kind.WORD)


def action(cursor: Cursor) -> Token | None:
    kind = words.ACTION_WORDS.get(cursor.key())
    if kind is Kind.TAKE:
        return _take(cursor)
    if kind is Kind.STAY:
        return _stay(cursor)
    return cursor.take(kind) if kind else None


def _stay(cursor: Cursor) -> Token:
    ahead = 2 if cursor.key(1) == "-" else 1
    length = ahead + 1 if cursor.key(ahead) in ("put", "here", "there") else 1
    if (cursor.key(1), cursor.key(2), cursor.key(3)) == ("where", "i", "am"):
        length = 4
    then = words.ACTION_WORDS.get(cursor.key(length + 1))
    if cursor.key(length) in ("and", "to") and then in (Kind.INVESTIGATE, Kind.WAIT):
        return cursor.take(Kind.JOINT, length)  # "Stay and investigate" is one action.
    return cursor.take(Kind.STAY, length)


def _take(cursor: Cursor) -> Token | None:
    ahead = 2 if cursor.key(1) in (":", "-") else 1
    for first in (ahead, _after_article(cursor, ahead)):
        passages, end = cursor.names.passages.longest(cursor.lexemes, cursor.index + first)
        length = end - cursor.index
        if passages and not _name_goes_on(cursor, length):
            typed = cursor.text(length - first, first)
            return cursor.take(Kind.TAKE, length)._replace(passages=passages, passage_typed=typed)
    return _take_unknown(cursor, _after_article(cursor, ahead))


def _after_article(cursor: Cursor, ahead: int) -> int:
    for filler in (("the", "a"), ("passage",)):
        if cursor.key(ahead) in filler and cursor.is_word(ahead + 1):
            ahead += 1
    return ahead


def _take_unknown(cursor: Cursor, first: int) -> Token | None:
    if not cursor.is_word(first):
        return None
    length = first + 1
    while length - first < _LONGEST_UNKNOWN_NAME and (more := _name_goes_on(cursor, length)):
        length += more
    typed = cursor.text(length - first, first)
    return cursor.take(Kind.TAKE, length)._replace(passage_typed=typed)


def _name_goes_on(cursor: Cursor, ahead: int) -> int:
    """How many more lexemes belong to a passage's name: 2 for "-bridge" after "rope"."""
    hyphen = cursor.key(ahead) == "-" and cursor.touches(ahead)
    word = ahead + hyphen
    if not cursor.is_word(word) or _has_its_own_meaning(cursor, word):
        return 0
    if cursor.key(word) in words.JOINTS and (not hyphen or cursor.key(word) in ("then", "and")):
        return 0
    if cursor.number(word) is not None:
        is_last = cursor.key(word + 1) in ("", ",", ";")
        return 1 + hyphen if is_last else 0
    return 1 + hyphen


def _has_its_own_meaning(cursor: Cursor, ahead: int) -> bool:
    key = cursor.key(ahead)
    return bool(
        (len(key) <= 2 and not key.isdigit())
        or key in words.ACTION_WORDS
        or key in words.RETURNING | words.THANKS | words.LABEL_WORDS
        or glued_square(key)
        or reversed_square(key, cursor.board)
        or cursor.names.places.longest(cursor.lexemes, cursor.index + ahead)[0]
    )
