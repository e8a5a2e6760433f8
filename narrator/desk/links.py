"""Each forum player's personal link: making them, and seeing who has not used theirs.

The database cannot give a code back. So that the page can be reloaded while its messages are being
sent, the codes are made from a secret that only the narrator's own browser keeps, for a day.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.db.models import Exists, F, OuterRef, QuerySet
from django.http import HttpResponse
from django.shortcuts import redirect
from django.template.defaultfilters import pluralize
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.debug import sensitive_variables

from island import links
from island.locking import RefusedError, locked_game
from island.models import Character, Game, PersonalLink
from island.models.games import new_code
from island.telling.words import listed
from narrator.accounts.personal import address_of
from narrator.delivery.writing import one_line
from narrator.desk.job import Job, Jobs
from narrator.desk.task import Task, TaskPage

COOKIE = "link_secret"
SHOWN_FOR = timedelta(days=1)


@dataclass(frozen=True, slots=True)
class _Row:
    character: Character
    link: PersonalLink | None
    parts: list[str]  # of its message, which is one part if it can be shown at all


@sensitive_variables()
def personal_links(task: Task) -> HttpResponse:
    request = task.request
    salt = f"{__name__} {request.user.pk}"
    secret = request.get_signed_cookie(COOKIE, "", salt, SHOWN_FOR) or new_code()
    if request.method != "POST":
        rows = _rows(task, secret)
        return task.render(
            "desk/links.html",
            "Personal links",
            rows=rows,
            to_send=[row for row in rows if row.parts],
            without=len(_wanting(task.game)),
        )
    try:
        with locked_game(task.game):
            task.log(done := _act(task, secret))
        messages.success(request, done)
    except RefusedError as error:
        messages.error(request, f"Not done. {error}")
    response = redirect(request.path)
    response.set_signed_cookie(
        COOKIE,
        secret,
        salt,
        max_age=SHOWN_FOR,
        path=request.path,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
    return response


def _act(task: Task, secret: str) -> str:
    posted, narrator, now = task.request.POST, task.request.user, timezone.now()
    cast = task.game.characters.all()
    if posted.get("do") == "make-links":
        if not (wanting := _wanting(task.game)):
            raise RefusedError("Every forum player has been given a link already.")
        for character in wanting:
            links.issue(character, narrator, now, secret)
        return f"Made {len(wanting)} personal link{pluralize(wanting)}."
    if chosen := cast.filter(name=posted.get("replace", "")).first():
        links.issue(chosen, narrator, now, secret)
        return f"Made a new personal link for {chosen}. Any earlier one has ended."
    linked = cast.filter(personal_link__in=links.live())
    if chosen := linked.filter(name=posted.get("end", "")).first():
        links.withdraw(chosen, now)
        return f"Ended {chosen}’s personal link. {chosen.forum_name} plays by message."
    raise RefusedError("That part has no link.")


def _by_message(games: Sequence[Game]) -> QuerySet[Any]:
    """A link that ended because its maker left was not ended on purpose, and wants replacing."""
    own = {"character": OuterRef("pk"), "player": OuterRef("forum_player")}
    ended = PersonalLink.objects.filter(
        **own, code_hash="", character__game__narrators=F("issued_by")
    )
    cast = Character.objects.filter(game__in=games).exclude(forum_player="")
    return cast.annotate(has_link=Exists(links.live().filter(**own)), was_sent_back=Exists(ended))


def _wanting(game: Game) -> list[Character]:
    return list(_by_message([game]).filter(has_link=False, was_sent_back=False))


def _rows(task: Task, secret: str) -> list[_Row]:
    made = {link.character: link for link in links.live().filter(character__game=task.game)}
    return [
        _Row(character, link := made.get(character), _message(task, link, secret) if link else [])
        for character in task.game.characters.all()
        if character.forum_name
    ]


def _message(task: Task, link: PersonalLink, secret: str) -> list[str]:
    if link.opened_at or not (code := links.code_of(link, secret)):
        return []
    context = {
        "player": one_line(link.player),
        "character": one_line(link.character.name),
        "game": one_line(task.game.title),
        "address": address_of(task.request, code),
        "sends_mail": settings.SENDS_MAIL,
    }
    return [render_to_string("desk/link_message.txt", context).strip()]


PAGES: dict[str, TaskPage] = {"links": personal_links}


def tabs(game: Game) -> dict[str, str]:
    return {"links": "Personal links"}


def jobs(games: Sequence[Game]) -> Jobs:
    unmade, unused = defaultdict(list), defaultdict(list)
    for who in _by_message([game for game in games if game.status == Game.Status.PLAYING]):
        if who.has_link:
            unused[who.game_id].append(who.forum_player)
        elif not who.was_sent_back:
            unmade[who.game_id].append(who)
    for game, cast in unmade.items():
        text = f"{len(cast)} forum player{pluralize(cast, ' has,s have')} no personal link."
        yield game, Job(text, "Make their links", _page(game), do="make-links")
    for game, names in unused.items():
        text = f"{listed(names)} {pluralize(names, 'has,have')} not used their personal link."
        yield game, Job(text, "See the links", _page(game))


def _page(game: int) -> str:
    return reverse("admin:island_game_links", args=[game])
