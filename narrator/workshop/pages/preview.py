"""What an import would do, shown before it does it."""

from typing import Any

from django.http import HttpResponse
from django.utils.html import format_html_join

from island.files.scenario_schema import RoleSpec
from island.rules.squares import column_letters
from island.sheets.colours import NO_COLOUR, Painting
from island.sheets.names import same_people
from narrator.workshop.bench import Bench
from narrator.workshop.charts import chart
from narrator.workshop.draft import Draft, board_of, name_of
from narrator.workshop.forms.imports import ColoursForm, Import
from narrator.workshop.losses import losses, respellings

_SQUARE = 40  # pixels
_DRAWN = (
    '<g transform="translate({} {})"><rect x="-20" y="-20" width="40" height="40" fill="{}"/>'
    '<text dy=".35em">{}</text></g>'
)


def preview(bench: Bench, form: Import) -> HttpResponse:
    context: dict[str, Any] = {"form": form, "notes": form.imported.notes}
    colours = None
    if painting := form.painting:
        posted = bench.request.POST if "reading" in form.data else None
        colours = ColoursForm(posted, painting, bench.draft)
        context |= {"colours": colours, "unpainted": form.sealed(), "asked": _asked(colours)}
        if colours.is_valid():
            form.paint(colours.terrains())
        else:
            context["sheet"] = _sheet(painting)
    if not form.painting:
        context |= _outcome(form, bench.draft)
    response = bench.render("preview", "Import and export", **context)
    if not (form.errors or (colours and colours.errors)):
        response.status_code = 200
    return response


def _outcome(form: Import, before: Draft) -> dict[str, Any]:
    after, read = form.after(before), form.imported.fields
    return {
        "reading": form.sealed(),
        "seen": form.seen(before),
        "notes": [*form.imported.notes, *respellings(before, after)],
        "losses": losses(before, after),
        "map": chart(after) if read.get("map") else None,
        "board": board_of(after),
        "cast": _cast(read, before, after),
    }


def _cast(read: Draft, before: Draft, after: Draft) -> list[dict[str, Any]]:
    """Only what the file says of each character, and not what they keep."""
    staying = set(same_people(before.get("cast", ()), read.get("cast", ())).values())
    labels = {key: key.replace("_", " ").capitalize() for key in RoleSpec.model_fields}
    del labels["name"]
    return [
        {
            "name": name_of(role),
            "is_new": role.get("name") not in staying,
            "parts": [part for part in ("victim", "murderer") if after.get(part) == name_of(role)],
            "said": [(label, _text(role[key])) for key, label in labels.items() if role.get(key)],
        }
        for role in read.get("cast", ())
    ]


def _text(value: str | dict[str, str]) -> str:
    return value if isinstance(value, str) else "\n".join(map(": ".join, value.items()))


def _asked(form: ColoursForm) -> list[tuple[str, Any]]:
    return [(colour.code, form[key]) for key, colour in form.colours.items()]


def _sheet(painting: Painting) -> dict[str, Any]:
    """The map as it was drawn, with each colour's number on it for those who cannot tell them."""
    numbers = {colour.code: str(n) for n, colour in enumerate(painting.colours(), 1)}
    across = [_SQUARE * n for n in range(1, len(painting.rows[0]) + 2)]
    down = [_SQUARE * n for n in range(1, len(painting.rows) + 2)]
    squares = [
        (x, y, each if each in numbers else NO_COLOUR, numbers.get(each, each.replace(".", "j")))
        for y, row in zip(down, painting.rows, strict=False)
        for x, each in zip(across, row, strict=False)
    ]
    labels = [(x, 0, column_letters(n)) for n, x in enumerate(across[:-1])]
    labels += [(0, y, str(n)) for n, y in enumerate(down[:-1], 1)]
    return {
        "box": f"-20 -20 {across[-1] + 1} {down[-1] + 1}",
        "squares": format_html_join("", _DRAWN, squares),  # there may be 10,000
        "labels": labels,
    }
