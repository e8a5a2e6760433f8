"""Following somebody, when their day looks better than one's own (T3)."""

from collections.abc import Mapping
from random import Random

from island.bots.routes import DayPlan
from island.bots.tracks import SEARCHES_A_DAY, tracks_of_each
from island.rules.clock import STEP
from island.rules.scenario import Item
from island.rules.squares import Square
from island.rules.targets import legal_targets

KEEPING = 0.2  # in clues: what the Tail is worth unspent, with the whole game to come
WHIM = 0.3


def choose_tail(plan: DayPlan, dice: Random) -> str | None:
    """A tailer joins the target for nothing and keeps up even if sick, but cannot steer."""
    outlook, knowledge = plan.outlook, plan.outlook.knowledge
    if not knowledge.has(Item.TAIL) or outlook.nights < 2:
        return None
    own = sum(outlook.worth[place] for place in plan.searched)
    best, best_haul = None, own + KEEPING * outlook.nights / knowledge.setting.days
    for name, seen in tracks_of_each(knowledge, legal_targets(knowledge, Item.TAIL)).items():
        at = knowledge.whereabouts[name]
        assert at
        if outlook.home[at] + outlook.day > outlook.time - outlook.today:
            continue  # they might be led too far from the raft
        if at == knowledge.me.at and not knowledge.me.sick:
            continue  # they can go wherever the target can
        if (haul := _likely_haul(plan, seen, at) * dice.uniform(1 - WHIM, 1 + WHIM)) > best_haul:
            best, best_haul = name, haul
    return best


def _likely_haul(plan: DayPlan, seen: Mapping[Square, float], start: Square) -> float:
    """Of a day spent searching from there by someone who does not know what this player has."""
    outlook, total, weights = plan.outlook, 0.0, 0.0
    around = outlook.chart.around(start, outlook.day)
    for place in outlook.knowledge.setting.places:
        if place.at in around and (nearness := float(outlook.day - STEP - around[place.at])) > 0:
            nearness *= 1 - seen.get(place.at, 0)
            total += nearness * outlook.worth.get(place.at, 0)
            weights += nearness
    return SEARCHES_A_DAY * total / weights if weights else 0
