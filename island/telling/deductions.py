"""What follows from all that one character knows: who is left and why, and who has lied."""

from collections.abc import Iterator
from dataclasses import dataclass

from island.rules.accusations import is_thin
from island.rules.inputs import Asking, Ploy, Question
from island.rules.knowledge import Knowledge
from island.rules.phrases import counted
from island.rules.questions import NO, YES, wording
from island.rules.scenario import Evidence
from island.rules.world import Statement
from island.telling.bulletin import tell_answer


@dataclass(frozen=True, slots=True)
class Inference:
    piece: Evidence
    rules_out: list[str]  # of those whom no clue, and no earlier piece, has cleared


@dataclass(frozen=True, slots=True)
class Checked:
    """An answer, beside what is known. `holds` is None if nothing is."""

    question: str
    answer: str
    holds: bool | None = None
    because: str = ""


@dataclass(frozen=True, slots=True)
class Testimony:
    who: str
    day: int
    answers: list[Checked]
    remark: str


def inferences(me: Knowledge) -> Iterator[Inference]:
    left = [name for name in me.setting.suspects if name not in (me.me.name, *me.me.clues)]
    for piece in me.evidence:
        yield Inference(piece, [name for name in left if name not in piece.fits])
        left = [name for name in left if name in piece.fits]


def false_accusers(me: Knowledge) -> list[str]:
    """Those who are off the list for no other reason than that they were written out (E2)."""
    explained = {me.me.name, *me.me.clues, *me.suspects}
    explained.update(name for each in inferences(me) for name in each.rules_out)
    return [name for name in me.setting.suspects if name not in explained]


def tell_case(me: Knowledge) -> str:
    """Whether their accusation would be heard, in a game where that depends on their case (A7)."""
    if not (court := me.setting.rules.court) or me.guilty or me.me.written_out:
        return ""
    if not is_thin(me):
        return "Your case is strong, so it will be heard on any day."
    strong = counted(court.strong, "suspect")
    thin = f"Your case is thin until you are down to {strong}."
    if me.day <= me.setting.days:
        thin += " A thin case cannot be brought before the last day."
    goal = me.setting.rules.words.goal
    heard = [
        *([f"the {_number(court.best_thin)}with the fewest suspects"] * bool(court.best_thin)),
        *([f"the first {_number(court.first_thin)}to reach {goal}"] * bool(court.first_thin)),
    ]
    if not heard:
        return f"{thin} Even on the last day, none is heard."
    return (
        f"{thin} On the last day, of all the thin cases, only {' and '.join(heard)} will be heard."
    )


def _number(count: int) -> str:
    return "one " if count == 1 else f"{count} "


def testimonies(me: Knowledge) -> Iterator[Testimony]:
    for said in (each for each in me.statements if each.who != me.me.name and each.questions):
        answers = [
            Checked(
                wording(me.setting, question),
                tell_answer(me.setting, answer),
                *_check(me, said, question, answer),
            )
            for question, answer in zip(said.questions, said.answers, strict=True)
        ]
        yield Testimony(said.who, said.day, answers, _remark(me, answers))


def _check(
    me: Knowledge, said: Statement, question: Question, answer: str
) -> tuple[bool | None, str]:
    nights = [each for each in me.sightings if each.who == said.who and each.day and said.day]
    if question.kind is Asking.STOP and any((n.day, n.slept) == (said.day, answer) for n in nights):
        return True, "The bulletin has them there that night."
    if not question.at or answer not in (YES, NO):
        return None, ""
    if question.kind is Asking.BEEN:
        there = [night.woke for night in nights if night.day <= said.day]
        there += [night.slept for night in nights if night.day < said.day]
        return (answer == YES, "A bulletin had them there.") if question.at in there else (None, "")
    if question.at == me.dossier.clue:
        return answer == YES, "Your own clue was left there."
    if (found := me.searches.get(question.at)) is not None:
        return (answer == YES) == found, f"You found {'a' if found else 'no'} clue there."
    if question.at in me.me.barren:
        return answer == NO, "You have a sure tip that nothing is there."
    return None, ""


def _remark(me: Knowledge, answers: list[Checked]) -> str:
    """A clue that was moved can make a true answer look false, so this clears nobody."""
    power, false = me.setting.rules.power, sum(each.holds is False for each in answers)
    proviso = "Unless a clue was moved, this" if Ploy.MOVE_CLUE in power else "This"
    if false > 1 and Ploy.SECOND_LIE in power:
        return f"{proviso} has two lies, which takes the murderer’s {power[Ploy.SECOND_LIE].name}."
    if false == 1:
        who = "an innocent" if Ploy.SECOND_LIE in power else "a witness"
        return f"{proviso} has a lie in it. The rest should be true, since {who} has only one."
    return ""
