"""The demo's games: one that is two days in, with a part kept for the guest, and two to look at.

The guest is also the host, and can ban, delete or abandon any of this. So it is all made again
when it is asked for.
"""

from datetime import datetime, timedelta
from itertools import count

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from island import casting, store
from island.addresses import game_at
from island.files.scenario_schema import ScenarioSpec
from island.models import Game
from island.rules.scenario import Item
from island.rules.world import Castaway
from itineraries.hurry import bring_on_results, next_day
from narrator.accounts.models import User
from narrator.demo.talk import fill_theatre
from narrator.paths import STANDARD_SCENARIO
from narrator.scenarios import shipped_scenarios
from theatre.finale import opening

DAYS_PLAYED = 2
ROLES = ("player", "narrator", "redshirt")
# Other scenarios than the guest's own, so that these spoil nothing of it.
_FINISHED = "demo-finished", "the-last-resort"
_UPCOMING = "demo-next", "four-minutes-of-darkness"
_NUMBERED = r"^demo-[0-9]+$"


def account(role: str) -> User:
    """With any ban lifted. The narrator is the site's host as well."""
    standing = {"is_active": True}
    if role == "narrator":
        standing |= {"is_staff": True, "is_superuser": True}
    new = {**standing, "password": "!"}  # no password matches that
    return User.objects.update_or_create(username=role, defaults=standing, create_defaults=new)[0]


def latest_game() -> Game | None:
    """The last that was dealt for the guest, unless it has been abandoned."""
    dealt = Q(slug__regex=_NUMBERED) | Q(former_addresses__slug__regex=_NUMBERED)
    game = Game.objects.filter(dealt).exclude(status=Game.Status.CASTING).order_by("pk").last()
    return game if game and game.status != Game.Status.ABANDONED else None


def current_game() -> Game:
    return latest_game() or new_game()


def game_for(role: str) -> Game:
    """One in which that role's account has its place."""
    game = current_game()
    if role == "narrator":
        casting.add_narrator(game, account(role))
    seated = game.characters.filter(seats__user__username=role, seats__left_at=None)
    return new_game() if role == "player" and not seated.exists() else game


@transaction.atomic
def new_game() -> Game:
    spec, now = shipped_scenarios()[STANDARD_SCENARIO.stem], timezone.now()
    slug = next(slug for number in count(1) if not game_at(slug := f"demo-{number}"))
    game = Game(title=spec.title, slug=slug, autopilot=True, first_date=now.date())
    _backdate(game, DAYS_PLAYED, "results_due", now)
    while _deadline(game, DAYS_PLAYED + 1, "orders_due") < now + timedelta(hours=1):
        game.first_date += timedelta(days=1)
    _start(game, spec)
    for _ in range(DAYS_PLAYED):
        bring_on_results(game)

    # The guest gets an innocent who has made a good start, since the murderer cannot accuse.
    scenario, world = store.scenario_of(game), store.published_world(game)
    innocents = [name for name in world.in_play if name != scenario.murderer]
    name = max(innocents, key=lambda name: _promise(world.cast[name]))
    casting.cast_player(game.characters.get(name=name), account("player"), now)
    fill_theatre(game, account("narrator"), name, now)
    _announce_the_next(now)
    return game


@transaction.atomic
def finished_game() -> Game:
    """The computer plays it out when it is first asked for, so that the demo starts no later."""
    (slug, scenario), now = _FINISHED, timezone.now()
    if not (game := game_at(slug)):
        spec = shipped_scenarios()[scenario]
        game = Game(title=spec.title, slug=slug, autopilot=True, first_date=now.date())
        _backdate(game, spec.days, "closes_at", now)
        _start(game, spec)
        while next_day(game):
            bring_on_results(game)
        game.refresh_from_db()
    if not opening.cut_is_open(game):
        opening.set_cut(game, now, is_open=True)
    return game


def _announce_the_next(now: datetime) -> None:
    slug, scenario = _UPCOMING
    if not game_at(slug):
        spec = shipped_scenarios()[scenario]
        game = Game(title=spec.title, slug=slug, first_date=now.date() + timedelta(weeks=3))
        casting.create_game(game, spec, account("narrator"))


def _backdate(game: Game, day: int, milestone: str, now: datetime) -> None:
    while _deadline(game, day, milestone) > now:
        game.first_date -= timedelta(days=1)


def _start(game: Game, spec: ScenarioSpec) -> None:
    casting.create_game(game, spec, account("narrator"))
    casting.start_game(game, _deadline(game, 1, "orders_due") - game.pace)
    game.refresh_from_db()


def _promise(castaway: Castaway) -> tuple[bool, bool, bool, int]:
    stuff = castaway.stuff
    return Item.TAIL in stuff, Item.STICKS in stuff, not castaway.sick, len(castaway.clues)


def _deadline(game: Game, day: int, milestone: str) -> datetime:
    return game.calendar.milestones(game.first_date, day)[milestone]
