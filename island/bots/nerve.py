"""When to accuse. A wrong guess ends one's game, but so does somebody else's right one (A3)."""

from random import Random

from island.rules.accusations import is_thin
from island.rules.knowledge import Knowledge

BOLDNESS = 0.2  # the share of the other suspects among whom they would guess, by the last day


def would_accuse(knowledge: Knowledge, day: int) -> bool:
    """After that day, on what they know now. The longer the game runs, the longer the odds."""
    setting = knowledge.setting
    if day >= setting.days:
        return True
    doubt = BOLDNESS * (len(setting.suspects) - 1) * (day / setting.days) ** 2
    return not (knowledge.guilty or is_thin(knowledge)) and len(knowledge.suspects) <= 1 + doubt


def choose_accused(knowledge: Knowledge, dice: Random) -> str | None:
    suspects = knowledge.suspects
    if suspects and would_accuse(knowledge, knowledge.day - 1):
        return dice.choice(suspects)
    return None
