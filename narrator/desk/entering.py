"""Entering a decision that reached the narrators some other way, with the time that it did."""

from datetime import timedelta
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.utils import timezone

from island.locking import RefusedError
from island.models import Character, Day
from island.rules.inputs import CARRY_ON
from island.rules.prompts import ForkPrompt, plan_choice
from island.rules.routes import plan_text
from island.rules.scenario import Item
from island.rules.targets import legal_targets
from island.sliding import game_time
from island.telling.backstage import tell_prompt
from island.viewing import knowledge_of
from itineraries import accusations, interrogations, orders, prompts
from itineraries.cycle import resolve_again
from itineraries.deciding import Sender
from itineraries.forms.questions import QuestionsForm
from itineraries.forms.routes import RouteField
from narrator.desk.action import Action, on_offer, perform
from narrator.desk.task import Task
from narrator.desk.timing import MomentField

LONG_AGO = timedelta(days=60)


class Entry(Action):
    needs_reason = False

    def __init__(self, task: Task, character: Character) -> None:
        self.character, self.knowledge = character, knowledge_of(character)
        super().__init__(task)
        reason = self.fields.pop("reason")
        self.fields["received"] = MomentField(
            label="Received at, in the game’s time",
            required=False,
            help_text="Empty means this moment. It sets their place in the queue.",
        )
        self.fields["excused"] = forms.BooleanField(
            label="Accept it even if that was after the deadline", required=False
        )
        self.fields["reason"] = reason

    def enter(self, sender: Sender, data: dict[str, Any]) -> str:
        raise NotImplementedError

    def act(self, data: dict[str, Any]) -> str:
        now = timezone.now()
        at = data["received"] or now
        if at > now:
            raise RefusedError("That time has not come yet.")
        if now - at > LONG_AGO:
            raise RefusedError(f"That was over {LONG_AGO.days} days ago. Check the date.")
        if data["excused"] and not data["reason"]:
            raise RefusedError("Give a reason for accepting it late.")
        sender = Sender(
            self.character, self.task.request.user, at, by_narrator=True, excused=data["excused"]
        )
        done = self.enter(sender, data)
        resolve_again(self.task.day, now)
        return f"Entered for {self.character}, received {game_time(self.task.game, at)}: {done}"


class EnterOrder(Entry):
    name, title, button = "order", "Their order", "Enter the order"
    route = RouteField("Their message", required=False, help_text="Paste it as it came.")

    def prepare(self) -> None:
        targets = [(name, name) for name in legal_targets(self.knowledge, Item.TAIL)]
        self.fields["tail"] = forms.ChoiceField(
            label="Or they tail", choices=[("", "Nobody"), *targets], required=False
        )

    def is_offered(self) -> bool:
        return self.task.day.status in Day.UNDER_WAY

    def enter(self, sender: Sender, data: dict[str, Any]) -> str:
        if bool(data["route"]) == bool(data["tail"]):
            raise RefusedError("Give either their message, or whom they tail.")
        row = orders.submit_order(self.task.day, sender, data["route"], data["tail"])
        stands = orders.standing(orders.receipts(self.character, self.knowledge))
        if stands and stands.itinerary != row:
            messages.warning(self.task.request, "An order that came in later still stands instead.")
        ignored = plan_text(row.text, self.knowledge.footing).ignored
        passed_over = f" Passed over: {' / '.join(ignored)}" if ignored else ""
        return f"tail {row.tail}." if row.tail else f"{row.reading}.{passed_over}"


class EnterQuestions(Entry):
    name, title, button = "questions", "Their interrogation", "Enter the questions"
    explanation = "Questions that you enter count as approved. Answers go on the day’s page."

    def prepare(self) -> None:
        self.questions = QuestionsForm(self.knowledge.setting, self.data if self.is_bound else None)
        self.questions.offer("target", legal_targets(self.knowledge, Item.STICKS))
        self.fields.update(self.questions.fields)

    def is_offered(self) -> bool:
        return self.task.day.status in Day.UNDER_WAY and Item.STICKS in self.knowledge.me.stuff

    def enter(self, sender: Sender, data: dict[str, Any]) -> str:
        if not self.questions.is_valid():
            raise RefusedError(
                "The three questions must differ, and each needs its place or words."
            )
        interrogations.ask(self.task.day, sender, data["target"], list(self.questions.questions()))
        return f"three questions for {data['target']}."


class EnterWithdrawal(Entry):
    name, title, button = "withdraw", "They withdraw their questions", "Withdraw the questions"

    def is_offered(self) -> bool:
        day = self.task.day
        return day.status in Day.UNDER_WAY and bool(
            interrogations.interrogation_by(self.character, day.number)
        )

    def enter(self, sender: Sender, data: dict[str, Any]) -> str:
        interrogations.withdraw(self.task.day, sender)
        return "their questions are withdrawn."


class EnterChoice(Entry):
    name, title, button = "choice", "Their choice", "Enter the choice"
    key = forms.CharField(widget=forms.HiddenInput)
    choice = forms.ChoiceField()
    route = RouteField("Their route", required=False, help_text="For a passage, or a proposal.")

    def prepare(self) -> None:
        self.prompt = prompts.unanswered_by_people(self.character).first()
        choices: list[tuple[str, str]] = []
        if self.prompt:
            question = prompts.question_of(self.prompt)
            self.explanation, self.initial["key"] = tell_prompt(question), self.prompt.key
            if isinstance(question, ForkPrompt):
                choices = [(offer.id, offer.label) for offer in question.offers if offer.fits]
                choices.append((CARRY_ON, "Carry on"))
            else:
                choices = [("propose", "Propose the route below, from their own square")]
                choices += [
                    (f"{lead}\t{route}", f"Agree to {lead}’s: {route}")
                    for lead, route in prompts.proposals(self.prompt)
                ]
                choices.append(("refuse", "Refuse to travel together"))
        stale = {"invalid_choice": "That is no longer one of their choices."}
        self.fields["choice"] = forms.ChoiceField(
            label="They choose", choices=choices, error_messages=stale
        )

    def is_offered(self) -> bool:
        return bool(self.prompt and self.prompt.day == self.task.day)

    def enter(self, sender: Sender, data: dict[str, Any]) -> str:
        prompt, choice, route = self.prompt, data["choice"], data["route"]
        if prompt is None or prompt.key != data["key"]:
            raise RefusedError("That has already been decided.")
        question = prompts.question_of(prompt)
        if isinstance(question, ForkPrompt):
            prompts.answer_fork(prompt, sender, choice, route)
            legs = plan_choice(question, self.knowledge.footing, choice, route).route
            return f"{', '.join(map(str, legs)) or choice}."
        if choice == "propose":
            prompts.propose_route(prompt, sender, route)
        elif choice == "refuse":
            prompts.refuse_to_join(prompt, sender)
        else:
            prompts.agree_to_route(prompt, sender, *choice.split("\t"))
        return " ".join(f"{choice} {route}".split()) + "."


class EnterAccusation(Entry):
    name, title, button = "accuse", "Their accusation", "Seal the accusation"

    def prepare(self) -> None:
        self.choose_character("names", "They name")

    def is_offered(self) -> bool:
        return self.task.day.status == Day.Status.PUBLISHED

    def enter(self, sender: Sender, data: dict[str, Any]) -> str:
        accusations.accuse(self.task.day, sender, data["names"].name)
        return f"an accusation of {data['names']}."


def enter(task: Task) -> HttpResponse:
    cast = list(task.game.characters.filter(computer=False))
    character = next((each for each in cast if each.name == task.request.GET.get("who")), None)
    kinds = (EnterChoice, EnterOrder, EnterQuestions, EnterWithdrawal, EnterAccusation)
    actions = [kind(task, character) for kind in kinds] if character else []
    if done := perform(task, actions):
        return done
    title = f"Enter a decision for {character or 'a player'}"
    return task.render(
        "desk/enter.html", title, cast=cast, character=character, actions=on_offer(actions)
    )
