from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from island.pages import Visit, game_page
from island.rulebook.book import STANDARD_SETTING, Book
from island.rules.scenario import Setting


def rules(request: HttpRequest) -> HttpResponse:
    return render(request, "island/rules.html", _context(STANDARD_SETTING, "base.html"))


@game_page
def game_rules(visit: Visit) -> HttpResponse:
    context = _context(visit.view.setting, "island/game_base.html")
    return visit.render("island/rules.html", **context)


def _context(setting: Setting, frame: str) -> dict[str, Any]:
    declared = {"setting": setting, "rules": setting.rules, "words": setting.rules.words}
    return {"frame": frame, "book": Book(setting), **declared}
