"""The last look before a game starts: its calendar, its cast, and whatever is pinned."""

from typing import Any

from django import forms
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone

from island import casting, joining, store
from island.files.pins import Pins
from island.files.scenario_schema import ScenarioSpec
from island.locking import RefusedError
from island.models import Game
from island.rules.board import Terrain
from narrator.desk.action import Action, perform
from narrator.desk.task import Task

DEALT = ("", "Leave it to the deal")
ANY_PERSON = " any person"  # no name starts with a space


class Start(Action):
    name, needs_reason = "start", False

    def prepare(self) -> None:
        spec = ScenarioSpec.model_validate(self.task.game.script.spec)
        setting = self.setting = store.setting_of(self.task.game)
        self.secrets = [secret for secret in spec.secrets if len(secret.at) > 1]
        places = [(place.at, setting.describe(place.at)) for place in setting.places]
        suspects = [(name, name) for name in setting.suspects]
        self._offer(
            "murderer", "The murderer", [(ANY_PERSON, "Deal, but not to the computer"), *suspects]
        )
        if not self._people():
            self.fields["murderer"].widget.choices = [DEALT, *suspects]
        self.fields["lived_in"] = forms.MultipleChoiceField(
            label=f"Lived-in {setting.board.ground[Terrain.STATION].name}s",
            choices=[
                place for place in places if setting.board.terrain[place[0]] is Terrain.STATION
            ],
            widget=forms.CheckboxSelectMultiple,
            required=False,
            help_text="Tick none to leave them to the deal.",
        )
        for number, name in enumerate(setting.suspects):
            self._offer(
                f"clue{number}", f"{name}’s clue", [p for p in places if p[0] != setting.raft]
            )
        for number, secret in enumerate(self.secrets):
            self._offer(
                f"secret{number}", secret.title or secret.id, [(at, at) for at in secret.at]
            )

    def _offer(self, field: str, label: str, choices: list[Any]) -> None:
        self.fields[field] = forms.ChoiceField(
            label=label, choices=[DEALT, *choices], required=False
        )

    def act(self, data: dict[str, Any]) -> str:
        pins = Pins(
            self._murderers(data["murderer"]),
            {name: at for n, name in enumerate(self.setting.suspects) if (at := data[f"clue{n}"])},
            {secret.id: at for n, secret in enumerate(self.secrets) if (at := data[f"secret{n}"])},
            tuple(data["lived_in"]),
        )
        casting.start_game(self.task.game, timezone.now(), pins=pins)
        chosen = [str(self.fields[key].label) for key in self.changed_data if key != "reason"]
        pinned = f" Pinned: {', '.join(chosen)}." if chosen else ""
        return f"The solution is dealt, and day 1 is taking orders.{pinned}"

    def _murderers(self, choice: str) -> tuple[str, ...]:
        if choice != ANY_PERSON:
            return (choice,) if choice else ()
        if not (people := self._people()):
            raise RefusedError("No person has been cast.")
        return people

    def _people(self) -> tuple[str, ...]:
        cast = self.task.game.characters
        computers = cast.filter(seats=None, forum_player="")
        return tuple(cast.exclude(pk__in=computers).values_list("name", flat=True))


def start(task: Task) -> HttpResponse:
    game, overview = task.game, reverse("admin:island_game_change", args=[task.game.pk])
    if game.status != Game.Status.CASTING:
        return redirect(overview)
    form = Start(task)
    if done := perform(task, [form], then=overview):
        return done
    has_dates = not casting.why_not_date(game.first_date, timezone.now())
    days = range(1, store.setting_of(game).days + 1) if has_dates else ()
    return task.render(
        "desk/start.html",
        "Deal and start",
        form=form,
        refusal=casting.why_not_start(game, timezone.now()),
        uncast=[str(entry.user) for entry in joining.uncast(game)],
        calendar=[{"number": n, **game.calendar.milestones(game.first_date, n)} for n in days],
        cast=[(character, casting.team_of(character)) for character in game.characters.all()],
    )
