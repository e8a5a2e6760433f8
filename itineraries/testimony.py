"""A target's three answers, and the narrators' review of those in free text (T8)."""

from datetime import datetime

from django.utils import timezone

from island import store
from island.files.day_schema import ReplySpec
from island.locking import RefusedError, locked_day
from island.models import Character, Day
from island.rules.inputs import Reply
from island.rules.questions import reply_fault, truthful_reply
from island.rules.world import Hearing
from island.telling.bulletin import NO_ANSWER
from itineraries import announcing
from itineraries.deciding import Sender, amend, check_length, check_rules, check_sender
from itineraries.models import Review, Testimony
from itineraries.results import Code


def testimony_for(target: Character, number: int, asker: str) -> Testimony | None:
    return Testimony.objects.filter(
        interrogation__target=target,
        interrogation__day__number=number,
        interrogation__character__name=asker,
    ).first()


def as_said(hearing: Hearing, testimony: Testimony | None) -> Reply | None:
    if testimony is None:
        return None
    return Reply(hearing.target, hearing.who, tuple(testimony.answers), testimony.lie)


def hearings_of(day: Day) -> tuple[Hearing, ...]:
    """Those that have been put and not yet published. For narrators."""
    if day.status != Day.Status.PUBLISHED or not day.resolution_id:
        return ()
    return store.outcome_of(day.resolution_id).world.hearings


def answer(day: Day, sender: Sender, reply: Reply) -> None:
    """Answers can be changed until they are due: nobody but the narrators sees them before."""
    with locked_day(day) as day:
        earlier = testimony_for(sender.character, day.number, reply.to)
        sent_back = earlier and earlier.review == Review.RETURNED
        check_sender(sender, day.closes_at if sent_back else day.answers_due, "answers")
        check_length(reply.answers, "Answer")
        assert reply.who == sender.character.name
        given = _store(day, reply, sender.at, approved=False, by_narrator=sender.by_narrator)
        if given.review == Review.WAITING and not (earlier and earlier.review == given.review):
            announcing.to_desk(day, f"{sender.character}’s answers need your review.", sender.at)


def answer_as_narrator(day: Day, reply: Reply, seen: str, now: datetime) -> None:
    """Approve answers, as they stand or amended, or give them for a silent target."""
    with locked_day(day) as day:
        _check_unchanged(day, reply.to, seen)
        _store(day, reply, now, approved=True, by_narrator=True)


def send_back(day: Day, asker: str, seen: str, feedback: str) -> None:
    """The target then has until the cycle closes."""
    with locked_day(day) as day:
        given = _check_unchanged(day, asker, seen)
        if not (given and hearings_of(day)):
            raise RefusedError("There are no such answers to send back.")
        amend(given, by_narrator=True, review=Review.RETURNED, feedback=feedback)
        announcing.answers_returned(given.interrogation, feedback, timezone.now())


def as_replies(day: Day) -> tuple[ReplySpec, ...]:
    """Free text that no narrator has approved is left out. The engine answers for the silent."""
    replies = []
    for hearing in hearings_of(day):
        target = day.game.characters.get(name=hearing.target)
        if testimony := testimony_for(target, day.number, hearing.who):
            approved = testimony.review == Review.APPROVED
            known = truthful_reply(hearing).answers
            say = [
                a if approved or t else NO_ANSWER
                for a, t in zip(testimony.answers, known, strict=True)
            ]
            lie = testimony.lie if approved else None
            replies.append(ReplySpec(who=hearing.target, to=hearing.who, say=tuple(say), lie=lie))
    return tuple(replies)


def _check_unchanged(day: Day, asker: str, seen: str) -> Testimony | None:
    """`seen` is when the answers on the narrator's page were received, or empty if it had none."""
    given = Testimony.objects.filter(
        interrogation__day=day, interrogation__character__name=asker
    ).first()
    if seen != (given.received_at.isoformat() if given else ""):
        raise RefusedError("Those answers have changed since you looked.")
    return given


def _store(day: Day, reply: Reply, at: datetime, *, approved: bool, by_narrator: bool) -> Testimony:
    hearing = next(
        (h for h in hearings_of(day) if (h.target, h.who) == (reply.who, reply.to)), None
    )
    if hearing is None:
        raise RefusedError("Those questions are not waiting for answers.", Code.CLOSED)
    check_rules(reply_fault(store.setting_of(day.game), hearing, reply))
    interrogation = day.interrogations.get(character__name=reply.to)
    said = {"answers": list(reply.answers), "lie": reply.lie}
    row = Testimony.objects.filter(interrogation=interrogation).first()
    row = row or Testimony(interrogation=interrogation)
    unchanged = row.review == Review.APPROVED and said == {"answers": row.answers, "lie": row.lie}
    review = Review.APPROVED if approved or unchanged or all(hearing.truths) else Review.WAITING
    amend(row, by_narrator=by_narrator, **said, review=review, feedback="", received_at=at)
    return row
