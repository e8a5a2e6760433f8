"""The check's findings, each with the address at which it is mended."""

from dataclasses import dataclass
from urllib.parse import urlencode

from django.http import HttpResponse
from django.shortcuts import render

from island.checking import Finding, check, errors
from narrator.workshop.bench import Bench
from narrator.workshop.charts import chart, grid_of
from narrator.workshop.draft import RULE_LISTS, WORLD
from narrator.workshop.forms.parts import StoryForm
from narrator.workshop.parts import PARTS

_TOOLS = {"start": "start", "raft": "raft", "cliffs": "cliff"}


@dataclass(frozen=True)
class Linked:
    finding: Finding
    url: str


def linked_findings(bench: Bench, *within: str | int) -> list[Linked]:
    return [
        Linked(finding, _mended_at(bench, finding))
        for finding in check(bench.draft)
        if finding.location[: len(within)] == within
    ]


def report(bench: Bench) -> HttpResponse:
    findings = linked_findings(bench)
    faults = len(errors([each.finding for each in findings]))
    counts = {"errors": faults, "warnings": len(findings) - faults}
    if "brief" in bench.request.GET:
        context = {"manuscript": bench.manuscript, "findings": findings[:3], **counts}
        return render(bench.request, "workshop/brief.html", context)
    draft = bench.draft
    return bench.render(
        "check", "Check", findings=findings, map=chart(draft), grid=grid_of(draft), **counts
    )


def _mended_at(bench: Bench, finding: Finding) -> str:
    match finding.location:
        case (str(part), int(number), *keys) if part in PARTS:
            return f"{bench.url(f'{part}_entry', number)}?from=check{_field(keys)}"
        case (str(part), *_) if part in RULE_LISTS:
            return f"{bench.url('rules')}#{part}"
        case (str(part), *_) if part in PARTS:
            return bench.url(PARTS[part].page)
        case (str(part), *_) if part in StoryForm.base_fields:
            return f"{bench.url('story')}?from=check{_field([part])}"
        case (str(part), *keys) if part in WORLD:
            return f"{bench.url('world')}?from=check{_field(keys or [part])}"
    query = {"tool": _TOOLS.get(finding.part), "mark": " ".join(finding.squares[:200])}
    return f"{bench.url('change')}?{urlencode({k: v for k, v in query.items() if v})}".rstrip("?")


def _field(keys: list[str | int]) -> str:
    match keys:
        case ["options", int(option), str(key), *_]:
            return f"#id_options-{option}-{key}"
        case ["options", int(option)]:
            return f"#id_options-{option}-to"
        case [str(key), *_]:
            return f"#id_{key}"
    return ""
