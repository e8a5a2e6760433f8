"""The hands that one holder could have, as the smallest automaton that takes or passes cards."""

from collections.abc import Sequence

from parlour.notepad.effort import spend
from parlour.notepad.puzzle import Hand

# For each state, the next one if the card is passed and if it is taken. None for a dead end.
Step = list[tuple[int | None, int | None]]
# The room left in the hand, and a bit for each of its facts that is still unmet.
Need = tuple[int, int]

_STEPS_A_NEED = 10


def automaton(hand: Hand, order: Sequence[int]) -> list[Step]:
    """A step for each card. States are numbered afresh at each step, and the first is 0."""
    layers = _needs(hand, order)
    steps = []
    numbers: dict[Need | None, int] = {(0, 0): 0}
    for layer in reversed(layers):
        alike: dict[tuple[int | None, int | None], int] = {}
        earlier: dict[Need | None, int] = {}
        for need, (passed, taken) in layer.items():
            moves = (numbers.get(passed), numbers.get(taken))
            if moves != (None, None):
                earlier[need] = alike.setdefault(moves, len(alike))
        steps.append(list(alike))
        numbers = earlier
    return steps[::-1]


def _needs(hand: Hand, order: Sequence[int]) -> list[dict[Need, tuple[Need | None, Need | None]]]:
    facts = [cards & hand.open for cards in (*hand.one_of, *hand.not_all)]
    met_by_taking = (1 << len(hand.one_of)) - 1
    needs = {(hand.room, (1 << len(facts)) - 1)}
    undealt = hand.open
    layers = []
    for card in order:
        undealt &= ~card
        left = undealt.bit_count()
        named = sum(1 << n for n, cards in enumerate(facts) if cards & card)
        overdue = sum(1 << n for n, cards in enumerate(facts) if not cards & undealt)
        spend(_STEPS_A_NEED * len(needs))
        layer = {}
        for room, unmet in needs:
            if_passed = unmet & ~(named & ~met_by_taking)
            if_taken = unmet & ~(named & met_by_taking)
            can_pass = room <= left and not if_passed & overdue
            can_take = room and card & hand.open and not if_taken & overdue
            layer[room, unmet] = (
                (room, if_passed) if can_pass else None,
                (room - 1, if_taken) if can_take else None,
            )
        layers.append(layer)
        needs = {need for moves in layer.values() for need in moves if need}
    return layers
