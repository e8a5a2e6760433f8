"""The list of what narrators have entered on a day, and the page that withdraws one of them."""

from collections.abc import Iterable
from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone

from island.locking import RefusedError
from island.models import Day
from itineraries import withdrawals
from itineraries.withdrawals import Entered
from narrator.desk import keys
from narrator.desk.action import Action, perform
from narrator.desk.preview import preview
from narrator.desk.task import Task
from narrator.desk.topics import digest


class Withdraw(Action):
    name, needs_reason = "withdraw", False

    def __init__(self, task: Task, entered: Entered) -> None:
        self.entered = entered
        super().__init__(task)

    def act(self, data: dict[str, Any]) -> str:
        withdrawals.withdraw(self.task.day, self.entered, timezone.now())
        return f"Withdrawn. {self.entered}"


def listing(day: Day, entered: Iterable[Entered]) -> list[tuple[Entered, str]]:
    """Each with the address of its page."""
    url = reverse("admin:island_day_withdraw", args=[day.pk])
    return [(each, f"{url}?entry={_key(each)}") for each in entered]


def withdraw(task: Task) -> HttpResponse:
    day, wanted = task.day, task.request.GET.get("entry")
    back = reverse("admin:island_day_change", args=[day.pk])
    entered = next((each for each in withdrawals.entered_on(day) if _key(each) == wanted), None)
    if entered is None:
        messages.error(task.request, withdrawals.GONE)
        return redirect(back)
    action = Withdraw(task, entered)
    if done := perform(task, [action], then=back):
        return done
    try:
        effect = preview(task.game, lambda: action.act({}))
    except RefusedError as error:
        messages.error(task.request, str(error))
        return redirect(back)
    return task.render(
        "desk/withdraw.html", "Withdraw this?", entered=entered, action=action, preview=effect
    )


def _key(entered: Entered) -> str:
    """It changes with the words, so that a stale page withdraws nothing that it did not show."""
    row = entered.row
    return digest(keys.key_of(type(row), row.pk), str(entered), getattr(row, "earlier", ()))
