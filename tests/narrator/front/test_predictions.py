import pytest
from django.utils import timezone

from island import casting
from island.locking import RefusedError
from island.models import Game
from itineraries.abandonment import abandon
from itineraries.practice import start_practice
from itineraries.recasting import recast
from narrator.accounts.models import User
from narrator.front import predictions
from narrator.front.models import Prediction
from tests.factories import UserFactory, islet
from tests.narrator.front.steps import solve, texts, visit
from tests.table import open_link, words
from theatre import victims

SCORES = "#predictions tbody tr"


def predict(table, who, names):
    if who not in table.clients:
        table.account(who)
    return table.post(who, "prediction", names=names)


def test_being_right_early_scores_most_and_a_change_of_mind_costs(table, client):
    assert "score 7 points at the finale" in table.read(None, "game")
    for who, names in {"early": "Cy", "fickle": "Ben", "unlucky": "Cy", "banned": "Cy"}.items():
        assert f"You named {names}" in words(predict(table, who, names))
    table.play(1)
    assert "It scores 7 points" in words(predict(table, "early", "Cy"))
    assert "It scores 6 points" in words(predict(table, "fickle", "Cy"))
    predict(table, "unlucky", "Dee")
    assert "You named Dee on day 2, for 6 points" in table.read("unlucky", "game")
    assert texts(table.get("early", "prediction"), SCORES) == []
    User.objects.filter(username="banned").update(is_active=False)
    solve(table, 2)

    for who, page in [(None, "game"), (None, "prediction"), ("Ben", "game"), ("Ben", "finale")]:
        scores = texts(table.get(who, page), SCORES)
        assert scores == ["early Cy 1 7", "fickle Cy 2 6", "unlucky Dee 2 0"]
    assert "Right: 7 points" in words(visit(client, "record", "early"))
    assert "It was Cy" in words(visit(client, "record", "unlucky"))
    assert "The game is over" in words(predict(table, "unlucky", "Cy"))
    assert Prediction.objects.get(user__username="unlucky").names == "Dee"


def test_nobody_on_the_inside_can_predict_or_score(new_table):
    table, now = new_table(), timezone.now()
    game, insiders = table.game, ["heir", "helper", "leaver", "ghost", "peeker"]
    for who in [*insiders, "outsider"]:
        predict(table, who, "Cy")
    for username in ("heir", "dee"):
        recast(table.character("Dee"), now, team=[UserFactory(username=username)])
    for username in ("helper", "leaver"):
        casting.add_narrator(game, UserFactory(username=username))
    casting.remove_narrator(game, UserFactory(username="leaver"))
    victims.cast_victim(game, UserFactory(username="ghost"), now)
    open_link(table.link_for("Ben"), table.clients["peeker"])

    for who in [*insiders, "Ana", "narrator"]:
        page = predict(table, who, "Ben")
        assert (page.status_code, "are for redshirts" in words(page)) == (422, True)
        assert texts(table.get(who, "game"), "#predict") == []
    with pytest.raises(RefusedError, match="are for redshirts"):
        predictions.seal(game, UserFactory(username="peeker"), "Ben", now)
    assert table.post(None, "prediction", names="Cy").status_code == 403
    assert texts(solve(table).get(None, "game"), SCORES) == ["outsider Cy 1 7"]


def test_only_a_suspect_who_is_still_in_the_story_can_be_named(table):
    predict(table, "reader", "Dee")
    table.play(1, Ana="A2", Ben="A2", Dee="A2")
    table.accuse("Dee", 1, "Ana")
    table.settle(1)
    assert "they have been written out" in table.read("reader", "game")
    for names in ("Dee", "Vic", "Nobody", ""):
        assert "Choose a suspect" in words(predict(table, "reader", names))
    table.play(2, Ana="stay", Ben="stay")
    table.accuse("Ana", 2, "Ben")
    table.accuse("Ben", 2, "Ana")
    table.settle(2)
    assert "only one suspect is left" in words(predict(table, "reader", "Cy"))


def test_a_bulletin_that_was_withdrawn_still_counts_and_the_last_closes_them(new_table):
    table = new_table(islet(days=2))
    table.play(1)
    table.desk(1, do="roll-back", reason="Because.")
    assert table.day(1).status == "review"
    assert "It scores 1 point if" in words(predict(table, "reader", "Ben"))
    table.publish(1)
    table.play(2)
    assert "closed when the last bulletin came out" in words(predict(table, "reader", "Cy"))
    assert texts(table.get(None, "game"), "#predict") == []


def test_a_game_that_is_not_in_play_takes_none_and_shows_none(new_table):
    assert "open when the game starts" in words(
        predict(new_table(slug="next", start=False), "reader", "Cy")
    )
    table, reader, now = new_table(), UserFactory(username="reader"), timezone.now()
    predict(table, "reader", "Cy")
    abandon(table.game, now)
    assert table.game.status == Game.Status.PLAYING  # as a request that was waiting would have it
    with pytest.raises(RefusedError, match="abandoned"):
        predictions.seal(table.game, reader, "Ben", now)
    assert predictions.scores_of(Prediction.objects.all()) == []

    table.game = start_practice(reader, islet(), "Ana", "antidote", False, now)
    assert predict(table, "reader", "Cy").status_code == 404
    with pytest.raises(RefusedError, match="practice"):
        predictions.seal(table.game, reader, "Cy", now)
