"""A task page: one job, about one of the reader's own games or days."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from island.models import Day, Game


@dataclass(frozen=True)
class Task:
    request: HttpRequest
    game: Game
    row: Any  # the game, day or character in the page's address

    @property
    def day(self) -> Day:
        assert isinstance(self.row, Day)
        return self.row

    def render(self, template: str, title: str, **context: Any) -> HttpResponse:
        day = self.row if isinstance(self.row, Day) else None
        context |= {"title": title, "game": self.game, "day": day}
        return render(self.request, template, admin.site.each_context(self.request) | context)


TaskPage = Callable[[Task], HttpResponse]
