"""What the planner works from: the engine's moves and costs, as one character knows them."""

from collections.abc import Mapping
from typing import Any

from island.rules.actions import Footing
from island.rules.knowledge import Knowledge


def planner_data(knowledge: Knowledge, footings: Mapping[str, Footing]) -> dict[str, Any]:
    """`footings` has one entry under "" for a day's route, or one for each passage at a fork."""
    return {"starts": {key: [footing.start, footing.clock] for key, footing in footings.items()}}
