"""What Discourse refuses to a user whom it does not yet trust."""

import pytest

from narrator.outlets.discourse import WHAT_TO_ASK
from narrator.outlets.models import Outlet
from tests.narrator.outlets.steps import connect, desk, run
from tests.narrator.steps import act, to_do

SITE = "https://games.example.org"


@pytest.fixture(autouse=True)
def new_user(discourse, settings):
    settings.SITE_URL, discourse.trust_level = SITE, 0


def post_tests(table, outlet, count):
    for _ in range(count):
        desk(table, do=f"test-{outlet.pk}")
        run(table)


def links(discourse):
    return [bool(post["hosts"]) for post in discourse.posts]


def test_a_new_users_posts_all_go_and_none_is_flagged_and_links_return_with_trust(table, discourse):
    assert "trust level 1 or higher" in desk(table)
    outlet = connect(table, discourse)
    post_tests(table, outlet, 2)
    table.play(1)
    act(table, 1, "correct", who="", text=f"See <{SITE}/rules/> and {SITE}/rules/.")
    run(table, 30)
    post_tests(table, outlet, 1)
    assert links(discourse) == [True] + [False] * (len(discourse.posts) - 1)
    assert discourse.titles[2].startswith("The nightly bulletin")
    assert discourse.texts[2].endswith(f"`{SITE}{table.game.get_absolute_url()}`")
    assert discourse.flagged == []
    assert WHAT_TO_ASK in desk(table)

    discourse.trust_level = 1
    post_tests(table, outlet, 2)
    assert links(discourse)[-2:] == [False, True]
    assert WHAT_TO_ASK not in desk(table)


def test_a_post_whose_link_is_refused_goes_without_it(table, discourse):
    discourse.trust_level = 1
    outlet = connect(table, discourse)
    post_tests(table, outlet, 2)
    discourse.trust_level = 0
    post_tests(table, outlet, 2)
    assert (links(discourse), len(discourse.requests)) == ([True, True, False, False], 5)
    assert WHAT_TO_ASK in desk(table)


def test_another_game_does_not_spend_the_same_users_links(table, new_table, discourse):
    post_tests(table, connect(table, discourse), 1)
    other = new_table(slug="other")
    connect(other, discourse)
    assert Outlet.objects.get(game=other.game).is_new_user


@pytest.mark.parametrize("level", [0, 1])
def test_a_limit_on_replies_stops_with_what_to_ask_for_and_loses_nothing(table, discourse, level):
    discourse.trust_level, discourse.owns_the_topic = level, False
    outlet = connect(table, discourse)
    post_tests(table, outlet, 4)
    assert WHAT_TO_ASK in to_do(table)
    discourse.owns_the_topic = True
    desk(table, do=f"retry-{outlet.pk}")
    run(table)
    assert discourse.titles[-1] == "Test post 4"
