"""How a route will go, as far as its traveller knows: delays, forks and searches (S3, S5, N4)."""

from collections import Counter, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from island.rules.actions import Investigate, Route
from island.rules.inputs import ForkAnswer
from island.rules.knowledge import Knowledge, Landmark
from island.rules.prompts import ForkPrompt, plan_choice
from island.rules.routes import Leg, Plan
from island.rules.scenario import Setting, Trigger
from island.rules.squares import Square


@dataclass(frozen=True, slots=True)
class Turn:
    """A fork at which the traveller has been asked today, and any answer."""

    prompt: ForkPrompt
    trigger: Trigger
    answer: ForkAnswer | None

    def follows(self, leg: Leg) -> bool:
        sets_off = leg.enters if self.trigger is Trigger.ENTER else leg.action == Investigate()
        return sets_off and leg.at == self.prompt.at


@dataclass(frozen=True, slots=True)
class Forecast:
    plan: Plan  # the legs that fit in the day, each with its clock after the known delays
    turns: tuple[Turn, ...]  # those on its way, in order
    cut_off: Route


def forecast(knowledge: Knowledge, plan: Plan, turns: Iterable[Turn] = ()) -> Forecast:
    footing, delays = knowledge.footing, roadblocks(knowledge)
    ahead, unmet, clock = deque(plan.legs), list(turns), footing.clock
    legs, met = [], []
    while ahead and clock + ahead[0].cost <= footing.dusk:
        leg = ahead.popleft()
        legs.append(replace(leg, clock=clock + leg.cost))
        clock += leg.cost + (delays[leg.at].delay if leg.enters and leg.at in delays else 0)
        if turn := next((each for each in unmet if each.follows(leg)), None):
            unmet.remove(turn)
            met.append(turn)
            clock = turn.prompt.clock
            if answer := turn.answer:
                onward = plan_choice(turn.prompt, footing, answer.choice, answer.route)
                ahead = deque(onward.legs) or ahead
    return Forecast(Plan(tuple(legs)), tuple(met), tuple(leg.action for leg in ahead))


def roadblocks(knowledge: Knowledge) -> dict[Square, Landmark]:
    """What is known to delay whoever enters. A first-only secret that is known is gone (S4)."""
    return {
        landmark.at: landmark
        for landmark in knowledge.landmarks
        if landmark.delay and landmark.trigger is Trigger.ENTER and not landmark.first_only
    }


def lairs(setting: Setting) -> list[Square]:
    """The squares that never count as searched."""
    return [place.at for place in setting.places if place.lair]


def needless_searches(knowledge: Knowledge, plan: Plan) -> Iterator[str]:
    """A warning for each square that the route would search a second time."""
    setting = knowledge.setting
    for at, times in Counter(leg.at for leg in plan.legs if leg.action == Investigate()).items():
        if at in knowledge.searches and at not in knowledge.me.leads:
            yield f"You have already searched {setting.describe(at)}, so expect no new clue there."
        elif times > 1 and at not in lairs(setting):
            yield f"This route searches {setting.describe(at)} more than once. Once is enough."
