"""What a player is told of a ruling on their dawn."""

from island.rules.inputs import Power
from island.rules.scenario import Scenario
from island.rules.squares import Square
from island.telling.words import DANGERS, item_name

_PLAIN = {
    Power.HEAL: "You are free of the Sickness.",
    Power.END_EXEMPTIONS: "Any exemptions that you had have ended.",
    Power.EXTRA_STEPS: "Your extra steps each day: {}.",
    Power.IGNORE_TERRAIN: "You may ignore the {} rule.",
}


def tell_dawn_ruling(scenario: Scenario, power: Power, value: str) -> str:
    match power:
        case Power.WAKE_AT:
            return f"You wake at {scenario.setting.describe(Square(value))}."
        case Power.KNOW_CLUE:
            return f"You know that {value} is innocent. {scenario.role[value].clue_text}".strip()
        case Power.EXTRA_ITEM:
            return f"You have an extra item: {item_name(value)}."
        case Power.IMMUNITY:
            return f"You have immunity from {DANGERS[value]}."
    return _PLAIN[power].format(value)
