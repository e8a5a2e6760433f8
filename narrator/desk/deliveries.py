"""A game's mail: who can be reached by it, and what has not got through."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from django.conf import settings
from django.db.models import Q, QuerySet
from django.http import HttpResponse
from django.template.defaultfilters import pluralize
from django.urls import reverse
from django.utils import timezone

from island.models import Game, Notice, Seat
from narrator.delivery.models import Mail, Message
from narrator.delivery.preferences import Mailbox, mailboxes
from narrator.desk.action import Action, on_offer, perform
from narrator.desk.job import Job, Jobs
from narrator.desk.task import Task, TaskPage

SHOWN = 100


def troubled(*games: Game) -> QuerySet[Mail]:
    """Mail about an account has no message, and so is never here."""
    rows = Mail.objects.filter(
        message__in=Message.objects.readable().filter(notice__game__in=games),
        status__in=(Mail.Status.WAITING, Mail.Status.FAILED),
        failures__gt=0,
    )
    return rows.order_by("-pk") if settings.SENDS_MAIL else rows.none()


def _hosts_trouble() -> str:
    """Why mail about accounts is held up. Another game's mail would tell of that game's secrets."""
    rows = Mail.objects.filter(
        message=None, status=Mail.Status.WAITING, failures__gt=0, is_hosts_fault=True
    )
    latest = rows.values_list("last_error", flat=True).last() if settings.SENDS_MAIL else None
    return (
        f"Password resets and links to confirm an address are held up. {latest}" if latest else ""
    )


class _OnTroubledMail(Action):
    needs_reason = False

    def is_offered(self) -> bool:
        return troubled(self.task.game).exists()


class Retry(_OnTroubledMail):
    name, title, button = "retry-mail", "Try again", "Try again now"
    explanation = "Each goes to the address that its reader has now."

    def act(self, data: dict[str, Any]) -> str:
        now = timezone.now()
        on_its_way = Q(status=Mail.Status.WAITING, lease__isnull=False, not_before__gt=now)
        rows = troubled(self.task.game).exclude(on_its_way)
        count = rows.update(status=Mail.Status.WAITING, failures=0, not_before=now)
        return f"Put {count} mail{pluralize(count)} back in the outbox."


class GiveUp(_OnTroubledMail):
    name, title, button = "drop-mail", "Give up", "Give up on these"
    explanation = "Their readers still have them in their inboxes on the site."

    def act(self, data: dict[str, Any]) -> str:
        count = troubled(self.task.game).update(status=Mail.Status.CANCELLED)
        return f"Gave up on {count} mail{pluralize(count)}."


def mail(task: Task) -> HttpResponse:
    actions = on_offer([Retry(task), GiveUp(task)])
    seated = Seat.objects.filter(character__game=task.game, left_at=None)
    seats = list(seated.select_related("user", "character").order_by("character", "pk"))
    boxes = mailboxes(seat.user for seat in seats)
    rows = troubled(task.game).select_related("message__user", "message__notice")
    return perform(task, actions) or task.render(
        "delivery/desk.html",
        "Mail",
        sends_mail=settings.SENDS_MAIL,
        troubled=rows[:SHOWN],
        hosts_trouble=_hosts_trouble(),
        actions=actions,
        readers=[(seat, _reach(boxes.get(seat.user_id))) for seat in seats],
    )


def _reach(mailbox: Mailbox | None) -> str:
    if mailbox is None:
        return "Inbox only: no confirmed address"
    if not mailbox.kinds:
        return "Inbox only: has turned mail off"
    return "Mail" if Notice.Kind.FORK in mailbox.kinds else "Mail, but not about forks"


PAGES: dict[str, TaskPage] = {"mail": mail}


def tabs(game: Game) -> dict[str, str]:
    return {"mail": "Mail"}


def jobs(games: Sequence[Game]) -> Jobs:
    errors = defaultdict(list)  # the latest first
    for game, error in troubled(*games).values_list("message__notice__game", "last_error"):
        errors[game].append(error)
    for game, own in errors.items():
        text = f"{len(own)} mail{pluralize(own, ' has,s have')} not got through. {own[0]}"
        url = reverse("admin:island_game_mail", args=[game])
        yield game, Job(text, Retry.button, url, urgent=True, do=Retry.name)
    if text := _hosts_trouble():
        for each in games:
            if each.pk not in errors and each.status not in Game.ENDED:
                url = reverse("admin:island_game_mail", args=[each.pk])
                yield each.pk, Job(text, "See the mail", url, urgent=True)
