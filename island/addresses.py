"""Finding a game by the address in a link, which may be one that it no longer has."""

from django.db.models import QuerySet, Value
from django.db.models.functions import Replace
from django.http import Http404
from django.urls import reverse

from island.models import Game


def game_at(slug: str) -> Game | None:
    return _at(Game.objects.all(), slug)


def game_or_404(slug: str, reader: int | None = None) -> Game:
    """A game that is hidden from the account whose id is `reader` is one that does not exist."""
    if game := _at(Game.objects.open_to(reader), slug):
        return game
    raise Http404


def _at(games: QuerySet[Game], slug: str) -> Game | None:
    return games.filter(slug=slug).first() or games.filter(former_addresses__slug=slug).first()


def keep_address(game: Game, slug: str) -> None:
    """The game is about to move to `slug`. The caller holds its lock."""
    game.former_addresses.get_or_create(slug=game.slug)
    game.former_addresses.filter(slug=slug).delete()


def forget_addresses(game: Game) -> None:
    """So that only its present one leads to it. The caller holds its lock."""
    for former in game.former_addresses.all():
        old, new = (Value(reverse("game", args=[each.slug])) for each in (former, game))
        game.notices.update(link=Replace("link", old, new))
        former.delete()
