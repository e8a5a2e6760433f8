"""The one road for a person's decisions, whether from a form, the desk or a message.

Text is read here, once, before the write lock is taken. What is stored and played is the reading.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from django.db import transaction
from django.utils import timezone

from island.locking import RefusedError
from island.models import Day
from island.rules.actions import route_text
from island.rules.decisions import (
    Accuse,
    Agree,
    Answer,
    Ask,
    Choose,
    Decision,
    Decline,
    Propose,
    Scheme,
    Tail,
    Travel,
    Withdraw,
)
from island.rules.knowledge import Knowledge
from island.rules.messages import Wanted, tell_decision
from island.rules.prompts import ForkPrompt
from itineraries import (
    accusations,
    disclosure,
    interrogations,
    orders,
    powers,
    prompts,
    rulings,
    submissions,
    testimony,
    voiding,
)
from itineraries.cycle import resolve_again
from itineraries.deciding import Sender
from itineraries.models import Prompt
from itineraries.occasion import Occasion
from itineraries.readings import plan_choice, plan_text, read_message, stray_route
from itineraries.results import Accepted, Code, NeedsConfirming, Refused, Result

_FINAL = "An accusation cannot be taken back."

_Write = Callable[[], Result]  # what is left to do once a text has been read


@dataclass(frozen=True, slots=True)
class _Reading:
    typed: str
    text: str  # what the sender would be asked to confirm
    parts: Sequence[tuple[Day, Decision]]
    passed_over: tuple[str, ...] = ()
    doubt: str = ""
    fork: ForkPrompt | None = None
    replaces: str = ""


def decide(
    sender: Sender, day: Day, decision: Decision, *, confirmed: str = "", read_back: bool = False
) -> Result:
    """`confirmed` is a reading that the sender has seen and agreed to.

    With `read_back`, even a sure route needs confirming if it was pasted rather than typed.
    """
    return _on_either_dawn(sender, lambda each: _decide(each, day, decision, confirmed, read_back))


def _decide(
    sender: Sender, day: Day, decision: Decision, confirmed: str, read_back: bool
) -> _Write:
    knowledge = sender.knowledge()
    try:
        reading = _read(sender, knowledge, day, decision)
    except RefusedError as error:
        typed = tell_decision(knowledge.setting, decision)
        return partial(submissions.keep, sender, day, [decision], typed, _refused(error))
    pasted = bool(reading.passed_over) or "\n" in reading.typed
    unconfirmed = bool(reading.doubt or (read_back and pasted)) and confirmed != reading.text

    def write() -> Result:
        result = _take(sender, knowledge, reading, unconfirmed=unconfirmed)
        if reading.doubt or reading.passed_over or isinstance(result, Refused):
            submissions.keep(sender, day, [decision], reading.typed, result)
        return result

    return write


def decide_message(
    sender: Sender, text: str, *, confirmed: str = "", wanted: Wanted | None = None
) -> Result:
    """Take whatever a player's whole message decides.

    A caller that gives `wanted` vouches that the message is for today, and is whole.
    """
    return _on_either_dawn(sender, lambda each: _decide_message(each, text, confirmed, wanted))


def read_ahead(sender: Sender, text: str, wanted: Wanted | None = None) -> None:
    """For a caller that will hold the lock when it calls `decide_message`."""
    _decide_message(sender, text, "", wanted)
    if _day_with_two_dawns(sender):
        _decide_message(replace(sender, as_ruled=True), text, "", wanted)


def _day_with_two_dawns(sender: Sender) -> Day | None:
    return disclosure.day_with_unseen_rulings(sender.character.game) if sender.by_narrator else None


def _on_either_dawn(sender: Sender, read: Callable[[Sender], _Write]) -> Result:
    """What a narrator enters may be meant for the dawn as ruled, or as its player was shown it.

    A refusal tells only of the second. What is legal there alone is taken, and then voided.
    """
    as_shown = read(sender)
    if not (day := _day_with_two_dawns(sender)):
        with transaction.atomic():
            return as_shown()
    as_ruled = read(replace(sender, as_ruled=True))
    with transaction.atomic():
        with transaction.atomic():
            if _is_whole(result := as_ruled()):
                return result
            transaction.set_rollback(True)
        known = voiding.troubles(day.game)
        if isinstance(result := as_shown(), Accepted):
            rulings.play_on(day, timezone.now(), known)
        return result


def _is_whole(result: Result) -> bool:
    taken = result.would_be if isinstance(result, NeedsConfirming) else result
    return isinstance(taken, Accepted) and not taken.refused


def _decide_message(sender: Sender, text: str, confirmed: str, wanted: Wanted | None) -> _Write:
    knowledge = sender.knowledge()
    occasion = Occasion(sender, knowledge)
    vouched_for = wanted is not None
    if untimely := occasion.refusal(vouched_for=vouched_for):
        return lambda: untimely
    wanted = wanted or occasion.wanted()
    message = read_message(text, knowledge, wanted)
    if message.refusal and not message.doubt:
        refused = Refused(message.refusal.why, message.refusal.message)
        return partial(submissions.keep, sender, occasion.day, (), text, refused)
    replaces, doubt = ("", "") if vouched_for else _replacing(sender, knowledge, message.decisions)
    parts = [(occasion.day_for(each), each) for each in message.decisions]
    told, doubt = _told(knowledge, message.decisions, wanted.fork), message.doubt or doubt
    reading = _Reading(text, told, parts, message.ignored, doubt, wanted.fork, replaces)

    def write() -> Result:
        result = _take(sender, knowledge, reading, unconfirmed=bool(doubt) and confirmed != told)
        return submissions.keep(sender, occasion.day, message.decisions, text, result)

    return write


def _replacing(
    sender: Sender, knowledge: Knowledge, decisions: Sequence[Decision]
) -> tuple[str, str]:
    """The order that these would replace, and a doubt if they may be only an afterthought to it."""
    new = next((each for each in decisions if isinstance(each, Travel | Tail)), None)
    if not new:
        return "", ""
    who = sender.character
    sooner = orders.versions_of(who, knowledge.day).filter(received_at__lte=sender.at)
    old = orders.standing(orders.last_receipts_of_each(sooner, {who: knowledge})[who])
    if not old or old.itinerary.summary == tell_decision(knowledge.setting, new):
        return "", ""
    if isinstance(new, Travel):
        legs = plan_text(new.route, knowledge.footing).legs
        is_fragment = len(legs) == 1 or not any(leg.enters for leg in legs)
        if is_fragment and len(old.checked.plan.legs) != 1:
            return old.itinerary.summary, "So short a route would replace the whole order."
    return old.itinerary.summary, ""


def _read(sender: Sender, knowledge: Knowledge, day: Day, decision: Decision) -> _Reading:
    if not isinstance(decision, Travel | Propose | Choose):
        told = tell_decision(knowledge.setting, decision)
        doubt = _FINAL if isinstance(decision, Accuse) else ""
        return _Reading(told, told, [(day, decision)], doubt=doubt)
    fork = None
    if isinstance(decision, Choose):
        question = prompts.question_of(_prompt(sender, day, decision.fork))
        assert isinstance(question, ForkPrompt)
        fork = question
        plan = plan_choice(fork, knowledge.footing, decision.choice, decision.route)
        route, typed = plan.route[1:], f"{decision.choice}: {decision.route}"
        if not plan.legs:  # no passage is taken, and the write refuses any route but the old one
            stray_route(fork, knowledge.footing, decision.choice, decision.route)  # read it now
            return _Reading(typed, "", [(day, decision)], fork=fork)
    else:
        plan = plan_text(decision.route, knowledge.footing)
        route, typed = plan.route, decision.route
    if plan.refusal and not plan.doubt:  # the write says why, unless it is late or closed too
        return _Reading(typed, "", [(day, decision)])
    text = route_text(route)
    parts = [(day, replace(decision, route=text))]
    return _Reading(typed, text, parts, plan.ignored, plan.doubt, fork)


def _take(sender: Sender, knowledge: Knowledge, reading: _Reading, *, unconfirmed: bool) -> Result:
    """An unconfirmed reading is written and taken back, so nobody confirms what would fail."""
    with transaction.atomic():
        taken, refused = _write_all(sender, reading)
        if not taken:
            return refused[0]
        decisions = tuple(decision for _, decision in taken)
        told = _told(knowledge, decisions, reading.fork)
        accepted = Accepted(told, decisions, reading.passed_over, tuple(refused), reading.replaces)
        if unconfirmed:
            transaction.set_rollback(True)
            return NeedsConfirming(reading.text, reading.doubt, accepted)
        for day in {day for day, _ in taken} if sender.by_narrator else ():
            resolve_again(day, timezone.now())
    return accepted


def _write_all(
    sender: Sender, reading: _Reading
) -> tuple[list[tuple[Day, Decision]], list[Refused]]:
    """A refused route or tail takes its questions and its power with it (T2, P1)."""
    taken, refused, grounded = [], [], False
    for day, decision in sorted(reading.parts, key=lambda part: isinstance(part[1], Ask | Scheme)):
        if grounded and isinstance(decision, Ask | Scheme):
            continue
        try:
            _write(sender, day, decision, reading)
            taken.append((day, decision))
        except RefusedError as error:
            refused.append(_refused(error))
            grounded = grounded or isinstance(decision, Travel | Tail)
    return taken, refused


def _write(sender: Sender, day: Day, decision: Decision, reading: _Reading) -> None:
    match decision:
        case Travel(route):
            orders.submit_order(day, sender, route, "", reading.typed, reading.passed_over)
        case Tail(target):
            orders.submit_order(day, sender, "", target, reading.typed, reading.passed_over)
        case Ask(target, questions):
            interrogations.ask(day, sender, target, questions)
        case Withdraw():
            interrogations.withdraw(day, sender)
        case Answer(reply):
            testimony.answer(day, sender, reply)
        case Accuse(names):
            accusations.accuse(day, sender, names)
        case Scheme():
            powers.use_power(day, sender, decision)
        case _:
            _write_choice(sender, day, decision)


def _write_choice(sender: Sender, day: Day, decision: Choose | Propose | Agree | Decline) -> None:
    prompt = _prompt(sender, day, decision.fork if isinstance(decision, Choose) else "")
    match decision:
        case Choose(_, choice, route):
            prompts.answer_fork(prompt, sender, choice, route)
        case Propose(route):
            prompts.propose_route(prompt, sender, route)
        case Agree(lead, route):
            prompts.agree_to_route(prompt, sender, lead, route)
        case Decline():
            prompts.refuse_to_join(prompt, sender)


def _prompt(sender: Sender, day: Day, fork: str) -> Prompt:
    if prompt := prompts.unanswered_by_people(sender.character).filter(day=day, fork=fork).first():
        return prompt
    raise RefusedError("This has already been decided.", Code.OVERTAKEN)


def _told(knowledge: Knowledge, decisions: Sequence[Decision], fork: ForkPrompt | None) -> str:
    """A fork's option goes by its label, which is all that its player was shown."""
    offers = {offer.id: offer for offer in fork.offers} if fork else {}

    def tell(decision: Decision) -> str:
        if isinstance(decision, Choose) and (offer := offers.get(decision.choice)):
            route = decision.route if offer.to else ""
            decision = replace(decision, choice=f"“{offer.label or offer.id}”", route=route)
        return tell_decision(knowledge.setting, decision)

    return " · ".join(map(tell, decisions))


def _refused(error: RefusedError) -> Refused:
    return Refused(error.code, str(error))
