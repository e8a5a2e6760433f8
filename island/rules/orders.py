"""Which order stands for each character, and its place in the queue (M8, M9, T2)."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from island.rules.decisions import Ask, Scheme, Tail, Travel
from island.rules.inputs import Order, Use
from island.rules.knowledge import Knowledge
from island.rules.ledger import Ledger
from island.rules.messages import Wanted, read_message
from island.rules.questions import questions_fault
from island.rules.refusals import Part, Refusal
from island.rules.routes import Plan, plan_text
from island.rules.scenario import Item, Setting
from island.rules.targets import absent, target_fault


@dataclass(frozen=True, slots=True)
class Checked:
    """An order with its reading. Only `refusal` keeps it from standing."""

    order: Order
    plan: Plan
    refusal: Refusal | None = None
    interrogation_refusal: Refusal | None = None
    use: Use | None = None  # of a power, if its message had one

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
    if order.message is not None:
        return _check_message(knowledge, order.message, Order(order.who))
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


def check_orders(
    setting: Setting, dawn: Mapping[str, Knowledge], orders: Iterable[Order]
) -> Iterator[Checked]:
    """A message that has only questions, or withdraws them, keeps the route or tail that stands."""
    standing: dict[str, Order] = {}
    for order in orders:
        who = order.who
        if who not in dawn:
            checked = Checked(order, Plan(), absent(setting, who))
        elif order.message is not None and who in standing:
            checked = _check_message(dawn[who], order.message, standing[who])
        else:
            checked = check_order(dawn[who], order)
        if not checked.refusal:
            standing[who] = checked.order
        yield checked


def take_orders(
    ledger: Ledger, dawn: Mapping[str, Knowledge], orders: Iterable[Order]
) -> dict[str, Checked]:
    return queue_orders(ledger, list(check_orders(ledger.scenario.setting, dawn, orders)))


def queue_orders(ledger: Ledger, checked: Sequence[Checked]) -> dict[str, Checked]:
    for result in checked:
        order = result.order
        if result.refusal:
            ledger.refuse(order.who, Part.TAIL if order.tail else Part.ROUTE, result.refusal)
        else:
            ledger.pass_over(order.who, "order", result.plan.ignored)
        if result.interrogation_refusal:
            ledger.refuse(order.who, Part.INTERROGATE, result.interrogation_refusal)
    return queue_up(checked)


def _check_message(knowledge: Knowledge, text: str, standing: Order) -> Checked:
    """Its `order` is what was read, and has a `message` still only if nothing could be."""
    message = read_message(text, knowledge, Wanted(order=True))
    if message.refusal:
        return Checked(Order(standing.who, message=text), Plan(), message.refusal)
    order, use = Order(standing.who, standing.route, standing.tail), None
    for decision in message.decisions:
        match decision:
            case Travel(route):
                order = replace(order, route=route, tail=None)
            case Tail(target):
                order = replace(order, route="", tail=target)
            case Ask(target, questions):
                order = replace(order, interrogate=target, questions=questions)
            case Scheme(ploy, at, to):
                use = Use(order.who, ploy, at, to)
    if use and len(message.decisions) == 1:
        order = standing
    checked = check_order(knowledge, order)
    return replace(checked, plan=replace(checked.plan, ignored=message.ignored), use=use)
