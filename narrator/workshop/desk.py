"""The workshop's addresses on the desk. A manuscript is its author's alone."""

from collections.abc import Callable
from functools import partial
from typing import Any
from uuid import UUID

from django.contrib import admin
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import URLPattern, path

from narrator.desk.scoped import ScopedAdmin
from narrator.workshop.bench import Bench
from narrator.workshop.models import Manuscript
from narrator.workshop.pages import checking, entries, files, history, painter, rules
from narrator.workshop.parts import PARTS
from narrator.workshop.shelf import shelf

Page = Callable[..., HttpResponse]

PAGES: dict[str, tuple[str, Page]] = {
    "change": ("map/", painter.painter),
    "story": ("story/", entries.story),
    "rules": ("rules/", rules.rules),
    "world": ("world/", entries.world),
    "check": ("check/", checking.report),
    "files": ("files/", files.files),
    "export": ("export/", files.export),
    "history": ("changes/", history.history),
    "delete": ("delete/", history.delete),
}
for key, part in PARTS.items():
    PAGES.setdefault(part.page, (f"{key}/", partial(entries.listing, part)))
    PAGES[f"{key}_new"] = (f"{key}/new/", partial(entries.entry, part))
    PAGES[f"{key}_entry"] = (f"{key}/<int:number>/", partial(entries.entry, part))


@admin.register(Manuscript)
class ManuscriptAdmin(ScopedAdmin[Manuscript]):
    narrators_path = "author"

    def get_urls(self) -> list[URLPattern]:
        guarded, prefix = self.admin_site.admin_view, "workshop_manuscript"
        return [path("", guarded(shelf), name=f"{prefix}_changelist")] + [
            path(
                f"<uuid:pk>/{route}", guarded(partial(self.at_bench, page)), name=f"{prefix}_{name}"
            )
            for name, (route, page) in PAGES.items()
        ]

    def at_bench(self, page: Page, request: HttpRequest, pk: UUID, **kwargs: Any) -> HttpResponse:
        if (manuscript := self.get_object(request, str(pk))) is None:
            raise Http404
        return page(Bench(request, manuscript), **kwargs)
