"""Leaves only items, each knowing the gap before it: numbering goes, and counts are spelt out."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from island.rules.board import Board
from island.rules.clock import STEPS_A_DAY
from island.rules.reader import advice
from island.rules.reader import vocabulary as words
from island.rules.reader.gaps import close_gaps
from island.rules.reader.lexemes import cut
from island.rules.reader.tokens import ITEMS, STEPS, Gap, Kind, Token

_MOST_TIMES = 20
_TIMES_OR_SQUARE = re.compile(r"X([0-9]+)")
_NUMBERING = (Kind.LABEL, Kind.ORDINAL, Kind.NUMBER)


def settle_numbers(tokens: list[Token], board: Board) -> list[Token]:
    tokens = close_gaps(tokens)
    tally = _Tally(board)
    for token, following in zip(tokens, [*tokens[1:], None], strict=False):
        tally.read(token, following)
    return tally.items


@dataclass
class _Tally:
    board: Board
    items: list[Token] = field(default_factory=list)
    gap: Gap = Gap.LINE  # since the last item
    countable: Token | None = None  # the wait or investigation that a number here might count
    numbering: Token | None = None  # the last seen

    def read(self, token: Token, following: Token | None) -> None:
        if token.gap is Gap.LINE:
            self.countable = None
        self.gap = max(self.gap, token.gap)
        token = self._recognise_times(token)
        for item in self._items_for(token, following):
            self._add(item)
        if token.kind in _NUMBERING:
            self.numbering = token
        if token.kind in (*_NUMBERING, Kind.TIMES):
            self.gap = max(self.gap, Gap.BREAK)

    def _add(self, item: Token) -> None:
        if item.kind in STEPS:
            self.countable = item
        elif item.kind is not Kind.SPOT or self.gap is not Gap.TIE:
            self.countable = None
        self.items.append(item._replace(gap=self.gap))
        self.gap = Gap.SPACE

    def _items_for(self, token: Token, following: Token | None) -> Iterator[Token]:
        if token.kind in ITEMS or token.kind is Kind.FAULT:
            yield token
        elif token.kind is Kind.TIMES:
            yield from self._repeats(token)
        elif self._may_count(token, following):
            yield token.fault(advice.UNCLEAR_COUNT)
        elif token.kind is Kind.NUMBER and not self._is_numbering(token, following):
            yield token.fault(advice.STRAY_NUMBER)

    def _recognise_times(self, token: Token) -> Token:
        """Straight after an action, "x2" is a count, unless the board has such a square."""
        if not self.countable or token.kind is not Kind.SPOT or token.named:
            return token
        times = _TIMES_OR_SQUARE.fullmatch(token.squares[0])
        if not times or self.gap > Gap.BRACKET:
            return token
        if token.squares[0] not in self.board:
            return token._replace(kind=Kind.TIMES, number=int(times[1]))
        doubtful = self.countable.kind is Kind.WAIT and self.gap in (Gap.SPACE, Gap.BRACKET)
        could_count = "x" in token.text and int(times[1]) <= STEPS_A_DAY
        return token.fault(advice.COUNT_OR_SQUARE) if doubtful and could_count else token

    def _repeats(self, times: Token) -> list[Token]:
        if not self.countable or self.gap > Gap.BRACKET or not 0 < times.number <= _MOST_TIMES:
            return [times.fault(advice.UNCLEAR_COUNT)]
        self.gap = Gap.BREAK
        return [self.countable] * (times.number - 1)

    def _may_count(self, token: Token, following: Token | None) -> bool:
        """Whether dropping this could turn several waits into one."""
        waiting = self.countable is not None and self.countable.kind is Kind.WAIT
        if token.kind is Kind.NOTE:
            return waiting and _holds_a_quantity(token.text)
        if token.kind is Kind.LABEL or token.number == 1:
            return False
        if token.kind is Kind.AMOUNT:
            return waiting or (_leads_to_item(following) and _is_wait(following))
        return waiting and self.gap <= Gap.BRACKET and not self._numbers_on(token, following)

    def _numbers_on(self, token: Token, following: Token | None) -> bool:
        """As in "1 wait 2 B1" and "B1 (1) wait (2)"."""
        last = self.numbering
        if not last or last.line != token.line:
            return False
        both_trail = last.gap is token.gap is Gap.BRACKET and token.number == last.number + 1
        return both_trail or (
            following is not None
            and following.gap is not Gap.LINE
            and (token.kind is Kind.ORDINAL or _leads_to_item(following))
        )

    def _is_numbering(self, token: Token, following: Token | None) -> bool:
        """A bare number that leads nowhere is more likely a square that lost its letter."""
        if following is None:
            return False
        if self.numbering and token.number == self.numbering.number + 1:
            return True
        if self.gap is Gap.LINE and following.gap is not Gap.LINE:
            return True
        opens_the_list = token.number == 1 and not self.items
        return opens_the_list or (following.kind in ITEMS and following.gap is Gap.SPACE)


def _leads_to_item(following: Token | None) -> bool:
    return following is not None and following.kind in ITEMS and following.gap <= Gap.TO


def _is_wait(token: Token | None) -> bool:
    return token is not None and token.kind is Kind.WAIT


def _holds_a_quantity(text: str) -> bool:
    keys = [lexeme.key for lexeme in cut(text) if lexeme.is_word and lexeme.key != "1"]
    return any(key in words.QUANTITIES or key[0].isdigit() for key in keys)
