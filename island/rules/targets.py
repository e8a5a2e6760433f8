"""Whom a character may tail or interrogate (T1)."""

from island.rules.knowledge import Knowledge
from island.rules.refusals import Refusal, Why
from island.rules.ruleset import STANDARD
from island.rules.scenario import Item, Setting
from island.rules.squares import Square, king_distance

RANGE = STANDARD.reach


def absent(setting: Setting, name: str) -> Refusal:
    """Say why someone is not in play."""
    if name == setting.victim:
        return Refusal(Why.NOT_IN_PLAY, f"{name} is the victim.")
    if name in setting.suspects:
        return Refusal(Why.NOT_IN_PLAY, f"{name} has been written out of the story.")
    return Refusal(Why.NOT_IN_PLAY, f"Nobody in the cast is called {name}.")


def target_fault(knowledge: Knowledge, target: str, item: Item) -> Refusal | None:
    me = knowledge.me
    if target == me.name:
        return Refusal(Why.SELF, "You cannot be your own target.")
    if target not in knowledge.whereabouts:
        return absent(knowledge.setting, target)
    if not knowledge.has(item):
        rules = knowledge.setting.rules
        issued = rules.tails if item is Item.TAIL else rules.sticks
        lack = "You have already used your" if issued else "You have no"
        return Refusal(Why.SPENT, f"{lack} {rules.item[item].called}.")
    square = knowledge.whereabouts[target]
    if square is None:
        return Refusal(Why.WHEREABOUTS_UNKNOWN, f"Nobody knows where {target} is this morning.")
    why = reach_fault(knowledge.setting, me.at, square, knowledge.reach)
    if why is Why.SANCTUARY:
        place = knowledge.setting.place_at[square]
        return Refusal(why, f"{target} is out of anyone's reach at {place.name}.")
    if why:
        away = f"{target} is {king_distance(me.at, square)} squares away"
        return Refusal(why, f"{away}, and must be within {knowledge.reach}.")
    return None


def reach_fault(setting: Setting, here: Square, there: Square, reach: int) -> Why | None:
    """What keeps whoever wakes `there` from being the target of whoever wakes `here`."""
    if (place := setting.place_at.get(there)) and place.sanctuary:
        return Why.SANCTUARY
    return Why.OUT_OF_RANGE if king_distance(here, there) > reach else None


def legal_targets(knowledge: Knowledge, item: Item) -> list[str]:
    here, reach, others = knowledge.me.at, knowledge.reach, knowledge.whereabouts.items()
    near = [name for name, square in others if square and king_distance(here, square) <= reach]
    return [name for name in near if not target_fault(knowledge, name, item)]


def distance_to(knowledge: Knowledge, target: str) -> int:
    """In squares, to a lawful target."""
    return king_distance(knowledge.me.at, knowledge.whereabouts[target] or knowledge.me.at)
