"""The page that starts and deletes practice games."""

from datetime import timedelta
from typing import Any

from django import forms
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone

from island.files.scenario_build import build_setting
from island.files.scenario_schema import ScenarioSpec
from island.locking import RefusedError
from island.models import Game
from itineraries.forms.joining import ItemForm
from itineraries.practice import start_practice
from itineraries.views.deciding import attempt
from narrator.limits import allows
from narrator.paths import STANDARD_SCENARIO
from narrator.scenarios import shipped_scenarios

STARTS_AN_HOUR = 12


class PracticeForm(ItemForm):
    guilty = forms.BooleanField(label="Make me the murderer", required=False)

    def __init__(self, *args: Any, scenario: str = "") -> None:
        """A part that is posted names its own scenario."""
        data = args[0] if args else None
        key = data.get("part", "").partition("/")[0] if data else scenario
        self.scenario = key if key in shipped_scenarios() else STANDARD_SCENARIO.stem
        setting = build_setting(shipped_scenarios()[self.scenario])
        super().__init__(*args, initial={"item": setting.rules.choices[-1]}, setting=setting)
        parts = [(f"{self.scenario}/{name}", name) for name in setting.suspects]
        self.fields["part"] = forms.ChoiceField(label="Who will you be?", choices=parts)
        self.order_fields(["part", "item", "guilty"])


def start_within_limits(user: Any, spec: ScenarioSpec, name: str, item: str, guilty: bool) -> Game:
    if not allows(f"practice:{user.pk}", STARTS_AN_HOUR, timedelta(hours=1)):
        raise RefusedError(f"You can start {STARTS_AN_HOUR} practice games an hour.")
    return start_practice(user, spec, name, item, guilty, timezone.now())


@login_required
def practice(request: HttpRequest) -> HttpResponse:
    games = Game.objects.filter(practice_for=request.user.pk).order_by("-pk")
    if slug := request.POST.get("delete"):
        for game in games:
            if game.slug == slug:
                game.delete()
        return redirect(request.path)
    posted = request.POST if request.method == "POST" else None
    form = PracticeForm(posted, scenario=request.GET.get("scenario", ""))

    def start() -> None:
        data = form.cleaned_data
        key, name = data["part"].split("/", 1)
        spec = shipped_scenarios()[key]
        start_within_limits(request.user, spec, name, data["item"], data["guilty"])

    if attempt(form, None, start):
        return redirect(games[0])
    rows = games.filter(characters__seats__user=request.user.pk).values_list(
        "slug", "characters__seats__taken_at", "characters__name", "status"
    )
    status = 422 if form.errors else 200
    if doomed := [row for row in rows if row[0] == request.GET.get("delete")]:
        return render(request, "itineraries/delete_practice.html", {"games": doomed})
    context = {"form": form, "games": rows, "scenarios": shipped_scenarios().items()}
    return render(request, "itineraries/practice.html", context, status=status)
