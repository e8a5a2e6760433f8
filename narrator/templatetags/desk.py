from django import template
from django.urls import reverse

from island.models import Day, Game
from itineraries.models import Review
from narrator.accounts.models import User

register = template.Library()


@register.simple_tag
def games_narrated_by(user: User) -> list[tuple[Game, list[Day]]]:
    """Each game, with the days that may need a narrator."""
    live = (*Day.UNDER_WAY, Day.Status.PUBLISHED)
    return [
        (game, [day for day in game.days.all() if day.status in live])
        for game in user.narrated_games.prefetch_related("days")
    ]


@register.filter
def awaits_review(day: Day) -> bool:
    """Whether any questions or answers are waiting for a narrator."""
    waiting = "review" if day.status in Day.UNDER_WAY else "testimony__review"
    return day.interrogations.filter(**{waiting: Review.WAITING}).exists()


@register.simple_tag
def tabs(game: Game, day: Day | None) -> list[tuple[str, str]]:
    if day:
        pages = {"Review": "change", "Master board": "board", "For the forum": "forum"}
        return [
            (label, reverse(f"admin:island_day_{page}", args=[day.pk]))
            for label, page in pages.items()
        ]
    pages = {"Game": "change", "Dossiers for the forum": "dossiers"}
    return [
        (label, reverse(f"admin:island_game_{page}", args=[game.pk]))
        for label, page in pages.items()
    ]
