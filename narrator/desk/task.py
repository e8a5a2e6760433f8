"""A task page: one job, about one of the reader's own games, days or characters."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from island.models import Character, Day, Game, LogLine


@dataclass(frozen=True)
class Task:
    request: HttpRequest
    game: Game
    row: Any  # the game, day or character in the page's address

    @property
    def day(self) -> Day:
        assert isinstance(self.row, Day)
        return self.row

    @property
    def character(self) -> Character:
        assert isinstance(self.row, Character)
        return self.row

    def log(self, what: str, why: str = "") -> None:
        prefix = f"Day {self.row.number}: " if isinstance(self.row, Day) else ""
        assert self.request.user.is_authenticated
        LogLine.objects.create(game=self.game, who=self.request.user, what=prefix + what, why=why)

    def render(self, template: str, title: str, **context: Any) -> HttpResponse:
        day = self.row if isinstance(self.row, Day) else None
        context |= {"title": title, "game": self.game, "day": day}
        return render(self.request, template, admin.site.each_context(self.request) | context)


TaskPage = Callable[[Task], HttpResponse]
