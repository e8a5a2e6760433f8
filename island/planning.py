"""What the planner works from: the engine's moves and costs, as one character knows them.

Squares are given by name. `moves`, `terrain`, `night` and `home` hold one entry for each square,
in reading order. Every cost is in half steps.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from enum import StrEnum
from functools import lru_cache
from typing import Any

from island.rules.actions import Footing, Investigate, Passage, Take, Wait
from island.rules.board import Board, Ignored, Terrain
from island.rules.clock import STEP
from island.rules.distances import distances_to
from island.rules.events import Event, Kind
from island.rules.forecast import lairs, roadblocks
from island.rules.gear import Effect
from island.rules.inputs import Fate
from island.rules.knowledge import Knowledge, Landmark
from island.rules.phrases import a_or_an
from island.rules.refusals import Why
from island.rules.routes import Leg, plan_route
from island.rules.ruleset import STANDARD
from island.rules.squares import Square, column_letters, coordinates, square_at

DIRECTIONS = ((-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1))

_EDGE = "-"
_BARRIERS = {Why.CLIFF: "c", Why.RIVER: "r"}


class Risk(StrEnum):
    SAFE = "s"
    UNKNOWN_STATION = "?"
    LIVED_IN = "l"
    EXPOSED = "x"


def planner_data(knowledge: Knowledge, footings: Mapping[str, Footing]) -> dict[str, Any]:
    """`footings` has one entry under "" for a day's route, or one for each passage at a fork."""
    setting, footing = knowledge.setting, knowledge.footing
    board, words = setting.board, setting.rules.words
    home = distances_to(board, setting.raft, footing.ignored)
    return {
        "columns": [column_letters(column) for column in range(board.width)],
        "terrain": "".join(board.rows),
        "terrainNames": {ground.terrain.value: ground.name for ground in board.grounds},
        "words": {"goal": words.goal, "cliff": a_or_an(words.cliff)},
        "places": {place.at: place.name for place in setting.places},
        "directions": DIRECTIONS,
        "moves": _moves(board, footing.ignored),
        "pauses": {
            str(action): plan_route((action,), Footing(board, footing.start)).legs[0].cost
            for action in (Investigate(), Wait())
        },
        "passages": [_passage(way) for way in footing.passages],
        "delays": {
            at: {"title": landmark.title, "cost": landmark.delay}
            for at, landmark in roadblocks(knowledge).items()
        },
        "starts": {key: {"at": way.start, "clock": way.clock} for key, way in footings.items()},
        "step": STEP,
        "dusk": footing.dusk,
        "laterDusk": setting.rules.day + _lasting_steps(knowledge) * STEP,
        "daysLeft": setting.days - knowledge.day,
        "night": _nights(knowledge),
        "dangers": _dangers(knowledge),
        "raft": setting.raft,
        "home": [home.get(square) for square in board.terrain],
        "searches": dict(knowledge.searches),
        "leads": knowledge.me.leads,
        "lairs": lairs(setting),
    }


def at_a_fork(dawn: Knowledge, story: Sequence[Event]) -> Knowledge:
    """Add what the day has taught so far, but no passage: only those known at dawn count (S6)."""

    def on_squares(kind: Kind) -> dict[Square, Event]:
        return {event.at: event for event in story if event.kind is kind and event.at}

    searched, met = on_squares(Kind.SEARCHED), on_squares(Kind.SECRET)
    delays = [
        Landmark(met[at].about, at, met[at].title, "", delay.amount, False, ())
        for at, delay in on_squares(Kind.DELAYED).items()
        if at in met and not delay.title  # the murderer's roadblock is no secret, and is titled
        if met[at].why == "new" and not (at in searched and searched[at].step == delay.step)
    ]
    delays += [
        Landmark(Kind.DELAYED, e.at, e.title, "", e.amount, False, ())
        for e in story
        if e.kind is Kind.DELAYED and e.title and e.at
    ]
    found = {at: bool(e.amount) for at, e in searched.items() if at not in lairs(dawn.setting)}
    wards = (Effect.WARD, Effect.SHELTER)  # anything else that is found works from tomorrow (G2)
    later = [gear.id for gear in dawn.setting.rules.gear if gear.effect not in wards]
    gifts = [e.about for e in story if e.kind is Kind.ITEM and e.about not in later]
    return replace(
        dawn,
        me=replace(dawn.me, stuff=(*dawn.me.stuff, *gifts)),
        landmarks=(*dawn.landmarks, *delays),
        searches={**dawn.searches, **found},
        lived_in={
            **dawn.lived_in,
            **{at: e.about != "empty" for at, e in on_squares(Kind.SHELTER).items()},
        },
    )


def leg_data(leg: Leg) -> dict[str, Any]:
    return {"action": str(leg.action), "at": leg.at, "cost": leg.cost, "enters": leg.enters}


@lru_cache(maxsize=32)
def _moves(board: Board, ignored: Ignored) -> tuple[str, ...]:
    """A character for each direction: the move's cost, counted on from 0, or what bars it."""
    return tuple("".join(_moves_from(board, here, ignored)) for here in board.terrain)


def _moves_from(board: Board, here: Square, ignored: Ignored) -> Iterator[str]:
    (row, column), exits = coordinates(here), board.exits(here, ignored)
    rows, columns = range(board.height), range(board.width)
    for down, across in DIRECTIONS:
        if row + down not in rows or column + across not in columns:
            yield _EDGE
        elif (there := square_at(row + down, column + across)) in exits:
            yield chr(ord("0") + exits[there])
        elif fault := board.fault(here, there, ignored):
            yield _BARRIERS[fault]


def _passage(way: Passage) -> dict[str, Any]:
    leg = Leg(Take(way.id), way.to, way.cost, clock=0)
    return {"from": way.at, "label": way.label or way.id, "leg": leg_data(leg)}


def _nights(knowledge: Knowledge) -> str:
    """Only a marked place or a station can be other than exposed."""
    terrain, station = knowledge.setting.board.terrain, Terrain.STATION
    risks = dict.fromkeys(terrain, Risk.EXPOSED)
    for square in (*knowledge.setting.place_at, *(at for at in terrain if terrain[at] is station)):
        risks[square] = _risk(knowledge, square)
    return "".join(risks.values())


def _risk(knowledge: Knowledge, square: Square) -> Risk:
    if knowledge.is_safe(square):
        return Risk.SAFE
    if knowledge.lived_in.get(square):
        return Risk.LIVED_IN
    station = knowledge.setting.board.terrain[square] is Terrain.STATION
    return Risk.UNKNOWN_STATION if station else Risk.EXPOSED


def _dangers(knowledge: Knowledge) -> list[str]:
    me, rules = knowledge.me, knowledge.setting.rules
    return [
        "kidnap" if danger.name == STANDARD.danger[Fate.KIDNAP].name else danger.name
        for danger in rules.perils
        if danger.fate not in me.exemptions.immune and not rules.shield(me.stuff, danger.fate)
    ]


def _lasting_steps(knowledge: Knowledge) -> int:
    held = knowledge.setting.rules.held(knowledge.me.stuff, Effect.STEPS)
    return knowledge.me.exemptions.extra_steps + sum(gear.amount for gear in held if not gear.once)
