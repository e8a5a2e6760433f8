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
        widget=forms.Textarea({"rows": 10, "spellcheck": "false", "autofocus": True}),
        error_messages={"required": "Paste the messages first."},
    )
    undated = MomentField(
        label="Any that show no time came at",
        required=False,
        help_text="In the game’s time. Empty means this moment.",
    )

    def __init__(self, game: Game, data: QueryDict | None) -> None:
        super().__init__(data, label_suffix="")
        self.game = game

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if not self.errors:
            try:
                data["rows"] = rows = pile.rows_of(self.game, data["pasted"], data["undated"])
            except PileTooLargeError as error:
                raise forms.ValidationError(str(error)) from error
            if not rows:
                raise forms.ValidationError("These are all the narrators’ own messages.")
            if len(rows) > MOST_MESSAGES:
                raise forms.ValidationError(
                    f"That is {len(rows)} messages, and the most at once is {MOST_MESSAGES}."
                )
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
        choices = [("", "Nobody: leave it out"), *((name, name) for name in self.cast)]
        self.fields["who"] = forms.ChoiceField(label="From", choices=choices, required=False)

    def row(self) -> Row:
        """One with a fault comes back with nobody's name, and so is not entered."""
        self.is_valid()
        data: dict[str, Any] = {"author": "", "received": timezone.now(), "text": ""}
        data |= self.cleaned_data
        if faults := [f"{self[name].label}: {each[0]}" for name, each in self.errors.items()]:
            data |= {"who": "", "doubt": " ".join(faults)}
        data["who"] = self.cast.get(data["who"])
        return Row(**data)


_Table = forms.formset_factory(_RowForm, extra=0, max_num=MOST_MESSAGES, absolute_max=MOST_MESSAGES)


class _ReasonForm(forms.Form):
    reason = reason_field(required=False)


def incoming(task: Task) -> HttpResponse:
    request, game, do = task.request, task.game, task.request.POST.get("do")
    held = game.days.filter(status=Day.Status.HELD).first()
    of_day = Task(request, game, held)
    if held and (done := perform(of_day, [Release(of_day)], then=reverse("admin:index"))):
        return done
    cast = {"cast": list(game.characters.filter(computer=False))}
    paste = _PasteForm(game, request.POST if do == "read" else None)
    note = _ReasonForm(request.POST if do in ("again", "accept") else None, label_suffix="")
    rows = paste.cleaned_data["rows"] if paste.is_valid() else []
    if note.is_bound:
        rows = [form.row() for form in _Table(request.POST, form_kwargs=cast)]
    if do == "accept" and _has_reason(note, rows):
        entered, rows = pile.accept(task, rows, note.cleaned_data["reason"])
        messages.success(request, f"Entered {entered} message{pluralize(entered)}.")
        if not rows:
            return redirect(request.path)
        messages.warning(request, "Those below were left out, or now read differently.")
    trials = list(pile.try_out(task, rows))
    fresh = [trial for trial in trials if trial.state is not State.OLD]
    table = _Table(initial=[_initial(trial) for trial in fresh], form_kwargs=cast)
    return task.render(
        "desk/incoming.html",
        "Paste messages",
        paste=paste,
        note=note,
        table=table,
        rows=list(zip(fresh, table, strict=True)),
        old=[trial for trial in trials if trial.state is State.OLD],
        held=held,
        replies=refusals.replies(game),
        evidence=refusals.evidence(game),
    )


def _has_reason(note: _ReasonForm, rows: Sequence[Row]) -> bool:
    if note.is_valid() and any(row.is_excused for row in rows) and not note.cleaned_data["reason"]:
        note.add_error("reason", "Nothing was entered. Give a reason for accepting a late message.")
    return note.is_valid()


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
