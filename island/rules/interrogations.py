"""Putting the day's interrogations, and publishing their answers (T7, T8)."""

from collections.abc import Iterable, Mapping

from island.rules.events import Event, Kind
from island.rules.gear import Effect
from island.rules.inputs import Reply
from island.rules.knowledge import Knowledge
from island.rules.ledger import Ledger
from island.rules.orders import Checked
from island.rules.questions import (
    are_approved,
    lies,
    reply_fault,
    true_answers,
    truthful_reply,
    wording,
)
from island.rules.refusals import Part
from island.rules.routes import Plan
from island.rules.targets import distance_to
from island.rules.world import Hearing, Statement


def put_questions(
    ledger: Ledger, dawn: Mapping[str, Knowledge], queue: Mapping[str, Checked]
) -> tuple[Hearing, ...]:
    hearings = []
    for who in sorted(queue):  # not in queue order, which is private
        target, questions = queue[who].target, queue[who].order.questions
        if not target:
            continue
        if not are_approved(questions):
            ledger.tell([who], Kind.LAPSED, about=target)
            continue
        ledger.spend_on(who, Effect.STICKS, distance_to(dawn[who], target))
        ledger.events.append(Event(Kind.INTERROGATION, who, (who, target), about=target))
        plan = _own_plan(queue.get(target))
        truths = tuple(true_answers(question, dawn[target], plan) for question in questions)
        hearings.append(Hearing(who, target, questions, truths, 1 + ledger.cast[target].second_lie))
        ledger.change(target, second_lie=False)
    return tuple(hearings)


def hear_answers(
    ledger: Ledger, hearings: Iterable[Hearing], replies: Iterable[Reply]
) -> tuple[Statement, ...]:
    setting, heard = ledger.scenario.setting, []
    latest = {(reply.who, reply.to): reply for reply in replies}
    for hearing in hearings:
        reply = latest.pop((hearing.target, hearing.who), None)
        if reply and (fault := reply_fault(setting, hearing, reply)):
            ledger.refuse(reply.who, Part.ANSWERS, fault)
            reply = None
        reply = reply or truthful_reply(hearing)
        heard.append(Statement(reply.who, hearing.questions, reply.answers))
        asked = [wording(setting, question) for question in hearing.questions]
        for question, answer in zip(asked, reply.answers, strict=True):
            ledger.announce(Kind.ANSWERED, reply.who, about=reply.to, title=question, text=answer)
        for number in lies(hearing, reply):
            ledger.note(Kind.LIED, reply.who, about=reply.to, title=asked[number - 1])
    for who, asker in latest:
        text = f"The answers from {who} are unused: {asker} put no questions to them."
        ledger.note(Kind.WARNING, who, text=text)
    return tuple(heard)


def _own_plan(standing: Checked | None) -> Plan | None:
    if standing is None:
        return Plan()
    return None if standing.order.tail else standing.plan
