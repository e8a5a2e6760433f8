"""Scans a line of prose: other ways to say an action, and words that say nothing, are known."""

import re
from collections.abc import Iterator

from island.rules.actions import Footing
from island.rules.board import Board
from island.rules.reader import vocabulary as words
from island.rules.reader.grid import glued_square
from island.rules.reader.lexemes import cut, fold
from island.rules.reader.markup import Line
from island.rules.reader.names import Names
from island.rules.reader.scanner import scan
from island.rules.reader.tokens import ACTIONS, ITEMS, STRANGERS, Gap, Kind, Role, Token

_DISGUISED = re.compile(
    r"""
      (?P<address>(?<![\w.+-])<?[\w.+-]{1,64}@[\w-]{1,63}\.[\w.-]{2,99}>?|<@[!&]?[0-9]{3,20}>)
    | \[[xX✓]\]
    | ^@[A-Za-z]{2}[\w.]{2,40}
    | (?<!\w)[Pp]\.(?:[Pp]\.)?[Ss]\b\.?
    """,
    re.VERBOSE,
)
_SHORTCODE = re.compile(r"(?<!\w):([a-z][a-z0-9_]{0,30}):(?!\w)")
_SHORTCODES = {"mag": "🔍", "mag_right": "🔍", "hourglass": "⏳", "arrow_right": "→", "x": "❌"}
_INITIALS = re.compile(r"[A-Z]{2} [0-9]+")
_ARTICLES = re.compile(r"tak\w+ (?:an?|my|our|some|no|another) ", re.IGNORECASE)
_LONGEST_PHRASE = max(map(len, words.PHRASES))


def with_pictures(text: str) -> str:
    """Chats write an emoji as its name, such as ":mag:"."""

    def picture(found: re.Match[str]) -> str:
        if found[1] in words.ACTION_WORDS or glued_square(found[1]):
            return found[0]
        return _SHORTCODES.get(found[1], "⬆" if found[1].startswith("arrow_") else "🙂")

    return _SHORTCODE.sub(picture, text)


def scan_prose(line: Line, footing: Footing, names: Names) -> list[Token]:
    bare = line._replace(text=_DISGUISED.sub(_undisguised, line.text))
    scanned = scan(bare, footing.board, names)
    tokens = [each for token in scanned for each in _unfolded(token, line, footing.board)]
    keys = [fold(token.text) for token in tokens]
    known: list[Token] = []
    index = 0
    while index < len(tokens):
        token, length = _phrase(tokens, keys, index, bare.text)
        following = keys[index + length] if index + length < len(keys) else ""
        if token.kind in STRANGERS:
            token = _recognised(token, following, footing, names)
        is_ornament = keys[index] in words.MAGNIFIERS and _is_beside_action(tokens, index)
        known.append(token._replace(kind=Kind.JOINT, gap=Gap.SPACE) if is_ornament else token)
        index += length
    return _staying_to_act(known)


def _undisguised(found: re.Match[str]) -> str:
    """Of the same length, so that a token still says where it is in the line."""
    return ("www.".ljust(len(found[0]) - 1, "x") if found["address"] else "").ljust(len(found[0]))


def _unfolded(token: Token, line: Line, board: Board) -> Iterator[Token]:
    """No passage in "take a deep breath", and no square in "HP 10". An arrow may be a direction."""
    if token.kind is Kind.TAKE and not token.passages and _ARTICLES.match(token.text):
        for word in cut(token.text):
            text = token.text[word.start : word.end]
            yield Token(Kind.WORD, text, token.line, token.start + word.start)
    elif token.kind is Kind.NOTE and token.text in words.TELLING_PICTURES:
        yield token._replace(kind=Kind.WORD)
    elif _INITIALS.fullmatch(token.text) and token.squares and token.squares[0] not in board:
        yield token._replace(kind=Kind.WORD, squares=())
    elif token.text.startswith("www.x"):
        yield token._replace(kind=Kind.NOTE, text=line.text[token.start : token.end])
    else:
        yield token


def _phrase(tokens: list[Token], keys: list[str], index: int, text: str) -> tuple[Token, int]:
    first = tokens[index]
    for length in range(min(_LONGEST_PHRASE, len(tokens) - index), 0, -1):
        kind = words.PHRASES.get(tuple(keys[index : index + length]))
        is_idiom = tuple(keys[index + length - 1 : index + length + 1]) in words.NO_PHRASES
        if kind and not is_idiom and first.kind is not Kind.SPOT:
            typed = text[first.start : tokens[index + length - 1].end]
            return first._replace(kind=kind, text=typed, gap=Gap.BREAK), length
    return first, 1


def _recognised(token: Token, following: str, footing: Footing, names: Names) -> Token:
    key, goes_on = token.means or fold(token.text), following[:1].isalpha()
    if token.kind is Kind.NAME or key.endswith("'s"):
        is_own = footing.who in names.cast.longest(cut(key.removesuffix("'s")), 0)[0]
        if is_own or token.kind is Kind.NAME:
            return token._replace(kind=Kind.JOINT, gap=Gap.SPACE) if is_own else token
    if key in words.HOLDING and (not goes_on or following in words.AFTER_HOLDING):
        return token._replace(kind=Kind.STAY)
    if key in words.STOPPING and following in ("there", "here"):
        return token._replace(kind=Kind.STAY)
    if key in words.STOPPING and (
        following in ("and", "to", "at") or (token.start and following in ("", "."))
    ):
        role = Role.END if following == "at" else Role.MOVE
        return token._replace(kind=Kind.JOINT, gap=Gap.BREAK, role=role)
    if key in words.PROSE and (goes_on or key not in ("a", "i")):
        role = words.PROSE_MARKERS.get(key, Role.MOVE)
        return token._replace(kind=Kind.JOINT, gap=words.PROSE[key], role=role)
    return token


def _staying_to_act(tokens: list[Token]) -> list[Token]:
    """In "stay at B2 and search", staying only says where."""
    items = [token for token in tokens if token.kind in ITEMS]
    if [item.kind for item in items] != [Kind.STAY, Kind.SPOT, Kind.INVESTIGATE]:
        return tokens
    where = items[0]._replace(kind=Kind.JOINT, gap=Gap.BREAK, role=Role.HERE)
    return [where if token is items[0] else token for token in tokens]


def _is_beside_action(tokens: list[Token], index: int) -> bool:
    """As in "search 🔍"."""
    near = tokens[max(index - 1, 0) : index + 2]
    return tokens[index].kind is Kind.WORD and any(token.kind in ACTIONS for token in near)
