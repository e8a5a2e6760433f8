"""Interrogations, by the templates alone: what to ask, and when to lie (T7, T8)."""

from random import Random

from island.bots.hunches import LYING
from island.bots.routes import DayPlan
from island.bots.tracks import tracks_of_each
from island.rules.forecast import lairs
from island.rules.inputs import Asking, Question, Reply
from island.rules.knowledge import Knowledge
from island.rules.questions import NO, QUESTIONS, YES, truthful_reply
from island.rules.scenario import Item
from island.rules.targets import legal_targets
from island.rules.world import Hearing

HOPE = 1.0  # how many useful answers it takes to be worth the Sticks


def choose_questions(plan: DayPlan, dice: Random) -> tuple[str, tuple[Question, ...]] | None:
    """Ask someone who has been where they have not, while there is time to act on the answers."""
    outlook, knowledge = plan.outlook, plan.outlook.knowledge
    if not (knowledge.has(Item.STICKS) and outlook.nights and knowledge.sightings):
        return None
    unknown = {
        place: order
        for order, place in enumerate(outlook.worth)
        if place not in plan.searched and place not in lairs(knowledge.setting)
    }
    asked = {question.at for said in knowledge.statements for question in said.questions}
    best, best_hope = None, HOPE * dice.uniform(0.5, 1.5)
    for target, seen in tracks_of_each(knowledge, legal_targets(knowledge, Item.STICKS)).items():
        news = sorted(unknown.keys() & seen.keys(), key=unknown.__getitem__)
        hopes = {at: seen[at] / (2 if at in asked else 1) for at in news}
        places = sorted(hopes, key=hopes.__getitem__, reverse=True)
        if (hope := sum(hopes[at] for at in places[:QUESTIONS])) > best_hope:
            best, best_hope = (target, places), hope
    if not best:
        return None
    target, places = best
    if knowledge.guilty:  # answers are public, so the murderer asks what is least likely to help
        places = places[-QUESTIONS:]
    questions = [Question(Asking.CLUE, place) for place in places[:QUESTIONS]]
    # A witness who answers twice alike has told the truth, having only the one lie.
    questions += [questions[0], Question(Asking.STOP)]
    return target, tuple(questions[:QUESTIONS])


def choose_reply(knowledge: Knowledge, hearing: Hearing, dice: Random) -> Reply:
    """Everyone who listens is a rival, so deny a clue or invent one.

    The guilty lie no more often than the innocent. Always to lie would tell as much as never to.
    """
    reply = truthful_reply(hearing)
    answers = list(reply.answers)
    telling = [
        number
        for number, question in enumerate(hearing.questions)
        if question.kind is Asking.CLUE
        and answers[number] in (YES, NO)
        and hearing.questions.count(question) == 1
    ]
    for _ in range(hearing.lies):
        if telling and dice.random() < LYING:
            telling.remove(lie := dice.choice(telling))
            answers[lie] = NO if answers[lie] == YES else YES
    return Reply(reply.who, reply.to, tuple(answers))
