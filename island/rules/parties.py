"""Who travels with whom, and who sees whom (T3-T6)."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from island.rules.events import Kind
from island.rules.gear import Effect
from island.rules.inputs import Joint
from island.rules.knowledge import Knowledge
from island.rules.ledger import Ledger
from island.rules.orders import Checked
from island.rules.prompts import CirclePrompt
from island.rules.refusals import Part
from island.rules.routes import Plan, plan_text
from island.rules.targets import distance_to

Tails = Mapping[str, str]
Circles = Mapping[str, tuple[str, ...]]


@dataclass(frozen=True, slots=True)
class Party:
    leader: str
    members: tuple[str, ...]  # the leader too, in cast order
    plan: Plan
    silent: bool = False  # the leader gave no legal order


def form_parties(
    ledger: Ledger,
    dawn: Mapping[str, Knowledge],
    queue: Mapping[str, Checked],
    joints: Iterable[Joint],
) -> tuple[list[Party], list[CirclePrompt]]:
    """The parties that can set out, in the order of the queue, and the circles that cannot yet."""
    tails = {who: order.order.tail for who, order in queue.items() if order.order.tail}
    circles = {who: circle for who in tails if (circle := _circle_of(who, tails))}
    for who in dawn:
        if (hidden := who in tails and who not in circles) != ledger.cast[who].hidden:
            ledger.change(who, hidden=hidden)
        if who in tails:
            ledger.spend_on(who, Effect.TAIL, distance_to(dawn[who], tails[who]))
            ledger.tell([who], Kind.TAILED, about=tails[who], others=_sees(who, tails, circles))

    plans = {who: queue[who].plan if who in queue else Plan() for who in dawn if who not in tails}
    follows = {who: target for who, target in tails.items() if who not in circles}
    decided = {circles[joint.lead]: joint for joint in joints if joint.lead in circles}
    for circle, joint in decided.items():
        if plan := _joint_plan(ledger, dawn[joint.lead], joint):
            plans[joint.lead] = plan
            follows |= {who: joint.lead for who in circle if who != joint.lead}
        else:
            plans |= dict.fromkeys(circle, Plan())
        for who in circle:
            rest = tuple(other for other in circle if other != who)
            ledger.tell([who], Kind.CIRCLE, about=joint.lead if plan else "", others=rest)

    led_by: dict[str, list[str]] = defaultdict(list)
    for who in dawn:
        led_by[_head(who, follows)].append(who)
    parties = [
        Party(leader, tuple(led_by[leader]), plans[leader], leader not in queue)
        for leader in dict.fromkeys([*queue, *dawn])
        if leader in plans
    ]
    return parties, [CirclePrompt(circle) for circle in set(circles.values()) - set(decided)]


def _joint_plan(ledger: Ledger, leader: Knowledge, joint: Joint) -> Plan | None:
    if not joint.agreed:
        return None
    plan = plan_text(joint.route, leader.footing)
    if plan.refusal:
        ledger.refuse(joint.lead, Part.JOINT, plan.refusal)
        return None
    ledger.pass_over(joint.lead, "joint route", plan.ignored)
    return plan


def _circle_of(who: str, tails: Tails) -> tuple[str, ...]:
    chain, ahead = {who}, tails.get(who)
    while ahead and ahead not in chain:
        chain.add(ahead)
        ahead = tails.get(ahead)
    return tuple(sorted(chain)) if ahead == who else ()


def _head(who: str, follows: Tails) -> str:
    while who in follows:
        who = follows[who]
    return who


def _sees(who: str, tails: Tails, circles: Circles) -> tuple[str, ...]:
    seen: set[str] = set()
    link = who
    while link in tails and link not in circles:
        link = tails[link]
        seen.add(link)
    seen |= {fellow for fellow, target in tails.items() if target in seen}
    return tuple(sorted(seen.union(circles.get(link, ())) - {who}))
