from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from parlour.boards import editions
from parlour.rules.moves import Leave, Shake
from parlour.rules.state import LONGEST_LOG, Event, Kind, Status
from parlour.screens.telling import lines
from tests.parlour.hands import QUIBBLE, THRUPPLE, WAFFLE
from tests.parlour.rules.sitting import HOUSE, Sitting

DEAD_END, ITS_MOUTH = (13, 18), (13, 17)


def places(sitting):
    return [player.place for player in sitting.game.players]


def test_a_leaver_who_would_wall_another_in_steps_into_the_nearest_room():
    sitting = Sitting({QUIBBLE: DEAD_END, WAFFLE: ITS_MOUTH}).play(Leave(), WAFFLE)
    assert sitting.game.player(WAFFLE).place == "Lords"
    assert sitting.play(Shake(), roll=1).view().walks == ((ITS_MOUTH,),)


def test_a_leaver_who_shuts_off_only_an_empty_corner_stays():
    assert Sitting({WAFFLE: ITS_MOUTH}).play(Leave(), WAFFLE).game.player(WAFFLE).place == ITS_MOUTH


def test_two_leavers_cannot_close_the_way_to_a_door_between_them():
    sitting = Sitting({WAFFLE: (4, 14), THRUPPLE: (5, 14)}).play(Leave(), WAFFLE)
    assert places(sitting)[1:] == [(4, 14), (5, 14)]
    assert places(sitting.play(Leave(), THRUPPLE))[1:] == [(4, 14), "Crypt"]


def test_a_game_that_was_stored_with_a_player_walled_in_frees_them_as_they_shake():
    sitting = Sitting({QUIBBLE: DEAD_END, WAFFLE: ITS_MOUTH})
    sitting.game = sitting.game.having(replace(sitting.game.player(WAFFLE), status=Status.LEFT))
    assert sitting.play(Shake(), roll=1).view().walks == ((ITS_MOUTH,),)


@settings(deadline=None, max_examples=150)
@given(st.data(), st.sampled_from(list(editions())))
def test_however_the_others_leave_the_last_player_can_walk_to_every_door(data, key):
    board = replace(editions()[key].board, suspects=HOUSE.suspects, starts=HOUSE.starts)
    x, y = data.draw(st.sampled_from(sorted(board.corridor)))
    huddle = sorted(board.corridor, key=lambda at: (abs(at[0] - x) + abs(at[1] - y), at))[:9]
    squares = data.draw(st.permutations(huddle))
    sitting = Sitting(dict(zip(board.suspects, squares, strict=False)), board)
    for name in board.suspects[1:]:
        sitting.play(Leave(), name)
    reached, *in_the_way = places(sitting)
    reached = [reached]
    for square in reached:
        reached += set(board.exits[square]) & board.corridor - {*reached, *in_the_way}
    assert {door.outside for door in board.doors} <= set(reached)


def test_a_game_cannot_go_on_for_ever():
    sitting = Sitting({})
    sitting.game = replace(sitting.game, log=(Event(Kind.ENDED, QUIBBLE),) * (LONGEST_LOG - 2))
    assert not sitting.wait(90).game.over
    assert sitting.wait(90).game.over
    assert "as long as a game can" in lines(sitting.view())[-1].text
