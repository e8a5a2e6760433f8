"""An interrogation's three questions and three answers (T7, T8)."""

from island.rules.actions import Investigate, Wait
from island.rules.inputs import Asking, Question, Reply
from island.rules.knowledge import Knowledge
from island.rules.refusals import Refusal, Why
from island.rules.routes import Plan
from island.rules.scenario import Setting
from island.rules.world import Hearing

QUESTIONS = 3
YES, NO, UNKNOWN, NOWHERE = "yes", "no", "unknown", "nowhere"

_WORDING = {
    Asking.BEEN: "Have you been to {}?",
    Asking.CLUE: "Was there a clue at {}?",
    Asking.STOP: "Name a place where you plan to stop today.",
}


def wording(setting: Setting, question: Question) -> str:
    if question.kind is Asking.FREE:
        return question.text
    return _WORDING[question.kind].format(question.at and setting.describe(question.at))


def questions_fault(setting: Setting, questions: tuple[Question, ...]) -> Refusal | None:
    """A game file may leave the questions out, when they are put on a forum instead."""
    if len(questions) not in (0, QUESTIONS):
        return Refusal(Why.NOT_THREE, f"Ask exactly three questions, not {len(questions)}.")
    for number, question in enumerate(questions, 1):
        if question.kind is Asking.FREE and not question.text.strip():
            return Refusal(Why.NOT_THREE, f"Question {number} is blank.")
        about_a_square = question.kind in (Asking.BEEN, Asking.CLUE)
        if about_a_square and question.at not in setting.board.terrain:
            return Refusal(Why.OFF_MAP, f"Question {number} needs a square that is on the map.")
    return None


def are_approved(questions: tuple[Question, ...]) -> bool:
    return all(question.approved or question.kind is not Asking.FREE for question in questions)


def true_answers(question: Question, target: Knowledge, plan: Plan | None) -> tuple[str, ...]:
    """By what the target knew at dawn. A tailer has no `plan`; free text has no known answer."""
    match question.kind:
        case Asking.BEEN:
            return (YES if question.at in target.me.visited else NO,)
        case Asking.CLUE:
            if question.at == target.dossier.clue:
                return (YES,)
            if question.at and question.at in target.searches:
                return (YES if target.searches[question.at] else NO,)
            return (UNKNOWN,)
        case Asking.STOP:
            if plan is None:
                return (NOWHERE,)
            pauses = [leg.at for leg in plan.legs if isinstance(leg.action, Investigate | Wait)]
            return tuple(dict.fromkeys([plan.ends(target.me.at), *pauses]))
        case Asking.FREE:
            return ()


def lies(hearing: Hearing, reply: Reply) -> list[int]:
    """The numbers of the untrue answers, from 1."""
    return [
        number
        for number, (answer, truths) in enumerate(
            zip(reply.answers, hearing.truths, strict=True), 1
        )
        if (answer not in truths if truths else number == reply.lie)
    ]


def reply_fault(setting: Setting, hearing: Hearing, reply: Reply) -> Refusal | None:
    if len(reply.answers) != len(hearing.questions) or not all(reply.answers):
        return Refusal(Why.NOT_THREE, "Answer all three questions.")
    for number, (question, answer) in enumerate(
        zip(hearing.questions, reply.answers, strict=True), 1
    ):
        if question.kind is Asking.STOP:
            if answer != NOWHERE and answer not in setting.board.terrain:
                return Refusal(Why.UNREADABLE, f"Answer {number} must be a square, or {NOWHERE}.")
        elif question.kind is not Asking.FREE and answer not in (YES, NO, UNKNOWN):
            return Refusal(Why.UNREADABLE, f"Answer {number} must be {YES}, {NO} or {UNKNOWN}.")
    if len(untrue := lies(hearing, reply)) > hearing.lies:
        numbers, most = " and ".join(map(str, untrue)), "one" if hearing.lies == 1 else "two"
        return Refusal(Why.TOO_MANY_LIES, f"Answers {numbers} are untrue, and only {most} may be.")
    return None


def truthful_reply(hearing: Hearing) -> Reply:
    """What is said for a silent target. Free text stays unanswered, for narrators to supply."""
    answers = tuple(truths[0] if truths else "" for truths in hearing.truths)
    return Reply(hearing.target, hearing.who, answers)
