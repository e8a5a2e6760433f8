"""Narrators' exemptions and overrulings (X1, X2).

Exemptions, healing and corrections to an earlier day take effect at dawn; positions, clues and
items at dusk. The night and the hearing of accusations look up their own rulings.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from island.rules.board import Obstacle
from island.rules.distances import distances_to
from island.rules.events import Kind, Source
from island.rules.inputs import Fate, Power, Ruling, Verdict
from island.rules.ledger import Ledger
from island.rules.scenario import Scenario
from island.rules.squares import Square
from island.rules.world import Castaway, Exemptions, World

MOST_EXTRA_STEPS = 16

AT_DAWN = (
    Power.EXTRA_STEPS,
    Power.IMMUNITY,
    Power.IGNORE_TERRAIN,
    Power.EXTRA_ITEM,
    Power.END_EXEMPTIONS,
    Power.HEAL,
    Power.WAKE_AT,
    Power.KNOW_CLUE,
)
# A later ruling of one of these kinds replaces an earlier one on the same character and day.
LAST_COUNTS = (
    Power.EXTRA_STEPS,
    Power.WAKE_AT,
    Power.POSITION,
    Power.FATE,
    Power.LANDING,
    Power.VERDICT,
)


def lawful_values(scenario: Scenario, power: Power) -> Sequence[str]:
    """Every value that a ruling of this kind can have."""
    match power:
        case Power.EXTRA_STEPS:
            return [str(steps) for steps in range(MOST_EXTRA_STEPS + 1)]
        case Power.IMMUNITY:
            return [fate for fate in Fate if fate is not Fate.NOTHING]
        case Power.IGNORE_TERRAIN:
            return scenario.setting.board.obstacles
        case Power.EXTRA_ITEM | Power.GIVE_ITEM | Power.TAKE_ITEM:
            found = [secret.item for secret in scenario.secrets]
            found += [option.item for secret in scenario.secrets for option in secret.options]
            return list(dict.fromkeys([*scenario.setting.rules.item, *filter(None, found)]))
        case Power.POSITION | Power.LANDING | Power.WAKE_AT:
            return list(scenario.setting.board.terrain)
        case Power.GIVE_CLUE | Power.TAKE_CLUE | Power.KNOW_CLUE:
            return [name for name in scenario.setting.suspects if name != scenario.murderer]
        case Power.FATE:
            return list(Fate)
        case Power.VERDICT:
            return [Verdict.RIGHT, Verdict.WRONG, Verdict.TOO_LATE]
        case Power.END_EXEMPTIONS | Power.HEAL:
            return [""]


def at_dawn(world: World, rulings: Iterable[Ruling]) -> World:
    """The world from which a day's orders are checked. Exemptions last until they are ended."""
    cast = dict(world.cast)
    for ruling in rulings:
        cast[ruling.who] = _exempt(cast[ruling.who], ruling)
    return replace(world, cast=cast)


def _exempt(castaway: Castaway, ruling: Ruling) -> Castaway:
    held, value = castaway.exemptions, ruling.value
    match ruling.power:
        case Power.EXTRA_STEPS:
            held = replace(held, extra_steps=int(value))
        case Power.IMMUNITY:
            held = replace(held, immune=tuple(sorted({*held.immune, Fate(value)})))
        case Power.IGNORE_TERRAIN:
            held = replace(held, ignored=tuple(sorted({*held.ignored, Obstacle(value)})))
        case Power.EXTRA_ITEM:
            held = replace(held, items=(*held.items, value))
            castaway = replace(castaway, stuff=(*castaway.stuff, value))
        case Power.END_EXEMPTIONS:
            held = Exemptions(items=held.items)
        case Power.HEAL:
            castaway = replace(castaway, sick=False)
        case Power.WAKE_AT:
            visited = tuple(dict.fromkeys([*castaway.visited, Square(value)]))
            castaway = replace(castaway, at=Square(value), visited=visited, shown=None)
        case Power.KNOW_CLUE if value not in (castaway.name, *castaway.clues):
            castaway = replace(castaway, clues=(*castaway.clues, value))
    return replace(castaway, exemptions=held)


def at_dusk(ledger: Ledger, rulings: Iterable[Ruling]) -> None:
    for ruling in rulings:
        who, value = ruling.who, ruling.value
        castaway = ledger.cast[who]
        match ruling.power:
            case Power.POSITION if value != castaway.at:
                square = Square(value)
                ledger.change(who, at=square, ended=square, raft_step=ledger.rules.steps)
                ledger.remember(who, "visited", value)
            case Power.GIVE_CLUE:
                ledger.give_clue([who], value, Source.NARRATORS)
            case Power.TAKE_CLUE if value in castaway.clues:
                ledger.change(who, clues=tuple(clue for clue in castaway.clues if clue != value))
                _unfind_clue(ledger, who, value)
            case Power.GIVE_ITEM:
                ledger.give_item(who, value)
                ledger.tell([who], Kind.ITEM, about=value, why=Source.NARRATORS, others=(who,))
            case Power.TAKE_ITEM if value in castaway.stuff:
                ledger.spend(who, value)
                ledger.tell([who], Kind.CONFISCATED, about=value, why="item")


def _unfind_clue(ledger: Ledger, who: str, clears: str) -> None:
    """A clue found today is struck from the story, so its reader never learns whom it clears."""
    found_today = (Kind.CLUE, who, clears)
    kept = [event for event in ledger.events if (event.kind, event.who, event.about) != found_today]
    if len(kept) == len(ledger.events):
        ledger.tell([who], Kind.CONFISCATED, about=clears, why="clue")
    else:
        ledger.events = kept


def record(ledger: Ledger, rulings: Iterable[Ruling]) -> None:
    """A reason may hold secrets, so only narrators read it."""
    for each in rulings:
        ledger.note(Kind.RULING, each.who, about=each.power, title=each.value, text=each.reason)


def warn_of_the_impossible(ledger: Ledger, dawn: World, who: str) -> None:
    """Tell narrators when their own ruling makes a public position look out of reach (X2)."""
    before, after = dawn.cast[who], ledger.cast[who]
    if before.hidden or after.hidden:
        return
    distance = distances_to(ledger.scenario.setting.board, after.at).get(before.at)
    if distance is None or distance > ledger.rules.day:
        text = f"The bulletin moves {who} from {before.at} to {after.at}, more than a day's walk."
        ledger.note(Kind.WARNING, who, text=text)
