from datetime import timedelta

import pytest
from django.utils import timezone

from island import casting
from island.locking import RefusedError
from island.sliding import game_time
from itineraries.deciding import GRACE
from narrator.accounts.models import User
from tests.factories import UserFactory
from tests.table import BEFORE_THE_GAME, soup, words
from tests.theatre.steps import finish, stage
from theatre import awards
from theatre.models import Ballot, Poll


def vote(table, who, names):
    return words(table.post(who, "ballot", names=names))


def close(table):
    table.wait_until(Poll.objects.get().closes_at + GRACE)


def test_there_is_no_ballot_before_the_finale(table):
    assert table.get("Ana", "ballot").status_code == 404


def test_players_narrators_and_redshirts_vote_for_three_working_days(table):
    table.account("red")
    finish(table)  # on a Wednesday
    assert game_time(table.game, Poll.objects.get().closes_at) == "Mon 8 Feb, 17:00 EST"
    vote(table, "Ana", "Dee")
    for who, names in [("Ana", "Ben"), ("narrator", "Ben"), ("red", "Vic")]:
        assert f"Your vote for {names} is in." in vote(table, who, names)
    assert "is Best Actor." not in table.read("narrator", "ballot")

    close(table)
    assert "Voting closed" in vote(table, "Cy", "Vic")
    page = table.read(None, "ballot")
    assert "Ben is Best Actor." in page
    assert "Ben Best Actor 2Vic 1" in page
    assert "Champion InvestigatorAna Best ActorBen" in table.read(None, "game")
    assert table.game.notices.filter(text="Ben is Best Actor.").count() == 1


def test_nobody_votes_for_a_part_that_was_theirs_or_with_a_new_account(table):
    casting.cast_player(table.character("Dee"), UserFactory(), timezone.now())
    finish(table)
    table.wait_until(timezone.now() + timedelta(minutes=1))
    table.account("sock")
    assert "your own character" in vote(table, "Ana", "Ana")
    assert "your own character" in vote(table, "Dee", "Dee")
    assert "made before the finale" in vote(table, "sock", "Ana")
    assert "Choose one of the cast" in vote(table, "Ana", "Nobody")
    assert not Ballot.objects.exists()
    close(table)
    assert "Nobody voted" in table.read(None, "game")


def test_a_tie_shares_the_award_and_narrators_can_close_early(table):
    finish(table)
    vote(table, "Ana", "Vic")
    vote(table, "Ben", "Cy")
    stage(table, "Close the vote for Best Actor early", reason="Everyone has gone home.")
    assert "Cy and Vic share the award for Best Actor." in table.read(None, "ballot")


def enter(table, names):
    return words(stage(table, "Enter a ballot for Best Actor", voter="Dee", names=names))


@pytest.fixture
def by_message(new_table):
    """A game that is over, in which Dee was played by message."""
    table = new_table(players=["Ana", "Ben", "Cy"])
    finish(table)
    table.game.characters.filter(name="Dee").update(forum_player="DeeFan", computer=False)
    return table


def test_a_ballot_by_message_is_entered_corrected_logged_and_counted_once(by_message):
    table = by_message
    assert "your own character" in enter(table, "Dee")
    enter(table, "Ana")
    assert "DeeFan (Dee), who has voted" in enter(table, "Vic")
    assert str(table.game.log.first()) == "Entered the ballot of DeeFan (Dee), for Vic."
    with pytest.raises(RefusedError, match="not played by message"):
        awards.enter_ballot(table.character("Ben"), "Ana", timezone.now())
    with pytest.raises(RefusedError, match="Voting closed"):
        awards.enter_ballot(table.character("Dee"), "Ana", Poll.objects.get().closes_at)
    close(table)
    assert awards.tally(Poll.objects.get()).votes == [("Vic", 1)]


def test_moving_to_the_site_after_the_finale_gives_no_second_ballot(by_message):
    table = by_message
    enter(table, "Vic")
    table.wait_until(timezone.now() + timedelta(minutes=1))
    table.add_teammate("Dee", "deefan")
    assert soup(table.get("deefan", "ballot")).select_one("[checked]")["value"] == "Vic"
    vote(table, "deefan", "Ana")
    assert list(Ballot.objects.values_list("names", flat=True)) == ["Ana"]
    table.add_teammate("Dee", "sock")
    assert "made before the finale" in vote(table, "sock", "Ana")

    casting.cast_team(table.character("Dee"), [], timezone.now())
    table.game.characters.filter(name="Dee").update(forum_player="DeeFan")
    enter(table, "Ben")
    assert list(Ballot.objects.values_list("names", flat=True)) == ["Ben"]


def test_an_onlookers_ballot_stands_alone_once_they_prove_to_be_the_player(by_message):
    table = by_message
    table.account("deefan")
    User.objects.filter(username="deefan").update(date_joined=BEFORE_THE_GAME)
    vote(table, "deefan", "Ana")
    enter(table, "Vic")
    table.add_teammate("Dee", "deefan")
    close(table)
    assert awards.tally(Poll.objects.get()).votes == [("Ana", 1)]
