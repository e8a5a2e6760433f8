"""Inputs are published after the game, so words that were written in private stay out of them.

What is left plays exactly as the original did.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import TypeVar

from island.files.day_build import build_inputs
from island.files.day_schema import DaySpec, ForkSpec, JointSpec, OrderSpec, QuestionSpec, UseSpec
from island.rules.actions import Footing, route_text
from island.rules.inputs import ForkAnswer, Order
from island.rules.knowledge import know, know_all
from island.rules.orders import check_orders
from island.rules.reader import read_route
from island.rules.rulings import at_dawn
from island.rules.scenario import Scenario
from island.rules.world import World

WITHHELD = "(withheld)"

Routed = TypeVar("Routed", ForkSpec, JointSpec)


def for_the_record(scenario: Scenario, before: World, after: World, day: DaySpec) -> DaySpec:
    """Routes as they were read, with no rulings' reasons and no questions that were never put."""
    inputs = build_inputs(scenario, day)
    dawn = at_dawn(before, inputs.rulings)
    footings = {name: know(scenario, dawn, name).footing for name in dawn.cast}
    checked = list(check_orders(scenario.setting, know_all(scenario, dawn), inputs.orders))
    uses = [each.use for each in checked if each.use and not each.refusal]
    put = {question.text for hearing in after.hearings for question in hearing.questions}
    return day.model_copy(
        update={
            "orders": tuple(
                _order(_spelt_out(spec, each.order), footings.get(each.order.who), put)
                for spec, each in zip(day.orders, checked, strict=True)
            ),
            "forks": tuple(
                _rerouted(spec, footing_beyond(scenario, answer, footings.get(answer.who)))
                for spec, answer in zip(day.forks, inputs.forks, strict=True)
            ),
            "joint": tuple(
                _rerouted(spec, footings.get(joint.lead))
                for spec, joint in zip(day.joint, inputs.joint, strict=True)
            ),
            "rulings": tuple(each.model_copy(update={"reason": WITHHELD}) for each in day.rulings),
            "powers": (
                *(UseSpec(who=u.who, use=u.ploy, at=u.at, to=u.to) for u in uses),
                *day.powers,
            ),
        }
    )


def private_words(scenario: Scenario, before: World, after: World, day: DaySpec) -> Iterator[str]:
    """Whatever these inputs say that `for_the_record` would have left out."""
    record = for_the_record(scenario, before, after, day)
    # A message is set against its route alone, since its questions have no texts of their own.
    orders = tuple(
        kept.model_copy(update={"questions": ()}) if typed.message is not None else kept
        for typed, kept in zip(day.orders, record.orders, strict=True)
    )
    public = _texts(record.model_copy(update={"orders": orders}))
    for (whose, typed), (_, kept) in zip(_texts(day), public, strict=True):
        if not _words(typed) <= _words(kept):
            yield f"{whose}: {typed}"


def _spelt_out(spec: OrderSpec, read: Order) -> OrderSpec:
    """A message as the order that it was read to be."""
    if spec.message is None:
        return spec
    if read.message is not None:
        return OrderSpec(who=spec.who, route=WITHHELD)
    return OrderSpec(
        who=spec.who,
        route=read.route,
        tail=read.tail,
        interrogate=read.interrogate,
        questions=tuple(
            QuestionSpec(kind=q.kind, at=q.at, text=q.text, approved=q.approved)
            for q in read.questions
        ),
    )


def _order(order: OrderSpec, footing: Footing | None, put: set[str]) -> OrderSpec:
    questions = tuple(
        each.model_copy(update={"text": WITHHELD})
        if each.text.strip() and each.text not in put
        else each
        for each in order.questions
    )
    return order.model_copy(update={"route": _read(order.route, footing), "questions": questions})


def _rerouted(answer: Routed, footing: Footing | None) -> Routed:
    return answer.model_copy(update={"route": _read(answer.route, footing)})


def footing_beyond(
    scenario: Scenario, answer: ForkAnswer, footing: Footing | None
) -> Footing | None:
    """Where a fork's new route starts, if the choice leads anywhere."""
    options = scenario.secret[answer.fork].options
    to = next((option.to for option in options if option.id == answer.choice), None)
    return replace(footing, start=to) if footing and to else None


def _read(text: str, footing: Footing | None) -> str:
    if footing is None or not text.strip():
        return ""
    reading = read_route(text, footing)
    plain = route_text(reading.route)
    if reading.refusal:
        plain = WITHHELD  # which is refused in its turn
    again = read_route(plain, footing)
    same = again.refusal if reading.refusal else not again.refusal and again.route == reading.route
    return plain if same else text


def _texts(day: DaySpec) -> Iterator[tuple[str, str]]:
    for order in day.orders:
        yield f"{order.who}’s order", order.message or order.route
        yield from ((f"{order.who}’s question", question.text) for question in order.questions)
    yield from ((f"{answer.who}’s route from a fork", answer.route) for answer in day.forks)
    yield from ((f"{joint.lead}’s joint route", joint.route) for joint in day.joint)
    yield from ((f"The reason for a ruling on {each.who}", each.reason) for each in day.rulings)


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.casefold()))
