from django import template
from django.http import HttpRequest
from django.urls import reverse

from island.models import Day, Game
from island.pages import looking_key
from narrator.accounts.models import User
from narrator.desk.rooms import ROOMS
from narrator.desk.todo import Job, jobs_of_each

register = template.Library()

_OF_A_DAY = {
    "change": "Review",
    "board": "Master board",
    "enter": "Enter a decision",
    "forum": "For the forum",
}
_CASTING = {"change": "Settings and cast", "start": "Deal and start"}
_STARTED = {
    "change": "Days and settings",
    "running": "Players and pauses",
    "dossiers": "Dossiers for the forum",
}


@register.simple_tag
def to_do(user: User) -> list[tuple[Game, list[Job]]]:
    return list(jobs_of_each(user.narrated_games.all()).items())


@register.simple_tag
def hidden_by_viewing(request: HttpRequest, game: Game, job: Job) -> bool:
    """Whether its page is on the site, where the narrator would be taken for somebody else."""
    return looking_key(game) in request.session and job.url.startswith(game.get_absolute_url())


@register.simple_tag
def tabs(game: Game, day: Day | None) -> list[tuple[str, str]]:
    if day:
        return _links("day", day.pk, _OF_A_DAY)
    pages = _CASTING if game.status == Game.Status.CASTING else _STARTED
    for room in ROOMS:
        pages = pages | room.tabs(game)
    pages = pages | {"narrators": "Narrators", "log": "Log"}
    if game.status != Game.Status.OVER:
        pages["ending"] = "Abandon" if game.status == Game.Status.PLAYING else "Delete"
    return [
        *_links("game", game.pk, pages),
        ("Public page", game.get_absolute_url()),
    ]


def _links(model: str, pk: int, pages: dict[str, str]) -> list[tuple[str, str]]:
    return [
        (label, reverse(f"admin:island_{model}_{page}", args=[pk])) for page, label in pages.items()
    ]
