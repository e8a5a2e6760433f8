"""Where a game's bulletins are posted, and how that is going."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from django.contrib import messages
from django.http import HttpResponse
from django.urls import reverse
from django.utils import timezone

from island.models import Game
from narrator.desk.action import Action, perform
from narrator.desk.job import Job, Jobs
from narrator.desk.outlet_actions import CONNECT, GiveUp, Remove, Retry, Test
from narrator.desk.task import Task, TaskPage
from narrator.outlets.discourse import WHAT_TO_ASK
from narrator.outlets.hosts import allowed_hosts
from narrator.outlets.models import Outlet, Post

FAILURES_WORTH_TELLING = 3


@dataclass(frozen=True, slots=True)
class Panel:
    outlet: Outlet
    posts: list[Post]
    forms: list[Action]

    @property
    def is_sending(self) -> bool:
        waiting = any(post.status == Post.Status.WAITING for post in self.posts)
        return waiting and not self.outlet.stopped

    @property
    def next_try(self) -> datetime:
        return max(filter(None, (self.outlet.quiet_until, self.outlet.retry_at, timezone.now())))


def outlets(task: Task) -> HttpResponse:
    panels = [_panel(task, outlet) for outlet in task.game.outlets.all()]
    adding = [form(task) for form in CONNECT.values()]
    actions: list[Action] = [*adding]
    for panel in panels:
        actions += [*panel.forms, Test(task, panel.outlet), Retry(task, panel.outlet)]
        actions += [GiveUp(task, post) for post in panel.posts]
    if task.request.method == "POST" and not any(action.is_bound for action in actions):
        messages.error(task.request, "Not done. That place has been removed.")
    return perform(task, actions) or task.render(
        "outlets/outlets.html",
        "Automatic posts",
        panels=panels,
        actions=adding,
        hosts=allowed_hosts(),
        what_to_ask=WHAT_TO_ASK,
    )


def _panel(task: Task, outlet: Outlet) -> Panel:
    posts = outlet.posts.exclude(status=Post.Status.NEEDLESS).reverse()
    return Panel(outlet, list(posts), [CONNECT[outlet.service](task, outlet), Remove(task, outlet)])


PAGES: dict[str, TaskPage] = {"outlets": outlets}


def tabs(game: Game) -> dict[str, str]:
    return {"outlets": "Automatic posts"}


def jobs(games: Sequence[Game]) -> Jobs:
    waiting = Outlet.objects.filter(game__in=games, posts__status=Post.Status.WAITING)
    for outlet in waiting.distinct():
        if outlet.stopped or outlet.failures >= FAILURES_WORTH_TELLING:
            state = "have stopped" if outlet.stopped else "are held up"
            text = f"Posts to {outlet} {state}. {outlet.last_error}"
            url = reverse("admin:island_game_outlets", args=[outlet.game_id])
            yield outlet.game_id, Job(text, "Try again", url, outlet.stopped, f"retry-{outlet.pk}")
