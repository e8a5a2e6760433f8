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
from island.rules.reader.sentences import Sentence, split_sentences
from island.rules.reader.sifting import sift
from island.rules.reader.tokens import Kind, Token
from island.rules.reader.walk import walk
from island.rules.refusals import Refusal, Why
from island.rules.squares import Square

LONGEST_ROUTE = 20_000  # it may be a whole post

_PLAIN_ITEM = r"(?:[A-Z]{1,2}[1-9][0-9]{0,2}|investigate|wait)"
_PLAIN_ROUTE = re.compile(rf"{_PLAIN_ITEM}(?>(?:, {_PLAIN_ITEM})*)")
_PLAIN_STEP = re.compile(rf"{_PLAIN_ITEM}(?=, )")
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
    if len(text) > LONGEST_ROUTE:
        return _too_long(text)
    if is_blank(text):
        return Reading((), (), None)
    return read_plain(text, footing) or read_sentences(split_sentences(text, footing), footing)


def read_sentences(sentences: list[Sentence], footing: Footing) -> Reading:
    sifted = sift(sentences, footing)
    text = " ".join(sentence.text for sentence in sentences)
    reading = _read_tokens(sifted.tokens, sifted.ignored, text, footing)
    if reading.refusal or not sifted.doubt:
        return reading
    offer = advice.offer(sifted.doubt, route_text(reading.route))
    return Reading(reading.route, reading.ignored, offer, sifted.doubt)


def read_as_engine_1(text: str, footing: Footing) -> Reading:
    """With no doubts, right or wrong. Only for replaying games that were sealed as typed."""
    if len(text) > LONGEST_ROUTE:
        return _too_long(text)
    if is_blank(text):
        return Reading((), (), None)
    return _read_tokens(*find_route(split_post(text), footing), text, footing)


def read_plain(text: str, footing: Footing) -> Reading | None:
    """Only what `route_text` writes. No name of a place or a character can change its meaning."""
    if text == route_text(()):
        return Reading((), (), None)
    if _PLAIN_ROUTE.fullmatch(text):
        # Simulations send little else. Only a square twice running can mean anything but a move.
        words = text.split(", ")
        squares = [footing.start, *filterfalse(_PLAIN_ACTIONS.__contains__, words)]
        if all(map(ne, squares, squares[1:])):
            return Reading(tuple(map(_plain_action, words)), (), None)
    items = _plain_items(text, footing)
    if not items:
        return None
    route, refusal = walk(items, footing)
    return Reading(route, (), refusal)


def _too_long(text: str) -> Reading:
    why = f"That is {len(text):,} characters, and a route can have {LONGEST_ROUTE:,}."
    return Reading((), (), Refusal(Why.UNREADABLE, why))


def _read_tokens(
    tokens: list[Token], ignored: tuple[str, ...], text: str, footing: Footing
) -> Reading:
    items = assign_roles(settle_numbers(tokens, footing.board))
    if not items:
        return Reading((), ignored, advice.no_route(text))
    route, refusal = walk(items, footing)
    return Reading(route, ignored, refusal)


def _plain_items(text: str, footing: Footing) -> list[Token]:
    """A passage's id may hold anything, even commas, so those underfoot are tried first."""
    items: list[Token] = []
    text, position, here = text + ", ", 0, footing.start
    while position < len(text):
        ways = [way for way in footing.passages if text.startswith(f"take {way.id}, ", position)]
        if way := max(ways, key=lambda way: (way.at == here, len(way.id)), default=None):
            item = Token(Kind.TAKE, f"take {way.id}", passages=(way,), passage_typed=way.id)
        elif step := _PLAIN_STEP.match(text, position):
            item = _plain_item(step[0])
        else:
            return []
        here = way.to if way else (*item.squares, here)[0]
        items.append(item)
        position += len(item.text) + len(", ")
    return items


@lru_cache(maxsize=4096)
def _plain_action(word: str) -> Action:
    if word in _PLAIN_ACTIONS:
        return Wait() if word == "wait" else Investigate()
    return Move(Square(word))


def _plain_item(word: str) -> Token:
    if word in _PLAIN_ACTIONS:
        return Token(_PLAIN_ACTIONS[word], word)
    return Token(Kind.SPOT, word, squares=(Square(word),))
