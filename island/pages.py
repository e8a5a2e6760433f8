"""The door to every page of a game: it finds out who is looking, and what they know."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, wraps
from typing import Any, Concatenate, ParamSpec

from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache

from island import sightings
from island.addresses import game_or_404
from island.casting import Account, team_of
from island.models import Character, Game
from island.rules.knowledge import Knowledge
from island.viewing import DayView, View, view_of

P = ParamSpec("P")
Page = Callable[..., HttpResponse]


@dataclass(frozen=True)
class Visit:
    request: HttpRequest
    game: Game
    view: View
    seated_as: Character | None
    looking_on: bool  # a narrator is seeing the site as somebody else does
    alone: bool = field(default=False, kw_only=True)  # known to have no teammates, as most have

    @cached_property
    def team(self) -> list[Account]:
        """Those who play the viewer's character, captain first."""
        if self.alone:
            return [self.request.user]
        return team_of(self.seated_as) if self.seated_as else []

    @property
    def is_captain(self) -> bool:
        return self.looking_on or self.team[:1] == [self.request.user]

    @property
    def posted(self) -> QueryDict | None:
        return self.request.POST if self.request.method == "POST" else None

    def render(self, template: str, status: int = 200, **context: Any) -> HttpResponse:
        rules = self.view.setting.rules
        context = {"rules": rules, "words": rules.words} | context
        context |= {"game": self.game, "view": self.view, "me": self.view.knowledge}
        context |= {"team": self.team, "is_captain": self.is_captain, "looking_on": self.looking_on}
        return render(self.request, template, context, status=status)

    def mark_read(self, number: int, page: str) -> None:
        if self.seated_as and not (self.looking_on or self.game.is_practice):
            sightings.note(self.seated_as, self.request.user, number, page)

    def day(self, number: int) -> DayView:
        if day := self.view.day(number):
            return day
        raise Http404

    def day_out(self, number: int) -> DayView:
        if (day := self.day(number)).is_out:
            return day
        raise Http404


@dataclass(frozen=True)
class PlayerVisit(Visit):
    character: Character
    knowledge: Knowledge


def looking_key(game: Game) -> str:
    """Where a narrator's session holds the name that they look on as, or "" for a visitor."""
    return f"looking-on-{game.pk}"


def _viewer(request: HttpRequest, game: Game) -> tuple[list[Character], bool]:
    """Their character, once for each who plays it, and whether they are only looking on."""
    if not request.user.is_authenticated:
        return [], False
    name = request.session.get(looking_key(game))
    if (
        name is not None
        and request.user.is_staff
        and game.narrators.filter(pk=request.user.pk).exists()
    ):
        return list(game.characters.filter(name=name)), True
    theirs = game.characters.filter(seats__user=request.user, seats__left_at=None)
    return list(theirs.filter(seats__isnull=False, seats__left_at=None)), False


def game_page(
    page: Callable[Concatenate[Visit, P], HttpResponse], *, for_players: bool = False
) -> Page:
    @never_cache
    @wraps(page)
    def door(request: HttpRequest, slug: str, *args: Any, **kwargs: Any) -> HttpResponse:
        game = game_or_404(slug, request.user.pk)
        seats, looking_on = _viewer(request, game)
        character, alone = next(iter(seats), None), len(seats) == 1 and not looking_on
        if looking_on and request.method == "POST":
            raise PermissionDenied("You are only looking. Enter a player’s decision on the desk.")
        visit = Visit(request, game, view_of(game, character), character, looking_on, alone=alone)
        with timezone.override(game.zone):
            try:
                response = page(visit, *args, **kwargs)
            except (Http404, PermissionDenied) as error:
                if not looking_on:
                    raise
                status = 404 if isinstance(error, Http404) else 403
                context = {"is_missing": status == 404, "for_players": for_players}
                return visit.render("island/unseen.html", status, **context)
        if game.visibility != Game.Visibility.PUBLIC:
            response["X-Robots-Tag"] = "noindex"
        return response

    return door


def player_page(page: Callable[Concatenate[PlayerVisit, P], HttpResponse]) -> Page:
    @wraps(page)
    def seated(visit: Visit, /, *args: Any, **kwargs: Any) -> HttpResponse:
        request, character, knowledge = visit.request, visit.seated_as, visit.view.knowledge
        if not request.user.is_authenticated:
            if visit.posted:  # a redirect would throw away what was typed
                raise PermissionDenied("You have been signed out, so that was not received.")
            return redirect_to_login(request.get_full_path())
        if character is None:
            raise PermissionDenied("This page is for the game’s players.")
        if knowledge is None:
            raise PermissionDenied("This page opens when the game starts.")
        seen = request, visit.game, visit.view, character, visit.looking_on
        player = PlayerVisit(*seen, character, knowledge, alone=visit.alone)
        return page(player, *args, **kwargs)

    return game_page(seated, for_players=True)
