"""What a night somewhere is likely to cost, in half steps (N1-N5)."""

from functools import lru_cache

from island.bots.outlook import Outlook
from island.rules.board import Board, Terrain
from island.rules.clock import DAY, STEP
from island.rules.distances import distances_to
from island.rules.inputs import Fate
from island.rules.night import landing_squares
from island.rules.squares import Square

STRANDED = 3 * DAY  # being unable to get home is as bad as losing this much time
UPROOTED = 2 * STEP  # waking somewhere else, with time to make a new plan
SCANNED = STEP / 2  # rivals may get a clue for nothing
GUILTY_CAUTION = 2
LIVED_IN = 0.4  # the chance, for a station that they have not been into


def exposure(outlook: Outlook, square: Square) -> float:
    """The chance that the night does not pass this square by."""
    knowledge = outlook.knowledge
    if knowledge.is_safe(square):
        return 0
    station = outlook.footing.board.terrain[square] is Terrain.STATION
    return LIVED_IN if station and square not in knowledge.lived_in else 1


def shelters(outlook: Outlook) -> list[Square]:
    terrain = outlook.footing.board.terrain
    return [
        place.at
        for place in outlook.knowledge.setting.places
        if place.safe or (terrain[place.at] is Terrain.STATION and exposure(outlook, place.at) < 1)
    ]


def night_in_the_open(outlook: Outlook) -> float:
    me, board, rules = outlook.knowledge.me, outlook.footing.board, outlook.footing.rules
    stranded = _share_beyond(board, outlook.raft, outlook.nights * outlook.day)
    if outlook.knowledge.guilty:  # who is in no race, and at the raft shuts out every runner (A5)
        stranded *= GUILTY_CAUTION
    harms = {
        Fate.SICKNESS: rules.sick_start,
        Fate.SMOKIE: SCANNED,
        Fate.KIDNAP: UPROOTED + stranded * STRANDED,
    }
    feared = [
        harm * rules.chance(fate)
        for fate, harm in harms.items()
        if fate not in me.exemptions.immune and not rules.shield(me.stuff, fate)
    ]
    return sum(feared)


@lru_cache(maxsize=256)
def _share_beyond(board: Board, raft: Square, time: int) -> float:
    """Of the squares where the kidnapped may wake, those too far from the raft."""
    home, squares = distances_to(board, raft), landing_squares(board, raft)
    return sum(home[square] > time for square in squares) / max(len(squares), 1)
