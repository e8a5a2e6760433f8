"""When and where a murderer uses each power (P1-P5)."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from random import Random

from island.bots.chart import FAR, chart_of
from island.rules.inputs import Ploy, Use
from island.rules.knowledge import Knowledge
from island.rules.powers import hiding_places, power_fault, powers_left
from island.rules.scenario import Setting
from island.rules.squares import Square, king_distance

TELLING = 0.5  # evidence that fits no more than this share of the suspects is worth moving
CROWD = 2  # rivals within reach, who might tail or interrogate
NEIGHBOURS = 4  # a place is lonely if this many others are a long way off


def choose_power(knowledge: Knowledge, dice: Random) -> Use | None:
    """The first lawful idea. The most useful power comes first, since a day has room for one."""
    left = [briefing.ploy for briefing in powers_left(knowledge)]
    ideas = (use for ploy, plan in _PLANS.items() if ploy in left for use in plan(knowledge, dice))
    return next((use for use in ideas if not power_fault(knowledge, use)), None)


def _roadblocks(knowledge: Knowledge, dice: Random) -> Iterator[Use]:
    """On the last day, where most rivals will pass as they hurry home (A5)."""
    setting, me = knowledge.setting, knowledge.me.name
    if knowledge.day < setting.days:
        return
    chart, traffic = chart_of(setting.board, (), ()), Counter[Square]()
    for name, at in knowledge.whereabouts.items():
        if at and name != me and chart[setting.raft][at] <= setting.rules.day:
            traffic.update(stride.to for stride in chart.way(at, setting.raft, {}))
    yield from (Use(me, Ploy.ROADBLOCK, at) for at, _ in traffic.most_common())


def _moves(knowledge: Knowledge, dice: Random) -> Iterator[Use]:
    """The most telling evidence, while there is time for it to be missed."""
    setting, me = knowledge.setting, knowledge.me
    if 2 * knowledge.day > setting.days + 1:
        return
    reach = setting.rules.power[Ploy.MOVE_CLUE].reach
    for piece in sorted(knowledge.incriminating, key=lambda piece: len(piece.fits)):
        is_telling = len(piece.fits) <= TELLING * len(setting.suspects)
        if is_telling and king_distance(me.at, piece.at) <= reach:
            for to in _backwaters(setting, piece.at):
                yield Use(me.name, Ploy.MOVE_CLUE, piece.at, to)


def _backwaters(setting: Setting, start: Square) -> list[Square]:
    """Hiding places, by how far each is off the way home and from its neighbours. Worst first."""
    chart, places = chart_of(setting.board, (), ()), hiding_places(setting)

    def remoteness(place: Square) -> int:
        neighbours = sorted(chart[place][other] for other in places if other != place)
        return chart[place][start] + chart[setting.raft][place] + sum(neighbours[:NEIGHBOURS])

    return sorted((at for at in places if chart[at][start] < FAR), key=remoteness, reverse=True)


def _second_lies(knowledge: Knowledge, dice: Random) -> Iterator[Use]:
    if knowledge.day > 1 and _rivals_near(knowledge, knowledge.me.at) >= CROWD:
        yield Use(knowledge.me.name, Ploy.SECOND_LIE)


def _false_camps(knowledge: Knowledge, dice: Random) -> Iterator[Use]:
    """To be out of reach on the last day, on a square from which they could well walk home."""
    setting, me = knowledge.setting, knowledge.me
    if knowledge.day != setting.days - 1:
        return
    chart = chart_of(setting.board, (), ())
    quiet = [
        at
        for at in chart.around(me.at, setting.rules.day)
        if at not in setting.place_at
        and chart[setting.raft][at] <= setting.rules.day
        and setting.board.ground_at(at).landing
    ]
    for at in sorted(dice.sample(quiet, len(quiet)), key=partial(_rivals_near, knowledge)):
        yield Use(me.name, Ploy.FALSE_CAMP, at)


def _rivals_near(knowledge: Knowledge, square: Square) -> int:
    return sum(
        king_distance(at, square) <= knowledge.setting.rules.reach
        for name, at in knowledge.whereabouts.items()
        if at and name != knowledge.me.name
    )


_PLANS = {
    Ploy.ROADBLOCK: _roadblocks,
    Ploy.MOVE_CLUE: _moves,
    Ploy.FALSE_CAMP: _false_camps,
    Ploy.SECOND_LIE: _second_lies,
}
