"""What is public after a game, and the narrators' say in it."""

from collections.abc import Iterable
from datetime import datetime

from django.db import transaction
from django.db.models import Q, QuerySet
from django.urls import reverse

from island.locking import RefusedError, locked_game
from island.models import Game
from theatre.finale.export import private_words_in
from theatre.finale.models import Finale

_OPENED = "The narrators have opened the director’s cut."
# `deal_is_out` for a list of games. It leaves out any whose file the sweep has yet to check.
DEAL_IS_OUT = Q(status=Game.Status.OVER) & (
    Q(finale__cut_open=True) | Q(finale__has_private_words=False) | Q(finale__words_released=True)
)


def cut_is_open(game: Game) -> bool:
    """A practice game has no narrators, and nobody but its player can see it."""
    return _is_over(game) and (game.is_practice or _decided(game, cut_open=True))


def cut_is_awaited(game: Game) -> bool:
    return bool(cuts_awaited([game]))


def cuts_awaited(games: Iterable[Game]) -> list[Game]:
    over = list(filter(_is_over, games))
    decided = Finale.objects.filter(game__in=over, cut_open__isnull=False)
    ids = set(decided.values_list("game", flat=True))
    return [game for game in over if game.pk not in ids]


def file_is_held(game: Game) -> bool:
    if unchecked_games().filter(pk=game.pk).exists():
        return bool(private_words_in(game))
    return bool(files_held([game]))


def files_held(games: Iterable[Game]) -> list[Game]:
    """Those whose game file waits for narrators to read the private words that were found in it."""
    over = list(filter(_is_over, games))
    held = Finale.objects.filter(game__in=over, has_private_words=True, words_released=False)
    ids = set(held.values_list("game", flat=True))
    return [game for game in over if game.pk in ids]


def unchecked_games() -> QuerySet[Game]:
    """Those whose files the sweep has yet to search for private words."""
    over = Game.objects.filter(status=Game.Status.OVER, practice_for=None)
    return over.filter(finale__has_private_words=None).exclude(finale__words_released=True)


def check_file(game: Game) -> None:
    found = bool(private_words_in(game))
    with locked_game(game):
        Finale.objects.update_or_create(game=game, defaults={"has_private_words": found})


def file_is_out(game: Game) -> bool:
    return _is_over(game) and not file_is_held(game)


def deal_is_out(game: Game) -> bool:
    """Each of these gives away the deal and every move."""
    return cut_is_open(game) or file_is_out(game)


@transaction.atomic
def set_cut(game: Game, now: datetime, *, is_open: bool) -> None:
    _decide(game, cut_open=is_open)
    # People hear of it once, however often it is opened.
    told = game.notices.filter(text=_OPENED).update(withdrawn=not is_open)
    if is_open and not told:
        game.notices.create(text=_OPENED, link=reverse("cut", args=[game.slug]), made_at=now)


def release_words(game: Game) -> None:
    _decide(game, words_released=True)


def _decide(game: Game, **decision: bool) -> None:
    with locked_game(game) as game:
        if not _is_over(game):
            raise RefusedError("The game is not over, so its secrets stay secret.")
        if _decided(game, **decision):
            raise RefusedError("That has been done already.")
        Finale.objects.update_or_create(game=game, defaults=decision)


def _decided(game: Game, **decision: bool) -> bool:
    return Finale.objects.filter(game=game, **decision).exists()


def _is_over(game: Game) -> bool:
    return game.status == Game.Status.OVER
