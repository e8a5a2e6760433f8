"""Checking a route against what its traveller knows (M7)."""

from dataclasses import dataclass
from functools import lru_cache

from island.rules.actions import Action, Footing, Move, Route, Take, route_text
from island.rules.clock import STEP, in_steps, step_of
from island.rules.phrases import a_or_an
from island.rules.reader import read_route
from island.rules.refusals import Refusal, Why
from island.rules.squares import Square, square_at


@dataclass(frozen=True, slots=True)
class Leg:
    """An action, where it leaves the traveller, its cost, and the clock if nothing delays it."""

    action: Action
    at: Square
    cost: int
    clock: int
    fork: str | None = None
    label: str = ""

    @property
    def enters(self) -> bool:
        return isinstance(self.action, (Move, Take))

    @property
    def step(self) -> int:
        return step_of(self.clock)


@dataclass(frozen=True, slots=True)
class Plan:
    """A route as far as it is legal. With a refusal, `legs` are those before the fault.

    With a `doubt`, the route is whole and legal, and is refused only for want of confirming.
    """

    legs: tuple[Leg, ...] = ()
    refusal: Refusal | None = None
    ignored: tuple[str, ...] = ()
    doubt: str = ""

    @property
    def route(self) -> Route:
        return tuple(leg.action for leg in self.legs)

    def ends(self, start: Square) -> Square:
        return self.legs[-1].at if self.legs else start


def plan_text(text: str, footing: Footing) -> Plan:
    reading = read_route(text, footing)
    plan = plan_route(reading.route, footing)
    if not (reading.refusal or reading.ignored):
        return plan
    if reading.doubt and plan.refusal:
        # A reading that could not be walked is not worth confirming.
        message = f"{reading.doubt} Read as “{route_text(reading.route)}”, it is not legal."
        refusal = Refusal(Why.UNREADABLE, f"{message} {plan.refusal.message}")
        return Plan(plan.legs, refusal, reading.ignored)
    return Plan(plan.legs, reading.refusal or plan.refusal, reading.ignored, reading.doubt)


def plan_route(route: Route, footing: Footing) -> Plan:
    legs: list[Leg] = []
    here, clock = footing.start, footing.clock
    for action in route:
        leg = _leg(action, here, clock, footing)
        if not isinstance(leg, Leg):
            where = f"Step {step_of(clock + STEP)} ({action})"
            return Plan(tuple(legs), Refusal(leg, f"{where}: {_explain(leg, here, footing)}"))
        if leg.clock > footing.dusk:
            return Plan(tuple(legs), Refusal(Why.TOO_LONG, _too_long(leg, clock, footing)))
        legs.append(leg)
        here, clock = leg.at, leg.clock
    return Plan(tuple(legs))


def _leg(action: Action, here: Square, clock: int, footing: Footing) -> Leg | Why:
    if isinstance(action, Move):
        if cost := footing.board.exits(here, footing.ignored).get(action.to):
            return _move(action.to, cost, clock + cost)
        fault = footing.board.fault(here, action.to, footing.ignored)
        assert fault
        return fault
    if isinstance(action, Take):
        way = footing.passage(action.passage, here)
        if not way:
            return Why.UNKNOWN_PASSAGE
        return Leg(action, way.to, way.cost, clock + way.cost, way.fork, way.label)
    return Leg(action, here, STEP, clock + STEP)


@lru_cache(maxsize=8192)
def _move(to: Square, cost: int, clock: int) -> Leg:
    return Leg(Move(to), to, cost, clock)


def _explain(why: Why, here: Square, footing: Footing) -> str:
    corner = square_at(footing.board.height - 1, footing.board.width - 1)
    cliff, river = a_or_an(footing.rules.words.cliff), footing.board.ground_at(here).name
    return {
        Why.OFF_MAP: f"that square is not on the map, which runs from A1 to {corner}.",
        Why.NOT_ADJACENT: f"that square is not next to {here}. List every square on the way.",
        Why.CLIFF: f"{cliff} blocks the way from {here}. Go round it.",
        Why.RIVER: (
            f"both it and {here} are {river}. You can cross {a_or_an(river)} but not follow it."
        ),
        Why.UNKNOWN_PASSAGE: f"you know of no such passage from {here}.",
    }[why]


def _too_long(leg: Leg, clock: int, footing: Footing) -> str:
    left = footing.dusk - clock
    message = (
        f"Step {leg.step} ({leg.action}): the day is too short. This takes {in_steps(leg.cost)}, "
        f"and by then you have {in_steps(left) if left > 0 else 'none'} left."
    )
    if footing.clock:
        message += f" This route starts with {in_steps(footing.clock)} already gone."
    return message
