"""Whoever plays the victim is told no more than the public, whatever the twins hide."""

import pytest
from django.utils import timezone

from tests.narrator.delivery.post import inbox
from tests.secrecy import in_play
from tests.secrecy.twins import at_stages, pages, report
from tests.secrecy.viewers import routes_of_each
from theatre import victims


def with_a_victim(w):
    for stage in in_play.in_play(w):
        if stage == "casting":
            w.give_token(w.account("ghost"), w.user("ghost"))
            victims.cast_victim(w.game, w.user("ghost"), timezone.now())
            w.viewers["victim"] = "ghost"
        yield stage


def look(world, stage):
    assert "You play Vic" in world.read("ghost", "game")
    seen = pages(world, {"victim": routes_of_each(world)["victim"]})
    return seen | {("inbox",): inbox(world, "ghost")}


@pytest.mark.slow
def test_no_route_tells_the_victims_player_which_twin_it_is(compare):
    stages = ["day 1 in review", "day 1 published", "day 2 rolled back"]
    found = compare(at_stages(with_a_victim, stages, look))
    assert not found, report(found)
