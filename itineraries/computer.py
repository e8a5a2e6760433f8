"""Entering the computer players' decisions. The caller holds the game's lock, but to plan."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from random import Random

from django.db.models import Exists, OuterRef

from island import bots
from island.models import Character, Day
from island.rules.accusations import accusation_fault
from island.rules.actions import route_text
from island.rules.decisions import Scheme
from island.rules.inputs import Order
from island.rules.knowledge import Knowledge
from island.rules.powers import powers_left
from island.rules.prompts import ForkPrompt
from island.viewing import knowledge_of, knowledge_of_each
from itineraries import prompts
from itineraries.accusations import accuse
from itineraries.deciding import Sender
from itineraries.interrogations import ask, interrogation_by
from itineraries.models import Accusation
from itineraries.orders import place_order, receipts, standing
from itineraries.powers import place_power
from itineraries.testimony import answer, testimony_for

Plans = Mapping[Character, tuple[Knowledge, Order]]


def plan_orders(day: Day) -> Plans:
    """The slow part of `give_orders`. It writes nothing, so it can come before the lock."""
    return {who: (knowledge, _plan(who, day, knowledge)) for who, knowledge in _players(day)}


def _plan(character: Character, day: Day, knowledge: Knowledge) -> Order:
    return bots.choose_order(knowledge, _dice(character, day, "order"))


def give_orders(day: Day, now: datetime, plans: Plans | None = None) -> None:
    """For each computer player with no legal order, in an order that favours none of them."""
    for character, knowledge in _players(day):
        if standing(versions := receipts(character, knowledge)):
            continue
        planned_on, order = (plans or {}).get(character, (None, None))
        if not order or planned_on != knowledge:  # a ruling may have come in between
            order = _plan(character, day, knowledge)
        place_order(day, Sender(character, None, now), knowledge, order.route, order.tail or "")
        # Questions that a player left with the seat stand. A late entry is a narrator's power.
        if order.interrogate and not (versions or interrogation_by(character, day.number)):
            sender = Sender(character, None, now, by_narrator=True)
            ask(day, sender, order.interrogate, order.questions)
        if powers_left(knowledge) and not (versions or day.poweruse_set.exists()):
            _use_power(day, Sender(character, None, now), knowledge)


def _use_power(day: Day, sender: Sender, knowledge: Knowledge) -> None:
    if use := bots.choose_power(knowledge, _dice(sender.character, day, "power")):
        place_power(day, sender, Scheme(use.ploy, use.at, use.to))


def think_again(day: Day, now: datetime) -> None:
    """Forget all but each one's first order, so that a withdrawn ruling leaves no mark on them."""
    orders = day.itinerary_set.filter(dropped=False, character__computer=True)
    earlier = orders.filter(character=OuterRef("character"), sequence__lt=OuterRef("sequence"))
    orders.filter(Exists(earlier), entered_by=None).update(dropped=True)
    day.prompts.filter(answered_by=None).exclude(asked__computer=False).delete()
    day.jointvote_set.filter(entered_by=None).delete()
    give_orders(day, now)


def answer_prompts(day: Day, now: datetime) -> None:
    for circle in day.prompts.filter(answered_at=None, fork=""):
        prompts.close_if_agreed(circle, now, None)  # a member may have passed to the computer
    for prompt in day.prompts.filter(answered_at=None).exclude(asked__computer=False):
        character, question = prompt.asked.all()[0], prompts.question_of(prompt)
        sender, knowledge = Sender(character, None, now), knowledge_of(character, as_ruled=True)
        dice = _dice(character, day, prompt.key)
        if isinstance(question, ForkPrompt):
            chosen = bots.choose_at_fork(knowledge, question, dice)
            prompts.answer_fork(prompt, sender, chosen.choice, chosen.route)
        else:
            route = bots.choose_route(knowledge, knowledge.footing, dice)
            prompts.propose_route(prompt, sender, route_text(route))


def make_accusations(day: Day, now: datetime) -> None:
    """And answer interrogations, which are heard at the same time."""
    spent = set(Accusation.objects.filter(day__game=day.game).values_list("character", flat=True))
    for character, knowledge in _players(day):
        _answer_questions(day, Sender(character, None, now), knowledge)
        names = bots.choose_accused(knowledge, _dice(character, day, "accusation"))
        if names and not accusation_fault(knowledge, names, spent=character.pk in spent):
            accuse(day, Sender(character, None, now), names)


def _answer_questions(day: Day, sender: Sender, knowledge: Knowledge) -> None:
    """Free text, put before the seat passed to the computer, is left to the narrators (T8)."""
    for hearing in knowledge.hearings:
        given = testimony_for(sender.character, day.number, hearing.who)
        if hearing.questions and all(hearing.truths) and not given:
            dice = _dice(sender.character, day, f"answers/{hearing.who}")
            answer(day, sender, bots.choose_reply(knowledge, hearing, dice))


def _players(day: Day) -> Iterable[tuple[Character, Knowledge]]:
    players = day.game.characters.filter(computer=True, written_out=False)
    queue = sorted(players, key=lambda player: _dice(player, day, "queue").random())
    return knowledge_of_each(day.game, queue, as_ruled=True).items()


def _dice(character: Character, day: Day, purpose: str) -> Random:
    return Random(f"{character.whim}/{day.number}/{purpose}")
