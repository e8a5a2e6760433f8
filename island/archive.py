"""Lists of games: all that a reader can find, and those in which they have a place."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.core.paginator import Paginator
from django.db.models import Count, F, Min, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone

from island.casting import Account
from island.models import Day, Game, Seat

GAMES_A_PAGE = 30


@dataclass(frozen=True, slots=True)
class OwnGame:
    game: Game
    place: str  # what the reader is in it
    needs_item: bool = False


def for_cards(games: QuerySet[Game]) -> QuerySet[Game]:
    """With the public facts that `island/game_card.html` shows."""
    is_open = Q(days__status=Day.Status.OPEN, days__orders_due__gt=timezone.now())
    return games.annotate(
        orders_due=Min("days__orders_due", filter=is_open & Q(paused_at=None, practice_for=None)),
        terrain=F("script__terrain"),
        length=Count("days"),
        days_out=Count("days", filter=Q(days__status__in=Day.OUT)),
    ).order_by("-first_date", "slug")


def own_games(user: Account) -> list[OwnGame]:
    """Listed or not. The newest come first, and those that have ended last."""
    if not user.is_authenticated:
        return []
    places = {game: (place, needs_item) for game, place, needs_item in _places(user)}
    games = for_cards(Game.objects.open_to(user.pk).filter(pk__in=places))
    found = (OwnGame(game, *places[game.pk]) for game in games)
    return sorted(found, key=lambda own: own.game.status in Game.ENDED)


def _places(user: Account) -> Iterator[tuple[int, str, bool]]:
    """By the game's id. A later one outranks an earlier."""
    ids = Game.objects.values_list("pk", flat=True)
    for game in ids.filter(entries__user=user, status=Game.Status.CASTING):
        yield game, "You are signed up", False
    for game in ids.filter(victim_seats__user=user, victim_seats__left_at=None):
        yield game, "As the victim", False
    for game in ids.filter(narrators=user) if user.is_staff else ():
        yield game, "As a narrator", False
    for seat in Seat.objects.filter(user=user, left_at=None).select_related("character__game"):
        part = seat.character
        is_casting = part.game.status == Game.Status.CASTING
        verb = "were" if part.game.status in Game.ENDED else "are"
        yield part.game_id, f"You {verb} {part}", seat.captain and is_casting and not part.item


def games(request: HttpRequest) -> HttpResponse:
    listed = for_cards(Game.objects.listed_for(request.user.pk))
    page = Paginator(listed, GAMES_A_PAGE).get_page(request.GET.get("page"))
    own = own_games(request.user) if page.number == 1 else []
    return render(request, "island/games.html", {"own": own, "games": page})
