"""The door to every page of a game: it finds out who is looking, and what they know."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, wraps
from typing import Any, Concatenate, ParamSpec

from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, render
from django.utils import timezone
from django.views.decorators.cache import never_cache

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

    @cached_property
    def team(self) -> list[Account]:
        """Those who play the viewer's character, captain first."""
        return team_of(self.seated_as) if self.seated_as else []

    @property
    def is_captain(self) -> bool:
        return self.team[:1] == [self.request.user]

    @property
    def posted(self) -> QueryDict | None:
        return self.request.POST if self.request.method == "POST" else None

    def render(self, template: str, status: int = 200, **context: Any) -> HttpResponse:
        context |= {"game": self.game, "view": self.view, "me": self.view.knowledge}
        context |= {"team": self.team, "is_captain": self.is_captain}
        return render(self.request, template, context, status=status)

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


def game_page(page: Callable[Concatenate[Visit, P], HttpResponse]) -> Page:
    @never_cache
    @wraps(page)
    def door(request: HttpRequest, slug: str, *args: Any, **kwargs: Any) -> HttpResponse:
        game = get_object_or_404(
            Game, Q(practice_for=None) | Q(practice_for=request.user.pk), slug=slug
        )
        character = None
        if request.user.is_authenticated:
            character = game.characters.filter(
                seats__user=request.user, seats__left_at=None
            ).first()
        with timezone.override(game.zone):
            return page(Visit(request, game, view_of(game, character), character), *args, **kwargs)

    return door


def player_page(page: Callable[Concatenate[PlayerVisit, P], HttpResponse]) -> Page:
    @wraps(page)
    def seated(visit: Visit, /, *args: Any, **kwargs: Any) -> HttpResponse:
        request, character, knowledge = visit.request, visit.seated_as, visit.view.knowledge
        if not request.user.is_authenticated:
            return redirect_to_login(request.get_full_path())
        if character is None:
            raise PermissionDenied("This page is for the game’s players.")
        if knowledge is None:
            raise PermissionDenied("This page opens when the game starts.")
        player = PlayerVisit(request, visit.game, visit.view, character, character, knowledge)
        return page(player, *args, **kwargs)

    return game_page(seated)
