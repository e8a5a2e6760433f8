"""A day's own page, where it is reviewed and published."""

from typing import Any

from django.contrib import admin, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from island.locking import RefusedError, locked_game
from island.models import Day
from narrator.desk import board, entering, forum, hearings, outgoing, reviewing, timing, withdrawals
from narrator.desk.action import on_offer, perform
from narrator.desk.briefing import briefing
from narrator.desk.scoped import ScopedAdmin, by_game
from narrator.desk.task import Task

BUTTONS = (reviewing.Approve, reviewing.Publish, timing.ResolveEarly, timing.Release, timing.Retry)
FORMS = (
    reviewing.Rule,
    reviewing.Narrate,
    timing.Extend,
    timing.HearNow,
    reviewing.RollBack,
    reviewing.Correct,
)


def review(task: Task) -> HttpResponse:
    request, day = task.request, task.day
    actions = [kind(task) for kind in FORMS]
    if done := perform(task, [*actions, *(kind(task) for kind in BUTTONS)]):
        return done
    if "judge" in request.POST:
        try:
            with locked_game(task.game):
                task.log(judged := hearings.judge(day, request.POST))
            messages.success(request, judged)
            return redirect(request.path)
        except RefusedError as error:
            messages.error(request, str(error))
    context = briefing(day) | hearings.review_lists(day, request.POST)
    context["to_send"] = [job for _, job in outgoing.jobs([day.game])]
    return task.render("desk/day.html", str(day), actions=on_offer(actions), **context)


@admin.register(Day)
class DayAdmin(ScopedAdmin[Day]):
    narrators_path = "game__narrators"
    ids_are_public = True
    list_display = ("__str__", "status", "orders_due", "results_due", "failures")
    list_filter = ["status", by_game("game")]
    task_pages = {
        "board": board.board,
        "enter": entering.enter,
        "forum": forum.day_posts,
        "withdraw": withdrawals.withdraw,
        "picture": forum.bulletin_picture,
    }

    def change_view(
        self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        return self.open(review, request, object_id)
