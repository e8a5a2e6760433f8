"""Finding one deal that fits, which is far cheaper than counting them all."""

from collections.abc import Iterable
from functools import reduce
from operator import or_

from parlour.notepad.effort import spend
from parlour.notepad.puzzle import Puzzle, each

Deal = dict[str, int]


def narrow(puzzle: Puzzle, hints: Iterable[Deal] = ()) -> list[Deal]:
    """Rule out of each hand every card that no deal gives it, and return deals that show the rest.

    There are none if the facts contradict each other. `hints` are deals that may fit.
    """
    if not puzzle.settle():
        return []
    hands = puzzle.hands.items()
    deals = [deal for deal in hints if all(hand.allows(deal[name]) for name, hand in hands)]
    if not deals:
        if not (first := find_deal(puzzle)):
            return []
        deals = [first]
    shown = {name: reduce(or_, (deal[name] for deal in deals)) for name in puzzle.hands}
    for holder, hand in hands:
        while card := next(each(hand.may & ~shown[holder]), 0):
            swaps = (_by_a_swap(puzzle, deal, holder, card) for deal in reversed(deals))
            deal = next(filter(None, swaps), None)
            if deal := deal or find_deal(puzzle.supposing(holder, has=card)):
                deals.append(deal)
                shown = {name: cards | deal[name] for name, cards in shown.items()}
            else:
                hand.may &= ~card
                puzzle.settle()
    return deals


def _by_a_swap(puzzle: Puzzle, deal: Deal, holder: str, card: int) -> Deal | None:
    """A short cut to a deal that gives the holder the card: trade one for it."""
    owner = next(name for name, cards in deal.items() if cards & card)
    mine, theirs = puzzle.hands[holder], puzzle.hands[owner]
    for other in each(deal[holder] & theirs.may):
        both = card | other
        if mine.allows(deal[holder] ^ both) and theirs.allows(deal[owner] ^ both):
            return deal | {holder: deal[holder] ^ both, owner: deal[owner] ^ both}
    return None


def find_deal(puzzle: Puzzle) -> Deal | None:
    """Deal by hand sizes alone. If that breaks a fact, try each way of meeting the fact."""
    puzzle = puzzle.copy()
    while puzzle.settle() and (deal := _by_sizes(puzzle)) is not None:
        broken = [
            (cards & hand.open, holder, True)
            for holder, hand in puzzle.hands.items()
            for cards in hand.one_of
            if not cards & deal[holder]
        ] + [
            (cards & hand.open, holder, False)
            for holder, hand in puzzle.hands.items()
            for cards in hand.not_all
            if not cards & ~deal[holder]
        ]
        if not broken:
            return deal
        cards, holder, wanted = min(broken, key=lambda fact: fact[0].bit_count())
        card = next(each(cards))
        holds, lacks = puzzle.supposing(holder, has=card), puzzle.supposing(holder, lacks=card)
        first, puzzle = (holds, lacks) if wanted else (lacks, holds)
        if found := find_deal(first):
            return found
    return None


def _steps_to_deal(puzzle: Puzzle) -> int:
    hands = puzzle.hands.values()
    return sum(20 + 3 * hand.room + len(hand.one_of) + len(hand.not_all) for hand in hands)


def _by_sizes(puzzle: Puzzle) -> Deal | None:
    """Fill each hand from the cards that it may hold: a bipartite matching."""
    spend(_steps_to_deal(puzzle))
    deal = {holder: hand.has for holder, hand in puzzle.hands.items()}
    open_to = {holder: hand.open for holder, hand in puzzle.hands.items()}
    spare = puzzle.deck - sum(deal.values())

    def draw(holder: str, asked: set[str]) -> bool:
        nonlocal spare
        asked.add(holder)
        if cards := open_to[holder] & spare:
            card = next(each(cards))
            spare ^= card
            deal[holder] |= card
            return True
        for other in deal:
            cards = open_to[holder] & deal[other]
            if cards and other not in asked and draw(other, asked):
                card = next(each(cards))
                deal[other] ^= card
                deal[holder] |= card
                return True
        return False

    for holder, hand in puzzle.hands.items():
        if not all(draw(holder, set()) for _ in range(hand.room)):
            return None
    return None if spare else deal
