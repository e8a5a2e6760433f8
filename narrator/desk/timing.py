"""The actions on a game's clock."""

from typing import Any

from django import forms
from django.utils import timezone

from island.models import Day, Game
from island.notices import resumption
from island.sliding import game_time
from itineraries import pacing
from narrator.desk.action import Action


class MomentField(forms.DateTimeField):
    """Read in the game's zone, which a task page makes current."""

    widget = forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M")


class Extend(Action):
    name, title, button = "extend", "Extend a deadline", "Extend it"
    explanation = "Later deadlines move only if they would be left too close."
    until = MomentField(label="New deadline, in the game’s time")

    def prepare(self) -> None:
        choices = pacing.EXTENDABLE.get(self.task.day.status, {}).items()
        self.fields["milestone"] = forms.ChoiceField(label="Deadline for", choices=choices)
        self.order_fields(["milestone"])

    def is_offered(self) -> bool:
        return pacing.can_extend(self.task.day, timezone.now())

    def act(self, data: dict[str, Any]) -> str:
        day = self.task.day
        pacing.extend(day, data["milestone"], data["until"], timezone.now())
        what = pacing.EXTENDABLE[day.status][data["milestone"]]
        return f"{what} now close at {game_time(self.task.game, data['until'])}."


class ResolveEarly(Action):
    name, needs_reason = "resolve-early", False

    def act(self, data: dict[str, Any]) -> str:
        pacing.resolve_early(self.task.day, timezone.now())
        return "Closed early, with all orders in."


class Release(Action):
    name, needs_reason = "release", False

    def act(self, data: dict[str, Any]) -> str:
        pacing.release(self.task.day, timezone.now())
        return "Confirmed that all forum messages are in."


class Retry(Action):
    name, needs_reason = "retry", False

    def act(self, data: dict[str, Any]) -> str:
        Day.objects.filter(pk=self.task.day.pk).update(leased_until=None)
        return "Asked for the failed job to run again."


class HearNow(Action):
    name, title, button = "hear-now", "Hear the accusations now", "Close the cycle"
    explanation = "This ends the time for answers and accusations early, and cannot be rolled back."

    def prepare(self) -> None:
        self.needs_reason = not self.task.day.held_until

    def is_offered(self) -> bool:
        return self.task.day.status == Day.Status.PUBLISHED

    def act(self, data: dict[str, Any]) -> str:
        pacing.hear_now(self.task.day, timezone.now())
        return "Closed the cycle, and heard its accusations."


class Pause(Action):
    name, title, button = "pause", "Pause the game", "Pause it"
    explanation = (
        "No deadline passes until you resume. Everyone is told, and can still send decisions."
    )

    def is_offered(self) -> bool:
        return self.task.game.status == Game.Status.PLAYING and not self.task.game.paused_at

    def act(self, data: dict[str, Any]) -> str:
        pacing.pause(self.task.game, timezone.now())
        return "Paused the game."


class Resume(Action):
    name, title, button, needs_reason = "resume", "Resume the game", "Resume it", False
    explanation = (
        "Deadlines move on by the length of the pause: in a slow game, by whole working days."
    )

    def is_offered(self) -> bool:
        return bool(self.task.game.paused_at)

    def act(self, data: dict[str, Any]) -> str:
        game, now = self.task.game, timezone.now()
        pacing.resume(game, now)
        return resumption(game, list(game.days.all()), now)
