"""What the lab keeps of one game: little enough to send between processes."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from island.lab.playing import Played
from island.rules.events import Kind
from island.rules.knowledge import know
from island.rules.scenario import Scenario
from island.rules.squares import Square
from island.rules.world import World

NO_ITEM = "nothing"


@dataclass(frozen=True, slots=True)
class Investigator:
    """An innocent suspect, and their own clue."""

    name: str
    item: str
    cleared: tuple[int, ...]  # by the end of each day that was played
    clue_at: Square | None
    clue_found: bool  # by another investigator


@dataclass(frozen=True, slots=True)
class Notes:
    murderer: str
    champion: str
    days: int
    investigators: tuple[Investigator, ...]
    entered: Counter[Square]
    suspects_left: int = 0  # the champion's, as they accused. A murderer has none.


def take_notes(scenario: Scenario, days: Sequence[Played]) -> Notes:
    end = days[-1].settled.world
    assert end.champion
    innocents = [scenario.role[name] for name in end.cast if name != scenario.murderer]
    found = {clue for role in innocents for clue in end.cast[role.name].clues}
    investigators = tuple(
        Investigator(
            role.name,
            role.item or NO_ITEM,
            tuple(_cleared(scenario, day.resolved.world, role.name) for day in days),
            role.clue,
            role.name in found,
        )
        for role in innocents
    )
    events = (event for day in days for event in day.resolved.events)
    entered = Counter(event.at for event in events if event.kind is Kind.MOVED and event.at)
    champion = know(scenario, days[-1].resolved.world, end.champion)
    left = 0 if champion.guilty else len(champion.suspects)
    return Notes(scenario.murderer, end.champion, len(days), investigators, entered, left)


def _cleared(scenario: Scenario, world: World, name: str) -> int:
    if not scenario.evidence and not world.traces:
        return len(world.cast[name].clues)
    return len(scenario.setting.suspects) - 1 - len(know(scenario, world, name).suspects)
