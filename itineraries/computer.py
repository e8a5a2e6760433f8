"""Entering the computer players' decisions. The caller holds the game's lock."""

from collections.abc import Iterable
from datetime import datetime
from random import Random

from island import bots
from island.models import Character, Day
from island.rules.accusations import accusation_fault
from island.rules.actions import route_text
from island.rules.knowledge import Knowledge
from island.rules.prompts import ForkPrompt
from island.viewing import knowledge_of, knowledge_of_each
from itineraries import prompts
from itineraries.accusations import accuse
from itineraries.deciding import Sender
from itineraries.models import Accusation
from itineraries.orders import place_order


def give_orders(day: Day, now: datetime) -> None:
    """For each computer player with no order yet, in an order that favours none of them."""
    ordered = set(day.itinerary_set.filter(dropped=False).values_list("character", flat=True))
    for character, knowledge in _players(day):
        if character.pk not in ordered:
            order = bots.choose_order(knowledge, _dice(character, day, "order"))
            place_order(day, Sender(character, None, now), knowledge, order.route, order.tail or "")


def answer_prompts(day: Day, now: datetime) -> None:
    for circle in day.prompts.filter(answered_at=None, fork=""):
        prompts.close_if_agreed(circle, now, None)  # a member may have passed to the computer
    for prompt in day.prompts.filter(answered_at=None).exclude(asked__computer=False):
        character, question = prompt.asked.all()[0], prompts.question_of(prompt)
        sender, knowledge = Sender(character, None, now), knowledge_of(character)
        dice = _dice(character, day, prompt.key)
        if isinstance(question, ForkPrompt):
            answer = bots.choose_at_fork(knowledge, question, dice)
            prompts.answer_fork(prompt, sender, answer.choice, answer.route)
        else:
            route = bots.choose_route(knowledge, knowledge.footing, dice)
            prompts.propose_route(prompt, sender, route_text(route))


def make_accusations(day: Day, now: datetime) -> None:
    spent = set(Accusation.objects.filter(day__game=day.game).values_list("character", flat=True))
    for character, knowledge in _players(day):
        names = bots.choose_accused(knowledge, _dice(character, day, "accusation"))
        if names and not accusation_fault(knowledge, names, spent=character.pk in spent):
            accuse(day, Sender(character, None, now), names)


def _players(day: Day) -> Iterable[tuple[Character, Knowledge]]:
    players = day.game.characters.filter(computer=True, written_out=False)
    queue = sorted(players, key=lambda player: _dice(player, day, "queue").random())
    return knowledge_of_each(day.game, queue).items()


def _dice(character: Character, day: Day, purpose: str) -> Random:
    return Random(f"{character.whim}/{day.number}/{purpose}")
