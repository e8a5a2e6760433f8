"""Computer players. Each decides from one character's knowledge and its own dice, nothing else.

They keep no memory but that knowledge, so one can take over any seat on any day. Each morning:

    hunches     what a search of each place is worth, by their own finds and what others said
    outlook     how long they have, by `nerve`, and how far things are, by `chart`
    tour        the best round of places between here and the raft, over all the days left
    camps       where along it to spend tonight
    routes      today's part, as a route, and the choice at a fork
    tails       whether to follow somebody instead
    questions   whom to interrogate, and what to answer
    nerve       when to accuse
    schemes     the murderer's powers

`tracks` reads the bulletins for where the others have been.

The murderer plans by the same steps, since any other way of travelling would give them away.
"""

from dataclasses import replace
from random import Random

from island.bots.nerve import choose_accused
from island.bots.questions import choose_questions, choose_reply
from island.bots.routes import choose_at_fork, choose_route, plan_day
from island.bots.schemes import choose_power
from island.bots.tails import choose_tail
from island.rules.actions import route_text
from island.rules.inputs import Order
from island.rules.knowledge import Knowledge

__all__ = [
    "choose_accused",
    "choose_at_fork",
    "choose_order",
    "choose_power",
    "choose_reply",
    "choose_route",
]


def choose_order(knowledge: Knowledge, dice: Random) -> Order:
    me, plan = knowledge.me.name, plan_day(knowledge, dice)
    tail = choose_tail(plan, dice)
    order = Order(me, tail=tail) if tail else Order(me, route_text(plan.route))
    if asking := choose_questions(plan, dice):
        return replace(order, interrogate=asking[0], questions=asking[1])
    return order
