"""Today's part of the tour, ending where the night is best spent; and the choice at a fork."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from island.bots.camps import STRANDED, exposure, night_in_the_open, shelters
from island.bots.outlook import Outlook
from island.bots.tour import plan_tour
from island.bots.tracks import on_the_way
from island.rules.actions import Footing, Investigate, Route, route_text
from island.rules.clock import STEP
from island.rules.inputs import CARRY_ON, ForkAnswer
from island.rules.knowledge import Knowledge
from island.rules.prompts import ForkPrompt, Offer
from island.rules.squares import Square

A_GIFT = 0.5  # in clues
A_CLUE = 8  # in half steps


class Progress(NamedTuple):
    """A route so far."""

    route: Route
    at: Square
    left: int  # of today
    searched: tuple[Square, ...]


@dataclass(frozen=True, slots=True)
class DayPlan:
    outlook: Outlook
    tour: list[Square]
    route: Route
    searched: tuple[Square, ...]  # today


def plan_day(knowledge: Knowledge, dice: Random) -> DayPlan:
    return _plan(Outlook(knowledge, knowledge.footing), dice)


def choose_route(knowledge: Knowledge, footing: Footing, dice: Random) -> Route:
    return _plan(Outlook(knowledge, footing), dice).route


def _plan(outlook: Outlook, dice: Random) -> DayPlan:
    tour = plan_tour(outlook, dice)
    stages = [Progress((), outlook.footing.start, outlook.today, ())]
    for place in tour:
        stages.append(_go(outlook, stages[-1], place))
        if place not in stages[-1].searched:
            break
    else:
        stages.append(_go(outlook, stages[-1], outlook.raft))
    best = _best_camp(outlook, tour, stages) if outlook.nights else stages[-1]
    return DayPlan(outlook, tour, best.route, best.searched)


def _go(outlook: Outlook, so_far: Progress, goal: Square) -> Progress:
    """As far towards it as the day allows, and search it if there is time and reason."""
    route, (_, at, left, searched) = list(so_far.route), so_far
    for action, to, cost in outlook.chart.way(at, goal, outlook.delays):
        if cost - outlook.delays.get(to, 0) > left:  # a delay may run past dusk (S3)
            break
        route.append(action)
        at, left = to, left - cost
    if at == goal and left >= STEP and goal in outlook.worth and goal not in searched:
        return Progress((*route, Investigate()), at, left - STEP, (*searched, goal))
    return Progress(tuple(route), at, left, searched)


def _best_camp(outlook: Outlook, tour: list[Square], stages: list[Progress]) -> Progress:
    night = night_in_the_open(outlook)

    def cost(camp: Progress) -> float:
        """In half steps: the rest of the tour, and the night."""
        at, onward = camp.at, 0
        for place in tour:
            if place not in camp.searched:
                at, onward = place, onward + outlook.chart[place][at] + STEP
        onward += outlook.home[at]
        extra = sum(outlook.worth[place] for place in camp.searched if place not in tour)
        stranded = outlook.home[camp.at] > outlook.nights * outlook.day
        # What is left for the last day counts twice, since that day is a race.
        late = max(outlook.home[camp.at] - (outlook.nights - 1) * outlook.day, 0)
        return (
            onward
            + late
            + night * exposure(outlook, camp.at)
            + STRANDED * stranded
            - A_CLUE * extra
        )

    return min(_camps(outlook, stages), key=cost)


def _camps(outlook: Outlook, stages: list[Progress]) -> Iterator[Progress]:
    """Press on, or turn aside for shelter or for home after one of today's last searches."""
    yield stages[-1]
    goals = shelters(outlook)
    for stage in stages[-3:-1]:
        around = outlook.chart.around(stage.at, outlook.footing.dusk)
        for goal in goals:
            if goal in around and around[goal] <= stage.left:
                yield _go(outlook, stage, goal)
        if outlook.nights == 1:
            yield _go(outlook, stage, outlook.raft)


def choose_at_fork(knowledge: Knowledge, prompt: ForkPrompt, dice: Random) -> ForkAnswer:
    """Take a passage if the rest of the game looks better from its far end, or else any gift."""
    dawn = knowledge.footing
    # Knowledge is as it was at dawn, so today's searches are told from the time that has gone.
    passed = on_the_way(dawn.board, dawn.places, dawn.start, prompt.at, prompt.clock - dawn.clock)

    def prospect(footing: Footing) -> tuple[float, Route]:
        outlook = Outlook(knowledge, footing)
        for place in passed:
            outlook.worth.pop(place, None)
        plan, away = _plan(outlook, dice), outlook.home[footing.start]
        if not plan.tour:  # with nothing to stop for, nearer home is better
            return -away / A_CLUE, plan.route
        return sum(outlook.worth[place] for place in plan.tour), plan.route

    gift = _best_gift(knowledge, prompt, dice)
    answer = ForkAnswer(prompt.who, prompt.fork, gift.id if gift else CARRY_ON)
    if not (passages := prompt.onward(dawn)):
        return answer
    best = prospect(replace(dawn, start=prompt.at, clock=prompt.clock))[0] + A_GIFT * bool(gift)
    for choice, onward in passages.items():
        worth, route = prospect(onward)
        if worth > best:
            best, answer = worth, ForkAnswer(prompt.who, prompt.fork, choice, route_text(route))
    return answer


def _best_gift(knowledge: Knowledge, prompt: ForkPrompt, dice: Random) -> Offer | None:
    """Only its label says what a gift is, so they pass over one that names Stuff they have."""
    gifts = [offer for offer in prompt.offers if not offer.to]
    stuff, item = knowledge.me.stuff, knowledge.setting.rules.item
    held = [*stuff, *(item[each].name.lower() for each in stuff if each in item)]
    new = [gift for gift in gifts if not any(name in gift.label.lower() for name in held)]
    return dice.choice(new or gifts) if gifts else None
