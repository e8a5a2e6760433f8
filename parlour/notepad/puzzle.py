"""Facts as limits on each holder's hand. A set of cards is an integer, with a bit for each."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from parlour.notepad.effort import spend
from parlour.notepad.facts import ENVELOPE, Dealt, Fact, Facts, Reply, Wrong

_STEPS_A_FACT = 5


def each(cards: int) -> Iterator[int]:
    while cards:
        card = cards & -cards
        yield card
        cards ^= card


@dataclass(slots=True)
class Hand:
    size: int
    may: int
    """The cards not yet ruled out, which include those in `has`."""
    has: int = 0
    one_of: tuple[int, ...] = ()
    not_all: tuple[int, ...] = ()

    @property
    def room(self) -> int:
        return self.size - self.has.bit_count()

    @property
    def open(self) -> int:
        return self.may & ~self.has

    def copy(self) -> "Hand":
        return Hand(self.size, self.may, self.has, self.one_of, self.not_all)

    def allows(self, cards: int) -> bool:
        return (
            not (self.has & ~cards or cards & ~self.may)
            and all(cards & some for some in self.one_of)
            and all(some & ~cards for some in self.not_all)
        )

    def settle(self) -> bool:
        """Draw the plain conclusions about this hand alone. False if it cannot be dealt."""
        self.one_of = tuple({cards & self.may for cards in self.one_of if not cards & self.has})
        self.not_all = tuple({cards for cards in self.not_all if not cards & ~self.may})
        for cards in self.one_of:
            if cards.bit_count() == 1:
                self.has |= cards
            elif self.room == 1 and not cards & self.has:
                self.may &= self.has | cards
        for cards in self.not_all:
            missing = cards & ~self.has
            if not missing:
                return False
            if missing.bit_count() == 1:
                self.may &= ~missing
        if 0 in self.one_of or self.has & ~self.may or not 0 <= self.room <= self.open.bit_count():
            return False
        if not self.room:
            self.may = self.has
        elif self.may.bit_count() == self.size:
            self.has = self.may
        return True


@dataclass(frozen=True)
class Puzzle:
    bits: dict[str, int]
    hands: dict[str, Hand]
    deck: int

    @classmethod
    def of(cls, facts: Facts, only: Iterable[Fact] | None = None) -> "Puzzle":
        """The rules of the deal and all of the facts, or `only` some."""
        bits = {card: 1 << place for place, card in enumerate(facts.deck.cards)}
        deck = sum(bits.values())
        spend(len(bits))
        hands = {holder: Hand(size, deck) for holder, size in facts.sizes.items()}
        puzzle = cls(bits, hands, deck)
        hands[ENVELOPE].one_of = tuple(map(puzzle.set_of, facts.deck.kinds))
        for fact in facts.in_order if only is None else only:
            spend(_STEPS_A_FACT)
            puzzle._add(fact)
        return puzzle

    def set_of(self, cards: Iterable[str]) -> int:
        return sum(self.bits[card] for card in set(cards))

    def names(self, cards: int) -> tuple[str, ...]:
        return tuple(card for card, bit in self.bits.items() if bit & cards)

    def copy(self) -> "Puzzle":
        return replace(self, hands={holder: hand.copy() for holder, hand in self.hands.items()})

    def supposing(self, holder: str, *, has: int = 0, lacks: int = 0) -> "Puzzle":
        puzzle = self.copy()
        puzzle.hands[holder].has |= has
        puzzle.hands[holder].may &= ~lacks
        return puzzle

    def settle(self) -> bool:
        """Draw plain conclusions until none is left. Sound, but it misses some of each answer."""
        hands = self.hands.values()
        settled: dict[str, tuple[int, int]] = {}
        while True:
            placed = once = twice = 0
            for hand in hands:
                if placed & hand.has:
                    return False
                placed |= hand.has
                twice |= once & hand.may
                once |= hand.may
            if once != self.deck:
                return False
            changed = False
            for holder, hand in self.hands.items():
                hand.may &= hand.has | ~placed
                hand.has |= hand.may & ~twice
                if settled.get(holder) != (hand.has, hand.may):
                    settled[holder], changed = (hand.has, hand.may), True
                    if not hand.settle():
                        return False
            if not changed:
                return True

    def _add(self, fact: Fact) -> None:
        match fact:
            case Dealt(holder, cards):
                self.hands[holder].has |= self.set_of(cards)
                self.hands[holder].may &= self.set_of(cards)
            case Reply(player, _, True, str(card)):
                self.hands[player].has |= self.bits[card]
            case Reply(player, cards, True):
                self.hands[player].one_of += (self.set_of(cards),)
            case Reply(player, cards):
                self.hands[player].may &= ~self.set_of(cards)
            case Wrong(cards):
                self.hands[ENVELOPE].not_all += (self.set_of(cards),)
