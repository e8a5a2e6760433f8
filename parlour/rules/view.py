"""What one seat may see. Pages, notepads and computer players are given nothing else."""

from dataclasses import dataclass, replace

from parlour.rules import moves
from parlour.rules.board import Board, Place, Trio
from parlour.rules.options import Options, answers, options
from parlour.rules.state import Event, Game, Kind, Player, Turn
from parlour.rules.walking import Path, walks


@dataclass(frozen=True)
class View:
    board: Board
    me: str | None  # None for an onlooker
    hand: tuple[str, ...]
    face_up: tuple[str, ...]
    players: tuple[Player, ...]
    turn: Turn
    log: tuple[Event, ...]
    may: Options
    walks: tuple[Path, ...]
    answers: tuple[str | None, ...]
    winner: str | None
    envelope: Trio | None  # opened when the game is over
    walkover: bool = False

    @property
    def over(self) -> bool:
        return self.envelope is not None

    @property
    def my_go(self) -> bool:
        return self.me == self.turn.who and not self.over

    @property
    def place(self) -> Place | None:
        return next((player.place for player in self.players if player.name == self.me), None)

    @property
    def replies(self) -> tuple[Event, ...]:
        return tuple(e for e in self.log if e.kind in (Kind.HELPED, Kind.COULD_NOT_HELP))

    @property
    def wrong(self) -> tuple[Trio, ...]:
        return tuple(e.cards for e in self.log if e.kind is Kind.WRONG and e.cards)


def view_of(board: Board, game: Game, me: str | None) -> View:
    may = options(board, game, me)
    return View(
        board=board,
        me=me,
        hand=game.hands[me] if me else (),
        face_up=game.face_up,
        players=game.players,
        turn=game.turn,
        log=tuple(_as_seen(event, me) for event in game.log),
        may=may,
        walks=walks(board, game.players, game.turn) if moves.Walk in may else (),
        answers=answers(game) if moves.Reply in may else (),
        winner=game.winner,
        envelope=game.envelope if game.over else None,
        walkover=game.walkover,
    )


def _as_seen(event: Event, me: str | None) -> Event:
    return replace(event, shown=None) if event.shown and me not in (event.who, event.to) else event
