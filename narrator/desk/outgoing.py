"""Messages that the narrators have to carry to players."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone
from django.utils.http import urlencode

from island.locking import RefusedError
from island.models import Game
from narrator.desk import forum, outbox
from narrator.desk.action import Action, on_offer, perform
from narrator.desk.job import Job, Jobs
from narrator.desk.models import Sent
from narrator.desk.task import Task, TaskPage
from narrator.desk.topics import Kind, Topic, digest

HISTORY = 40
_JUST_SENT = "just_sent"


class PassOver(Action):
    name, title, button = "pass-over", "Empty the queue", "Mark all as sent"
    explanation = "For when you have sent all of these in some other way. Each can be put back."
    needs_reason = False
    listed = forms.CharField(widget=forms.HiddenInput)

    def __init__(self, task: Task, queue: Sequence[outbox.Slip]) -> None:
        self.queue = queue
        super().__init__(task)
        self.initial = {"listed": self._fingerprint(queue)}

    def is_offered(self) -> bool:
        return bool(self.queue)

    def act(self, data: dict[str, Any]) -> str:
        queue = outbox.queue_of(self.task.game, now := timezone.now())
        if data["listed"] != self._fingerprint(queue):
            self.data = {"reason": data["reason"], "listed": self._fingerprint(queue)}
            raise RefusedError("The queue has changed. Look through it again first.")
        outbox.pass_over(queue, self.task.request.user, now)
        return f"Marked the messages in the queue as sent: {len(queue)}."

    @staticmethod
    def _fingerprint(queue: Sequence[outbox.Slip]) -> str:
        return digest([(slip.forum_player, slip.versions) for slip in queue])


def outgoing(task: Task) -> HttpResponse:
    request, game = task.request, task.game
    if step := _STEPS.get(request.POST.get("do", "")):
        return step(task)
    queue = outbox.queue_of(game, timezone.now())
    actions = [forum.NameForum(task), PassOver(task, queue)]
    if done := perform(task, actions, then=request.path):
        return done
    asked = (slip for slip in queue if str(slip.character or "") == request.GET.get("to"))
    slip = next(asked, queue[0] if queue else None)
    history = Sent.objects.filter(game=game).select_related("character", "sent_by")
    # Shown once: after a reload, nobody knows what the clipboard holds.
    key, copied = request.session.pop(_JUST_SENT, ("", False))
    last = history.filter(key=key).first()
    is_named = forum.is_named(game)
    return task.render(
        "desk/forum_queue.html",
        "To send",
        queue=queue,
        part=outbox.next_part(slip) if slip else None,
        picture=_picture(game, slip.versions) if slip else "",
        last=last,
        last_picture=_picture(game, last.topics) if last and last.is_whole else "",
        copied=copied,
        history=history.reverse()[:HISTORY],
        forum=forum.forum_of(game),
        is_named=is_named,
        naming=actions[:1],
        actions=on_offer(actions if is_named or last else actions[1:]),
    )


def _mark_sent(task: Task) -> HttpResponse:
    request, posted = task.request, task.request.POST
    to, copied = posted.get("to", ""), bool(posted.get("copied"))
    try:
        sent = outbox.mark_sent(
            task.game, to, posted.get("token", ""), request.user, timezone.now()
        )
    except RefusedError as error:
        messages.error(request, f"{'Do not paste what you copied. ' * copied}{error}")
        return redirect(request.path)
    request.session[_JUST_SENT] = sent.key, copied
    return redirect(request.path if sent.is_whole else _turn_of(task, to))


def _put_back(task: Task) -> HttpResponse:
    request = task.request
    try:
        from_part = forms.IntegerField(min_value=1).clean(request.POST.get("part", 1))
        sent = outbox.put_back(task.game, request.POST.get("key", ""), from_part)
    except (RefusedError, forms.ValidationError):
        messages.error(request, "That message is not among those sent.")
        return redirect(request.path)
    task.log(f"Put back in the queue: {sent}.")
    messages.success(request, f"Put back, as far as it still holds: {sent}.")
    return redirect(_turn_of(task, str(sent.character or "")))


_STEPS = {"sent": _mark_sent, "put-back": _put_back}


def _turn_of(task: Task, to: str) -> str:
    return f"{task.request.path}?{urlencode({'to': to})}"


def _picture(game: Game, keys: dict[str, str]) -> str:
    """The address of the map that goes with a public post."""
    for day in game.days.reverse():
        url = reverse("admin:island_day_picture", args=[day.pk])
        if Topic(Kind.BULLETIN, day.number).key in keys:
            return url
        if day.number == 1 and Topic(Kind.OPENING).key in keys:
            return f"{url}?empty"
    return ""


PAGES: dict[str, TaskPage] = {"outgoing": outgoing}


def tabs(game: Game) -> dict[str, str]:
    return {"outgoing": "To send"}


def jobs(games: Sequence[Game]) -> Jobs:
    for pk, queue in outbox.queues_of(games, timezone.now()).items():
        if queue:
            waits = queue[0].is_urgent
            text = f"Messages to send: {len(queue)}.{' The day waits for a choice.' * waits}"
            url = reverse("admin:island_game_outgoing", args=[pk])
            yield pk, Job(text, "Send messages", url, urgent=waits)
