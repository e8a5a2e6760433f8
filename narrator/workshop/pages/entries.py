"""The forms for the story and the world, and the draft's lists with a form for each entry."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.http import Http404, HttpResponse
from django.shortcuts import redirect

from island.files.rules_build import POWER_NAMES
from island.rules.scenario import Setting
from island.telling.words import item_name
from narrator.workshop import renaming
from narrator.workshop.bench import Bench
from narrator.workshop.charts import chart, grid_of
from narrator.workshop.draft import (
    RULE_LISTS,
    WORLD,
    Draft,
    Entry,
    kind_of,
    name_of,
    setting_of,
    squares_of,
)
from narrator.workshop.forms.base import PartForm
from narrator.workshop.forms.parts import StoryForm
from narrator.workshop.forms.rules import DANGERS, POWERS, WorldForm
from narrator.workshop.pages.checking import linked_findings
from narrator.workshop.parts import Part

KINDS = {
    "surprise": "Something found or learnt on a square.",
    "roadblock": "Costs whoever meets it some steps.",
    "fork": "Stops a traveller, and asks them to choose.",
}


def story(bench: Bench) -> HttpResponse:
    form = StoryForm(bench.request.POST or None, bench.draft, bench.draft, new=False)

    def change(draft: Draft) -> str:
        form.merge_into(draft)
        return "Edited the story."

    if form.is_valid() and bench.save(form, change):
        return redirect(_back(bench, "story"))
    findings = [each for each in linked_findings(bench) if each.finding.part in form.fields]
    return bench.render("story", "Story", form=form, findings=findings)


def world(bench: Bench) -> HttpResponse:
    form = WorldForm(bench.request.POST or None, bench.draft, bench.draft, new=False)

    def change(draft: Draft) -> str:
        was = draft.get("words", {})
        form.merge_into(draft)
        return f"Edited the world.{renaming.words(draft, was, draft['words'])}"

    if form.is_valid() and bench.save(form, change):
        return redirect(_back(bench, "rules"))
    findings = [each for each in linked_findings(bench) if each.finding.part in WORLD]
    return bench.render("story", "Rules", form=form, findings=findings)


def listing(part: Part, bench: Bench) -> HttpResponse:
    findings = linked_findings(bench, part.key)
    rows = [
        {
            "entry": entry,
            "name": name_of(entry),
            "kind": kind_of(entry),
            "squares": squares_of(entry.get("at")),
            "traits": list(entry.get("traits", {}).values()),
            "url": bench.url(f"{part.key}_entry", number),
            "findings": [each for each in findings if each.finding.location[1:2] == (number,)],
        }
        for number, entry in enumerate(bench.draft.get(part.key, ()))
    ]
    return bench.render(
        part.key,
        part.title,
        rows=rows,
        kinds=KINDS,
        setting=setting_of(bench.draft),
        findings=[each for each in findings if len(each.finding.location) == 1],
        new=bench.url(f"{part.key}_new"),
        map=chart(bench.draft) if part.key not in ("cast", "scenes") else None,
    )


def entry(part: Part, bench: Bench, number: int | None = None) -> HttpResponse:
    posted, entries = bench.request.POST, bench.draft.get(part.key, ())
    kind = bench.request.GET.get("kind", "")
    held: Entry = {"delay": 2} if kind == "roadblock" else {}
    if part.key in RULE_LISTS and (standard := bench.request.GET.get(part.identity)):
        held = {part.identity: standard}
    if number is not None and number < len(entries):
        held = entries[number]
    elif number is not None and not posted:  # what is posted is found by its name instead
        raise Http404
    form = part.form(posted or None, bench.draft, held, new=number is None)
    if (change := _change(part, bench, form, number)) and bench.save(form, change):
        return redirect(_onward(part, bench, number))
    noun, is_rule = kind if kind in KINDS else part.noun, part.key in RULE_LISTS
    heading = f"A new {noun}" if number is None else name_of(held)
    setting = setting_of(bench.draft)
    return bench.render(
        "entry",
        part.title,
        form=form,
        heading=_rule_heading(part, setting, held.get(part.identity, "")) or heading,
        is_rule=is_rule,
        is_standard=part.is_standard(held),
        is_new=number is None,
        is_last=number is None or number + 1 >= len(entries),
        is_fork=kind == "fork" or held.get("options"),
        findings=[] if number is None else linked_findings(bench, part.key, number),
        map=None if is_rule else chart(bench.draft),
        grid=grid_of(bench.draft),
        items=setting.rules.gear,
    )


def _rule_heading(part: Part, setting: Setting, held: Any) -> str:
    """What it is called now, since its entry may give no name."""
    rules = setting.rules
    if part.key == "terrains" and held in setting.board.ground:
        return f"{setting.board.ground[held].name}, “{held}” on the map"
    if part.key == "dangers" and held in DANGERS:
        return f"{rules.danger[held].name}: {DANGERS[held].lower()}"
    if part.key == "powers" and held in POWERS:
        names = POWER_NAMES | {each.ploy: each.name for each in rules.powers}
        return f"{names[held]}: {POWERS[held].lower()}"
    return item_name(held, setting) if part.key == "items" else ""


def _change(
    part: Part, bench: Bench, form: PartForm, number: int | None
) -> Callable[[Draft], str] | None:
    valid = form.is_valid()
    if bench.request.POST.get("do") == "remove":
        return partial(part.remove, number=number, form=form)
    return partial(part.save, number=number, form=form) if valid else None


def _onward(part: Part, bench: Bench, number: int | None) -> str:
    do, entries = bench.request.POST.get("do"), bench.draft.get(part.key, ())
    if do == "option":
        saved = len(entries) - 1 if number is None else min(number, len(entries) - 1)
        return f"{bench.url(f'{part.key}_entry', saved)}?option#options-new"
    if do != "next":
        return _back(bench, part.page)
    if number is not None and number + 1 < len(entries):
        return bench.url(f"{part.key}_entry", number + 1)
    return bench.request.get_full_path() if number is None else bench.url(f"{part.key}_new")


def _back(bench: Bench, page: str) -> str:
    return bench.url("check" if bench.request.GET.get("from") == "check" else page)
