"""Something that a narrator does from a task page. It and its line in the log commit together."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect

from island.locking import RefusedError, locked_game
from island.models import Character
from itineraries.forms.base import TypedField
from narrator.desk.preview import Preview, preview
from narrator.desk.task import Task


def reason_field(*, required: bool = True) -> forms.Field:
    label = "Reason" if required else "Note for the log"
    return TypedField(
        label=label, max_length=2000, required=required, help_text="Only narrators read this."
    )


class Action(forms.Form):
    """The page's buttons are named `do` or `preview`, and their value is an action's `name`."""

    name: str
    title: str
    button: str
    explanation = ""
    needs_reason = True
    has_preview = False
    preview: Preview | None = None

    def __init__(self, task: Task) -> None:
        self.is_preview = self.has_preview and task.request.POST.get("preview") == self.name
        mine = self.is_preview or task.request.POST.get("do") == self.name
        super().__init__(
            task.request.POST if mine else None, auto_id=f"{self.name}_%s", label_suffix=""
        )
        self.task = task
        self.prepare()
        self.fields["reason"] = reason_field(required=self.needs_reason)

    def prepare(self) -> None:
        """Fill in whatever depends on the game."""

    def is_offered(self) -> bool:
        return True

    def read_ahead(self, data: dict[str, Any]) -> None:
        """Do whatever is slow and writes nothing, before the lock is taken."""

    def act(self, data: dict[str, Any]) -> str:
        """Do it, and say what was done. Raising undoes it all, and `add_error` undoes nothing."""
        raise NotImplementedError

    def choose_character(self, field: str, label: str, everyone: str = "") -> None:
        self.fields[field] = forms.ModelChoiceField(
            Character.objects.filter(game=self.task.game),
            label=label,
            to_field_name="name",
            required=not everyone,
            empty_label=everyone or "Choose…",
        )
        self.order_fields([field])


def perform(task: Task, actions: Iterable[Action], then: str = "") -> HttpResponse | None:
    """Carry out the action that was sent, if any. A refused one keeps what was typed."""
    for action in actions:
        if action.is_valid():
            action.read_ahead(action.cleaned_data)
            try:
                if action.is_preview:
                    action.preview = preview(task.game, partial(action.act, action.cleaned_data))
                    return None
                with locked_game(task.game):
                    done = action.act(action.cleaned_data)
                    if not action.errors:
                        task.log(done, action.cleaned_data["reason"])
            except RefusedError as error:
                action.add_error(None, str(error))
            if not action.errors:
                messages.success(task.request, done)
                return redirect(then or task.request.get_full_path())
        if action.errors:
            messages.error(
                task.request, " ".join(["Not done.", *map(str, action.non_field_errors())])
            )
    return None


def on_offer(actions: Iterable[Action]) -> list[Action]:
    return [action for action in actions if action.is_bound or action.is_offered()]
