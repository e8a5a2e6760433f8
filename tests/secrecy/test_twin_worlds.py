"""Two games that differ only in what a viewer should not know must give that one the same bytes."""

import pytest

from tests.secrecy import afterwards, in_play, scheming
from tests.secrecy.bots import WAYS
from tests.secrecy.messages import pasted, queued
from tests.secrecy.twins import at_stages, pages, report
from tests.secrecy.viewers import routes_of_each
from tests.secrecy.world import ON_A_LINK

QUICK = "day 1 published"
_OTHERS = [stage for stage in in_play.STAGES if stage != QUICK]
# In a few groups, since each plays the script from its start.
GROUPS = [_OTHERS[:5], _OTHERS[5:8], _OTHERS[8:]]


def look(world, stage):
    seen = pages(world, routes_of_each(world))
    assert seen[ON_A_LINK, "your-link", world.url("your-link")].startswith("200")
    return seen


@pytest.mark.parametrize(
    "stages",
    [[QUICK], *(pytest.param(group, marks=pytest.mark.slow) for group in GROUPS)],
    ids=", ".join,
)
def test_no_route_tells_the_twins_apart(compare, stages):
    found = compare(at_stages(in_play.in_play, stages, look))
    assert not found, report(found)


@pytest.mark.slow
def test_no_message_tells_the_twins_apart(compare, listener):
    found = compare(heard := listener(at_stages(in_play.in_play, in_play.STAGES, pasted)))
    assert not found, report(found)
    assert heard.counts.keys() >= {"innocent", "tailed", "written out", "replaced"}
    assert all(any(post["map"] for post in each.posts) for each in heard.outlets.values())


def look_and_send(world, stage):
    return look(world, stage) | queued(world, stage)


@pytest.mark.slow
def test_no_power_singles_the_murderer_out(compare, listener):
    found = compare(listener(at_stages(scheming.scheming, scheming.STAGES, look_and_send)))
    assert not found, report(found)


@pytest.mark.slow
def test_what_was_private_stays_private_after_the_game(compare, listener):
    found = compare(listener(at_stages(afterwards.afterwards, afterwards.STAGES, look_and_send)))
    assert not found, report(found)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("script", "stages"),
    [
        (in_play.in_play, in_play.STAGES),
        (scheming.scheming, scheming.STAGES),
        (afterwards.afterwards, afterwards.STAGES),
    ],
    ids=["in play", "scheming", "afterwards"],
)
def test_no_bot_or_notification_tells_the_twins_apart(compare, bots, script, stages):
    heard = bots(script, stages)
    found = compare(heard)
    assert not found, report(found)
    assert {(kind, way) for kind in ("innocent", "tailed") for way in WAYS} <= heard.counts.keys()
