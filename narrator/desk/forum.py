from django.http import HttpResponse

from narrator.desk.task import Task


def day_posts(task: Task) -> HttpResponse:
    return task.render("desk/task.html", "For the forum")


def bulletin_picture(task: Task) -> HttpResponse:
    return HttpResponse()


def dossier_posts(task: Task) -> HttpResponse:
    return task.render("desk/task.html", "Dossiers for the forum")
