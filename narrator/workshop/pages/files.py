"""Importing a map, a cast or a whole scenario, and exporting it."""

from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from island.files.drafts import write_draft
from narrator.workshop.bench import Bench
from narrator.workshop.draft import in_order
from narrator.workshop.forms.imports import CastImport, MapImport, WholeImport
from narrator.workshop.pages.preview import preview


def files(bench: Bench) -> HttpResponse:
    imports = [form(bench.request, bench.draft) for form in (MapImport, CastImport, WholeImport)]
    for form in imports:
        if not form.is_valid():
            continue
        confirmed = "seen" in form.data and "reading" in form.data and not form.painting
        if confirmed and bench.save(form, form.apply):
            return redirect(bench.url(form.shown_on))
        return preview(bench, form)
    return bench.render("files", "Import and export", imports=imports)


def export(bench: Bench) -> HttpResponse:
    name = slugify(str(bench.manuscript), allow_unicode=True)[:80] or "scenario"
    response = HttpResponse(write_draft(in_order(bench.draft)), "application/yaml; charset=utf-8")
    response["Content-Disposition"] = content_disposition_header(True, f"{name}.yaml") or ""
    return response
