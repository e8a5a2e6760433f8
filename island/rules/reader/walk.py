"""Turns items into actions. What a square means depends on where the traveller is by then."""

from dataclasses import dataclass, field

from island.rules.actions import Action, Footing, Investigate, Move, Passage, Route, Take, Wait
from island.rules.clock import STEP
from island.rules.reader import advice
from island.rules.reader.tokens import Kind, Role, Token
from island.rules.refusals import Refusal
from island.rules.squares import Square


class _UnreadableError(Exception):
    def __init__(self, item: Token, why: str) -> None:
        self.item, self.why = item, why


def walk(items: list[Token], footing: Footing) -> tuple[Route, Refusal | None]:
    walker = _Walker(footing, footing.start)
    try:
        for item in items:
            walker.read(item)
        walker.finish_crossing()
    except _UnreadableError as error:
        on_line = [item for item in items if item.line == error.item.line]
        place = next(n for n, item in enumerate(on_line, 1) if item is error.item)
        return tuple(walker.route), advice.refuse(error.item.fault(error.why), place)
    return tuple(walker.route), None


@dataclass(slots=True)
class _Walker:
    footing: Footing
    here: Square | None  # unknown for good after an off-map square or a passage that fails
    route: list[Action] = field(default_factory=list)
    start_written: bool = False
    came_from: Square | None = None  # set only while the last action is a move
    repeats: list[Token] = field(default_factory=list)  # of the square that move entered
    stay: Token | None = None
    ended: bool = False

    def read(self, item: Token) -> None:
        if item.kind is Kind.SPOT:
            self._mention(item)
        elif item.kind is Kind.FAULT:
            raise _UnreadableError(item, item.advice)
        elif item.kind is Kind.STAY:
            self.stay = self.stay or item
        elif item.kind is Kind.TAKE:
            self._take(item)
        else:
            self._act(Investigate() if item.kind is Kind.INVESTIGATE else Wait())

    def finish_crossing(self) -> None:
        """A slow square is written once, or once per step, and nothing in between."""
        if self.repeats and len(self.repeats) + 1 != self._steps():
            raise self._repeated(self.repeats[-1])
        self.repeats.clear()
        self.came_from = None

    def _act(self, action: Action) -> None:
        self.finish_crossing()
        if self.stay:
            raise _UnreadableError(self.stay, advice.UNCLEAR_STAY)
        self.route.append(action)

    def _mention(self, item: Token) -> None:
        if self.here in item.squares and (len(item.squares) == 1 or item.role is Role.HERE):
            self._mention_here(item)
        elif item.role is not Role.HERE:
            self._move(item)
        elif self.here:
            raise _UnreadableError(item, advice.elsewhere(self.here))
        self.ended = self.ended or item.role is Role.END

    def _mention_here(self, item: Token) -> None:
        unfinished = len(self.repeats) + 1 < self._steps()
        if item.role is not Role.MOVE:
            if self.repeats and unfinished and item.role is not Role.HERE:
                self.repeats.append(item)
        elif not self.route and not self.start_written:
            self.start_written = True
        elif unfinished:
            self.repeats.append(item)
        else:
            raise self._repeated(item)

    def _move(self, item: Token) -> None:
        if len(item.squares) > 1:
            raise _UnreadableError(item, advice.SHARED_NAME)
        if self.ended and self.here:
            raise _UnreadableError(item, advice.AFTER_THE_END)
        there = item.squares[0]
        self._act(Move(there))
        self.came_from = self.here
        self.here = there if self.here and there in self.footing.board else None

    def _take(self, item: Token) -> None:
        way = max(item.passages, key=lambda way: self._fit(way, item), default=None)
        self._act(Take(way.id if way else item.passage_typed))
        self.here = way.to if way and way.at == self.here else None

    def _fit(self, way: Passage, item: Token) -> tuple[bool, bool, bool]:
        """Passages may share a label, or have ids that differ only in case or punctuation."""
        typed = item.passage_typed
        return way.id == typed, way.at == self.here, way.id.casefold() == typed.casefold()

    def _steps(self) -> int:
        """How many times the square just entered may be written."""
        if not self.came_from or not self.here:
            return 1
        return self.footing.board.cost(self.came_from, self.here, self.footing.ignored) // STEP

    def _repeated(self, item: Token) -> _UnreadableError:
        return _UnreadableError(item, advice.repeated(item.squares[0], self._steps()))
