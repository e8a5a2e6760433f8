from dataclasses import replace
from itertools import islice, product
from random import Random

import pytest

from parlour.boards import editions
from parlour.bots import Strength, choose
from parlour.bots.match import match
from parlour.notepad import ENVELOPE, FACE_UP, Mark, Notepad
from parlour.notepad.seat import notepad_of
from parlour.rules import moves
from parlour.rules.dealing import deal
from parlour.rules.play import play
from parlour.rules.state import Event, Kind, Phase, Question, Turn
from parlour.rules.view import view_of
from tests.parlour.bots.referee import judge

STRONG, WEAK = Strength.STRONG, Strength.WEAK
MOST_MOVES = 2000


@pytest.fixture
def board():
    return editions()["house"].board


def finished(board, seats, seed):
    *_, game = islice(match(board, seats, seed), MOST_MOVES)
    assert game.over
    return game


@pytest.mark.slow
@pytest.mark.parametrize(
    ("players", "games", "share"),
    [(2, 70, 0.6), (3, 56, 0.7), (4, 40, 0.8), (5, 22, 0.8), (6, 12, 0.8)],
)
def test_two_hundred_games_finish_lawfully_and_the_strong_player_wins_most(players, games, share):
    strong_wins = 0
    for seed in range(games):
        board = editions()[("house", "palace")[seed % 2]].board
        seats = [WEAK] * players
        seats[seed // 2 % players] = STRONG
        game = finished(board, seats, seed)
        judge(board, game)
        strong_wins += game.winner == game.players[seats.index(STRONG)].name
    assert strong_wins >= share * games


@pytest.mark.parametrize("seed", range(8))
def test_games_finish_lawfully_when_all_but_two_accuse_wrongly(board, seed):
    dice = Random(seed)
    game = deal(board, board.suspects[: 3 + seed % 2], dice, now=0)
    rash = dice.sample(list(game.hands), len(game.hands) - 2)
    for _ in range(MOST_MOVES):
        if who := game.turn.waiting_on:
            view = view_of(board, game, who)
            move = choose(view, list(Strength)[seed // 2 % 2], dice)
            if who in rash and moves.PressAccuse in view.may:
                innocent = next(name for name in board.suspects if name not in game.envelope)
                move = moves.Accuse(innocent, game.envelope[1])
            game = play(board, game, who, move, dice, now=0)
    judge(board, game)
    assert {event.who for event in game.log if event.kind is Kind.WRONG} == set(rash)


@pytest.mark.parametrize("strength", Strength)
def test_a_table_of_one_strength_finishes_and_repeats(board, strength):
    game = finished(board, [strength] * 4, seed=1)
    judge(board, game)
    assert finished(board, [strength] * 4, seed=1) == game


@pytest.mark.parametrize(
    ("kind", "tamper"),
    [
        (Kind.WALKED, lambda event: replace(event, path=event.path[:-1])),
        (Kind.WALKED, lambda event: replace(event, path=(*event.path[:-1], (0, 0)))),
        (Kind.HELPED, lambda event: replace(event, kind=Kind.COULD_NOT_HELP, shown=None)),
        (Kind.ASKED, lambda event: replace(event, cards=(*event.cards[:2], "Nowhere"))),
        (Kind.WON, lambda event: replace(event, cards=("Nobody", *event.cards[1:]))),
    ],
)
def test_the_referee_notices_a_foul(board, kind, tamper):
    game = finished(board, [STRONG, WEAK], seed=1)
    log = list(game.log)
    at = next(n for n, event in enumerate(log) if event.kind is kind)
    log[at] = tamper(log[at])
    with pytest.raises(AssertionError):
        judge(board, replace(game, log=tuple(log)))


def test_no_notepad_of_a_whole_game_denies_the_real_deal(board):
    for game in islice(match(board, [STRONG, WEAK] * 2, seed=3), 0, None, 5):
        truth = {**game.hands, ENVELOPE: game.envelope, FACE_UP: game.face_up}
        for me in (game.players[0].name, None):
            pad = notepad_of(view_of(board, game, me))
            for card, holder in product(board.cards, truth):
                assert pad.mark(card, holder) != (Mark.NO if card in truth[holder] else Mark.YES)


def test_a_notepad_kept_up_through_a_game_is_the_same_as_one_made_afresh(board):
    def contents(pad):
        cells = list(product(board.cards, pad.holders))
        return pad.deductions, [(pad.mark(*cell), pad.count(*cell)) for cell in cells]

    games = list(match(board, [STRONG, WEAK, WEAK, WEAK, WEAK], seed=4))
    for me in (games[0].players[1].name, None):
        for pad in dict.fromkeys(notepad_of(view_of(board, game, me)) for game in games):
            assert contents(pad) == contents(Notepad(pad.facts))


def test_the_strong_player_shows_again_a_card_that_the_asker_has_seen(board):
    game = deal(board, board.suspects[:2], Random(1), now=0)
    asker, me = game.hands
    kinds = (board.suspects, board.weapons, board.rooms)
    cards = tuple(next(card for card in kind if card in game.hands[me]) for kind in kinds)
    game = replace(game, turn=Turn(asker, 30, Phase.ASKED, question=Question(me, cards)))
    for card in cards:
        view = view_of(board, game.noting(Event(Kind.HELPED, me, asker, cards, card)), me)
        assert {choose(view, STRONG, Random(n)) for n in range(9)} == {moves.Reply(card)}


@pytest.mark.parametrize("strength", Strength)
def test_a_player_left_alone_still_solves_the_case(board, strength):
    dice = Random(2)
    game = deal(board, board.suspects[:3], dice, now=0)
    me, *leavers = game.hands
    for name in leavers:
        game = play(board, game, name, moves.Leave(), dice, now=0)
    for _ in range(MOST_MOVES):
        if not game.over:
            game = play(board, game, me, choose(view_of(board, game, me), strength, dice), dice, 0)
    assert game.winner == me
