import pytest
from django.urls import reverse

from parlour.league import leagues
from tests.parlour.hands import ENVELOPE, QUIBBLE

RIGHT = {"suspect": ENVELOPE[0], "weapon": ENVELOPE[1]}


def win(club, seconds, **choices):
    club.begin(**choices).wait(seconds)
    screen = club.move("ana", "accuse", **RIGHT)
    return screen["regions"]["verdict"]


def test_a_class_keeps_its_ten_fastest(club):
    verdicts = [win(club, seconds) for seconds in (*range(2, 12), 12, 1)]
    assert "league table." not in verdicts[-2]
    assert "solved it in 0:01, and takes place 1 in the league table." in verdicts[-1]
    (league,) = leagues()
    assert [one.seconds for one in league.wins] == list(range(1, 11))
    page = club.client(None).get(reverse("parlour:league")).text
    assert "0:10" in page
    assert "0:11" not in page


def test_computers_relaxed_timers_and_odds_are_classed_apart(club):
    for choices in ({}, {"computer": True}, {"relaxed": "on"}, {"odds": "on"}):
        assert "takes place 1 " in win(club, 4, **choices)
    classes = [(league.title, league.players, league.apart) for league in leagues()]
    assert classes == [
        ("Murder in the House", 3, apart)
        for apart in ([], ["odds shown"], ["relaxed timers"], ["computers"])
    ]


def test_a_win_after_every_opponent_has_left_is_in_no_league(club):
    club.begin().move("ben", "leave")
    club.move("cy", "leave")
    verdict = club.move("ana", "accuse", **RIGHT)["regions"]["verdict"]
    assert not leagues()
    assert f"{QUIBBLE} solved it in 0:00." in verdict
    assert "Everyone else had left" in verdict


@pytest.mark.parametrize("computer", [False, True])
def test_a_win_counts_while_one_opponent_is_left(club, computer):
    club.begin(computer=computer).move("ben", "leave")
    verdict = club.move("ana", "accuse", **RIGHT)["regions"]["verdict"]
    assert "takes place 1 " in verdict
    assert "had left" not in verdict
