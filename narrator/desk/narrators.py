"""Who narrates a game, and taking one of them off it."""

from typing import Any

from django import forms
from django.http import HttpResponse
from django.shortcuts import redirect

from island import casting
from narrator.desk.action import Action, on_offer, perform
from narrator.desk.task import Task


class RemoveNarrator(Action):
    name, title, button = "remove", "Remove a narrator", "Remove them"
    explanation = (
        "They lose this game’s desk, private threads, notices and mail at once. They know its "
        "secrets, so they can never play in it. Every sign-in link and personal link that they "
        "made ends, and so does any invitation link: you must send new ones. You can remove "
        "yourself."
    )

    def prepare(self) -> None:
        self.fields["who"] = forms.ModelChoiceField(
            self.task.game.narrators.order_by("username"),
            label="Narrator",
            to_field_name="username",
            empty_label="Choose…",
            error_messages={"invalid_choice": "They do not narrate this game."},
        )

    def is_offered(self) -> bool:
        return self.task.game.narrators.count() > 1

    def act(self, data: dict[str, Any]) -> str:
        casting.remove_narrator(self.task.game, data["who"])
        return f"Removed {data['who']} from the narrators of “{self.task.game}”."


def narrators(task: Task) -> HttpResponse:
    game, action = task.game, RemoveNarrator(task)
    if done := perform(task, [action]):
        has_left = action.cleaned_data["who"] == task.request.user
        return redirect("admin:index") if has_left else done
    return task.render(
        "desk/narrators.html",
        "Narrators",
        narrators=game.narrators.order_by("username"),
        former=game.former_narrators.order_by("username"),
        actions=on_offer([action]),
    )
