"""The base of every page on the desk. Django's admin shows every row unless it is told not to."""

from typing import Any, TypeVar

from django.contrib import admin
from django.db.models import Model, QuerySet
from django.http import HttpRequest

M = TypeVar("M", bound=Model)


class ScopedAdmin(admin.ModelAdmin[M]):
    """Read-only rows of the games that the reader narrates. A superuser is no exception."""

    narrators_path: str  # from the model to its game's narrators
    actions = None
    view_on_site = False

    def get_queryset(self, request: HttpRequest) -> QuerySet[M]:
        return super().get_queryset(request).filter(**{self.narrators_path: request.user.pk})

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
