from django.http import HttpResponse

from narrator.desk.task import Task


def board(task: Task) -> HttpResponse:
    return task.render("desk/task.html", "Master board")
