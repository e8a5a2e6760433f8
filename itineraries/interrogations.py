"""Asking three questions, revising and withdrawing them, and the narrators' review (T7)."""

from collections.abc import Iterator, Sequence

from django.utils import timezone

from island.files.day_schema import OrderSpec, QuestionSpec
from island.locking import RefusedError, locked_day
from island.models import Character, Day
from island.rules.inputs import Order, Question
from island.rules.orders import check_order
from island.rules.questions import are_approved
from island.rules.refusals import Why
from island.viewing import knowledge_of_each
from itineraries import announcing
from itineraries.deciding import Sender, amend, check_length, check_rules, check_sender
from itineraries.models import Interrogation, Review
from itineraries.orders import last_receipts_of_each, standing
from itineraries.results import Code


def interrogation_by(character: Character, number: int) -> Interrogation | None:
    rows = Interrogation.objects.filter(character=character, day__number=number)
    return rows.exclude(review=Review.WITHDRAWN).first()


def questions_of(interrogation: Interrogation) -> tuple[Question, ...]:
    specs = map(QuestionSpec.model_validate, interrogation.questions)
    return tuple(Question(spec.kind, spec.at, spec.text) for spec in specs)


def may_revise(interrogation: Interrogation | None, target: str) -> bool:
    """After the deadline, only questions that were sent back may change, and not their target."""
    return bool(
        interrogation
        and (interrogation.review, interrogation.target.name) == (Review.RETURNED, target)
    )


def ask(day: Day, sender: Sender, target: str, questions: Sequence[Question]) -> Interrogation:
    asker = sender.character
    plain = [QuestionSpec(kind=q.kind, at=q.at, text=q.text).plain() for q in questions]
    with locked_day(day) as day:
        earlier = interrogation_by(asker, day.number)
        revising = may_revise(earlier, target)
        if earlier and (earlier.target.name, earlier.questions) == (target, plain):
            if revising:
                raise RefusedError(
                    "These are the questions that were sent back. Change them first.",
                    Code.UNCHANGED,
                )
            return earlier
        _check_open(day, sender, after_the_deadline=revising)
        checked = check_order(
            sender.knowledge(), Order(asker.name, "", None, target, tuple(questions))
        )
        check_rules(checked.refusal or checked.interrogation_refusal)
        if not questions:  # which only a game file may leave out
            raise RefusedError(f"Send your three questions for {target} too.", Why.NOT_THREE)
        check_length((question.text for question in questions), "Question")
        witness, templates = day.game.characters.get(name=target), are_approved(tuple(questions))
        if witness.computer and not templates:
            raise RefusedError(
                f"The computer plays {target}, and takes only the set questions.",
                Code.SET_QUESTIONS_ONLY,
            )
        vouched_for = sender.by_narrator and not sender.relayed
        review = Review.APPROVED if templates or vouched_for else Review.WAITING
        fields = {
            "target_id": witness.pk,
            "questions": plain,
            "review": review,
            "feedback": "",
            "received_at": sender.at,
        }
        _resolve_again(day)
        if review == Review.WAITING and not (earlier and earlier.review == review):
            announcing.questions_waiting(day, asker, sender.at)
        row = day.interrogations.filter(character=asker).first()
        row = row or Interrogation(day=day, character=asker)
        amend(row, by_narrator=sender.by_narrator and bool(sender.user), **fields)
        return row


def withdraw(day: Day, sender: Sender) -> None:
    with locked_day(day) as day:
        if interrogation := interrogation_by(sender.character, day.number):
            _check_open(day, sender, after_the_deadline=True)
            amend(interrogation, by_narrator=sender.by_narrator, review=Review.WITHDRAWN)
            _resolve_again(day)


def judge_questions(day: Day, asker: str, seen: str, feedback: str | None) -> None:
    """Approve the questions received at `seen`, or with `feedback` send them back."""
    with locked_day(day) as day:
        interrogation = day.interrogations.filter(
            character__name=asker, review=Review.WAITING
        ).first()
        if day.status not in Day.UNDER_WAY:
            raise RefusedError("Results are out, so those questions have lapsed.")
        if not interrogation or interrogation.received_at.isoformat() != seen:
            raise RefusedError("Those questions have changed since you looked.")
        review = Review.APPROVED if feedback is None else Review.RETURNED
        amend(interrogation, by_narrator=True, review=review, feedback=feedback or "")
        if feedback is not None:
            announcing.questions_returned(interrogation, timezone.now())
        _resolve_again(day)


def as_orders(day: Day) -> Iterator[OrderSpec]:
    """Each asker's standing order once more, with its questions: that keeps its place (M9)."""
    rows = day.interrogations.exclude(review=Review.WITHDRAWN).select_related("character", "target")
    askers = knowledge_of_each(day.game, [row.character for row in rows], as_ruled=True)
    latest = last_receipts_of_each(day.itinerary_set.filter(dropped=False), askers)
    for interrogation in rows:
        asker, approved = interrogation.character, interrogation.review == Review.APPROVED
        order = standing(latest[asker])
        yield OrderSpec(
            who=asker.name,
            route=order.itinerary.reading if order else "",
            tail=(order.itinerary.tail or None) if order else None,
            interrogate=interrogation.target.name,
            questions=tuple(QuestionSpec(**q, approved=approved) for q in interrogation.questions),
        )


def _check_open(day: Day, sender: Sender, *, after_the_deadline: bool) -> None:
    late_is_possible = after_the_deadline or sender.by_narrator
    if day.status not in (Day.UNDER_WAY if late_is_possible else [Day.Status.OPEN]):
        raise RefusedError(f"Questions for day {day.number} are not being taken.", Code.CLOSED)
    check_sender(sender, None if after_the_deadline else day.orders_due, "questions")


def _resolve_again(day: Day) -> None:
    """A narrator's approval of the day stands, so that no player can hold up the results."""
    Day.objects.filter(pk=day.pk, status=Day.Status.REVIEW).update(status=Day.Status.CLOSED)
