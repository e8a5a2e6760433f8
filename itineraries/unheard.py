"""Decisions that are in and not yet played or heard, and striking one out (X6)."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from django.db.models import Q

from island import store
from island.files.day_schema import ForkSpec, JointSpec
from island.models import Day
from island.rules.decisions import (
    Accuse,
    Agree,
    Answer,
    Ask,
    Choose,
    Decision,
    Decline,
    Tail,
    Travel,
    Withdraw,
)
from island.rules.inputs import Power, Reply
from island.rules.messages import tell_decision
from island.rules.prompts import ForkPrompt
from itineraries import powers, prompts
from itineraries.interrogations import questions_of
from itineraries.models import (
    Accusation,
    Interrogation,
    Itinerary,
    JointVote,
    PowerUse,
    Prompt,
    Review,
    Testimony,
)

Row = Itinerary | Interrogation | Prompt | JointVote | Testimony | Accusation | PowerUse


class Sort(StrEnum):
    ORDER = "order"
    QUESTIONS = "questions"
    CHOICE = "choice"
    ANSWERS = "answers"
    ACCUSATION = "accusation"
    POWER = "power"


@dataclass(frozen=True, slots=True)
class Unheard:
    row: Row
    sort: Sort
    who: str
    words: str
    by_narrator: bool
    day: Day

    @property
    def key(self) -> str:
        """Its sort. A rolled-back day's are kept apart, since the next day's orders are in too."""
        is_rolled_back = self.day.published_at and self.day.status in Day.RESOLVING
        return f"{self.sort}_{self.day.number}" if is_rolled_back else self.sort


def unheard_on(day: Day, *, by_narrators: bool = False) -> list[Unheard]:
    """With `by_narrators`, only what they entered."""
    game, setting = day.game, store.setting_of(day.game)
    narrators = {user.pk for user in (*game.narrators.all(), *game.former_narrators.all())}
    versions = Q(entered_by__in=narrators) if by_narrators else Q()
    found = []
    for row, sort, who, decision in _decisions(day, versions):
        words = tell_decision(setting, decision)
        if isinstance(row, Interrogation | Testimony):
            words, by_narrator = f"{words} ({row.get_review_display().lower()})", bool(row.earlier)
        else:
            by = row.answered_by_id if isinstance(row, Prompt) else row.entered_by_id
            by_narrator = by in narrators
        found.append(Unheard(row, sort, who, words, by_narrator, day))
    return [each for each in found if each.by_narrator or not by_narrators]


def strike(row: Row) -> None:
    """A choice is then asked for afresh. The caller holds the lock, and resolves the day again."""
    match row:
        case Itinerary():
            row.dropped = True
            row.save(update_fields=["dropped"])
            return
        case JointVote():
            row.character.prompts.filter(day=row.day, fork="").exclude(answered_at=None).delete()
        case Accusation():
            row.day.rulings.filter(character=row.character, kind=Power.VERDICT).delete()
    row.delete()


def _decisions(day: Day, versions: Q) -> Iterator[tuple[Row, Sort, str, Decision]]:
    if day.status == Day.Status.PUBLISHED:
        given = Testimony.objects.filter(interrogation__day=day).order_by("pk")
        for said in given.select_related("interrogation__character", "interrogation__target"):
            who, asker = said.interrogation.target.name, said.interrogation.character.name
            yield said, Sort.ANSWERS, who, Answer(Reply(who, asker, tuple(said.answers), said.lie))
        for sealed in day.accusation_set.select_related("character"):
            yield sealed, Sort.ACCUSATION, sealed.character.name, Accuse(sealed.names)
    elif day.status in (*Day.UNDER_WAY, Day.Status.SCHEDULED):
        yield from _of_the_walk(day, versions)
        if store.setting_of(day.game).rules.powers:
            for used in day.poweruse_set.filter(versions).select_related("character"):
                yield used, Sort.POWER, used.character.name, powers.scheme_of(used)


def _of_the_walk(day: Day, versions: Q) -> Iterator[tuple[Row, Sort, str, Decision]]:
    orders = day.itinerary_set.filter(versions, dropped=False).defer("text", "passed_over")
    for order in orders.select_related("character"):
        travel = Tail(order.tail) if order.tail else Travel(order.reading)
        yield order, Sort.ORDER, order.character.name, travel
    for filed in day.interrogations.select_related("character", "target"):
        who = filed.character.name
        if filed.review != Review.WITHDRAWN:
            yield filed, Sort.QUESTIONS, who, Ask(filed.target.name, questions_of(filed))
        elif filed.earlier:
            yield filed, Sort.QUESTIONS, who, Withdraw()
    for vote in day.jointvote_set.filter(versions).select_related("character"):
        yield vote, Sort.CHOICE, vote.character.name, Agree(vote.lead, vote.route)
    for prompt in day.prompts.exclude(answered_by=None):
        if isinstance(fork := prompts.question_of(prompt), ForkPrompt):
            answer = ForkSpec.model_validate(prompt.answer)
            labels = {offer.id: f"“{offer.label or offer.id}”" for offer in fork.offers}
            chosen = Choose(fork.fork, labels.get(answer.choice, answer.choice), answer.route)
            yield prompt, Sort.CHOICE, fork.who, chosen
        elif not (joint := JointSpec.model_validate(prompt.answer)).agreed:
            yield prompt, Sort.CHOICE, joint.lead, Decline()  # an agreement is in its votes
