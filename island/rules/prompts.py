"""The questions that hold a day up, and the checking of their answers (S5, S7, T5)."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from island.rules.actions import Footing, Take, route_text
from island.rules.clock import in_steps
from island.rules.inputs import CARRY_ON, ForkAnswer
from island.rules.reader import read_route
from island.rules.refusals import Refusal, Why
from island.rules.routes import Leg, Plan, plan_text
from island.rules.squares import Square

TAKES_NO_ROUTE = (
    "That choice leads nowhere new, so the rest of your route cannot be changed. "
    "Send the choice alone."
)


@dataclass(frozen=True, slots=True)
class Offer:
    """An option as the leader sees it before choosing: not what it gives."""

    id: str
    label: str
    to: Square | None
    cost: int
    fits: bool


@dataclass(frozen=True, slots=True)
class ForkPrompt:
    who: str
    fork: str
    at: Square
    clock: int
    offers: tuple[Offer, ...]
    title: str = ""
    rest: str = ""  # the route that carrying on would follow

    def onward(self, footing: Footing) -> dict[str, Footing]:
        """Where and when the new route would start, for each passage that fits."""
        return {
            offer.id: replace(footing, start=offer.to, clock=self.clock + offer.cost)
            for offer in self.offers
            if offer.to and offer.fits
        }


@dataclass(frozen=True, slots=True)
class CirclePrompt:
    circle: tuple[str, ...]  # sorted

    @property
    def who(self) -> str:
        return self.circle[0]


Prompt = ForkPrompt | CirclePrompt
Asker = Callable[[ForkPrompt], ForkAnswer]


def plan_choice(prompt: ForkPrompt, footing: Footing, choice: str, route: str) -> Plan:
    """The passage and the new route. There are no legs for a choice that leads nowhere."""
    if choice == CARRY_ON:
        return Plan()
    offer = next((offer for offer in prompt.offers if offer.id == choice), None)
    if offer is None:
        return Plan(refusal=Refusal(Why.UNKNOWN_PASSAGE, f"This fork has no option “{choice}”."))
    if not offer.fits:
        message = f"That way takes {in_steps(offer.cost)}, which is more than is left of the day."
        return Plan(refusal=Refusal(Why.TOO_LONG, message))
    if offer.to is None:
        return Plan()
    arrival = prompt.onward(footing)[offer.id]
    passage = Leg(Take(offer.id), offer.to, offer.cost, arrival.clock, prompt.fork, offer.label)
    onward = plan_text(route, arrival)
    return replace(onward, legs=(passage, *onward.legs))


def stray_route(prompt: ForkPrompt, footing: Footing, choice: str, route: str) -> Refusal | None:
    """Only a passage takes a route (S5). Any other choice may repeat the rest of the old one."""
    if not route.strip() or choice in prompt.onward(footing):
        return None
    reading = read_route(route, replace(footing, start=prompt.at, clock=prompt.clock))
    is_the_rest = not reading.refusal and route_text(reading.route) == prompt.rest
    return None if is_the_rest else Refusal(Why.UNREADABLE, TAKES_NO_ROUTE)
