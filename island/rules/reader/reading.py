"""The reader's stages, in order."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import filterfalse
from operator import ne

from island.rules.actions import Action, Footing, Investigate, Move, Route, Wait, route_text
from island.rules.reader import advice
from island.rules.reader.counts import settle_numbers
from island.rules.reader.lines import find_route
from island.rules.reader.markup import is_blank, split_post
from island.rules.reader.roles import assign_roles
from island.rules.reader.tokens import Kind, Token
from island.rules.reader.walk import walk
from island.rules.refusals import Refusal
from island.rules.squares import Square

_PLAIN_ITEM = r"(?:[A-Z]{1,2}[1-9][0-9]{0,2}|investigate|wait)"
_PLAIN_ROUTE = re.compile(rf"{_PLAIN_ITEM}(?>(?:, {_PLAIN_ITEM})*)")
_PLAIN_ACTIONS = {"investigate": Kind.INVESTIGATE, "wait": Kind.WAIT}


@dataclass(frozen=True, slots=True)
class Reading:
    """With a refusal, `route` is what was understood before the fault, and is only for show.

    A `doubt` is a refusal too, so that no caller can walk it unawares. But then `route` is whole,
    and may be used once somebody has confirmed it.
    """

    route: Route
    ignored: tuple[str, ...]
    refusal: Refusal | None
    doubt: str = ""


def read_route(text: str, footing: Footing) -> Reading:
    if _PLAIN_ROUTE.fullmatch(text):
        # Simulations send nothing else, and it needs none of the stages before the last.
        return _read_plain(text.split(", "), footing)
    if text == route_text(()) or is_blank(text):
        return Reading((), (), None)
    tokens, ignored = find_route(split_post(text), footing)
    items = assign_roles(settle_numbers(tokens, footing.board))
    if not items:
        return Reading((), ignored, advice.no_route(text))
    route, refusal = walk(items, footing)
    return Reading(route, ignored, refusal)


def _read_plain(words: list[str], footing: Footing) -> Reading:
    """Only a square that is written twice running can mean anything but a move."""
    squares = [footing.start, *filterfalse(_PLAIN_ACTIONS.__contains__, words)]
    if all(map(ne, squares, squares[1:])):
        return Reading(tuple(map(_plain_action, words)), (), None)
    route, refusal = walk([_plain_item(word) for word in words], footing)
    return Reading(route, (), refusal)


@lru_cache(maxsize=4096)
def _plain_action(word: str) -> Action:
    if word in _PLAIN_ACTIONS:
        return Wait() if word == "wait" else Investigate()
    return Move(Square(word))


def _plain_item(word: str) -> Token:
    if word in _PLAIN_ACTIONS:
        return Token(_PLAIN_ACTIONS[word], word)
    return Token(Kind.SPOT, word, squares=(Square(word),))
