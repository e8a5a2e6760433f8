from datetime import datetime, timedelta
from typing import Any
from zoneinfo import available_timezones

from django import forms
from django.http import QueryDict
from django.utils import timezone

from parlour.boards import editions
from parlour.models import Table
from parlour.rules import moves
from parlour.rules.state import RELAXED, STANDARD
from parlour.rules.view import View
from parlour.rules.walking import legs
from parlour.screens.drawing import place_key

FURTHEST_AHEAD = timedelta(days=30)
ZONES = frozenset(available_timezones())

_BARE_MOVES: dict[str, moves.Move] = {
    "shake": moves.Shake(),
    "passage": moves.TakePassage(),
    "press-accuse": moves.PressAccuse(),
    "end-turn": moves.EndTurn(),
    "leave": moves.Leave(),
}


class TableForm(forms.ModelForm[Table]):
    board = forms.ChoiceField(choices=lambda: [(key, e.title) for key, e in editions().items()])
    zone = forms.CharField(required=False, initial="UTC", widget=forms.HiddenInput)

    class Meta:
        model = Table
        fields = ["board", "starts_at", "listed", "relaxed", "odds"]
        widgets = {"starts_at": forms.DateTimeInput({"type": "datetime-local"})}
        labels = {
            "starts_at": "Start at",
            "listed": "List it in the lobby",
            "relaxed": "Relaxed timers",
            "odds": "Show the odds",
        }
        help_texts = {
            "starts_at": "Leave it empty to start when you say.",
            "listed": "If not, only those with the link can find it.",
            "relaxed": f"{RELAXED.turn // 60} minutes to move, not {STANDARD.turn} seconds.",
            "odds": "Each notepad gives the exact chance of every open square.",
        }

    def full_clean(self) -> None:
        """The start is typed in the browser's own time zone."""
        zone = self.data.get("zone")
        with timezone.override(zone if zone in ZONES else None):
            super().full_clean()

    def clean_starts_at(self) -> datetime | None:
        starts_at: datetime | None = self.cleaned_data["starts_at"]
        if starts_at and not timezone.now() < starts_at <= timezone.now() + FURTHEST_AHEAD:
            raise forms.ValidationError(f"Choose a time in the next {FURTHEST_AHEAD.days} days.")
        return starts_at

    def clean(self) -> dict[str, Any] | None:
        if self.cleaned_data.get("starts_at") and self.data.get("zone") not in ZONES:
            self.add_error("starts_at", "Your browser’s time zone is not known here.")
        return super().clean()


def read_choices(data: QueryDict) -> dict[str, str]:
    """A table's form as it was left, to fill it in again after signing in."""
    return {name: data.get(name, "") for name in TableForm.Meta.fields} if "board" in data else {}


def read_move(data: QueryDict, view: View) -> moves.Move:
    """The rules judge the move. This only says which was meant."""
    suspect, weapon = data.get("suspect", ""), data.get("weapon", "")
    match data.get("do", ""):
        case "walk":
            open_to = legs(view.board, view.place, view.walks) if view.place else {}
            paths = {place_key(place): path for place, path in open_to.items()}
            return moves.Walk(paths.get(data.get("to", ""), ()))
        case "ask":
            return moves.Ask(data.get("to", ""), suspect, weapon)
        case "reply":
            return moves.Reply(data.get("card") or None)
        case "accuse":
            return moves.Accuse(suspect, weapon)
        case word if word in _BARE_MOVES:
            return _BARE_MOVES[word]
    raise moves.RefusedError("That is not a move.")


def read_version(data: QueryDict) -> int:
    try:
        return int(data.get("version", ""))
    except ValueError:
        return 0
