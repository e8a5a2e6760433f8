"""Finds the sentences that speak of the route, and name a square without being part of it."""

from collections.abc import Iterator
from itertools import takewhile

from island.rules.actions import Footing
from island.rules.reader import signs
from island.rules.reader.sentences import Sentence


def mentions(steps: list[Sentence], footing: Footing) -> Iterator[Sentence]:
    """Where there is a list of squares, the words above and below it are mostly about it."""
    yield from takewhile(lambda sentence: _only_says_where(sentence, footing), steps)
    lists = [n for n, each in enumerate(steps) if each.is_long or (each.spots and _is_bare(each))]
    if not lists:
        return
    for sentence in steps[: lists[0]]:
        if not _is_bare(sentence) and _announces(sentence, steps[lists[0]], footing):
            yield sentence
        elif any(footing.start not in spot.squares for spot in sentence.spots):
            break
    last = steps[lists[-1]]
    for sentence in steps[lists[-1] + 1 :]:
        if not _is_bare(sentence) and _sums_up(sentence, last):
            yield sentence
        elif sentence.spots:
            last = sentence


def _only_says_where(sentence: Sentence, footing: Footing) -> bool:
    """Like "I am at B2", said by one who is."""
    is_start = all(footing.start in item.squares for item in sentence.items)
    return is_start and sentence.is_worded and not sentence.bears(signs.ENDING)


def _is_bare(sentence: Sentence) -> bool:
    return sentence.is_numbered or not sentence.is_worded


def _announces(sentence: Sentence, steps: Sentence, footing: Footing) -> bool:
    """Like "I'm heading to the Caves", and unlike "First go to C2"."""
    away = [spot for spot in sentence.spots if footing.start not in spot.squares]
    if not away:
        return not steps.bears(signs.LINK)
    is_repeated = away[0].squares == steps.spots[0].squares
    return is_repeated or sentence.bears(signs.ENDING) or not sentence.could_set_out(footing.start)


def _sums_up(sentence: Sentence, last: Sentence) -> bool:
    """Like "Location: B2", and unlike "Then go to E3" and "Sleep at E3"."""
    if sentence.actions or sentence.runs_on:
        return False
    is_there = all(spot.squares == last.spots[-1].squares for spot in sentence.spots)
    goes_on = sentence.bears(signs.LINK, signs.ARRIVAL, signs.ENDING, signs.CORRECTION)
    return is_there or not goes_on
