"""What a player is told of a ruling on their dawn."""

from island.rules.inputs import Fate, Power
from island.rules.scenario import Scenario
from island.rules.squares import Square
from island.telling.words import danger_name, item_name, obstacle_name

_PLAIN = {
    Power.END_EXEMPTIONS: "Any exemptions that you had have ended.",
    Power.EXTRA_STEPS: "Your extra steps each day: {}.",
}


def tell_dawn_ruling(scenario: Scenario, power: Power, value: str) -> str:
    match power:
        case Power.WAKE_AT:
            return f"You wake at {scenario.setting.describe(Square(value))}."
        case Power.KNOW_CLUE:
            return f"You know that {value} is innocent. {scenario.role[value].clue_text}".strip()
        case Power.EXTRA_ITEM:
            return f"You have an extra item: {item_name(value, scenario.setting)}."
        case Power.IMMUNITY:
            return f"You have immunity from {danger_name(value, scenario.setting)}."
        case Power.HEAL:
            return f"You are free of {danger_name(Fate.SICKNESS, scenario.setting)}."
        case Power.IGNORE_TERRAIN:
            return f"You may ignore the {obstacle_name(value, scenario.setting)} rule."
    return _PLAIN[power].format(value)
