"""The demo's game: two days in, with one part kept for the guest."""

from datetime import datetime, timedelta
from itertools import count

from django.db import transaction
from django.utils import timezone

from island import casting, store
from island.addresses import game_at
from island.models import Game
from island.rules.scenario import Item
from island.rules.world import Castaway
from itineraries.hurry import bring_on_results
from narrator.accounts.models import User
from narrator.paths import STANDARD_SCENARIO
from narrator.scenarios import shipped_scenarios

DAYS_PLAYED = 2
ROLES = ("player", "narrator")


def account(role: str) -> User:
    defaults = {"is_staff": role == "narrator", "password": "!"}  # no password matches that
    return User.objects.get_or_create(username=role, defaults=defaults)[0]


def current_game() -> Game:
    games = Game.objects.filter(characters__seats__user__username="player", practice_for=None)
    return games.order_by("pk").last() or new_game()


@transaction.atomic
def new_game() -> Game:
    spec, now = shipped_scenarios()[STANDARD_SCENARIO.stem], timezone.now()
    slug = next(slug for number in count(1) if not game_at(slug := f"demo-{number}"))
    game = Game(title=spec.title, slug=slug, autopilot=True, first_date=now.date())
    while _deadline(game, DAYS_PLAYED, "results_due") > now:
        game.first_date -= timedelta(days=1)
    while _deadline(game, DAYS_PLAYED + 1, "orders_due") < now + timedelta(hours=1):
        game.first_date += timedelta(days=1)
    casting.create_game(game, spec, account("narrator"))
    casting.start_game(game, _deadline(game, 1, "orders_due") - game.pace)
    game.refresh_from_db()
    for _ in range(DAYS_PLAYED):
        bring_on_results(game)

    # The guest gets an innocent who has made a good start, since the murderer cannot accuse.
    scenario, world = store.scenario_of(game), store.published_world(game)
    innocents = [name for name in world.in_play if name != scenario.murderer]
    name = max(innocents, key=lambda name: _promise(world.cast[name]))
    casting.cast_player(game.characters.get(name=name), account("player"), now)
    return game


def _promise(castaway: Castaway) -> tuple[bool, bool, bool, int]:
    stuff = castaway.stuff
    return Item.TAIL in stuff, Item.STICKS in stuff, not castaway.sick, len(castaway.clues)


def _deadline(game: Game, day: int, milestone: str) -> datetime:
    return game.calendar.milestones(game.first_date, day)[milestone]
