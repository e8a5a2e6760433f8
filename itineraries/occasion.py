"""What a player's message can be about, at the time that it was sent."""

from island.models import Day, Notice
from island.rules.decisions import Accuse, Answer, Decision
from island.rules.knowledge import Knowledge
from island.rules.messages import Wanted
from island.rules.prompts import CirclePrompt, ForkPrompt
from itineraries import prompts
from itineraries.deciding import Sender
from itineraries.interrogations import interrogation_by
from itineraries.powers import scheme_ahead
from itineraries.results import Code, Refused


class Occasion:
    """One day's answers and accusations are taken while the next day's orders are open (K2)."""

    def __init__(self, sender: Sender, knowledge: Knowledge) -> None:
        self.sender, self.knowledge = sender, knowledge
        self.days = list(sender.character.game.days.all())
        self.today = next((day for day in self.days if day.status in Day.UNDER_WAY), None)
        self.evening = next((day for day in self.days if day.status == Day.Status.PUBLISHED), None)

    @property
    def day(self) -> Day:
        day = self.today or self.evening
        assert day
        return day

    def day_for(self, decision: Decision) -> Day:
        return (self.evening if isinstance(decision, Answer | Accuse) else None) or self.day

    def refusal(self, *, vouched_for: bool) -> Refused | None:
        """A copied conversation holds other days' orders too, which may well be legal today."""
        if not (self.today or self.evening):
            return Refused(Code.CLOSED, "This game is not taking decisions.")
        if vouched_for:
            return None
        out = [day for day in self.days if day.status in Day.OUT]
        if out and not self._follows_results(out[-1]):
            return Refused(Code.OLD, f"This was sent before day {out[-1].number}’s results.")
        rolled_back = self.day.published_at and self.day.status in Day.RESOLVING
        if rolled_back and self._follows_results(self.day):
            again = f"Day {self.day.number} is rolled back. Enter this once it is published again."
            asked_again = prompts.open_prompt(self.sender.character)
            return None if asked_again else Refused(Code.CLOSED, again)
        return None

    def _follows_results(self, day: Day) -> bool:
        first = day.notices.filter(kind=Notice.Kind.RESULTS).order_by("made_at").first()
        return not first or self.sender.at >= first.made_at.replace(second=0, microsecond=0)

    def wanted(self) -> Wanted:
        """What is merely late or illegal is wanted, so that its refusal gives the true cause."""
        character, today = self.sender.character, self.today
        prompt = prompts.unanswered_by_people(character).first()
        question = prompts.question_of(prompt) if prompt else None
        scheme = scheme_ahead(character, self.knowledge)
        return Wanted(
            order=bool(today and (not prompt or self.sender.at < today.orders_due)),
            questions=bool(today and interrogation_by(character, today.number)),
            fork=question if isinstance(question, ForkPrompt) else None,
            circle=question if isinstance(question, CirclePrompt) else None,
            proposals=tuple(prompts.proposals(prompt)) if prompt and not prompt.fork else (),
            hearings=self.knowledge.hearings if self.evening else (),
            accusation=bool(self.evening),
            power=scheme.ploy if scheme else None,
        )
