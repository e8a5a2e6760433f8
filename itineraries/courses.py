"""What a character will do today as things stand, and the words for it.

It is built from their own knowledge and decisions alone, so it reads the same however far the day
has been resolved.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from island.files.day_schema import ForkSpec, JointSpec
from island.models import Character, Day
from island.planning import at_a_fork
from island.rules.actions import route_text
from island.rules.events import Kind
from island.rules.forecast import Turn, forecast
from island.rules.inputs import CARRY_ON, ForkAnswer
from island.rules.knowledge import Knowledge
from island.rules.prompts import CirclePrompt, ForkPrompt
from island.rules.routes import Plan, plan_text
from island.rules.scenario import Trigger
from island.rules.squares import Square
from island.viewing import DayView
from itineraries.drafts import fallback_plan
from itineraries.models import Draft, Prompt
from itineraries.orders import Receipt, standing
from itineraries.prompts import proposals, question_of, story_of

_WILL_STAND_IN = "Unless an order is sent, your draft “{}” is used: it counts at the deadline."
_STANDS_IN = "No order came, so your draft “{}” is used."


@dataclass(frozen=True, slots=True)
class Course:
    start: Square
    route: str = ""  # in plain form. It is blank for a tail, or for staying put with no order
    plan: Plan | None = None  # as much of the route as will be walked, if they can tell
    order: str = ""  # says what they sent, for a page that does not show it otherwise
    notes: tuple[str, ...] = ()
    faults: tuple[str, ...] = ()  # what was meant to count, and will not
    is_chosen: bool = False  # a fork or a circle has had its answer
    unless: str = ""  # a choice that may yet change the route, or has without their knowing

    @property
    def words(self) -> str:
        return " ".join(filter(None, [self.order, *self.notes]))

    @property
    def fault(self) -> str:
        return " ".join(self.faults)

    def is_along(self, plan: Plan) -> bool:
        return not plan.refusal and route_text(plan.route) == self.route


def course_of(
    character: Character,
    me: Knowledge,
    day: DayView,
    versions: Sequence[Receipt],
    draft: Draft | None,
) -> Course:
    """For the day ahead of `me`, given that day's receipts and draft."""
    is_open, order = day.phase == "open", standing(list(versions))
    asked = [] if is_open or not order else list(character.prompts.filter(day__number=day.number))
    if order is None:
        course = _unordered(me, draft, is_open=is_open, was_silent=not versions)
    elif order.itinerary.tail:
        course = _tailing(me, order.itinerary.tail, asked)
    else:
        course = _on_the_way(me, _ordered(me, order, draft), asked)
    if versions and (refusal := (last := versions[-1]).checked.refusal):
        voided = f"Version {last.version} of your order, “{last.itinerary.summary}”,"
        fault = f"{voided} is no longer legal. {refusal.message}"
        course = replace(course, faults=(fault, *course.faults))
    return course


def _stays(me: Knowledge) -> str:
    return f"you stay at {me.setting.describe(me.me.at)}."


def _ordered(me: Knowledge, order: Receipt, draft: Draft | None) -> Course:
    row = order.itinerary
    course = Course(me.me.at, row.reading, order.checked.plan)
    if draft and not row.entered_by_id and row.text == draft.fallback:
        return replace(course, notes=(_STANDS_IN.format(row.reading),))
    return replace(course, order=f"Your order is “{row.reading}”.")


def _unordered(me: Knowledge, draft: Draft | None, *, is_open: bool, was_silent: bool) -> Course:
    course = Course(me.me.at, notes=(f"With no order, {_stays(me)}",))
    if draft is None:
        return course
    if draft.fallback and (is_open or draft.day.status == Day.Status.OPEN):
        plan = fallback_plan(draft, me.footing)
        if plan.refusal:
            course = replace(course, faults=(f"Your draft cannot be used. {plan.refusal.message}",))
        else:
            route = route_text(plan.route)
            note = (_WILL_STAND_IN if is_open else _STANDS_IN).format(route)
            course = _on_the_way(me, Course(me.me.at, route, plan, notes=(note,)))
    elif draft.fallback and was_silent:  # it has had its one chance, whatever is legal now
        course = replace(course, faults=("Your draft could not be used when orders closed.",))
    if is_open and draft.is_edited_since:
        edit = f"The change that {draft.saved_by} made counts only once the captain saves it."
        course = replace(course, notes=(*course.notes, edit))
    return course


def _tailing(me: Knowledge, target: str, asked: Sequence[Prompt]) -> Course:
    circle = next((each for each in asked if _is_circle_with(each, target)), None)
    if circle is None:
        return Course(me.me.at, order=f"You tail {target}, and go wherever they go.")
    if not circle.answer:
        own = (route for (_, route), names in proposals(circle).items() if me.me.name in names)
        waiting = f"Unless your circle agrees on a route, {_stays(me)}"
        return Course(me.me.at, notes=(*(f"You back “{route}”." for route in own), waiting))
    joint = JointSpec.model_validate(circle.answer)
    if not joint.agreed:
        failed = f"Your circle agreed on no route, so {_stays(me)}"
        return Course(me.me.at, notes=(failed,), is_chosen=True)
    agreed = f"Your circle agreed on “{joint.route}”, from {joint.lead}’s square."
    course = Course(me.me.at, joint.route, notes=(agreed,), is_chosen=True)
    if joint.lead == me.me.name:
        return _on_the_way(me, replace(course, plan=plan_text(joint.route, me.footing)), asked)
    start, plan = _as_led_by(me, joint.lead, joint.route)
    notes = (agreed, f"{joint.lead} leads, and chooses at any fork.")
    unless = f"{joint.lead} turns off at a fork"
    return replace(course, start=start, plan=plan, notes=notes, unless=unless)


def camp_of(me: Knowledge, lead: str, route: str) -> Square | None:
    """Where a circle's route would end, if they can tell."""
    start, plan = _as_led_by(me, lead, route)
    return plan.ends(start) if plan else None


def _as_led_by(me: Knowledge, lead: str, route: str) -> tuple[Square, Plan | None]:
    """The leader's pace and passages are the leader's secret, so the route may not be drawable."""
    start = me.whereabouts.get(lead) or me.me.at
    plan = plan_text(route, replace(me.footing, start=start, clock=0))
    return start, None if plan.refusal else plan


def _is_circle_with(prompt: Prompt, name: str) -> bool:
    question = question_of(prompt)
    return isinstance(question, CirclePrompt) and name in question.circle


def _on_the_way(me: Knowledge, course: Course, asked: Sequence[Prompt] = ()) -> Course:
    """Follow a route that they lead, through the delays and forks that they know of."""
    assert course.plan
    turns = {_turn(prompt): prompt for prompt in asked if prompt.fork}
    if turns:
        me = at_a_fork(me, max(map(story_of, turns.values()), key=len))
    ahead = forecast(me, course.plan, turns)
    notes = [*course.notes, *(_tell_turn(me, turn, turns[turn]) for turn in ahead.turns)]
    if ahead.cut_off:
        ends, lost = me.setting.describe(ahead.plan.ends(course.start)), route_text(ahead.cut_off)
        notes.append(f"Delays will end your day at {ends}, cutting off: {lost}.")
    if (whole := (*ahead.plan.route, *ahead.cut_off)) != course.plan.route:
        route = route_text(whole)
        course = replace(course, route=route, order=f"Your route is now “{route}”.")
    is_chosen = course.is_chosen or any(turn.answer for turn in ahead.turns)
    unless = "you choose otherwise" * any(not turn.answer for turn in ahead.turns)
    return replace(course, plan=ahead.plan, notes=tuple(notes), is_chosen=is_chosen, unless=unless)


def _turn(prompt: Prompt) -> Turn:
    question = question_of(prompt)
    assert isinstance(question, ForkPrompt)
    acts = [event.kind for event in story_of(prompt) if event.kind in (Kind.MOVED, Kind.SEARCHED)]
    trigger = Trigger.INVESTIGATE if acts[-1:] == [Kind.SEARCHED] else Trigger.ENTER
    if not prompt.answer:
        return Turn(question, trigger, None)
    said = ForkSpec.model_validate(prompt.answer)
    return Turn(question, trigger, ForkAnswer(said.who, said.fork, said.choice, said.route))


def _tell_turn(me: Knowledge, turn: Turn, prompt: Prompt) -> str:
    where, answer = me.setting.describe(turn.prompt.at), turn.answer
    if answer is None:
        return f"Unless you choose otherwise at {where}, you carry on: “{turn.prompt.rest}”."
    if answer.choice == CARRY_ON:
        if prompt.answered_by_id:
            return f"At {where} you chose to carry on."
        return f"No choice came from you at {where}, so you carry on."
    offer = next(offer for offer in turn.prompt.offers if offer.id == answer.choice)
    chose = f"At {where} you chose “{offer.label or offer.id}”"
    if not offer.to:
        return f"{chose}, and go on as planned."
    onward = f"then “{answer.route}”" if answer.route else "stop there"
    return f"{chose}, to {me.setting.describe(offer.to)}, and {onward}."
