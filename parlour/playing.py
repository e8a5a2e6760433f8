"""Writes to a game in play. Each takes a locked table, and the time."""

from datetime import UTC, datetime, timedelta
from random import Random

from parlour.bots import Strength, choose
from parlour.models import Table, Win, seats_of
from parlour.rules import dealing, moves, play
from parlour.rules.state import RELAXED, STANDARD, Game, Phase, Status
from parlour.rules.view import view_of

# Longer than the gap between sweeps, and shorter than the shortest timer.
OUTAGE = timedelta(seconds=4)
COMPUTERS_PAUSE = timedelta(seconds=0.7)


def begin(table: Table, now: datetime) -> None:
    characters = [seat.character for seat in table.seats.all()]
    timers = RELAXED if table.relaxed else STANDARD
    game = dealing.deal(table.edition.board, characters, _dice(table), now.timestamp(), timers)
    table.clock_from = now
    _save(table, game, now)


def make_move(table: Table, name: str, move: moves.Move, version: int, now: datetime) -> None:
    """`version` is that of the page on which the move was chosen."""
    if version < table.turn_version and not isinstance(move, moves.Leave):
        raise moves.RefusedError("The game had moved on, so that was not played.")
    before = table.game
    game = play.play(table.edition.board, before, name, move, _dice(table), now.timestamp())
    _save(table, game, now, same_turn=game.turn is before.turn)


def keep_time(table: Table, now: datetime) -> None:
    """Act on a timer that has run out, unless the site was down while it ran."""
    if table.stage != Table.Stage.PLAYING:
        return
    assert table.watched_at
    assert table.clock_from
    resumed = before = table.game
    if (lost := now - table.watched_at - OUTAGE) > timedelta(0):
        table.clock_from += lost
        resumed = play.resume(before, now.timestamp(), lost.total_seconds())
    game = play.expire(table.edition.board, resumed, _dice(table), now.timestamp())
    if game is not before:
        _save(table, game, now, same_turn=game is resumed)


def move_computers(table: Table, now: datetime) -> None:
    """As far as a question or the end of a turn, so that people can follow it."""
    if table.stage != Table.Stage.PLAYING:
        return
    board, computers, dice = table.edition.board, _computers(table), _dice(table)
    game = before = table.game
    while (name := game.turn.waiting_on) and name in computers:
        move = choose(view_of(board, game, name), computers[name], Random(dice.random()))
        game = play.play(board, game, name, move, dice, now.timestamp())
        if game.turn.phase in (Phase.START, Phase.ASKED):
            break
    if game is not before:
        _save(table, game, now)


def _dice(table: Table) -> Random:
    """New for each change, so that no roll depends on how many a secret choice used up."""
    return Random(f"{table.seed}/{table.version}")


def _computers(table: Table) -> dict[str, Strength]:
    seats = seats_of(table).items()
    return {name: Strength(seat.computer) for name, seat in seats if seat.computer}


def _save(table: Table, game: Game, now: datetime, *, same_turn: bool = False) -> None:
    computers = _computers(table)
    if gone := [player.name for player in game.players if player.status is Status.LEFT]:
        table.seats.filter(character__in=gone, left=False).update(left=True)
        if len(gone) + len(computers) == len(game.players):
            game = play.abandon(game, now.timestamp())
    table.game, table.watched_at = game, max(now, table.watched_at or now)
    table.version += 1
    if not same_turn:
        table.turn_version = table.version
    table.stage = Table.Stage.OVER if game.over else Table.Stage.PLAYING
    if game.over:
        table.ended_at, table.due_at = now, None
        _record_win(table, game, now, computers=bool(computers))
    elif game.turn.waiting_on not in computers:
        table.due_at = datetime.fromtimestamp(game.turn.deadline, UTC)
    elif not same_turn:
        table.due_at = now + COMPUTERS_PAUSE
    table.save()


def _record_win(table: Table, game: Game, now: datetime, *, computers: bool) -> None:
    seat = table.seats.filter(character=game.winner).first() if game.winner else None
    if seat and seat.user and not game.walkover:
        Win.objects.create(
            table=table,
            user=seat.user,
            character=seat.character,
            board=table.board,
            players=len(game.players),
            computers=computers,
            relaxed=table.relaxed,
            odds=table.odds,
            seconds=table.seconds_played(now),
            won_at=now,
        )
