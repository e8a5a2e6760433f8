"""Exact counts of deals, by dealing one card at a time and merging deals that can end alike.

Each hand is a small automaton that takes or passes each card in turn. A state of the whole deal is
the state of every hand, packed into one integer. A forward pass counts the ways into each state and
a backward pass the ways out, and their products say how often each holder gets each card.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence

from parlour.notepad.automaton import Step, automaton
from parlour.notepad.effort import TooManyWaysError as TooManyWaysError
from parlour.notepad.effort import foresee, spend
from parlour.notepad.puzzle import Hand, Puzzle, each

# Each takes about 100 bytes.
MOST_STATES = 5_000_000
_STEPS_A_MOVE = 10

# What a group of hands becomes if all pass (None if one cannot), and if each one takes the card.
Moves = tuple[int | None, list[tuple[str, int]]]


def count_deals(puzzle: Puzzle) -> tuple[int, Counter[tuple[int, str]]]:
    """How many deals fit a settled puzzle that has some, and how many give a card to a holder."""
    hands = {holder: hand for holder, hand in puzzle.hands.items() if hand.room}
    order = _order(list(hands.values()))
    automata = {holder: automaton(hand, order) for holder, hand in hands.items()}
    width = max((len(step) for steps in automata.values() for step in steps), default=0)
    bits = width.bit_length()
    middle = len(hands) // 2
    low = (1 << middle * bits) - 1

    layers = []
    ways_in = {0: 1}
    for place in range(len(order)):
        # States multiply until about half of the cards are dealt.
        foresee(len(ways_in) * len(hands) * (len(order) // 2 - place))
        spend(len(ways_in) * len(hands))
        steps = [(holder, n * bits, automata[holder][place]) for n, holder in enumerate(hands)]
        left, right = _Group(steps[:middle], bits), _Group(steps[middle:], bits)
        layers.append((ways_in, left, right))
        following: defaultdict[int, int] = defaultdict(int)
        for state, ways in ways_in.items():
            left_passed, left_takes = left[half := state & low]
            right_passed, right_takes = right[state ^ half]
            if left_passed is not None:
                for _, taken in right_takes:
                    following[left_passed | taken] += ways
            if right_passed is not None:
                for _, taken in left_takes:
                    following[right_passed | taken] += ways
        ways_in = following
        if len(ways_in) + sum(len(layer[0]) for layer in layers) > MOST_STATES:
            raise TooManyWaysError("there are too many players and cards to count the deals.")

    counts: Counter[tuple[int, str]] = Counter()
    ways_out = dict.fromkeys(ways_in, 1)
    for card in reversed(order):
        ways_out, takers = _step_back(*layers.pop(), low, ways_out)
        counts.update({(card, holder): count for holder, count in takers.items()})
    deals = ways_out[0]
    for holder, hand in puzzle.hands.items():
        counts.update({(card, holder): deals for card in each(hand.has)})
    return deals, counts


class _Group(dict[int, Moves]):
    """The moves of half of the hands. A half has few states, so each is worked out only once."""

    def __init__(self, steps: Sequence[tuple[str, int, Step]], bits: int) -> None:
        if steps:
            self.first, self.mask = steps[0], (1 << bits) - 1
            self.rest = _Group(steps[1:], bits)
        else:
            self[0] = (0, [])

    def __missing__(self, state: int) -> Moves:
        spend(_STEPS_A_MOVE)
        holder, shift, step = self.first
        own = state >> shift & self.mask
        on_pass, on_take = step[own]
        passed, theirs = self.rest[state ^ own << shift]
        takes = [] if on_pass is None else [(who, to | on_pass << shift) for who, to in theirs]
        if passed is not None:
            if on_take is not None:
                takes.append((holder, passed | on_take << shift))
            passed = None if on_pass is None else passed | on_pass << shift
        self[state] = moves = (passed, takes)
        return moves


def _step_back(
    ways_in: dict[int, int], left: _Group, right: _Group, low: int, ways_out: dict[int, int]
) -> tuple[dict[int, int], dict[str, int]]:
    earlier = {}
    takers: defaultdict[str, int] = defaultdict(int)
    for state, ways in ways_in.items():
        one, other = left[state & low], right[state & ~low]
        total = 0
        for passed, takes in ((one[0], other[1]), (other[0], one[1])):
            if passed is not None:
                for holder, taken in takes:
                    if onward := ways_out.get(passed | taken):
                        total += onward
                        takers[holder] += ways * onward
        if total:
            earlier[state] = total
    return earlier, takers


def _order(hands: Sequence[Hand]) -> list[int]:
    """Deal first the cards that finish facts already begun, since each of those doubles states."""
    facts = [cards for hand in hands for cards in hand.one_of]
    undealt = 0
    for hand in hands:
        undealt |= hand.open
    naming = {card: [cards for cards in facts if cards & card] for card in each(undealt)}

    def cost(card: int) -> float:
        return sum(
            -1 / (cards & undealt).bit_count() if cards & ~undealt else 1 for cards in naming[card]
        )

    order = []
    while undealt:
        order.append(min(each(undealt), key=cost))
        undealt ^= order[-1]
    return order
