"""Until a game is over, nothing tells anybody else that a prediction has been sealed."""

from tests.secrecy.afterwards import afterwards
from tests.secrecy.routes import front
from tests.secrecy.twins import at_stages, pages, report

ROUTES = ["games", "game", "cast", "open-set", *front.ROUTES]
DESK = ["admin:index", "admin:island_game_change"]


def test_a_sealed_prediction_shows_to_its_maker_alone(compare):
    def look(world, stage):
        world.viewers["narrator"] = "narrator"
        if world.first:
            world.send("redshirt", "prediction", names="Cy")
        asked = dict.fromkeys(["visitor", "innocent", "another game's narrator"], ROUTES)
        return pages(world, asked | {"narrator": ROUTES + DESK, "redshirt": ["game"]})

    found = compare(at_stages(afterwards, ["begun"], look))
    assert {viewer for _, viewer, *_ in found} == {"redshirt"}, report(found)
