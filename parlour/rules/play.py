"""How a game goes on: by a move, or by the clock."""

from dataclasses import replace

from parlour.rules import moves, turns
from parlour.rules.board import Board, Trio
from parlour.rules.moves import RefusedError
from parlour.rules.options import answers, options
from parlour.rules.state import IDLE_TURNS, Dice, Event, Game, Kind, Phase, Question, Status
from parlour.rules.walking import Path, walks

FACES = range(1, 7)


def play(board: Board, game: Game, name: str, move: moves.Move, dice: Dice, now: float) -> Game:
    if type(move) not in options(board, game, name):
        mine = name == game.turn.waiting_on
        raise RefusedError("You cannot do that now." if mine else "It is not your go.")
    if isinstance(move, moves.Leave):
        return turns.leave(board, game, name, dice, now)
    if now >= game.turn.deadline:
        raise RefusedError("Your time ran out.")
    if isinstance(move, moves.Reply):
        if move.card not in answers(game):
            raise RefusedError("Show one of the cards asked for, if you hold any.")
        return turns.answer(game, move.card, now)
    return _take_turn(board, game.having(replace(game.player(name), idle_turns=0)), move, dice, now)


def expire(board: Board, game: Game, dice: Dice, now: float) -> Game:
    """The same game, unless its timer has run out."""
    turn = game.turn
    if game.over or now < turn.deadline:
        return game
    if turn.phase is Phase.ASKED:
        return turns.answer_for_them(game, dice, now, by_timer=True)
    if turn.phase is not Phase.ANSWERED:
        game = game.noting(Event(Kind.TIMED_OUT, turn.who))
    if turn.phase is Phase.START:
        player = game.player(turn.who)
        game = game.having(replace(player, idle_turns=player.idle_turns + 1))
        if player.idle_turns + 1 >= IDLE_TURNS:
            return turns.leave(board, game, turn.who, dice, now, by_timer=True)
    return turns.pass_turn(game, now)


def resume(game: Game, now: float, lost: float) -> Game:
    """After downtime a timer starts afresh. Then it only pauses, or it might never run out."""
    turn = game.turn
    deadline = turn.deadline + lost if turn.restarted else now + turns.allowance(game, turn.phase)
    return replace(game, turn=replace(turn, deadline=deadline, restarted=True))


def abandon(game: Game, now: float) -> Game:
    return game if game.over else turns.close_unsolved(game, now)


def _take_turn(board: Board, game: Game, move: moves.Move, dice: Dice, now: float) -> Game:
    match move:
        case moves.Shake():
            return _shake(board, game, dice.choice(FACES), now)
        case moves.Walk(path):
            return _walk(board, game, path, now)
        case moves.TakePassage():
            path = (board.passages[_room(game)],)
            return turns.enter(_go(game, Kind.PASSAGE, path), Phase.ARRIVED, now)
        case moves.Ask(to, suspect, weapon):
            return _ask(game, Question(to, _trio(board, game, suspect, weapon)), dice, now)
        case moves.PressAccuse():
            return turns.enter(game, Phase.ACCUSING, now)
        case moves.Accuse(suspect, weapon):
            return _accuse(board, game, _trio(board, game, suspect, weapon), now)
        case _:
            return turns.pass_turn(game.noting(Event(Kind.ENDED, game.turn.who)), now)


def _shake(board: Board, game: Game, roll: int, now: float) -> Game:
    who = game.turn.who
    game = turns.clear_ways(board, game)  # an earlier release may have stored a player walled in
    game = replace(game, turn=replace(game.turn, roll=roll, trail=(game.player(who).place,)))
    game = turns.enter(game.noting(Event(Kind.SHOOK, who, roll=roll)), Phase.WALKING, now)
    return _walk_on(board, game, now)


def _walk(board: Board, game: Game, path: Path, now: float) -> Game:
    lawful = walks(board, game.players, game.turn)
    if not path or all(walk[: len(path)] != path for walk in lawful):
        raise RefusedError("Your roll cannot take you that way.")
    game = _go(game, Kind.WALKED, path)
    game = replace(game, turn=replace(game.turn, trail=game.turn.trail + path))
    if isinstance(path[-1], str):
        return turns.enter(game, Phase.ARRIVED, now)
    return _walk_on(board, turns.enter(game, Phase.WALKING, now), now)


def _walk_on(board: Board, game: Game, now: float) -> Game:
    if walks(board, game.players, game.turn):
        return game
    if game.turn.steps_left:
        game = game.noting(Event(Kind.STUCK, game.turn.who))
    return turns.pass_turn(game, now)


def _go(game: Game, kind: Kind, path: Path) -> Game:
    player = game.player(game.turn.who)
    event = Event(kind, player.name, path=(player.place, *path))
    return game.noting(event).having(replace(player, place=path[-1]))


def _ask(game: Game, question: Question, dice: Dice, now: float) -> Game:
    who = game.turn.who
    if question.to == who or question.to not in game.hands:
        raise RefusedError("Choose one of the other players to ask.")
    game = game.noting(Event(Kind.ASKED, who, to=question.to, cards=question.cards))
    game = turns.enter(replace(game, turn=replace(game.turn, question=question)), Phase.ASKED, now)
    if game.player(question.to).status is Status.LEFT:
        return turns.answer_for_them(game, dice, now)
    return game


def _accuse(board: Board, game: Game, cards: Trio, now: float) -> Game:
    who = game.turn.who
    if cards == game.envelope:
        game = replace(game.noting(Event(Kind.WON, who, cards=cards)), winner=who)
        return turns.enter(game, Phase.OVER, now)
    game = game.noting(Event(Kind.WRONG, who, cards=cards))
    return turns.pass_turn(turns.retire(board, game, who, Status.ELIMINATED), now)


def _trio(board: Board, game: Game, suspect: str, weapon: str) -> Trio:
    if suspect not in board.suspects or weapon not in board.weapons:
        raise RefusedError("Choose a suspect and a weapon.")
    return suspect, weapon, _room(game)


def _room(game: Game) -> str:
    room = game.player(game.turn.who).place
    assert isinstance(room, str)
    return room
