"""Abandoning a game, and deleting one that never began or was abandoned."""

from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.admin.models import LogEntry
from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone

from island.locking import RefusedError, locked_game
from island.models import Day, Game, LogLine, Note, Script, Seat, Terrain
from itineraries.abandonment import abandon
from itineraries.models import Itinerary
from narrator.accounts.models import User
from narrator.desk.action import Action, perform
from narrator.desk.task import Task
from narrator.discourse.setup import disconnect
from theatre.models import Post

_DELETABLE = (Game.Status.CASTING, Game.Status.ABANDONED)


class Abandon(Action):
    name, title, button = "abandon", "Abandon the game", "Abandon it"
    explanation = (
        "Play stops for good, and everyone is told. Published days and the theatre stay. Nobody "
        "wins, no waiting accusation is heard, and the solution is never shown. To stop for a "
        "while, pause the game instead."
    )
    sure = forms.BooleanField(
        label="I know that this cannot be undone",
        error_messages={"required": "Tick this to abandon the game."},
    )

    def act(self, data: dict[str, Any]) -> str:
        abandon(self.task.game, timezone.now())
        return "Abandoned the game."


class _DeleteForm(forms.Form):
    sure = forms.BooleanField(
        label="Delete all of this, for good",
        label_suffix="",
        error_messages={"required": "Tick this to delete the game."},
    )


def ending(task: Task) -> HttpResponse:
    request, game = task.request, task.game
    if game.status == Game.Status.PLAYING:
        actions = [Abandon(task)]
        then = reverse("admin:island_game_change", args=[game.pk])
        return perform(task, actions, then) or task.render(
            "desk/ending.html", "Abandon the game", actions=actions
        )
    form = _DeleteForm(request.POST if request.POST.get("do") == "delete" else None)
    if form.is_valid():
        try:
            delete_game(game)
        except RefusedError as error:
            messages.error(request, str(error))
            return redirect(request.path)
        messages.success(request, f"“{game}” is deleted.")
        return redirect("admin:index")
    context = {"form": form, "losses": _losses(game)} if game.status in _DELETABLE else {}
    return task.render("desk/ending.html", "Delete the game", **context)


def _losses(game: Game) -> dict[str, int]:
    counts: dict[str, QuerySet[Any]] = {
        "Sign-ups": game.entries.all(),
        "Players’ seats": Seat.objects.filter(character__game=game, left_at=None),
        "Published days": game.days.filter(status__in=Day.OUT),
        "Orders": Itinerary.objects.filter(day__game=game),
        "Notes in notebooks": Note.objects.filter(character__game=game),
        "Posts in the theatre": Post.objects.filter(thread__game=game),
        "Lines in the log": game.log.all(),
    }
    return {what: count for what, rows in counts.items() if (count := rows.count())}


def delete_game(game: Game) -> None:
    """With its guests' accounts, and its frozen scenario if no other game has that."""
    with locked_game(game) as game:
        if game.status not in _DELETABLE:
            raise RefusedError("Only a game that has not started, or is abandoned, can be deleted.")
        guests = User.objects.filter(is_guest=True)
        theirs = {
            *guests.filter(seats__character__game=game),
            *guests.filter(pk__in=game.log.values("who")),
        }
        script = game.script
        disconnect(game)
        LogEntry.objects.filter(content_type__model="game", object_id=str(game.pk)).delete()
        LogLine._base_manager.filter(game=game).delete()  # the log's own manager refuses
        game.delete()
        guests.filter(pk__in=[guest.pk for guest in theirs]).delete()
        Script.objects.filter(pk=script.pk, game=None).delete()
        Terrain.objects.filter(pk=script.terrain_id, script=None).delete()
