"""The actions on a day's results: publishing, ruling, narrating and putting right."""

from typing import Any

from django import forms
from django.contrib import messages
from django.utils import timezone

from island import store
from island.files.day_schema import RulingSpec
from island.locking import RefusedError
from island.models import Day, Game
from island.rules.inputs import Power
from itineraries import corrections, review, rulings
from itineraries.forms.base import TypedField
from narrator.desk.action import Action
from narrator.desk.cautions import cautions
from narrator.desk.glossary import id_of, reworded

LONGEST_NARRATION = 10_000

AT_DAWN = [
    (Power.WAKE_AT, "Set where they wake (a square)"),
    (Power.KNOW_CLUE, "Give a clue at dawn (the name that it clears)"),
    (Power.EXTRA_ITEM, "Give an extra item at dawn (such as tail)"),
    (Power.HEAL, "Heal them at dawn (no value)"),
]
POWERS = {
    "Overrule the day": [
        (Power.FATE, "Set their night (nothing, sickness, smokie or kidnap)"),
        (Power.LANDING, "Set where they are carried off to (a square)"),
        (Power.POSITION, "Set where their day ends (a square)"),
        (Power.GIVE_CLUE, "Give a clue at dusk (the name that it clears)"),
        (Power.TAKE_CLUE, "Take a clue away (the name that it clears)"),
        (Power.GIVE_ITEM, "Give an item at dusk (such as cure)"),
        (Power.TAKE_ITEM, "Take an item away at dusk"),
        (Power.VERDICT, "Set their verdict (right, wrong or too-late)"),
    ],
    "Before they set out": AT_DAWN,
    "Exempt, from this dawn on": [
        (Power.EXTRA_STEPS, "Extra steps each day (a number)"),
        (Power.IMMUNITY, "Immunity (sickness, smokie or kidnap)"),
        (Power.IGNORE_TERRAIN, "Ignore terrain (mountain, rock, ocean, river or cliff)"),
        (Power.END_EXEMPTIONS, "End their exemptions (no value)"),
    ],
}


class Approve(Action):
    name, needs_reason = "approve", False
    revision = forms.CharField(required=False)

    def act(self, data: dict[str, Any]) -> str:
        day = self.task.day
        review.approve(day, data["revision"], timezone.now(), at_once=self.name == "publish")
        day.refresh_from_db()
        return "Published." if day.status in Day.OUT else "Approved, to go out on time."


class Publish(Approve):
    name = "publish"


class Rule(Action):
    name, title, button = "rule", "Overrule, exempt or heal", "Make this ruling"
    explanation = "The day is resolved again with it. Nobody else’s dice move."
    has_preview = True
    kind = forms.ChoiceField(label="Ruling", choices=POWERS.items())
    value = forms.CharField(required=False, max_length=100)

    def prepare(self) -> None:
        self.choose_character("who", "Character")
        setting = store.setting_of(self.task.game)
        menu = {heading: reworded(setting, group) for heading, group in POWERS.items()}
        self.fields["kind"].widget.choices = menu
        if self.task.day.status == Day.Status.PUBLISHED:
            powers = (each for group in menu.values() for each in group)
            left = [each for each in powers if not rulings.too_late(self.task.day, each[0])]
            self.fields["kind"].widget.choices = left

    def is_offered(self) -> bool:
        return self.task.day.status not in (Day.Status.SETTLED, Day.Status.UNPLAYED)

    def act(self, data: dict[str, Any]) -> str:
        request, day, spec = self.task.request, self.task.day, _ruling(self.task.game, data)
        voided = rulings.make_ruling(day, spec, request.user, timezone.now())
        if not self.is_preview and day.game.days.filter(pk=day.pk, status=Day.Status.OPEN).exists():
            for character, trouble in voided:
                messages.warning(request, f"{character} has been told: {trouble}")
        return f"Ruled on {spec.who}: {spec.kind} {spec.value}".strip() + "."


class Narrate(Action):
    name, title, button, needs_reason = "narrate", "Add narration", "Save the narration", False
    explanation = (
        "It replaces any earlier narration for the same reader. Leave it empty to remove that."
    )
    text = TypedField(
        label="Narration",
        max_length=LONGEST_NARRATION,
        required=False,
        widget=forms.Textarea({"rows": 4}),
    )

    def prepare(self) -> None:
        self.choose_character("who", "For", everyone="Everyone, in the bulletin")

    def is_offered(self) -> bool:
        return self.task.day.status in Day.UNDER_WAY

    def act(self, data: dict[str, Any]) -> str:
        review.narrate(self.task.day, data["who"], data["text"], timezone.now())
        return f"Narration for {data['who'] or 'the bulletin'}: {data['text'] or 'none'}"


class RollBack(Action):
    name, title, button = "roll-back", "Roll this day back", "Roll it back"
    explanation = (
        "The results are withdrawn and the day returns to review. Every order is kept. Any "
        "accusation or answer is handed back, and any correction to this day is withdrawn. What "
        "players have read, they cannot unread."
    )

    def is_offered(self) -> bool:
        return self.task.day.status == Day.Status.PUBLISHED

    def act(self, data: dict[str, Any]) -> str:
        return (
            ". ".join(["Rolled back", *corrections.roll_back(self.task.day, timezone.now())]) + "."
        )


class Correct(Action):
    name, title, button = "correct", "Issue a correction", "Issue the correction"
    explanation = "The results stand, with your note added. A fix takes effect at the coming dawn."
    has_preview = True
    text = TypedField(
        label="What to tell them", max_length=LONGEST_NARRATION, widget=forms.Textarea({"rows": 3})
    )
    kind = forms.ChoiceField(label="Fix", choices=[("", "None"), *AT_DAWN], required=False)
    value = forms.CharField(label="Value of the fix", required=False, max_length=100)

    def prepare(self) -> None:
        self.choose_character("who", "Correction for", everyone="Everyone, in the bulletin")

    def is_offered(self) -> bool:
        return self.task.day.status in Day.OUT

    def act(self, data: dict[str, Any]) -> str:
        if data["kind"] and not data["who"]:
            raise RefusedError("A fix is for one character. Choose which.")
        fix = _ruling(self.task.game, data) if data["kind"] else None
        corrections.correct(
            self.task.day, data["who"], data["text"], fix, self.task.request.user, timezone.now()
        )
        if fix and not self.is_preview:  # it is a ruling on another day than this page's
            for caution in cautions(self.task.game.days.get(status__in=Day.UNDER_WAY)):
                messages.warning(self.task.request, caution)
        fixed = f" ({fix.kind} {fix.value})" if fix else ""
        return f"Correction for {data['who'] or 'everyone'}{fixed}: {data['text']}"


def _ruling(game: Game, data: dict[str, Any]) -> RulingSpec:
    value = id_of(store.setting_of(game), data["kind"], data["value"])
    return RulingSpec(who=data["who"].name, kind=data["kind"], value=value, reason=data["reason"])
