"""The workshop's front page: the reader's scenarios, and the ways to begin another."""

from django.contrib import admin, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from island.locking import RefusedError
from narrator.scenarios import OWN, SHIPPED, scenario_menu, scenarios_for
from narrator.workshop import editing
from narrator.workshop.charts import terrain_picture
from narrator.workshop.draft import Draft, blank, board_of, title_of
from narrator.workshop.forms.imports import WholeImport


def shelf(request: HttpRequest) -> HttpResponse:
    drafts, upload = scenarios_for(request.user), WholeImport(request, {})
    try:
        if (draft := _wanted(request, drafts, upload)) is not None:
            manuscript = editing.create(request.user, draft)
            messages.success(request, f"“{manuscript}” is yours, and only you can see it.")
            for note in upload.imported.notes if upload.is_bound else ():
                messages.warning(request, note)
            return redirect(manuscript)
    except RefusedError as error:
        messages.error(request, str(error))
    cards = {
        group: [_card(key, label, drafts[key]) for key, label in choices if key in drafts]
        for group, choices in scenario_menu(request.user).items()
    }
    context = {
        "title": "Scenario workshop",
        "shipped": cards[SHIPPED],
        "own": cards.get(OWN),
        "upload": upload,
    }
    status = 422 if request.method == "POST" else 200
    context |= admin.site.each_context(request)
    return render(request, "workshop/shelf.html", context, status=status)


def _wanted(request: HttpRequest, drafts: dict[str, Draft], upload: WholeImport) -> Draft | None:
    if upload.is_valid():
        return dict(upload.imported.fields)
    if key := request.POST.get("copy"):
        if key not in drafts:
            raise RefusedError("There is no such scenario to copy.")
        return drafts[key] | {"title": f"{title_of(drafts[key])} (copy)"}
    return blank() if request.POST.get("do") == "blank" else None


def _card(key: str, title: str, draft: Draft) -> dict[str, object]:
    board = board_of(draft)
    return {
        "key": key,
        "title": title,
        "draft": draft,
        "board": board,
        "picture": terrain_picture(board),
    }
