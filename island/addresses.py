"""Finding a game by the address in a link, which may be one that it no longer has."""

from django.http import Http404

from island.models import Game


def game_at(slug: str) -> Game | None:
    games = Game.objects.all()
    return games.filter(slug=slug).first() or games.filter(former_addresses__slug=slug).first()


def game_or_404(slug: str, reader: int | None = None) -> Game:
    """A practice game is found only for the account whose id is `reader`."""
    game = game_at(slug)
    if game is None or game.practice_for_id not in (None, reader):
        raise Http404
    return game


def keep_address(game: Game, slug: str) -> None:
    """The game is about to move to `slug`. The caller holds its lock."""
    game.former_addresses.get_or_create(slug=game.slug)
    game.former_addresses.filter(slug=slug).delete()
