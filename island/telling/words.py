"""A game's own names for things. Without a setting, they are the standard game's."""

from collections.abc import Sequence

from island.rules.board import Obstacle, Terrain
from island.rules.clock import STEP, in_steps
from island.rules.gear import Effect, Gear
from island.rules.inputs import Ploy
from island.rules.phrases import counted
from island.rules.ruleset import STANDARD, Briefing, Ruleset
from island.rules.scenario import Item, Setting

_STANDARD_USES = {
    Item.STICKS: "Put three questions to someone nearby. They work once.",
    Item.TAIL: "Follow someone nearby for a day, unseen. It works once.",
    Item.ANTIDOTE: "You never catch the Sickness.",
    Item.REPELLANT: "Smokie never scans you.",
    Item.CAMOUFLAGE: "The Others never kidnap you.",
    Item.CURE: "Sees off the Sickness, once.",
}
ITEMS: dict[str, tuple[str, str]] = {
    item: (STANDARD.item[item].name, use) for item, use in _STANDARD_USES.items()
}
DANGERS: dict[str, str] = {danger.fate: danger.name for danger in STANDARD.perils}

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def _rules(setting: Setting | None) -> Ruleset:
    return setting.rules if setting else STANDARD


def item_name(item: str, setting: Setting | None = None) -> str:
    gear = _rules(setting).item.get(item)
    return gear.name if gear else item


def item_use(item: str, setting: Setting | None = None) -> str:
    if not (gear := _rules(setting).item.get(item)):
        return "A keepsake."
    if setting is None or gear == STANDARD.item.get(item):
        return ITEMS[item][1]
    return f"{gear.text} {_effect(gear, setting)}".strip()


def _effect(gear: Gear, setting: Setting) -> str:
    match gear.effect:
        case Effect.STEPS:
            does = f"Adds {counted(gear.amount, 'step')} to your day."
        case Effect.TERRAIN if gear.against == Obstacle.CLIFF:
            does = f"No {setting.rules.words.cliff} stops you."
        case Effect.TERRAIN:
            terrain = obstacle_name(gear.against, setting)
            does = f"You move freely over {terrain}, at one step a square."
        case Effect.SHELTER:
            does = "Keeps off whatever the night brings."
        case Effect.WARD:
            does = f"Keeps off {danger_name(gear.against, setting)}."
        case Effect.REACH:
            does = f"You can tail or interrogate from {counted(gear.amount, 'square')} further off."
        case Effect.TAIL:
            does = "Follow someone nearby for a day, unseen."
        case Effect.STICKS:
            does = "Put three questions to someone nearby."
    if not gear.once:
        return f"{does} It lasts."
    is_chosen = gear.effect in (Effect.TAIL, Effect.STICKS)
    return f"{does} {'It works once.' if is_chosen else 'It is used up when you first need it.'}"


def danger_name(fate: str, setting: Setting | None = None) -> str:
    return _rules(setting).danger[fate].name


def obstacle_name(obstacle: str, setting: Setting) -> str:
    if obstacle == Obstacle.CLIFF:
        return setting.rules.words.cliff
    return setting.board.ground[Terrain[obstacle.upper()]].name


def power_use(briefing: Briefing) -> str:
    """What it does, and the trace that it leaves (P2-P5)."""
    near = f"within {counted(briefing.reach, 'square')} of where the murderer wakes"
    match briefing.ploy:
        case Ploy.MOVE_CLUE:
            return (
                "Moves every clue and all evidence from one marked place to another. The first "
                f"must be {near}, and a search of it finds the trace, which says where they went."
            )
        case Ploy.FALSE_CAMP:
            return (
                f"Tonight’s bulletin shows the murderer on a square of their choice, {near}. "
                "A search of that square finds the trace, and the next bulletin may show too long "
                "a walk from it."
            )
        case Ploy.ROADBLOCK:
            return (
                f"For one day, a square {near} costs anyone else who enters it "
                f"{in_steps(briefing.delay)}. Whoever runs into it, or searches there later, "
                "finds the trace."
            )
        case Ploy.SECOND_LIE:
            return (
                "The murderer may lie twice when next interrogated. The answers are public, so "
                "anyone who knows both truths can catch it."
            )


def number_word(number: int) -> str:
    return _NUMBERS[number - 1] if 0 < number <= len(_NUMBERS) else str(number)


def spelt(number: int, noun: str) -> str:
    """As a story says it: "two squares"."""
    return f"{number_word(number)} {noun}{'s' * (number != 1)}"


def spelt_steps(halves: int) -> str:
    whole, half = divmod(halves, STEP)
    return in_steps(halves) if half else spelt(whole, "step")


def listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))
