"""Which order stands for each character, and its place in the queue (M8, M9, T2)."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from island.rules.inputs import Order
from island.rules.knowledge import Knowledge
from island.rules.ledger import Ledger
from island.rules.questions import questions_fault
from island.rules.refusals import Part, Refusal
from island.rules.routes import Plan, plan_text
from island.rules.scenario import Item
from island.rules.targets import absent, target_fault


@dataclass(frozen=True, slots=True)
class Checked:
    """An order with its reading. Only `refusal` keeps it from standing."""

    order: Order
    plan: Plan
    refusal: Refusal | None = None
    interrogation_refusal: Refusal | None = None

    @property
    def target(self) -> str | None:
        """Whom it lawfully interrogates."""
        return None if self.refusal or self.interrogation_refusal else self.order.interrogate

    def travels_like(self, other: "Checked") -> bool:
        """Whether replacing one with the other keeps the place in the queue."""
        return (self.order.tail, self.plan.route) == (other.order.tail, other.plan.route)


def check_order(knowledge: Knowledge, order: Order) -> Checked:
    if knowledge.me.written_out:
        return Checked(order, Plan(), absent(knowledge.setting, order.who))
    if order.tail:
        plan, refusal = Plan(), target_fault(knowledge, order.tail, Item.TAIL)
    else:
        plan = plan_text(order.route, knowledge.footing)
        refusal = plan.refusal
    if refusal or not order.interrogate:
        return Checked(order, plan, refusal)
    fault = target_fault(knowledge, order.interrogate, Item.STICKS)
    return Checked(order, plan, None, fault or questions_fault(knowledge.setting, order.questions))


def queue_up(checked: Iterable[Checked]) -> dict[str, Checked]:
    """The orders that stand, in the order of the queue."""
    queue: dict[str, Checked] = {}
    for latest in checked:
        who = latest.order.who
        if not latest.refusal:
            if who in queue and not latest.travels_like(queue[who]):
                del queue[who]
            queue[who] = latest
    return queue


def take_orders(
    ledger: Ledger, dawn: Mapping[str, Knowledge], orders: Iterable[Order]
) -> dict[str, Checked]:
    checked = []
    for order in orders:
        if order.who in dawn:
            result = check_order(dawn[order.who], order)
        else:
            result = Checked(order, Plan(), absent(ledger.scenario.setting, order.who))
        if result.refusal:
            ledger.refuse(order.who, Part.TAIL if order.tail else Part.ROUTE, result.refusal)
        if result.interrogation_refusal:
            ledger.refuse(order.who, Part.INTERROGATE, result.interrogation_refusal)
        checked.append(result)
    return queue_up(checked)
