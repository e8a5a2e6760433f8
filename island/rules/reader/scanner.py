"""Turns a line into tokens. At each position, the first rule that applies wins."""

import unicodedata
from collections.abc import Callable

from island.rules.board import Board
from island.rules.reader import vocabulary as words
from island.rules.reader.cursor import Cursor
from island.rules.reader.lexemes import cut
from island.rules.reader.markup import Line
from island.rules.reader.names import Names
from island.rules.reader.scan_actions import action, idiom
from island.rules.reader.scan_numbers import label, number, times
from island.rules.reader.scan_spots import character, place, square, term
from island.rules.reader.tokens import Gap, Kind, Role, Token

_BRACKETS = {"(": Kind.OPEN, ")": Kind.CLOSE}


def scan(line: Line, board: Board, names: Names) -> list[Token]:
    cursor = Cursor(line, cut(line.text), board, names)
    tokens = []
    while cursor.key():
        rules = _WORD_RULES if cursor.is_word() else _MARK_RULES
        found = next(filter(None, (rule(cursor) for rule in rules)), None)
        tokens.append(found or cursor.take(Kind.WORD))
    return tokens


def _joint(cursor: Cursor) -> Token | None:
    key = cursor.key()
    if key not in words.JOINTS or (key == "?" and _stands_for_a_square(cursor)):
        return None
    token = cursor.take(Kind.JOINT, gap=words.JOINTS[key])
    return token._replace(role=words.MARKERS.get(key, Role.MOVE))


def _stands_for_a_square(cursor: Cursor) -> bool:
    return not cursor.is_word(-1) and cursor.key(-1) not in ("?", "!", ")")


def _joint_in_context(cursor: Cursor) -> Token | None:
    key, following = cursor.key(), cursor.key(1)
    harmless = (
        (key == "i" and following in words.AFTER_I)
        or (key in words.RETURNING and following in ("to", "at", "through", "via", "back"))
        or (key in words.AFTER_ACTION and cursor.key(-1) in words.ACTION_WORDS)
        or (key in words.THANKS and following in ("", "!", ".", "☺") and not cursor.is_word(2))
    )
    return cursor.take(Kind.JOINT, gap=Gap.BREAK) if harmless else None


def _bracket(cursor: Cursor) -> Token | None:
    return cursor.take(_BRACKETS[cursor.key()]) if cursor.key() in _BRACKETS else None


def _picture(cursor: Cursor) -> Token | None:
    key = cursor.key()
    is_picture = not key.isascii() and unicodedata.category(key[0]) in ("So", "Sk")
    return cursor.take(Kind.NOTE) if is_picture and key not in words.ACTION_PICTURES else None


_Rule = Callable[[Cursor], Token | None]
_WORD_RULES: tuple[_Rule, ...] = (
    place,
    label,
    square,
    character,
    term,
    idiom,
    action,
    times,
    number,
    _joint,
    _joint_in_context,
)
_MARK_RULES: tuple[_Rule, ...] = (_joint, _bracket, times, _picture)
