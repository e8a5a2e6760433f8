"""Why a mark is certain, or why facts cannot all hold: a set of facts with none to spare."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

from parlour.notepad.facts import ENVELOPE, FACE_UP, Fact, Facts, Reply, Wrong
from parlour.notepad.puzzle import Puzzle
from parlour.notepad.search import find_deal
from parlour.notepad.words import claim, rule, told


@dataclass(frozen=True)
class Reason:
    claim: str
    because: tuple[str, ...]
    """A sentence for each of `facts`, and then the rules of the deal that complete the proof."""
    facts: tuple[Fact, ...]

    def __str__(self) -> str:
        return " ".join((self.claim, *self.because))


class ContradictionError(Exception):
    """`place` is where the first fact that cannot hold comes in `Facts.in_order`."""

    def __init__(self, message: str, place: int | None = None) -> None:
        super().__init__(message)
        self.place = place


@lru_cache(maxsize=1024)
def reason(facts: Facts, card: str, holder: str, holds: bool) -> Reason:
    def denied(some: Sequence[Fact]) -> Puzzle:
        puzzle = Puzzle.of(facts, some)
        bit = puzzle.bits[card]
        return puzzle.supposing(holder, lacks=bit) if holds else puzzle.supposing(holder, has=bit)

    # A mark may have been deduced before it was seen outright, but the sight is the better reason.
    every = facts.in_order
    plain = sorted(every, key=lambda fact: (_difficulty(fact), card not in fact.cards))
    alone = ((fact,) for fact in plain if card in fact.cards and not find_deal(denied([fact])))
    if find_deal(denied([])):
        cited = next(alone, None) or min(_fewest(plain, denied), _fewest(every, denied), key=len)
    else:
        cited = ()
    cited = tuple(sorted(cited, key=every.index))
    because = [told(fact, facts.me) for fact in cited] + _rules(facts, denied(cited))
    return Reason(claim(card, holder, holds, facts.me), tuple(because), cited)


def contradiction(facts: Facts) -> ContradictionError:
    every = facts.in_order
    place = _shortest_start(every, lambda some: Puzzle.of(facts, some)) - 1
    if place < 0:
        return ContradictionError("the cards cannot be dealt into hands of these sizes.")
    cited = _fewest(every[:place], lambda some: Puzzle.of(facts, [*some, every[place]]))
    rules = _rules(facts, Puzzle.of(facts, [*cited, every[place]]))
    because = " ".join([told(fact, facts.me) for fact in cited] + rules)
    first = told(every[place], facts.me).removesuffix(".")
    return ContradictionError(f"“{first}” cannot hold, given this: {because}", place)


def _difficulty(fact: Fact) -> int:
    match fact:
        case Reply(helped=False):
            return 1
        case Reply(card=None) | Wrong():
            return 2
    return 0


def _shortest_start(facts: Sequence[Fact], puzzle: Callable[[Sequence[Fact]], Puzzle]) -> int:
    """How many of the facts, from the first on, it takes to leave no deal."""
    return bisect_left(range(len(facts)), True, key=lambda n: not find_deal(puzzle(facts[:n])))


def _fewest(facts: Sequence[Fact], puzzle: Callable[[Sequence[Fact]], Puzzle]) -> tuple[Fact, ...]:
    """Some of the facts that leave no deal, though they would leave one if any were dropped."""
    needed: list[Fact] = []
    while length := _shortest_start(facts, lambda some: puzzle([*some, *needed])):
        needed.insert(0, facts[length - 1])
        facts = facts[: length - 1]
    return tuple(needed)


def _rules(facts: Facts, impossible: Puzzle) -> list[str]:
    """The sizes of hands and the rule of the envelope, where the proof needs them."""
    sizes = {holder: size for holder, size in facts.sizes.items() if size or holder != FACE_UP}
    few = (kept for number in range(3) for kept in combinations(sizes, number))
    for kept in few:
        if not find_deal(_any_size(impossible, sizes.keys() - kept)):
            return [rule(holder, sizes[holder], facts.me) for holder in kept]
    return ["No other deal fits the sizes of the hands and one card of each kind in the envelope."]


def _any_size(puzzle: Puzzle, holders: set[str]) -> Puzzle:
    """Let some hands be of any size, by making them large and padding them with blank cards."""
    loose = puzzle.copy()
    total = len(puzzle.bits)
    spare = sum(total - loose.hands[holder].size for holder in holders)
    blanks = (1 << spare) - 1 << total
    for holder in holders:
        hand = loose.hands[holder]
        hand.size, hand.may = total, hand.may | blanks
        if holder == ENVELOPE:
            hand.one_of = ()
    return Puzzle(puzzle.bits, loose.hands, puzzle.deck | blanks)
