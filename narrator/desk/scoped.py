"""The base of every page on the desk. Django's admin shows every row unless it is told not to."""

import re
from collections.abc import Mapping
from functools import partial
from typing import Any, TypeVar

from django.contrib import admin
from django.contrib.admin.options import IncorrectLookupParameters
from django.contrib.admin.views.main import ChangeList
from django.db import DataError
from django.db.models import AutoField, Model, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import URLPattern, path
from django.utils import timezone

from island.models import Game
from narrator.desk import keys
from narrator.desk.task import Task, TaskPage

M = TypeVar("M", bound=Model)

# No regular expressions, which can take a database any time at all.
_PLAIN_TESTS = re.compile(
    "|i?(exact|contains|startswith|endswith)|[gl]te?|in|range|isnull|date|year|month|day"
)


class ScopedAdmin(admin.ModelAdmin[M]):
    """Read-only rows of the games that the reader narrates. A superuser is no exception."""

    narrators_path: str  # from the model to its game's narrators
    task_pages: Mapping[str, TaskPage] = {}  # each is at ID/NAME/, and is named APP_MODEL_NAME
    ids_are_public = False  # only where no secret of a game affects how many rows there are
    actions = None
    view_on_site = False

    def __init__(self, model: type[M], admin_site: admin.AdminSite) -> None:
        super().__init__(model, admin_site)
        is_keyed = isinstance(self.opts.pk, AutoField) and not self.ids_are_public
        self.converter = keys.converter_for(model) if is_keyed else None

    def get_queryset(self, request: HttpRequest) -> QuerySet[M]:
        return super().get_queryset(request).filter(**{self.narrators_path: request.user.pk})

    def get_object(
        self, request: HttpRequest, object_id: str, from_field: str | None = None
    ) -> M | None:
        if not self.converter:
            return super().get_object(request, object_id, from_field)
        rows = self.get_queryset(request)
        return rows.filter(pk=keys.id_named(object_id, rows)).first()

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """The admin would take `?id__lt=9`, and so give away an id to a few guesses."""
        plain = [f.name for f in self.opts.fields if not (f.is_relation or f.primary_key)]
        games = [f"{each[0]}__id__exact" for each in self.list_filter if isinstance(each, tuple)]
        field, _, test = lookup.partition("__")
        return (field in plain and bool(_PLAIN_TESTS.fullmatch(test))) or lookup in games

    def get_changelist_instance(self, request: HttpRequest) -> ChangeList:
        try:
            rows = super().get_changelist_instance(request)
        except (DataError, OverflowError, TypeError, ValueError) as error:
            raise IncorrectLookupParameters(error) from error  # a value that no row could hold
        rows.is_popup = False  # whose links carry their rows' ids
        return rows

    def get_urls(self) -> list[URLPattern]:
        prefix = f"{self.opts.app_label}_{self.opts.model_name}"
        tasks = [
            path(
                f"<{self.converter or 'int'}:pk>/{name}/",
                self.admin_site.admin_view(partial(self.open, page)),
                name=f"{prefix}_{name}",
            )
            for name, page in self.task_pages.items()
        ]
        return tasks + [self._keyed(url) for url in super().get_urls()]

    def _keyed(self, url: URLPattern) -> URLPattern:
        """The admin makes every link with `reverse`, so this changes them all."""
        if not (self.converter and url.name):
            return url
        route = str(url.pattern).replace("<path:", f"<{self.converter}:")
        return path(route, url.callback, name=url.name)

    def open(self, page: TaskPage, request: HttpRequest, pk: object) -> HttpResponse:
        row: Any = self.get_object(request, str(pk))
        if row is None:
            raise Http404
        game = row if isinstance(row, Game) else row.game
        with timezone.override(game.zone):
            return page(Task(request, game, row))

    def has_module_permission(self, request: HttpRequest) -> bool:
        return self.admin_site.has_permission(request)

    def has_view_permission(self, request: HttpRequest, obj: M | None = None) -> bool:
        return self.admin_site.has_permission(request)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: M | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: M | None = None) -> bool:
        return False


def by_game(path: str) -> Any:
    """A filter that offers only games with rows in the scoped list."""
    return path, admin.RelatedOnlyFieldListFilter
