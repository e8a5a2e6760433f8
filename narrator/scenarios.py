"""The scenarios that ship with Narrator, and those that a narrator may use besides."""

from collections import Counter
from functools import cache
from typing import Any

from django.utils.timesince import timesince

from island.files.load import load_scenario
from island.files.scenario_schema import ScenarioSpec
from narrator.paths import SCENARIOS
from narrator.workshop.draft import Draft, title_of
from narrator.workshop.models import Manuscript

SHIPPED, OWN = "Ready-made", "Your own"


@cache
def shipped_scenarios() -> dict[str, ScenarioSpec]:
    paths = {path.stem: path for path in SCENARIOS.glob("*.yaml")}
    return {key: load_scenario(paths[key]) for key in sorted(paths)}  # an edition after its classic


def scenarios_for(user: Any) -> dict[str, Draft]:
    """The shipped ones and then the user's own, which may be unfinished, by their keys."""
    shipped = {key: spec.plain() for key, spec in shipped_scenarios().items()}
    return shipped | {str(own.pk): own.content for own in Manuscript.objects.filter(author=user)}


def scenario_menu(user: Any) -> dict[str, list[tuple[str, str]]]:
    """The keys of `scenarios_for`, as choices that can be told apart though titles are shared."""
    shipped = [(key, title_of(spec.plain())) for key, spec in shipped_scenarios().items()]
    own = list(Manuscript.objects.filter(author=user))
    titles = Counter([*(title for _, title in shipped), *map(str, own)])

    def label(each: Manuscript) -> str:
        edited = f" (yours, edited {timesince(each.edited_at)} ago)"
        return f"{each}{edited if titles[str(each)] > 1 else ''}"

    yours = [(str(each.pk), label(each)) for each in own]
    return {SHIPPED: shipped} | ({OWN: yours} if yours else {})
