import pytest

from parlour.rules import moves
from parlour.rules.moves import Accuse, Ask, EndTurn, Leave, PressAccuse, RefusedError, Reply
from tests.parlour.hands import ENVELOPE, QUIBBLE, THRUPPLE, WAFFLE
from tests.parlour.rules.sitting import Sitting

RIGHT, WRONG = Accuse(*ENVELOPE[:2]), Accuse(WAFFLE, "Mace")
TWO_HELD = Ask(WAFFLE, "Dr Filibust", "Mace")


@pytest.fixture
def crypt():
    return Sitting(dict.fromkeys((QUIBBLE, WAFFLE, THRUPPLE), "Crypt"))


@pytest.fixture
def answered(crypt):
    return crypt.play(TWO_HELD).play(Reply("Mace"), WAFFLE)


@pytest.mark.parametrize(
    ("question", "lawful"),
    [
        (TWO_HELD, ("Dr Filibust", "Mace")),
        (Ask(WAFFLE, QUIBBLE, "Mace"), ("Mace",)),
        (Ask(WAFFLE, QUIBBLE, "Red Tape"), (None,)),
    ],
)
def test_only_lawful_replies_are_taken(crypt, question, lawful):
    assert crypt.play(question).view(WAFFLE).answers == lawful
    for card in {None, "Mace", "Handbell", "Crypt"} - set(lawful):
        with pytest.raises(RefusedError, match="Show one"):
            crypt.play(Reply(card), WAFFLE)
    assert crypt.play(Reply(lawful[-1]), WAFFLE).turn == (QUIBBLE, "answered")


@pytest.mark.parametrize(
    "question",
    [Ask(QUIBBLE, WAFFLE, "Mace"), Ask("Ms Spinwell", WAFFLE, "Mace"), Ask(WAFFLE, "Mace", "Mace")],
)
def test_a_question_needs_an_opponent_a_suspect_and_a_weapon(crypt, question):
    with pytest.raises(RefusedError, match="Choose"):
        crypt.play(question)


def test_only_the_two_concerned_see_the_card(answered):
    shown = [answered.view(who).replies[0].shown for who in (QUIBBLE, WAFFLE, THRUPPLE, None)]
    assert shown == ["Mace", "Mace", None, None]


def test_there_is_one_question_a_turn(answered):
    assert answered.view().may == {PressAccuse, Accuse, EndTurn, Leave}


def test_others_can_only_leave(crypt):
    assert crypt.view(WAFFLE).may == {Leave}
    with pytest.raises(RefusedError, match="not your go"):
        crypt.play(RIGHT, WAFFLE)


def test_five_seconds_to_press_accuse(answered):
    assert answered.wait(4.9).turn == (QUIBBLE, "answered")
    assert answered.wait(0.1).turn == (WAFFLE, "start")


def test_thirty_seconds_from_the_first_press(answered):
    answered.wait(4).play(PressAccuse()).wait(29)
    with pytest.raises(RefusedError):
        answered.play(PressAccuse())
    assert answered.turn == (QUIBBLE, "accusing")
    assert answered.wait(1).turn == (WAFFLE, "start")
    assert answered.game.player(QUIBBLE).status == "playing"


def test_a_late_move_is_refused_even_before_the_timer_is_acted_on(answered):
    answered.now += 5
    with pytest.raises(RefusedError, match="time ran out"):
        answered.play(RIGHT)


def test_an_unanswered_question_is_answered_after_thirty_seconds(crypt):
    assert not crypt.play(TWO_HELD).wait(29).view().replies
    assert crypt.wait(1).view().replies[0].shown in ("Dr Filibust", "Mace")


def test_an_automatic_reply_has_no_favourite_kind_but_repeats_itself():
    firsts = set()
    for seed in range(12):
        sitting = Sitting({QUIBBLE: "Crypt"}).play(Leave(), WAFFLE).play(Leave(), THRUPPLE)
        sitting.dice.seed(seed)
        first, second = sitting.play(TWO_HELD).play(EndTurn()).play(TWO_HELD).view().replies
        assert first.shown == second.shown
        firsts.add(first.shown)
    assert firsts == {"Dr Filibust", "Mace"}


def test_three_idle_turns_in_a_row_count_as_leaving(crypt):
    for moved in (False, False, True, False, False, False):
        assert crypt.wait(89).turn == (QUIBBLE, "start")
        crypt.play(EndTurn()) if moved else crypt.wait(1)
        crypt.play(EndTurn(), WAFFLE).play(EndTurn(), THRUPPLE)
    assert crypt.game.player(QUIBBLE).status == "left"


def test_a_right_accusation_wins_and_opens_the_envelope(crypt):
    assert crypt.view().envelope is None
    view = crypt.play(RIGHT).view(None)
    assert (view.winner, view.envelope) == (QUIBBLE, ENVELOPE)
    assert not crypt.view(WAFFLE).may


def test_an_accusation_names_the_room_that_one_is_in():
    view = Sitting({QUIBBLE: "Lords"}).play(RIGHT).view(None)
    assert view.wrong == ((*ENVELOPE[:2], "Lords"),)
    assert view.envelope is None


def test_the_eliminated_have_no_turns_but_still_answer(crypt):
    crypt.play(WRONG).play(Ask(QUIBBLE, QUIBBLE, "Mace"), WAFFLE).play(Reply(QUIBBLE))
    assert crypt.play(EndTurn(), WAFFLE).play(EndTurn(), THRUPPLE).turn == (WAFFLE, "start")


def test_the_last_player_must_still_be_right(crypt):
    assert crypt.play(WRONG).play(WRONG, WAFFLE).turn == (THRUPPLE, "start")
    assert crypt.play(WRONG, THRUPPLE).game.over
    assert crypt.game.winner is None


@pytest.mark.parametrize(("square", "after"), [((4, 15), "Crypt"), ((5, 15), (5, 15))])
def test_a_leaver_is_moved_only_from_a_door(square, after):
    assert Sitting({WAFFLE: square}).play(Leave(), WAFFLE).game.player(WAFFLE).place == after


def test_leaving_does_not_dodge_a_question(crypt):
    assert crypt.play(TWO_HELD).play(Leave(), WAFFLE).view().replies[0].shown


def test_leaving_on_ones_turn_passes_it(crypt):
    assert crypt.play(moves.Shake(), roll=3).play(Leave()).turn == (WAFFLE, "start")


def test_a_win_is_a_walkover_when_the_others_idled_away(crypt):
    for _ in range(3):
        crypt.play(EndTurn()).wait(90).wait(90)
    assert not crypt.view().walkover
    assert crypt.play(RIGHT).view(None).walkover


def test_an_opponent_who_accused_wrongly_was_beaten_though_they_then_leave(crypt):
    crypt.play(EndTurn()).play(WRONG, WAFFLE).play(Leave(), WAFFLE).play(Leave(), THRUPPLE)
    assert not crypt.play(RIGHT).view().walkover
