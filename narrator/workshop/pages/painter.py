"""The map page. Its script sends each stroke here, and shows the drawing that comes back."""

from functools import partial
from typing import Any

from django import forms
from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.views.decorators.gzip import gzip_page

from island.locking import RefusedError
from island.maps.symbols import MARKS
from narrator.workshop import editing
from narrator.workshop.bench import Bench
from narrator.workshop.charts import chart, grid_of, palette
from narrator.workshop.draft import FLAGS, Draft, board_of, ground_digest, name_of, words_of
from narrator.workshop.forms.strokes import TERRAINS, SizeForm, StrayCliffsForm, StrokeForm

Edit = StrokeForm | SizeForm | StrayCliffsForm
FORMS: dict[str, type[Edit]] = {"stroke": StrokeForm, "size": SizeForm, "stray": StrayCliffsForm}


def painter(bench: Bench) -> HttpResponse:
    posted, board = bench.request.POST, board_of(bench.draft)
    if posted and not bench.request.accepts("text/html"):
        return _answer(bench.request, bench)
    initial = {"columns": board.width, "rows": board.height}
    shown = {
        name: form(posted if posted.get("do") == name else None, initial=initial, label_suffix="")
        for name, form in FORMS.items()
    }
    for form in shown.values():
        if not isinstance(form, StrayCliffsForm):
            form.use_words(bench.draft)
        if form.is_valid() and bench.save(form, partial(_apply, bench, form)):
            return redirect(bench.url("change"))
    words, swatches = words_of(bench.draft), palette(board)
    marks = ["surprise", "roadblock", "fork", "clue", *["evidence"] * ("evidence" in bench.draft)]
    return bench.render(
        "painter",
        "Map",
        map=chart(bench.draft),
        state=_state(bench),
        forms=shown,
        stray=len(bench.draft.get("cliffs", ())) - len(board.cliffs),
        symbols=[MARKS[kind] for kind in marks],
        terrains={name: swatches[terrain] for name, terrain in TERRAINS.items()},
        words=words,
        goal=words.goal.removeprefix("the "),
    )


def _apply(bench: Bench, form: Edit, draft: Draft) -> str:
    if bench.request.POST.get("seen") != ground_digest(draft):
        raise editing.StaleError("The map has changed in another tab. This is how it stands now.")
    return form.apply(draft)


@gzip_page
def _answer(request: HttpRequest, bench: Bench) -> HttpResponse:
    try:
        said, status = _do(bench) or "Nothing changed.", 200
    except RefusedError as error:
        said, status = str(error), 409 if isinstance(error, editing.StaleError) else 422
    drawing = render_to_string("island/map.html", {"map": chart(bench.draft)})
    return JsonResponse(_state(bench) | {"said": said, "drawing": drawing}, status=status)


def _do(bench: Bench) -> str:
    posted = bench.request.POST
    if (do := posted.get("do", "")) in ("undo", "redo"):
        return editing.retrace(bench.manuscript, posted.get("version", ""), back=do == "undo")
    form = FORMS.get(do, StrokeForm)(posted)
    if not form.is_valid():
        raise RefusedError(_complaint(form))
    return editing.edit(bench.manuscript, partial(_apply, bench, form))


def _complaint(form: forms.Form) -> str:
    return " ".join(f"{field.label}: {field.errors[0]}" for field in form if field.errors)


def _state(bench: Bench) -> dict[str, Any]:
    places = {
        place["at"]: {
            "name": name_of(place),
            "url": bench.url("places_entry", number),
            **{flag: place.get(flag, False) for flag in FLAGS},
        }
        for number, place in enumerate(bench.draft.get("places", ()))
        if place.get("at")
    }
    return {
        **grid_of(bench.draft),
        "places": places,
        "seen": ground_digest(bench.draft),
        "cookie": settings.CSRF_COOKIE_NAME,
        "version": bench.manuscript.version,
        "undo": str(editing.to_undo(bench.manuscript) or ""),
        "redo": str(editing.to_redo(bench.manuscript) or ""),
    }
