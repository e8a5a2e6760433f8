"""Giving the victim's part to an account, and taking it away (X5)."""

from typing import Any

from django.http import HttpResponse
from django.utils import timezone

from island import store
from narrator.desk.action import Action, on_offer, perform
from narrator.desk.forms import AccountField
from narrator.desk.task import Task
from theatre import victims


class CastVictim(Action):
    name, title, button, needs_reason = "cast-victim", "Cast the victim", "Give the part", False
    explanation = (
        "Nobody who has played in this game or narrated it can have the part. Whoever has it now "
        "loses it, and any sign-up of the newcomer’s ends."
    )

    def prepare(self) -> None:
        self.fields["who"] = AccountField(label="Username")

    def is_offered(self) -> bool:
        return bool(store.setting_of(self.task.game).victim)

    def act(self, data: dict[str, Any]) -> str:
        victims.cast_victim(self.task.game, data["who"], timezone.now())
        return f"Cast {data['who']} as the victim."


class DismissVictim(Action):
    name, title, button = "dismiss-victim", "Take the part away", "Take it away"
    explanation, needs_reason = "Their posts stay. You can then speak for the victim again.", False

    def is_offered(self) -> bool:
        return bool(victims.player_of(self.task.game))

    def act(self, data: dict[str, Any]) -> str:
        player = victims.player_of(self.task.game)
        victims.dismiss_victim(self.task.game, timezone.now())
        return f"Took the victim’s part from {player}."


def victim(task: Task) -> HttpResponse:
    actions = [CastVictim(task), DismissVictim(task)]
    return perform(task, actions) or task.render(
        "desk/victim.html",
        "The victim",
        victim=store.setting_of(task.game).victim,
        player=victims.player_of(task.game),
        actions=on_offer(actions),
    )
