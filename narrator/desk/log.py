from typing import Any

from django.http import HttpResponse

from narrator.desk.task import Task


def log(task: Task) -> HttpResponse:
    return task.render("desk/log.html", "The log", lines=task.game.log.select_related("who"))


def edits(form: Any, formsets: Any) -> list[str]:
    """What was changed in one of the admin's own forms, and in the rows under it."""
    rows = [(f"{row.instance}’s ", row) for formset in formsets or () for row in formset.forms]
    return [
        f"{whose}{each[field].label.lower()}: {each[field].data or 'none'}"
        for whose, each in [("", form), *rows]
        for field in each.changed_data
        if field != "why"
    ]
