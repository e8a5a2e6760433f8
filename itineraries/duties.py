"""What one character has decided and still owes: for their Today page, posts and reminders."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime

from island.models import Character, Game, Notice
from island.notices import is_answered
from island.rules.accusations import accuser_fault
from island.rules.decisions import Scheme
from island.rules.knowledge import Knowledge
from island.rules.world import Hearing
from island.viewing import DayView, Notices, View, dated, knowledge_of_each, view_of
from itineraries.accusations import accusation_by
from itineraries.models import Accusation, Interrogation, Itinerary, Prompt, Review, Testimony
from itineraries.orders import Receipt, last_receipts_of_each, standing
from itineraries.powers import scheme_ahead
from itineraries.prompts import open_prompt, proposals
from itineraries.testimony import testimony_for

About = Notice.About


@dataclass(frozen=True, slots=True)
class Summons:
    """Questions that have been put to the character, and any answers so far."""

    hearing: Hearing
    given: Testimony | None
    day: DayView

    @property
    def sent_back(self) -> bool:
        return self.given is not None and self.given.review == Review.RETURNED

    @property
    def is_owed(self) -> bool:
        return self.given is None or self.sent_back

    @property
    def due(self) -> datetime:
        return self.day.closes_at if self.sent_back else self.day.answers_due


@dataclass(frozen=True, slots=True)
class Debt:
    about: Notice.About
    day: int
    what: str
    due: datetime


@dataclass(frozen=True, slots=True)
class Duties:
    name: str
    today: DayView | None  # None, too, for a character who is written out
    order: Receipt | None
    prompt: Prompt | None
    interrogation: Interrogation | None
    summonses: tuple[Summons, ...]
    accusation: Accusation | None  # sealed, and not yet heard
    may_accuse: bool
    versions: tuple[Receipt, ...] = ()  # the order's latest, legal or not
    scheme: Scheme | None = None

    @property
    def questions_sent_back(self) -> bool:
        return self.interrogation is not None and self.interrogation.review == Review.RETURNED

    @property
    def owed(self) -> list[Debt]:
        """An accusation is never owed: the murderer alone would go without a reminder."""
        return sorted(self._debts(), key=lambda debt: debt.due)

    def _debts(self) -> Iterator[Debt]:
        for each in self.summonses:
            if each.is_owed:
                what = f"Your answers to {each.hearing.who}"
                yield Debt(About.ANSWERS, each.day.number, what, each.due)
        if not (day := self.today):
            return
        if self.prompt and not self._backs_the_only_route(self.prompt):
            what = "Your choice at the fork" if self.prompt.fork else "Your circle’s route"
            yield Debt(About.CHOICE, day.number, what, self.prompt.due_at)
        if day.phase == "open" and not self.order:
            what = f"Your itinerary for day {day.number}"
            yield Debt(About.ORDERS, day.number, what, day.orders_due)
        if self.questions_sent_back:
            yield Debt(About.QUESTIONS, day.number, "Your revised questions", day.results_due)

    def _backs_the_only_route(self, prompt: Prompt) -> bool:
        backers = [] if prompt.fork else list(proposals(prompt).values())
        return len(backers) == 1 and self.name in backers[0]


def notices_for(view: View, duties: Duties | None) -> Notices:
    """The view's notices, less any that the order now standing has answered."""
    ordered_at = duties.order.itinerary.received_at if duties and duties.order else None
    return dated(notice for notice in view.news if not is_answered(notice, ordered_at))


def duties_of(character: Character, me: Knowledge, view: View) -> Duties:
    return duties_of_each({character: me}, view)[character]


def debts_in(game: Game) -> list[tuple[Character, Debt]]:
    """For narrators: what the people in a game still owe, soonest first."""
    if game.status != Game.Status.PLAYING:
        return []
    cast = knowledge_of_each(game, game.characters.filter(computer=False))
    each = duties_of_each(cast, view_of(game, None)).items()
    debts = ((who, debt) for who, duties in each for debt in duties.owed)
    return sorted(debts, key=lambda row: row[1].due)


def duties_of_each(cast: Mapping[Character, Knowledge], view: View) -> dict[Character, Duties]:
    """Only the calendar is read from `view`, so one visitor's view serves for a whole cast."""
    own = {"character__in": list(cast), "day__number__in": {me.day for me in cast.values()}}
    orders = last_receipts_of_each(Itinerary.objects.filter(dropped=False, **own), cast)
    filed = Interrogation.objects.filter(**own).exclude(review=Review.WITHDRAWN)
    questions = {row.character_id: row for row in filed}
    return {
        character: _duties(character, me, view, orders[character], questions.get(character.pk))
        for character, me in cast.items()
    }


def _duties(
    character: Character,
    me: Knowledge,
    view: View,
    versions: list[Receipt],
    interrogation: Interrogation | None,
) -> Duties:
    evening = view.latest if view.latest and view.latest.phase == "published" else None
    could_accuse = bool(evening) and not accuser_fault(me)
    sealed = accusation_by(character) if could_accuse else None
    summonses = []
    if evening:
        summonses = [
            Summons(hearing, testimony_for(character, evening.number, hearing.who), evening)
            for hearing in me.hearings
        ]
    return Duties(
        name=character.name,
        today=None if me.me.written_out else view.today,
        order=standing(versions),
        prompt=None if view.today and view.today.phase == "open" else open_prompt(character),
        interrogation=interrogation,
        summonses=tuple(summonses),
        accusation=sealed if evening and sealed and sealed.day.number == evening.number else None,
        may_accuse=could_accuse and not sealed,
        versions=tuple(versions),
        scheme=scheme_ahead(character, me),
    )
