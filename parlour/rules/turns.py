"""The steps that a move and a timer have in common."""

from dataclasses import replace

from parlour.rules.board import Board, Place
from parlour.rules.options import answers
from parlour.rules.state import LONGEST_LOG, Dice, Event, Game, Kind, Phase, Status, Turn
from parlour.rules.walking import joined, occupied


def allowance(game: Game, phase: Phase) -> int:
    timers = game.timers
    short = {Phase.ASKED: timers.reply, Phase.ANSWERED: timers.press, Phase.ACCUSING: timers.accuse}
    return short.get(phase, timers.turn)


def enter(game: Game, phase: Phase, now: float) -> Game:
    turn = replace(game.turn, phase=phase, deadline=now + allowance(game, phase), restarted=False)
    return replace(game, turn=turn)


def pass_turn(game: Game, now: float) -> Game:
    if len(game.log) >= LONGEST_LOG:
        return close_unsolved(game, now, by_timer=True)
    after = game.players.index(game.player(game.turn.who)) + 1
    for player in game.players[after:] + game.players[:after]:
        if player.status is Status.PLAYING:
            return replace(game, turn=Turn(player.name, now + game.timers.turn))
    return close_unsolved(game, now)


def close_unsolved(game: Game, now: float, *, by_timer: bool = False) -> Game:
    event = Event(Kind.UNSOLVED, game.turn.who, by_timer=by_timer)
    return enter(game.noting(event), Phase.OVER, now)


def answer(game: Game, card: str | None, now: float, *, by_timer: bool = False) -> Game:
    question = game.turn.question
    assert question
    kind = Kind.HELPED if card else Kind.COULD_NOT_HELP
    event = Event(kind, question.to, to=game.turn.who, cards=question.cards, shown=card)
    return enter(game.noting(replace(event, by_timer=by_timer)), Phase.ANSWERED, now)


def answer_for_them(game: Game, dice: Dice, now: float, *, by_timer: bool = False) -> Game:
    """A card that the asker has had already, or else any: a fixed order would hint at the rest."""
    lawful = answers(game)
    had = {event.shown for event in game.log if event.to == game.turn.who}
    card = dice.choice([card for card in lawful if card in had] or lawful)
    return answer(game, card, now, by_timer=by_timer)


def retire(board: Board, game: Game, name: str, status: Status) -> Game:
    return clear_ways(board, game.having(replace(game.player(name), status=status)))


def clear_ways(board: Board, game: Game) -> Game:
    """A counter that has no more turns may not block a door, or keep a player from one."""
    playing = [player for player in game.players if player.status is Status.PLAYING]
    doorsteps = {door.outside for door in board.doors}
    needed = occupied(playing) | doorsteps
    staying: set[Place] = set()
    for player in game.players:
        if player in playing or isinstance(place := player.place, str):
            continue
        if place not in doorsteps and joined(board, needed, staying | {place}):
            staying.add(place)
            continue
        _, room = min((board.distances[room][place], room) for room in board.rooms)
        kind = Kind.MOVED_ASIDE if place in doorsteps else Kind.MADE_WAY
        game = game.noting(Event(kind, player.name, path=(place, room)))
        game = game.having(replace(player, place=room))
    return game


def leave(
    board: Board, game: Game, name: str, dice: Dice, now: float, *, by_timer: bool = False
) -> Game:
    game = retire(board, game.noting(Event(Kind.LEFT, name, by_timer=by_timer)), name, Status.LEFT)
    if name == game.turn.who:
        return pass_turn(game, now)
    return answer_for_them(game, dice, now) if name == game.turn.waiting_on else game
