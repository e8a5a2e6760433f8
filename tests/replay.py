import json

from island import store
from island.files.load import GameFile, build_game
from island.models import Day
from island.rules.game import play


def replayed(game):
    """What `narrator resolve` makes of the inputs that the site stored."""
    days = []
    for day in game.days.filter(status=Day.Status.SETTLED):
        travel, closing = day.resolution.inputs, day.settlement.inputs
        days.append(
            travel | closing | {"rulings": travel.get("rulings", []) + closing.get("rulings", [])}
        )
    file = {"format": 1, "seed": game.deal.seed, "scenario": game.deal.scenario, "days": days}
    return list(play(build_game(GameFile.model_validate_json(json.dumps(file)))))


def assert_replays(game):
    stored = [
        store.outcome_of(day.settlement_id).world for day in game.days.exclude(settlement=None)
    ]
    assert [day.world for day in replayed(game)] == stored
