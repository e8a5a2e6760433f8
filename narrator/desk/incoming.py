"""The page where narrators paste the messages that players have sent them."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from django import forms
from django.contrib import messages
from django.db.models import prefetch_related_objects
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect
from django.template.defaultfilters import pluralize
from django.urls import reverse
from django.utils import timezone

from island.models import Character, Day, Game
from island.pile import PileTooLargeError
from itineraries.forms.base import TypedField
from narrator.desk import pile, refusals
from narrator.desk.action import perform, reason_field
from narrator.desk.job import Job, Jobs
from narrator.desk.pile import Row, State, Trial
from narrator.desk.task import Task, TaskPage
from narrator.desk.timing import MomentField, Release

MOST_MESSAGES = 60


class _PasteForm(forms.Form):
    pasted = TypedField(
        label="Their messages",
        required=False,
        widget=forms.Textarea({"rows": 4, "spellcheck": "false", "autofocus": True}),
    )
    undated = MomentField(
        label="Any that show no time came at",
        required=False,
        help_text="In the game’s time. Empty means this moment.",
    )
    reason = reason_field(required=False)

    def __init__(self, game: Game, data: QueryDict | None, rows: Sequence[Row]) -> None:
        super().__init__(data, label_suffix="")
        self.game, self.rows = game, rows

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if self.errors:
            return data
        try:
            data["rows"] = pile.rows_of(self.game, data["pasted"], data["undated"])
        except PileTooLargeError as error:
            raise forms.ValidationError(str(error)) from error
        count = len(self.rows) + len(data["rows"])
        if not (data["rows"] or (count and not data["pasted"])):
            raise forms.ValidationError("The box holds no player’s message.")
        if count > MOST_MESSAGES:
            raise forms.ValidationError(
                f"That is {count} messages, and the most at once is {MOST_MESSAGES}."
            )
        late = self.data.get("do") == "accept" and any(row.is_excused for row in self.rows)
        if late and not data["reason"]:
            raise forms.ValidationError("Give a reason for accepting a late message.")
        return data


class _RowForm(forms.Form):
    author = forms.CharField(required=False, widget=forms.HiddenInput)
    received = MomentField(label="Received")
    text = TypedField(
        label="Message", required=False, widget=forms.Textarea({"rows": 3, "spellcheck": "false"})
    )
    doubt = forms.CharField(required=False, widget=forms.HiddenInput)
    shown = forms.CharField(required=False, widget=forms.HiddenInput)
    take = forms.BooleanField(required=False)

    def __init__(self, cast: Sequence[Character], **kwargs: Any) -> None:
        super().__init__(label_suffix="", **kwargs)
        self.cast = {each.name: each for each in cast}
        choices = [("", "Nobody"), *((name, name) for name in self.cast)]
        self.fields["who"] = forms.ChoiceField(label="From", choices=choices, required=False)

    def row(self) -> Row:
        """One with a fault comes back with nobody's name, and so is not entered."""
        self.is_valid()
        data: dict[str, Any] = {"author": "", "who": "", "received": timezone.now(), "text": ""}
        data |= self.cleaned_data
        if faults := [f"{self[name].label}: {each[0]}" for name, each in self.errors.items()]:
            data |= {"who": "", "doubt": " ".join(faults)}
        data["who"] = self.cast.get(data["who"])
        return Row(**data)


_Table = forms.formset_factory(_RowForm, extra=0, max_num=MOST_MESSAGES, absolute_max=MOST_MESSAGES)


def incoming(task: Task) -> HttpResponse:
    request, game, do = task.request, task.game, task.request.POST.get("do")
    held = game.days.filter(status=Day.Status.HELD).first()
    of_day = Task(request, game, held)
    if held and (done := perform(of_day, [Release(of_day)], then=reverse("admin:index"))):
        return done
    if name := request.POST.get("replied", ""):
        refusals.mark_replied(game, name)
        return redirect(request.path)
    cast = {"cast": list(game.characters.filter(computer=False))}
    posted = request.POST if do in ("read", "accept") else None
    rows = [form.row() for form in _Table(posted, form_kwargs=cast)]
    paste = _PasteForm(game, posted, rows)
    if paste.is_valid():
        data = paste.cleaned_data
        if do == "accept":
            to_send = refusals.replies(game)
            rows = _accept(task, rows, data["reason"])
            if not (rows or data["rows"]):
                has_more = any(reply not in to_send for reply in refusals.replies(game))
                return redirect(request.path if has_more else "admin:index")
        rows += data["rows"]
        paste = _PasteForm(game, None, rows)
        paste.initial = {"undated": data["undated"], "reason": data["reason"]}
    trials = list(pile.try_out(task, rows))
    fresh = [trial for trial in trials if trial.state is not State.OLD]
    table = _Table(initial=[_initial(trial) for trial in fresh], form_kwargs=cast)
    return task.render(
        "desk/incoming.html",
        "Paste messages",
        paste=paste,
        table=table,
        rows=list(zip(fresh, table, strict=True)),
        old=[trial for trial in trials if trial.state is State.OLD],
        held=held,
        replies=refusals.replies(game),
        evidence=refusals.evidence(game),
    )


def _accept(task: Task, rows: Sequence[Row], reason: str) -> list[Row]:
    entered, left = pile.accept(task, rows, reason)
    messages.success(task.request, f"Entered {entered} message{pluralize(entered)}.")
    if left:
        messages.warning(task.request, "Those below were left out, or now read differently.")
    return left


def _initial(trial: Trial) -> dict[str, Any]:
    row = trial.row
    return asdict(row) | {
        "who": row.who and row.who.name,
        "shown": trial.shown,
        "take": trial.is_ticked,
    }


PAGES: dict[str, TaskPage] = {"incoming": incoming}


def tabs(game: Game) -> dict[str, str]:
    return {} if game.status == Game.Status.CASTING else {"incoming": "Paste messages"}


def jobs(games: Sequence[Game]) -> Jobs:
    playing = [game for game in games if game.status == Game.Status.PLAYING]
    prefetch_related_objects(playing, "characters")
    for game in playing:
        if any(who.forum_player and not who.written_out for who in game.characters.all()):
            waiting = (Day.Status.HELD, Day.Status.WAITING)
            urgent = any(
                day.status in waiting or (day.status == Day.Status.PUBLISHED and day.held_until)
                for day in game.days.all()
            )
            url = reverse("admin:island_game_incoming", args=[game.pk])
            yield game.pk, Job("Enter what players have sent you.", "Paste messages", url, urgent)
