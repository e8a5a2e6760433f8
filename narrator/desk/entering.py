"""Entering a decision that reached the narrators some other way, with the time that it did."""

from dataclasses import replace
from datetime import datetime, timedelta
from textwrap import shorten
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.utils import timezone

from island.locking import RefusedError
from island.models import Character, Day
from island.rules.accusations import accuser_fault
from island.rules.decisions import (
    Accuse,
    Agree,
    Ask,
    Choose,
    Decision,
    Decline,
    Propose,
    Scheme,
    Tail,
    Travel,
    Withdraw,
)
from island.rules.inputs import CARRY_ON, Ploy
from island.rules.messages import Wanted
from island.rules.powers import powers_left
from island.rules.prompts import ForkPrompt
from island.rules.scenario import Item
from island.rules.targets import legal_targets
from island.sliding import game_time
from island.telling.backstage import tell_prompt
from island.viewing import knowledge_of
from itineraries import interrogations, orders, prompts
from itineraries.accusations import accusation_by
from itineraries.deciding import Sender
from itineraries.forms.powers import SquareField
from itineraries.forms.questions import QuestionsForm
from itineraries.forms.routes import RouteField
from itineraries.results import Accepted, Refused, Result
from itineraries.services import decide, decide_message, read_ahead
from itineraries.withdrawals import entered_on
from narrator.desk import withdrawals
from narrator.desk.action import Action, on_offer, perform
from narrator.desk.task import Task
from narrator.desk.timing import MomentField

LONG_AGO = timedelta(days=60)


def check_received(at: datetime) -> None:
    now = timezone.now()
    if at > now:
        raise RefusedError("That time has not come yet.")
    if now - at > LONG_AGO:
        raise RefusedError(f"That was over {LONG_AGO.days} days ago. Check the date.")


def tell_entry(sender: Sender, accepted: Accepted) -> str:
    who, passed_over = sender.character, " / ".join(accepted.passed_over)
    lines = [
        f"Entered for {who}, received {game_time(who.game, sender.at)}: {accepted.reading}.",
        *(f"But: {part.message}" for part in accepted.refused),
        passed_over and f"Passed over: {shorten(passed_over, 500)}",
    ]
    return " ".join(lines).strip()


class _UnacceptedError(RefusedError):
    """The service has kept the evidence, so this must not undo the transaction."""


class Entry(Action):
    needs_reason = False
    confirmed = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, task: Task, character: Character) -> None:
        self.character, self.knowledge = character, knowledge_of(character, as_ruled=True)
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

    def decision(self, data: dict[str, Any]) -> Decision:
        raise NotImplementedError

    def send(self, sender: Sender, data: dict[str, Any]) -> Result:
        return decide(sender, self.task.day, self.decision(data), confirmed=data["confirmed"])

    def enter(self, sender: Sender, data: dict[str, Any]) -> str:
        result = self.send(sender, data)
        if isinstance(result, Accepted):
            return tell_entry(sender, result)
        if isinstance(result, Refused):
            raise _UnacceptedError(result.message)
        self.data = {**dict(self.data.items()), "confirmed": result.reading}
        self.button = "Confirm this reading"
        raise _UnacceptedError(f"{result.message} If that is right, confirm it.")

    def act(self, data: dict[str, Any]) -> str:
        at = data["received"] or timezone.now()
        check_received(at)
        if data["excused"] and not data["reason"]:
            raise RefusedError("Give a reason for accepting it late.")
        sender = Sender(
            self.character, self.task.request.user, at, by_narrator=True, excused=data["excused"]
        )
        try:
            return self.enter(sender, data)
        except _UnacceptedError as error:
            self.add_error(None, str(error))
            return ""


class EnterOrder(Entry):
    name, title, button = "order", "Their order", "Enter the order"
    route = RouteField("Their message", required=False, help_text="Paste it as it came.")

    def prepare(self) -> None:
        targets = [(name, name) for name in legal_targets(self.knowledge, Item.TAIL)]
        self.fields["tail"] = forms.ChoiceField(
            label="Or they tail", choices=[("", "Nobody"), *targets], required=False
        )

    def is_offered(self) -> bool:
        return self.task.day.status in Day.UNDER_WAY and not self.knowledge.me.written_out

    def decision(self, data: dict[str, Any]) -> Decision:
        return Tail(data["tail"]) if data["tail"] else Travel(data["route"])

    def read_ahead(self, data: dict[str, Any]) -> None:
        user, now = self.task.request.user, timezone.now()
        sender = Sender(self.character, user, now, by_narrator=True, excused=True)
        read_ahead(sender, data["route"], Wanted(order=True))

    def send(self, sender: Sender, data: dict[str, Any]) -> Result:
        if bool(data["route"]) == bool(data["tail"]):
            raise RefusedError("Give either their message, or whom they tail.")
        self.task.day.refresh_from_db()
        if data["tail"] or not self.is_offered():  # a message would go to the next day
            return super().send(sender, data)
        sender, wanted = replace(sender, relayed=True), Wanted(order=True)
        return decide_message(sender, data["route"], confirmed=data["confirmed"], wanted=wanted)

    def enter(self, sender: Sender, data: dict[str, Any]) -> str:
        done = super().enter(sender, data)
        stands = orders.standing(orders.receipts(self.character, self.knowledge))
        if stands and stands.itinerary.received_at > sender.at:
            messages.warning(self.task.request, "An order that came in later still stands instead.")
        return done


class EnterQuestions(Entry):
    name, title, button = "questions", "Their interrogation", "Enter the questions"
    explanation = "Questions that you enter count as approved. Answers go on the day’s page."

    def prepare(self) -> None:
        self.questions = QuestionsForm(self.knowledge.setting, self.data if self.is_bound else None)
        self.questions.offer("target", legal_targets(self.knowledge, Item.STICKS))
        self.fields.update(self.questions.fields)

    def is_offered(self) -> bool:
        targets = not self.knowledge.me.written_out and legal_targets(self.knowledge, Item.STICKS)
        return self.task.day.status in Day.UNDER_WAY and bool(targets)

    def decision(self, data: dict[str, Any]) -> Decision:
        if not self.questions.is_valid():
            raise RefusedError(
                "The three questions must differ, and each needs its place or words."
            )
        return Ask(data["target"], tuple(self.questions.questions()))


class EnterWithdrawal(Entry):
    name, title, button = "withdraw", "They withdraw their questions", "Withdraw the questions"

    def is_offered(self) -> bool:
        day = self.task.day
        return day.status in Day.UNDER_WAY and bool(
            interrogations.interrogation_by(self.character, day.number)
        )

    def decision(self, data: dict[str, Any]) -> Decision:
        return Withdraw()


class EnterPower(Entry):
    name, title, button = "power", "Their power", "Enter the power"
    explanation = "It goes with whichever order stands. A pasted message can hold one too."
    at = SquareField(label="On, or from, which square", required=False, max_length=20)
    to = SquareField(label="And where a clue is moved to", required=False, max_length=20)

    def prepare(self) -> None:
        left = [(each.ploy.value, each.name) for each in powers_left(self.knowledge)]
        self.fields["use"] = forms.ChoiceField(
            label="They use", choices=[*left, ("", "None, after all")], required=False
        )
        self.order_fields(["use"])

    def is_offered(self) -> bool:
        return self.task.day.status in Day.UNDER_WAY and bool(powers_left(self.knowledge))

    def decision(self, data: dict[str, Any]) -> Decision:
        return Scheme(Ploy(data["use"]), data["at"], data["to"]) if data["use"] else Scheme()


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

    def decision(self, data: dict[str, Any]) -> Decision:
        prompt, choice, route = self.prompt, data["choice"], data["route"]
        if prompt is None or prompt.key != data["key"]:
            raise RefusedError("That has already been decided.")
        if prompt.fork:
            return Choose(prompt.fork, choice, route)
        if choice == "propose":
            return Propose(route)
        if route and route != choice.partition("\t")[2]:
            raise RefusedError("Only a proposal takes a route. Clear it, or enter it as one.")
        return Decline() if choice == "refuse" else Agree(*choice.split("\t"))


class EnterAccusation(Entry):
    name, title, button = "accuse", "Their accusation", "Seal the accusation"

    def prepare(self) -> None:
        self.choose_character("names", "They name")

    def is_offered(self) -> bool:
        barred = accuser_fault(self.knowledge) or accusation_by(self.character)
        return self.task.day.status == Day.Status.PUBLISHED and not barred

    def decision(self, data: dict[str, Any]) -> Decision:
        return Accuse(data["names"].name)


def enter(task: Task) -> HttpResponse:
    cast = list(task.game.characters.filter(computer=False))
    character = next((each for each in cast if each.name == task.request.GET.get("who")), None)
    kinds = (EnterChoice, EnterOrder, EnterQuestions, EnterWithdrawal, EnterPower, EnterAccusation)
    actions = [kind(task, character) for kind in kinds] if character else []
    if done := perform(task, actions):
        return done
    title = f"Enter a decision for {character or 'a player'}"
    own = [each for each in entered_on(task.day) if character and each.who == character.name]
    return task.render(
        "desk/enter.html",
        title,
        cast=cast,
        character=character,
        actions=on_offer(actions),
        entered=withdrawals.listing(task.day, own),
    )
