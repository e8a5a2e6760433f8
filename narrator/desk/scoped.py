"""The base of every page on the desk. Django's admin shows every row unless it is told not to."""

from collections.abc import Mapping
from functools import partial
from typing import Any, TypeVar

from django.contrib import admin
from django.db.models import Model, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import URLPattern, path
from django.utils import timezone

from island.models import Game
from narrator.desk.task import Task, TaskPage

M = TypeVar("M", bound=Model)


class ScopedAdmin(admin.ModelAdmin[M]):
    """Read-only rows of the games that the reader narrates. A superuser is no exception."""

    narrators_path: str  # from the model to its game's narrators
    task_pages: Mapping[str, TaskPage] = {}  # each is at ID/NAME/, and is named APP_MODEL_NAME
    actions = None
    view_on_site = False

    def get_queryset(self, request: HttpRequest) -> QuerySet[M]:
        return super().get_queryset(request).filter(**{self.narrators_path: request.user.pk})

    def get_urls(self) -> list[URLPattern]:
        prefix = f"{self.opts.app_label}_{self.opts.model_name}"
        tasks = [
            path(
                f"<int:pk>/{name}/",
                self.admin_site.admin_view(partial(self.open, page)),
                name=f"{prefix}_{name}",
            )
            for name, page in self.task_pages.items()
        ]
        return tasks + super().get_urls()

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
