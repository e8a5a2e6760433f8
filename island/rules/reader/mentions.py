"""Finds the sentences that speak of the route, and name a square without being part of it."""

from collections.abc import Iterator
from itertools import takewhile

from island.rules.actions import Footing
from island.rules.reader import signs
from island.rules.reader.sentences import Sentence
from island.rules.reader.tokens import Kind, Token
from island.rules.squares import king_distance


def mentions(steps: list[Sentence], footing: Footing) -> Iterator[Sentence]:
    """Where there is a list of squares, the words above and below it are mostly about it."""
    statuses = list(takewhile(lambda sentence: _only_says_where(sentence, footing), steps))
    yield from statuses
    lists = [n for n, sentence in enumerate(steps) if _is_list(sentence, footing)]
    if not lists:
        return
    for sentence in steps[len(statuses) : lists[0]]:
        if _is_labelled(sentence) and _announces(sentence, steps[lists[0]], footing):
            yield sentence
        elif _away(sentence, footing):
            break
    last = steps[lists[-1]]
    for sentence in steps[lists[-1] + 1 :]:
        if sentence.is_worded and _sums_up(sentence, last):
            yield sentence
        elif sentence.spots:
            last = sentence


def _away(sentence: Sentence, footing: Footing) -> list[Token]:
    return [spot for spot in sentence.spots if footing.start not in spot.squares]


def _is_labelled(sentence: Sentence) -> bool:
    """Also as in "Search: E3"."""
    return sentence.is_worded or any(
        f" {action.text}:" in f" {sentence.line.text}" for action in sentence.actions[:1]
    )


def _only_says_where(sentence: Sentence, footing: Footing) -> bool:
    """Like "I am at B2", said by one who is."""
    is_start = all(footing.start in item.squares for item in sentence.items)
    return is_start and sentence.is_worded and not signs.ENDING.search(sentence.said)


def _is_list(sentence: Sentence, footing: Footing) -> bool:
    squares = {spot.squares for spot in _away(sentence, footing) if not spot.named}
    is_bare = not _is_labelled(sentence) or sentence.tokens[0].kind is Kind.ORDINAL
    return len(squares) > 1 or bool(sentence.spots and is_bare)


def _announces(sentence: Sentence, steps: Sentence, footing: Footing) -> bool:
    """Like "I'm heading to the Caves", and unlike "First go to C2"."""
    if signs.ENDING.search(sentence.said) and len(sentence.items) == 1:
        return True
    away = _away(sentence, footing)
    if not away:
        return bool(sentence.actions) and not signs.AT_FIRST.search(sentence.said)
    is_repeated = away[0].squares == steps.spots[0].squares
    return is_repeated or king_distance(footing.start, away[0].squares[0]) > 1


def _sums_up(sentence: Sentence, last: Sentence) -> bool:
    """Like "Location: B2", and unlike "Then go to E3" and "Sleep at E3"."""
    is_numbered = sentence.tokens[0].kind in (Kind.ORDINAL, Kind.NUMBER, Kind.LABEL)
    if sentence.actions or is_numbered or sentence.runs_on:
        return False
    if signs.ENDING.search(sentence.said):
        return all(spot.squares == last.spots[-1].squares for spot in sentence.spots)
    marks = signs.LINK, signs.GOING_ON, signs.SECOND_THOUGHT
    return not any(mark.search(sentence.said) for mark in marks)
