"""Creating a game, seating its players, and starting it."""

from datetime import datetime
from typing import Any

from django.db import transaction

from island import store
from island.files.deal import deal, new_seed
from island.files.scenario_schema import ScenarioSpec
from island.locking import RefusedError, locked_game
from island.models import Character, Clue, Day, Deal, Game, Seat
from island.rules.proof import commitment
from island.rules.world import first_dawn

# The account model belongs to a higher room, which this one may not import.
Account = Any


@transaction.atomic
def create_game(game: Game, spec: ScenarioSpec, narrator: Account) -> Game:
    """Save a new game, whose settings are already on it, with a cast to be filled."""
    game.script = store.keep_script(spec)
    game.save()
    game.narrators.add(narrator)
    names = store.setting_of(game).suspects
    Character.objects.bulk_create(Character(game=game, name=name) for name in names)
    return game


def check_narrator(game: Game, user: Account) -> None:
    if Seat.objects.filter(character__game=game, user=user).exists():
        raise RefusedError(f"{user} has played in this game, and so cannot narrate it.")


def add_narrator(game: Game, user: Account) -> None:
    with locked_game(game) as game:
        check_narrator(game, user)
        game.narrators.add(user)


def check_seat(character: Character, user: Account) -> None:
    """Nobody who may know another's secrets can take a seat (X3)."""
    game = character.game
    if game.narrators.filter(pk=user.pk).exists():
        raise RefusedError(f"{user} narrates this game, and so cannot play in it.")
    others = Seat.objects.filter(character__game=game, user=user).exclude(character=character)
    if seat := others.first():
        raise RefusedError(f"{user} has already been cast as {seat.character} in this game.")


def cast_player(character: Character, user: Account | None, now: datetime) -> None:
    """Give a role to an account, or with `None` to nobody. Whoever had it loses all access."""
    with locked_game(character.game) as game:
        leaving = character.seats.filter(left_at=None).exclude(user=user)
        if game.status == Game.Status.CASTING:  # they have seen nothing yet
            leaving.delete()
        else:
            leaving.update(left_at=now)
        if user:
            check_seat(character, user)
            character.seats.get_or_create(user=user, left_at=None, defaults={"taken_at": now})
            game.characters.filter(pk=character.pk).update(computer=False)


def start_game(game: Game, now: datetime, seed: str | None = None) -> None:
    """Deal the solution, commit to it, give empty roles to the computer, and open day 1."""
    with locked_game(game) as game:
        if game.status != Game.Status.CASTING:
            raise RefusedError("This game has already started.")
        days = [
            Day(game=game, number=number, **game.calendar.milestones(game.first_date, number))
            for number in range(1, store.setting_of(game).days + 1)
        ]
        if days[0].orders_due <= now:
            raise RefusedError("The first deadline has passed. Set a later one, then start.")
        days[0].status = Day.Status.OPEN
        Day.objects.bulk_create(days)

        seed = seed or new_seed()
        dealt = deal(_with_chosen_items(game), seed).plain()
        Deal.objects.create(game=game, seed=seed, scenario=dealt)
        game.status, game.commitment = Game.Status.PLAYING, commitment(seed, dealt)
        game.save()

        scenario = store.scenario_of(game)
        for character in game.characters.all():
            role = scenario.role[character.name]
            character.item = role.item or ""
            character.computer = not character.seats.exists()
            character.save()
            if role.clue:
                Clue.objects.create(clears=character, at=role.clue, text=role.clue_text)
        store.mirror(game, first_dawn(scenario))


def _with_chosen_items(game: Game) -> ScenarioSpec:
    spec = ScenarioSpec.model_validate(game.script.spec)
    chosen = dict(game.characters.values_list("name", "item"))
    cast = (
        role.model_copy(update={"item": chosen.get(role.name) or role.item}) for role in spec.cast
    )
    return spec.model_copy(update={"cast": tuple(cast)})
